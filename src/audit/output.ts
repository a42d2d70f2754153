import fs from 'node:fs';
import path from 'node:path';
import { writeFileAtomically, writeJson } from '../runtime/write-file.ts';
import type { SourceTree } from '../source/tree.ts';
import { auditPage } from './pages/audit-page.tsx';
import { AUDIT_FILE, AUDIT_PATCH_FILE, type AuditReport } from './report.ts';
import { sarifOf } from './sarif.ts';

export interface AuditFiles {
  json: string;
  sarif: string;
  html: string;
  /** Only when there is a sturdier locator to offer. */
  patch?: string;
}

export function writeAudit(folder: string, report: AuditReport, patch: string, tree: SourceTree): AuditFiles {
  const files = {
    json: path.join(folder, AUDIT_FILE),
    sarif: path.join(folder, 'audit.sarif'),
    html: path.join(folder, 'audit.html'),
  };
  writeJson(files.json, report);
  writeJson(files.sarif, sarifOf(report, tree));
  writeFileAtomically(files.html, auditPage(report));
  const patchFile = path.join(folder, AUDIT_PATCH_FILE);
  if (patch) writeFileAtomically(patchFile, patch);
  else fs.rmSync(patchFile, { force: true });
  return patch ? { ...files, patch: patchFile } : files;
}
