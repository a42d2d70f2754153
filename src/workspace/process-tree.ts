import { spawnSync } from 'node:child_process';
import fs from 'node:fs';

/** Pairs of process id and parent id. Slim Linux images have no `ps`, so /proc comes first. */
function parentsOfAll(): [number, number][] {
  if (process.platform !== 'linux') {
    const listing = spawnSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).stdout ?? '';
    return [...listing.matchAll(/(\d+)\s+(\d+)/g)].map(([, pid, parent]) => [Number(pid), Number(parent)]);
  }
  return fs.readdirSync('/proc').flatMap((name): [number, number][] => {
    if (!/^\d+$/.test(name)) return [];
    try {
      const stat = fs.readFileSync(`/proc/${name}/stat`, 'utf8');
      return [[Number(name), Number(stat.slice(stat.lastIndexOf(')')).split(' ')[2])]];
    } catch {
      return []; // It ended while we were listing.
    }
  });
}

/**
 * Ends a process and its descendants. Playwright puts browsers and web servers in groups of their own, so a group
 * signal misses them; and this must be synchronous to work while our own process exits.
 */
export function killProcessTree(pid: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/T', '/F']);
    return;
  }
  const parents = parentsOfAll();
  const tree = new Set([pid]);
  for (const member of tree) for (const [child, parent] of parents) if (parent === member) tree.add(child);
  for (const target of [...tree].flatMap((member) => [-member, member])) {
    try {
      process.kill(target, 'SIGKILL');
    } catch {
      // Already gone, or not the leader of a group.
    }
  }
}
