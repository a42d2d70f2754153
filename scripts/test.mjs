import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { ensurePackages } from './lib/install.mjs';
import { root } from './lib/root.mjs';

ensurePackages();
const jest = path.join(root, 'node_modules', 'jest', 'bin', 'jest.js');
const flags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
const { status } = spawnSync(process.execPath, [...flags, jest, ...process.argv.slice(2)], {
  cwd: root,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
