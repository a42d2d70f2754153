import type { GitHub, TreeFile } from '../github/client.ts';
import type { Commit } from '../github/schemas.ts';
import { digest } from '../text/digest.ts';

export interface NewCommit {
  parent: string;
  message: string;
  files: TreeFile[];
}

const digestOf = (files: TreeFile[]): string =>
  digest(JSON.stringify(files.map(({ path, content }) => [path, content])), 12);

const sealOf = (tree: string): string => `Restitch-Tree: ${tree}`;

/** The seal names the commit's own tree, so an amended or rebased copy of our commit does not pass. */
export const isOurs = ({ message, tree }: Commit): boolean => message.includes(`\n${sealOf(tree.sha)}`);

export const isSameCommit = (commit: Commit, { parent, files }: NewCommit): boolean =>
  isOurs(commit) && commit.parents[0]?.sha === parent && commit.message.includes(digestOf(files));

/** Makes the commit, on no branch yet. */
export async function writeCommit(github: GitHub, { parent, message, files }: NewCommit): Promise<string> {
  const tree = await github.createTree((await github.getCommit(parent)).tree.sha, files);
  const sealed = `${message}\n\n${sealOf(tree)}\nRestitch-Files: ${digestOf(files)}`;
  return github.createCommit({ message: sealed, tree, parents: [parent] });
}
