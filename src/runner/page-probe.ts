import type { Frame, Page } from 'playwright-core';
import { bundledFile } from '../config/bundled-file.ts';
import { PageProbe } from '../hook/page-probe.ts';
import { PageScript } from '../hook/page-script.ts';

let script: PageScript | undefined;

/** Snapshots and fingerprints of a page that Restitch drives itself. */
export function probePage(root: Page | Frame, privateSelectors: string[] = []): PageProbe {
  return new PageProbe(root, (script ??= new PageScript(bundledFile('page.js'))), privateSelectors);
}

export type { PageProbe };
