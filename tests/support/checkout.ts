import fs from 'node:fs';
import path from 'node:path';
import { cliPath, git, repositoryRoot } from './project.ts';

/** Copies what a clone would hold, with today's bundle as dist/. Tests and benchmarks are left out for speed. */
export function copyCheckout(directory) {
  const listed = git(repositoryRoot, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of listed.filter((name) => name && !/^(dist|tests|bench)\//.test(name))) {
    const from = path.join(repositoryRoot, file);
    if (fs.existsSync(from)) fs.cpSync(from, path.join(directory, file));
  }
  fs.cpSync(path.dirname(cliPath), path.join(directory, 'dist'), { recursive: true });
}
