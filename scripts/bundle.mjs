import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { bundle } from './lib/bundle.mjs';
import { root } from './lib/root.mjs';
import { emitTypes } from './lib/types.mjs';

const dist = path.join(root, 'dist');
await bundle(dist, { release: true });
emitTypes(dist);
const schema = execFileSync(process.execPath, [path.join(dist, 'cli.js'), 'settings', '--schema']);
fs.writeFileSync(path.join(root, 'restitch.schema.json'), schema);
