// The check that every repair passes, on its own, for a patch from anyone.
import { checkPatch, type IntegrityVerdict } from '../integrity/check.ts';
import { diskTree } from '../source/tree.ts';
import { findRepository } from '../workspace/git.ts';

export interface CheckOptions {
  cwd: string;
  /** The text of a unified diff that applies at the repository's root. */
  patch: string;
}

export const check = ({ cwd, patch }: CheckOptions): IntegrityVerdict =>
  checkPatch(diskTree(findRepository(cwd).root), patch);
