/** The same for one test in every report, listing and baseline, given the same spelling of its file. */
export const testKey = (test: { file: string | undefined; project: string; titlePath: string[] }): string =>
  JSON.stringify([test.file, test.project, test.titlePath]);
