import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { root } from './root.mjs';

const ENTRIES = ['library/index', 'pipeline/public/index'];
const SPECIFIER = /(?<=\bfrom |\bimport\()(['"])(.+?)\1/g;

function emitAll(directory) {
  const config = path.join(directory, 'tsconfig.json');
  const compilerOptions = {
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    rootDir: root,
    outDir: directory,
    typeRoots: [path.join(root, 'node_modules', '@types')],
  };
  const files = [...ENTRIES.map((entry) => `${entry}.ts`), 'assets.d.ts'].map((file) => path.join(root, 'src', file));
  const settings = { extends: path.join(root, 'tsconfig.json'), compilerOptions, files, include: [] };
  fs.writeFileSync(config, JSON.stringify(settings));
  const tsc = path.join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  execFileSync(process.execPath, [tsc, '--project', config], { stdio: 'inherit' });
}

/** Writes `<outdir>/types/`: the declarations that the package's entries reach, and no others. */
export function emitTypes(outdir) {
  const staging = fs.mkdtempSync(path.join(os.tmpdir(), 'restitch-types-'));
  try {
    emitAll(staging);
    const reached = new Set(ENTRIES);
    for (const name of reached) {
      const text = fs.readFileSync(path.join(staging, 'src', `${name}.d.ts`), 'utf8');
      const portable = text.replace(SPECIFIER, (_, quote, specifier) => {
        if (!specifier.startsWith('.')) throw new Error(`${name}.d.ts imports ${specifier}, which users may not have.`);
        const module = specifier.replace(/\.ts$/, '');
        reached.add(path.posix.join(path.posix.dirname(name), module));
        return `${quote}${module}.js${quote}`;
      });
      const file = path.join(outdir, 'types', `${name}.d.ts`);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, portable);
    }
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
}
