// Imports point one way: a folder imports only from the layers below its own.
import fs from 'node:fs';
import path from 'node:path';
import { parse } from '@babel/parser';
import { traverseFast } from '@babel/types';
import { globSync } from 'tinyglobby';
import { root } from './lib/root.mjs';

const LAYERS = [
  ['locator'],
  ['config'],
  ['runtime', 'text', 'redaction', 'observed'],
  ['report'],
  ['page'],
  ['hook'],
  ['results', 'source', 'identity', 'workspace', 'model', 'github'],
  ['runner', 'integrity', 'elements', 'ui'],
  ['proof', 'steps'],
  ['heal', 'audit', 'acceptance', 'pipeline', 'publish', 'history'],
  ['generate', 'commands', 'dashboard', 'setup'],
  ['app'],
  ['action', 'cli', 'library'],
];
/** Code that holds a write token must never be able to run code from the repository. */
const TOKEN_HOLDERS = ['app', 'publish', 'history'];
const RUNS_REPOSITORY_CODE = ['runner', 'steps', 'workspace'];

const folderOf = (file) => file.replace(/^src\//, '').split('/')[0];
const layerOf = (file) => LAYERS.findIndex((folders) => folders.includes(folderOf(file)));

function importsOf(file) {
  const plugins = file.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'];
  const text = fs.readFileSync(path.join(root, file), 'utf8');
  const found = [];
  traverseFast(parse(text, { sourceType: 'module', plugins, createImportExpressions: true }), (node) => {
    const specifier = node.source?.value;
    if (/^\..*\.tsx?$/.test(specifier ?? '')) found.push(path.posix.join(path.posix.dirname(file), specifier));
  });
  return found;
}

const files = globSync(['{src,action,app}/**/*.{ts,tsx}', '!**/*.d.ts'], { cwd: root });
const graph = new Map(files.map((file) => [file, importsOf(file)]));
const faults = [];

for (const [file, imports] of graph) {
  if (layerOf(file) < 0) faults.push(`${file} is in a folder that has no layer`);
  for (const target of imports) {
    if (folderOf(target) !== folderOf(file) && layerOf(target) >= layerOf(file)) {
      faults.push(`${file} imports ${target}, which is not in a lower layer`);
    }
  }
}

const routes = new Map(files.filter((file) => TOKEN_HOLDERS.includes(folderOf(file))).map((file) => [file, [file]]));
for (const [file, route] of routes) {
  if (RUNS_REPOSITORY_CODE.includes(folderOf(file))) {
    faults.push(`Code that holds a write token reaches code that runs the repository: ${route.join(' -> ')}`);
    continue;
  }
  for (const target of graph.get(file) ?? []) if (!routes.has(target)) routes.set(target, [...route, target]);
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
