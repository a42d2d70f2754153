// Do generated suites hold? For the example shop and for TodoMVC from npm, with no key: 10 runs of 10, clean under
// eslint-plugin-playwright and `tsc --strict`, and red when the feature of each scenario is broken.
// Usage: node bench/generate.mjs [shop|todomvc]
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parse } from '@babel/parser';
import { traverseFast } from '@babel/types';
import { Linter } from 'eslint';
import playwright from 'eslint-plugin-playwright';
import { ensureChromium } from '../scripts/lib/chromium.mjs';
import { freePort } from '../scripts/lib/free-port.mjs';
import { root } from '../scripts/lib/root.mjs';

const RUNS = 10;
const TODOMVC = 'todomvc@0.1.1';
const cli = path.resolve(root, process.env.RESTITCH_CLI ?? 'dist/cli.js');
process.env.CHROMIUM_PATH = await ensureChromium();
const tool = (file) => path.join(root, 'node_modules', file);

const STATIC_SERVER = `import fs from 'node:fs';
import http from 'node:http';
const types = { js: 'text/javascript', css: 'text/css', html: 'text/html' };
http.createServer((request, response) => {
  const file = 'app' + new URL(request.url, 'http://app').pathname.replace(/\\/$/, '/index.html');
  if (!fs.existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { 'content-type': types[file.split('.').pop()] ?? 'image/png' }).end(fs.readFileSync(file));
}).listen(process.env.PORT, '127.0.0.1');
`;

const shopBug = (name) => () => ({ SHOP_BUGS: name });

/** Makes one method of TodoMVC's controller do something else. */
const todoBug =
  (method, body = '') =>
  (project) => {
    const file = path.join(project, 'app/js/controller.js');
    if (!fs.existsSync(`${file}.sound`)) fs.copyFileSync(file, `${file}.sound`);
    const bug = `app.Controller.prototype.${method} = function (...args) { ${body} };`;
    fs.writeFileSync(
      file,
      `${fs.readFileSync(`${file}.sound`, 'utf8')}\nvar sound = app.Controller.prototype.${method};\n${bug}`,
    );
    return {};
  };

const APPS = {
  shop: {
    prepare: (project) => fs.cpSync(path.join(root, 'examples/shop'), project, { recursive: true }),
    // By the start of a scenario's title.
    bugs: {
      'Add a product': shopBug('add-to-cart'),
      'Add up the total': shopBug('total'),
      'Search for': shopBug('search'),
      'Place a gift-wrapped order': shopBug('checkout'),
      'Sign in with the right password': shopBug('sign-in'),
    },
  },
  todomvc: {
    prepare(project) {
      const download = path.join(project, '..', 'download');
      const args = ['install', '--prefix', download, '--ignore-scripts', '--no-audit', '--prefer-offline', TODOMVC];
      const { status, stderr } = spawnSync('npm', args, { encoding: 'utf8', shell: process.platform === 'win32' });
      if (status !== 0) throw new Error(stderr);
      fs.cpSync(path.join(download, 'node_modules/todomvc/examples/vanillajs'), path.join(project, 'app'), {
        recursive: true,
      });
      fs.copyFileSync(
        path.join(root, 'examples/shop/playwright.config.ts'),
        path.join(project, 'playwright.config.ts'),
      );
      fs.writeFileSync(path.join(project, 'server.mjs'), STATIC_SERVER);
      fs.writeFileSync(path.join(project, 'package.json'), '{ "private": true }');
    },
    bugs: {
      // The Background's todo still goes in, so that it is the scenario's own check that has to notice.
      'Add a todo': todoBug('addItem', "if (args[0] === 'Buy thread') sound.apply(this, args);"),
      'Complete a todo': todoBug('toggleComplete'),
      'Show only completed todos': todoBug('showCompleted', 'this.showAll();'),
      'Clear completed todos': todoBug('removeCompletedItems'),
    },
  },
};

