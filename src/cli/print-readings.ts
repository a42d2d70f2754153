import type { FileReading } from '../steps/retell.ts';
import { plural } from '../text/markdown.ts';
import { EXIT, paint, printable, printJson } from './terminal.ts';

/** The result of `--dry-run`. A sentence that is not read is a finding. */
export function printReadings(files: FileReading[], json: boolean | undefined): void {
  const all = files.flatMap(({ sentences }) => sentences);
  const unread = all.filter(({ reads }) => !reads).length;
  process.exitCode = unread ? EXIT.findings : EXIT.ok;
  if (json) return printJson({ files, unread });
  for (const { file, sentences } of files) {
    console.log(paint('bold', printable(file)));
    for (const { line, text, reads, onPage = [], problem = '', suggestion } of sentences) {
      console.log(printable(`${String(line).padStart(4)}  ${text}`));
      const lines = reads?.length === 0 ? ['Nothing is done or checked'] : reads;
      for (const each of lines ?? []) console.log(paint('dim', printable(`        → ${each}`)));
      if (!reads) console.log(paint('yellow', printable(`        ${problem}`)));
      for (const each of onPage) console.log(paint('dim', printable(`        ? ${each}`)));
      if (suggestion) console.log(printable(`        If this is what you mean, write: ${suggestion}`));
    }
  }
  console.log(
    `\n${all.length - unread} of ${plural(all.length, 'sentence')} read. Only a run shows whether the page has what they name.`,
  );
}
