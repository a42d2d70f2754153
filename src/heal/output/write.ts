// The files of a heal's folder.
import fs from 'node:fs';
import path from 'node:path';
import type { Redactor } from '../../redaction/redact.ts';
import { writeFileAtomically, writeJson } from '../../runtime/write-file.ts';
import { reportPage, type PageContent } from './page/report-page.tsx';
import type { Patches } from './patches.ts';
import { summaryOf } from './summary.ts';

export const redactPatches = (patches: Patches, redactor: Redactor): Patches => ({
  ...patches,
  fix: redactor.text(patches.fix),
  review: redactor.text(patches.review),
});

/** The patches come unredacted, since their own files must apply. */
export function writeOutput(content: PageContent & { patches: Patches }, redactor: Redactor): void {
  const { report, patches, directory } = content;
  const write = (name: string, text: string): void => writeFileAtomically(path.join(directory, name), text);
  write('fix.patch', patches.fix);
  write('review.patch', patches.review);
  write('summary.md', redactor.text(summaryOf(report, patches)));
  write('report.html', reportPage({ ...content, patches: redactPatches(patches, redactor) }));
  // Pages were saved before the later tests had shown all of their secrets.
  const pages = report.causes.flatMap(({ attempts }) => attempts.flatMap(({ page }) => page ?? []));
  for (const page of new Set(pages)) write(page, redactor.text(fs.readFileSync(path.join(directory, page), 'utf8')));
  writeJson(path.join(directory, 'report.json'), report);
}
