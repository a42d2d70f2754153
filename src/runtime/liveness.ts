import fs from 'node:fs';
import { codeOf } from '../config/errors.ts';

export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container with no init, a killed process stays listed as a zombie.
    return process.platform !== 'linux' || !/\) Z [^)]*$/.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
