import fs from 'node:fs';
import path from 'node:path';
import { bundledFile } from '../../config/bundled-file.ts';
import { SetupError } from '../../config/errors.ts';
import { VERSION } from '../../config/version.ts';
import { assertName, listed } from '../project/layout.ts';
import type { Executor } from '../public/types.ts';
import { pipelineRunbook, SKILL_FOLDERS } from '../skill.ts';
import { appiumStarter } from './appium-starter.ts';
import { miniProgramStarter } from './miniprogram-starter.ts';
import type { Starter, StarterOptions } from './starter.ts';
import readme from './templates/README.md.txt';
import { webStarter } from './web-starter.ts';

const STARTERS: Record<Executor, (options: StarterOptions) => Starter> = {
  playwright: webStarter,
  appium: appiumStarter,
  miniprogram: miniProgramStarter,
};
const COMMON_PACKAGES = { '@types/node': '^20.19.0', tsx: '^4.23.0', typescript: '^7.1.2', zod: '^4.6.7' };

const TSCONFIG = {
  compilerOptions: {
    target: 'es2023',
    module: 'nodenext',
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    types: ['node'],
  },
  exclude: ['artifacts', 'node_modules'],
};

export interface ScaffoldOptions {
  executor: Executor;
  module?: string;
  corePackage?: string;
  integration?: (keyof typeof SKILL_FOLDERS)[];
  reporter?: 'stagewright';
}

export interface Scaffold {
  files: string[];
  nextSteps: string[];
}

/** A path is relative to where the command ran, and npm will read it from the new project. */
function dependencyOf(spec: string): string {
  const file = spec.replace(/^file:(?!\/\/)/, '');
  const isPath = file !== spec || path.isAbsolute(file) || /^\.|^[^:]+\.(tgz|tar\.gz)$/.test(file);
  if (!isPath) return spec.replace(/^restitch@/, '');
  if (fs.existsSync(file)) return `file:${path.resolve(file).split(path.sep).join('/')}`;
  throw new SetupError(`Cannot use ${spec} as the core package.`, {
    reason: 'There is no such file or folder.',
    remedy: 'Pass the tarball that `npm pack` wrote, a version or a git URL.',
  });
}

/** A Restitch that runs from a checkout may be in no registry, so the project gets that very one. */
function ownPackage(): string {
  const home = bundledFile('..');
  const isCheckout =
    !home.split(path.sep).includes('node_modules') && fs.existsSync(path.join(home, 'dist', 'pipeline.js'));
  return isCheckout ? home : `^${VERSION}`;
}

const isFolder = (dependency: string): boolean =>
  dependency.startsWith('file:') &&
  fs.statSync(dependency.slice('file:'.length), { throwIfNoEntry: false })?.isDirectory() === true;

function manifestOf(module: string, starter: Starter, restitch: string): object {
  const packages = Object.entries({ ...COMMON_PACKAGES, ...starter.packages, restitch });
  const commands = ['registry', 'daily', 'resume', 'diagnose'].map((name) => [name, `restitch pipeline ${name}`]);
  return {
    name: /^[\w-]+$/.test(module) ? `${module.toLowerCase()}-pipelines` : 'pipelines',
    private: true,
    type: 'module',
    scripts: { test: 'restitch pipeline run', ...Object.fromEntries(commands), typecheck: 'tsc' },
    devDependencies: Object.fromEntries(packages.sort(([a], [b]) => a.localeCompare(b))),
  };
}

/** Writes nothing unless it can write everything without replacing a file. */
export function scaffold(directory: string, options: ScaffoldOptions): Scaffold {
  const { executor, module = executor === 'appium' ? 'settings' : 'orders', integration = [], reporter } = options;
  assertName('a module', module);
  if (reporter && executor !== 'playwright') {
    throw new SetupError(`Cannot add StageWright to a project for ${executor}.`, {
      reason: 'It is a Playwright reporter.',
      remedy: 'Leave out --reporter.',
    });
  }
  const starter = STARTERS[executor]({ module, stagewright: reporter === 'stagewright' });
  const nextSteps = ['npm install', ...starter.setUp, 'npx restitch pipeline registry', 'npx restitch pipeline run'];
  const restitch = dependencyOf(options.corePackage ?? ownPackage());
  const files: Starter['files'] = {
    'package.json': manifestOf(module, starter, restitch),
    // npm would link a folder, and Playwright would then compile our bundle as if it were the project's code.
    ...(isFolder(restitch) && { '.npmrc': 'install-links=true\n' }),
    'tsconfig.json': TSCONFIG,
    '.gitignore': 'node_modules\nartifacts\ntest-results\n.restitch\n',
    'README.md': readme.replace('__STEPS__', nextSteps.join('\n')),
    ...Object.fromEntries(
      integration.map((agent) => [`${SKILL_FOLDERS[agent]}/restitch-pipeline/SKILL.md`, pipelineRunbook]),
    ),
    ...starter.files,
  };
  const present = Object.keys(files).filter((name) => fs.existsSync(path.join(directory, name)));
  if (fs.statSync(directory, { throwIfNoEntry: false })?.isFile()) present.push(directory);
  if (present.length > 0) {
    throw new SetupError(`Cannot create a pipeline project in ${directory}.`, {
      reason: `It would replace ${listed(present)}.`,
      remedy: 'Name a new folder, such as regression/ inside your repository.',
    });
  }
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(directory, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`);
  }
  return { files: Object.keys(files), nextSteps };
}
