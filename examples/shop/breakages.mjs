// node breakages.mjs on|off [name…]. With no names it switches all of them.
import fs from 'node:fs';
import { breakagesFile, readBreakages } from './app/switches.mjs';

const breakages = readBreakages();
const known = Object.keys(breakages);
const [state, ...names] = process.argv.slice(2);

if (!['on', 'off'].includes(state) || names.some((name) => !known.includes(name))) {
  console.error(`Usage: node breakages.mjs on|off [name…]\nNames: ${known.join(', ')}`);
  process.exit(2);
}

for (const name of names.length ? names : known) breakages[name] = state === 'on';
fs.writeFileSync(breakagesFile, `${JSON.stringify(breakages, null, 2)}\n`);
for (const name of known) console.log(`${breakages[name] ? 'on ' : 'off'} ${name}`);
