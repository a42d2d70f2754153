import { checkPatch } from '../../../src/integrity/check.ts';
import { memoryTree } from '../../../src/source/tree.ts';
import { formatPatch } from '../../../src/text/edits.ts';

const EDIT = /«(.*?)→(.*?)»/gs;

export const spec = (body: string, top = '') =>
  `import { test, expect } from '@playwright/test';\n${top}\ntest('t', async ({ page }) => {\n${body}\n});\n`;

/** Checks the patch that `«old→new»` marks in the files. */
export function check(files: Record<string, string>) {
  const changes = Object.entries(files).map(([file, text]) => ({
    file,
    before: text.replace(EDIT, '$1'),
    after: text.replace(EDIT, '$2'),
  }));
  return checkPatch(memoryTree(new Map(changes.map(({ file, before }) => [file, before]))), formatPatch(changes));
}

/** `accept`, or the verdict and its first rule. */
export function outcome(files: Record<string, string>) {
  const { verdict, reasons } = check(files);
  return [verdict, reasons[0]?.rule ?? []].flat().join(' ');
}
