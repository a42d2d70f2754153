const path = require('node:path');
const { transformSync } = require('esbuild');

const LOADERS = { '.ts': 'ts', '.tsx': 'tsx' };

module.exports = {
  process: (source, file) =>
    transformSync(source, {
      loader: LOADERS[path.extname(file)] ?? 'text',
      format: 'esm',
      target: 'node20',
      supported: { 'import-attributes': true },
      sourcemap: 'both',
      sourcefile: file,
      jsx: 'automatic',
      jsxImportSource: 'hono/jsx',
    }),
};
