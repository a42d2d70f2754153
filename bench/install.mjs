// The package's size, and how long it takes to add it to a Playwright project from a tarball and from git.
// It uses the committed dist/, and npm's registry and cache.
// Usage: node bench/install.mjs
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../scripts/lib/root.mjs';
import { printTable } from './lib/measure.mjs';

const npm = (command, cwd) => execSync(`npm ${command} --no-audit --no-fund --loglevel=error`, { cwd }).toString();
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

const bytesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .reduce((sum, name) => sum + fs.lstatSync(path.join(folder, name)).size, 0);

function install(scratch, spec) {
  const project = fs.mkdtempSync(path.join(scratch, 'project-'));
  fs.writeFileSync(path.join(project, 'package.json'), '{}');
  npm('install --save-dev @playwright/test', project);
  const before = bytesIn(path.join(project, 'node_modules'));
  const started = performance.now();
  npm(`install --save-dev "${spec}"`, project);
  const seconds = (performance.now() - started) / 1000;
  execSync('npx --no restitch settings', { cwd: project });
  return [`${seconds.toFixed(1)} s`, megabytes(bytesIn(path.join(project, 'node_modules')) - before)];
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'restitch-install-'));
try {
  const [packed] = JSON.parse(npm(`pack --json --pack-destination "${scratch}"`, root));
  printTable(
    ['Packed', 'Unpacked', 'Files'],
    [[megabytes(packed.size), megabytes(packed.unpackedSize), packed.entryCount]],
  );
  const specs = { 'A tarball': path.join(scratch, packed.filename), 'A git URL': `git+${pathToFileURL(root).href}` };
  printTable(
    ['From', 'Time', 'Added to node_modules'],
    Object.entries(specs).map(([name, spec]) => [name, ...install(scratch, spec)]),
  );
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
