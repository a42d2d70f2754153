// Files of dependencies that the bundle holds in another form.
import fs from 'node:fs';

/** By the file's path below node_modules. Each gets the file's text, and gives what is bundled instead. */
const STAND_INS = {
  // Its messages in some fifty languages, which every command would have to load.
  'zod/v4/locales/index.js': () => "export { default as en } from './en.js';",
  // Babel exports its node tests through a getter each, which an audit calls millions of times.
  '@babel/types/lib/index.js': (text) => `${text}\nmodule.exports = { ...exports, __esModule: true };`,
  // ESLint's own rules, none of which we run.
  'eslint/lib/rules/index.js': () => 'module.exports = new Map();',
  // proper-lockfile would take over every signal, and the library must leave its caller's alone. The CLI and the Action
  // turn a signal into an exit themselves.
  'signal-exit/index.js': () => "module.exports = (task) => void process.once('exit', task);",
  // Only for the downloads of @actions/artifact, which we do not use. It brings a package that has no licence.
  'unzip-stream/unzip.js': () => 'module.exports = {};',
};

export const standIns = {
  name: 'stand-ins',
  setup(bundler) {
    for (const [file, rewrite] of Object.entries(STAND_INS)) {
      const pattern = `/node_modules/${file}$`.replaceAll('.', '\\.').replaceAll('/', '[\\\\/]');
      bundler.onLoad({ filter: new RegExp(pattern) }, ({ path }) => ({
        contents: rewrite(fs.readFileSync(path, 'utf8')),
      }));
    }
  },
};
