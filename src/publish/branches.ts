// The names of the branches that Restitch makes.
import type { GitHub } from '../github/client.ts';
import { digest } from '../text/digest.ts';

export const OWN_BRANCH_PREFIX = 'restitch/';

const SPARE_NAME = /^restitch-(heal|generate)-[^/]*-[0-9a-f]{8}$/;

export const healBranchOf = (branch: string): string => `${OWN_BRANCH_PREFIX}heal/${branch}`;

/** A branch's usual name, then a spare one. That has no slash, so no other branch can stand in its way. */
export const namesOfBranch = (name: string): [usual: string, spare: string] => [
  name,
  `${name.replace(/[^\w-]/g, '-').slice(0, 100)}-${digest(name, 8)}`,
];

export const isOwnBranch = (name: string): boolean => name.startsWith(OWN_BRANCH_PREFIX) || SPARE_NAME.test(name);

export const isHealBranch = (name: string): boolean =>
  name.startsWith(healBranchOf('')) || SPARE_NAME.exec(name)?.[1] === 'heal';

/** git keeps branches as files, so `a` and `a/b` cannot both exist. */
async function isBlocked(github: GitHub, name: string): Promise<boolean> {
  for (const { index } of name.matchAll(/\//g)) if (await github.getBranch(name.slice(0, index))) return true;
  return github.hasBranchesUnder(name);
}

/** The name that a branch of ours has now, or else the one that it can be given. */
export async function nameToUse(github: GitHub, name: string): Promise<string> {
  const [usual, spare] = namesOfBranch(name);
  if (await github.getBranch(usual)) return usual;
  return (await github.getBranch(spare)) || (await isBlocked(github, usual)) ? spare : usual;
}