/** Types become spaces, so that ESLint's own parser reads the code and the rules on layout still apply. */
function withoutTypes(text) {
  let code = text;
  traverseFast(parse(text, { sourceType: 'module', plugins: ['typescript'] }), (node) => {
    const isType = node.importKind === 'type' || node.exportKind === 'type';
    if (!isType && !/^TS(TypeAnnotation|TypeParameterInstantiation|InterfaceDeclaration)$/.test(node.type)) return;
    // A name in an import list takes its comma with it.
    const end = node.end + Number(node.type === 'ImportSpecifier' && text[node.end] === ',');
    code = code.slice(0, node.start) + code.slice(node.start, end).replace(/./g, ' ') + code.slice(end);
  });
  return code.replace(/^ +readonly /gm, '  ');
}

/** The plugin's recommended rules. */
function lintFindings(file) {
  const code = withoutTypes(fs.readFileSync(file, 'utf8'));
  return new Linter()
    .verify(code, [playwright.configs['flat/recommended']])
    .map(({ ruleId, message }) => `${ruleId}: ${message}`);
}

async function measure(name, { prepare, bugs }, project) {
  prepare(project);
  fs.symlinkSync(path.join(root, 'node_modules'), path.join(project, 'node_modules'), 'junction');
  const env = { ...process.env, PORT: String(await freePort()), SHOP_PASSWORD: 'needle-and-thread' };
  const node = (args, more) =>
    spawnSync(process.execPath, args, { cwd: project, env: { ...env, ...more }, encoding: 'utf8' });

  const plans = path.join(root, 'examples/plans', name);
  const reports = fs.readdirSync(plans).map((plan) => {
    const { status, stdout, stderr } = node([
      cli,
      'generate',
      'run',
      '--plan',
      path.join(plans, plan),
      '--no-model',
      '--json',
    ]);
    if (status !== 0) throw new Error(`${plan} was not generated:\n${stderr}${stdout}`);
    const report = JSON.parse(stdout);
    console.log(`${name}: ${plan} generated in ${(report.durationMs / 1000).toFixed(0)} s`);
    return report;
  });
  const files = [...new Set(reports.flatMap((report) => report.files.map((file) => file.path)))];
  const specs = files.filter((file) => file.endsWith('.spec.ts'));
  const results = (args, more) => {
    const { stdout } = node(
      [tool('@playwright/test/cli.js'), 'test', ...specs, '--reporter=json', '--workers=2', ...args],
      more,
    );
    const within = (suite) => [...(suite.specs ?? []), ...(suite.suites ?? []).flatMap(within)];
    return within(JSON.parse(stdout)).flatMap(({ title, tests }) => tests.map(({ status }) => ({ title, status })));
  };

  const runs = results([`--repeat-each=${RUNS}`]);
  const scenarios = new Set(runs.map(({ title }) => title)).size;
  const passed = runs.filter(({ status }) => status === 'expected').length;
  console.log(`${name}: ${scenarios} scenarios, ${passed} of ${runs.length} runs passed`);
  const findings = files.flatMap((file) => lintFindings(path.join(project, file)));
  const strict = ['--strict', '--noEmit', '--skipLibCheck', '--module', 'preserve', '--types', 'node'];
  const tsc = node([tool('typescript/bin/tsc'), ...strict, ...files]);
  console.log(`${name}: ${findings.length} lint findings, tsc exit ${tsc.status}`, ...findings, tsc.stdout.trim());
  const broken = Object.entries(bugs).flatMap(([title, breakIt]) => results(['--grep', title], breakIt(project)));
  const red = broken.filter(({ status }) => status === 'unexpected').length;
  console.log(`${name}: ${red} of ${scenarios} scenarios went red with their feature broken`);
  return scenarios > 0 && passed === scenarios * RUNS && !findings.length && tsc.status === 0 && red === scenarios;
}

for (const [name, app] of Object.entries(APPS)) {
  if (process.argv[2] && process.argv[2] !== name) continue;
  const temp = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'restitch-bench-')));
  try {
    if (!(await measure(name, app, path.join(temp, 'project')))) process.exitCode = 1;
  } finally {
    fs.rmSync(temp, { recursive: true, force: true });
  }
}
