import fs from 'node:fs';
import path from 'node:path';
import { bundledFile } from '../config/bundled-file.ts';
import { SetupError } from '../config/errors.ts';
import {
  HOOK_VARIABLE,
  type HookOptions,
  type Listing,
  type ListingFile,
  type ParentFunctions,
} from '../hook/protocol.ts';
import type { Redactor } from '../redaction/redact.ts';
import { nodeCommand, runProcess, type ProcessOptions, type ProcessResult } from '../workspace/process.ts';
import type { Crew } from './crew.ts';
import { projectEnvironment } from './environment.ts';
import type { PlaywrightProject } from './installation.ts';
import { openWorkerLink, type Observer } from './link.ts';

/** What a Playwright process must have in its environment, and in its NODE_OPTIONS, for the hook to attach. */
export interface HookEntry {
  env: Record<string, string>;
  preload: string;
}

export interface Launch extends Pick<ProcessOptions, 'env' | 'signal' | 'inherit' | 'onOutput'> {
  /** For `playwright test`. */
  args: string[];
  /** It is also the user's own test run: it keeps their reporters, and goes on if the hook cannot attach. */
  isUsersRun?: boolean;
  /** An empty folder for the hook's files. */
  scratch: string;
  overlay?: HookOptions['overlay'];
  config?: HookOptions['config'];
  observer?: Observer;
  watchActivity?: boolean;
  /** Needs `watchActivity`. */
  onTrouble?: ParentFunctions['trouble'];
  privateSelectors?: string[];
  /** Learns the secrets among the variables that Playwright and its workers have. */
  redactor?: Redactor;
  journal?: HookOptions['journal'];
  /** Keeps the workers. The launch then resolves when they stand by, and Playwright ends when they are dismissed. */
  crew?: Crew;
  /** Starts Playwright in the caller's own way, in place of `args`. */
  start?: (hook: HookEntry) => Promise<ProcessResult>;
}

export interface Launched extends ProcessResult {
  /** The overlaid files that a worker really ran. */
  loaded: Set<string>;
  /** Absent when Playwright did not get to the end of its run. */
  listing?: Listing;
  /** Set when the hook could not attach, and the tests ran unobserved. */
  refusal?: SetupError;
  /** Resolves when Playwright has ended. */
  ended: Promise<ProcessResult>;
}

interface HookNews {
  isAttached: boolean;
  gaveUp?: string;
}

/** A hook that was never loaded or called cannot say so itself. The reporter and the hook vouch for each other. */
function whyUnobserved(
  { isAttached, gaveUp }: HookNews,
  listing: ListingFile | undefined,
  { code }: ProcessResult,
): string | undefined {
  if (gaveUp) return gaveUp;
  if (listing?.openedPage && !isAttached) return 'tests opened pages, and it saw none of them';
  return isAttached && !listing && code === 0 ? 'its reporter was not loaded' : undefined;
}

/** The one place where the user's Playwright is started with our hook. */
export async function launchPlaywright(project: PlaywrightProject, launch: Launch): Promise<Launched> {
  const { args, scratch, overlay = {}, config = {}, observer, watchActivity = false, privateSelectors = [] } = launch;
  const { crew } = launch;
  const started = Date.now();
  const loaded = new Set<string>();
  const hook: HookNews = { isAttached: false };
  const pointless = new AbortController();
  const link = await openWorkerLink({
    observer,
    roster: crew,
    loaded: (file) => void loaded.add(file),
    variables: (env) => launch.redactor?.learn(env),
    trouble: (testId, trouble) => launch.onTrouble?.(testId, trouble),
    attached: () => void (hook.isAttached = true),
    cannotAttach(reason) {
      hook.gaveUp = reason;
      if (!launch.isUsersRun) pointless.abort();
    },
  });
  const listingFile = path.join(scratch, 'listing.json');
  const options: HookOptions = {
    overlay,
    config,
    listingFile,
    journal: launch.journal,
    keep: crew?.files,
    announce: !launch.isUsersRun,
    link: { port: link.port, token: link.token, intercept: !!observer, watchActivity, privateSelectors },
  };
  const optionsFile = path.join(scratch, 'hook.json');
  fs.writeFileSync(optionsFile, JSON.stringify(options));

  const preload = `--require ${JSON.stringify(bundledFile('hook.cjs'))}`;
  const configArgs = project.configFile ? ['--config', project.configFile] : [];
  const running =
    launch.start?.({ env: { [HOOK_VARIABLE]: optionsFile }, preload }) ??
    runProcess(nodeCommand(), [project.cli, 'test', ...configArgs, ...args], {
      ...launch,
      cwd: project.directory,
      signal: AbortSignal.any([pointless.signal, ...(launch.signal ? [launch.signal] : [])]),
      env: { ...projectEnvironment(project, launch.env, preload), [HOOK_VARIABLE]: optionsFile },
    });
  const ended = running.finally(() => link.close());
  const standing = crew?.ready.then(() => ({
    code: null,
    output: '',
    aborted: false,
    durationMs: Date.now() - started,
  }));
  const result = await Promise.race([ended, standing ?? ended]);

  const listing = fs.existsSync(listingFile)
    ? (JSON.parse(fs.readFileSync(listingFile, 'utf8')) as ListingFile)
    : undefined;
  if (listing) {
    launch.redactor?.learn(listing.variables);
    listing.variables = {};
  }
  const reason = observer && whyUnobserved(hook, listing, result);
  return { ...result, ended, loaded, listing, refusal: reason ? cannotAttach(project, reason) : undefined };
}

export function cannotAttach({ version }: PlaywrightProject, reason: string): SetupError {
  return new SetupError(`Restitch cannot attach to Playwright ${version}.`, {
    reason: `The hook gave up: ${reason}.`,
    remedy:
      'Upgrade Restitch, or use a Playwright version that it supports (1.48 to 1.66). The config must leave NODE_OPTIONS as it is.',
  });
}
