// The publisher believes no edit. It applies each to the repository's own source and runs the integrity check again.
import { setImmediate } from 'node:timers/promises';
import { messageOf } from '../config/errors.ts';
import type { GitHub, TreeFile } from '../github/client.ts';
import { checkChanges } from '../integrity/check.ts';
import type { Cause } from '../report/heal-report.ts';
import { silentProgress, type Progress } from '../runtime/progress.ts';
import { SourceProject } from '../source/project.ts';
import { memoryTree } from '../source/tree.ts';
import { changesOf, type FileChange } from '../text/edits.ts';
import { plural } from '../text/markdown.ts';
import { editPlacer, findFault, storedText, type PlacedEdit } from './claims.ts';
import { fixDigest, type Decisions } from './decisions.ts';
import { LIMITS } from './limits.ts';
import type { Proposal } from './proposal.ts';
import { readSource } from './source.ts';

interface VetOptions {
  sha: string;
  causes: Cause[];
  decisions?: Decisions;
  /** A person asked for these, so those that need a review have had one. */
  requested?: boolean;
  progress?: Progress;
}

export interface Vetted {
  /** One for each cause that has an edit. */
  proposals: Proposal[];
  /** Those that may be committed, and what they come to together. */
  proven: Proposal[];
  changes: FileChange[];
  files: TreeFile[];
}

interface Check {
  verdict: 'accept' | 'review' | 'reject';
  reason: string;
  changes: FileChange[];
}

const setAside = (cause: Cause, rest: Pick<Proposal, 'status' | 'pull' | 'doubt'>): Proposal => ({
  cause,
  changes: [],
  fitsHead: false,
  ...rest,
});

const refuse = (cause: Cause, doubt: string): Proposal => setAside(cause, { status: 'refused', doubt });

/** What can be decided without the source. */
function screen(cause: Cause, index: number, decisions: Decisions | undefined): Proposal | undefined {
  const fault =
    index < LIMITS.proposals ? findFault(cause) : `Only ${LIMITS.proposals} proposals are checked for one run.`;
  if (fault) return refuse(cause, fault);
  const declinedOn = decisions?.declined.get(cause.id);
  if (declinedOn) return setAside(cause, { status: 'declined', pull: declinedOn });
  const base = decisions?.baseHealPull;
  if (base?.marker.fixes[cause.id] !== fixDigest(cause)) return undefined;
  return setAside(cause, { status: 'on-base', pull: base.item.number });
}

function check(project: SourceProject, edits: PlacedEdit[]): Check {
  const reject = (reason: string): Check => ({ verdict: 'reject', reason, changes: [] });
  const texts = new Map(edits.map(({ file, before }) => [file, before]));
  if (edits.some(({ file, before, end }) => before !== texts.get(file) || end > before.length)) {
    return reject('The edits do not fit one version of the file.');
  }
  let changes: FileChange[];
  try {
    changes = changesOf(edits, (file) => texts.get(file)!);
  } catch (error) {
    return reject(messageOf(error));
  }
  if (changes.some(({ before, after }) => before === after)) return reject('The edit changes nothing.');
  const asTested = project.withEdits(changes.map((change) => ({ ...change, after: change.before })));
  const fits = changes.every(({ file, before }) => project.tree.read(file) === before);
  const { verdict, reasons } = checkChanges(fits ? project : new SourceProject(asTested.tree), changes);
  return { verdict, reason: reasons.map(({ message }) => message).join(' '), changes };
}

function doubtAbout(cause: Cause, { verdict, reason }: Check): string | undefined {
  if (verdict === 'review') return reason;
  if (!cause.witnessIds.length) return 'No test has passed with it.';
  if (cause.confidence === 'high') return undefined;
  const unmet = cause.signals.filter(({ met }) => !met).map(({ detail }) => detail);
  return unmet.join(' ') || 'The evidence that it is the same element is weak.';
}

function judge(project: SourceProject, cause: Cause, edits: PlacedEdit[], requested: boolean): Proposal {
  if (!edits.length) return refuse(cause, 'It was made for a version of the file that is not in the repository.');
  const checked = check(project, edits);
  if (checked.verdict === 'reject') return refuse(cause, checked.reason);
  const doubt = requested ? undefined : doubtAbout(cause, checked);
  const fitsHead = checked.changes.every(({ file, before }) => project.tree.read(file) === before);
  return { cause, status: doubt === undefined ? 'proven' : 'review', doubt, changes: checked.changes, fitsHead };
}

export async function vet(github: GitHub, options: VetOptions): Promise<Vetted> {
  const { sha, decisions, requested = false, progress = silentProgress } = options;
  const causes = options.causes.filter(({ confidence, edits }) => confidence !== 'none' && edits.length);
  const screened = causes.map((cause, index) => screen(cause, index, decisions));
  const nothing = { proven: [], changes: [], files: [] };
  if (screened.every((proposal) => proposal !== undefined)) return { proposals: screened, ...nothing };

  progress.step(`Checking ${plural(causes.length, 'proposal')} against the source at ${sha.slice(0, 7)}`);
  const source = await readSource(github, sha);
  const project = new SourceProject(memoryTree(source.files));
  const place = editPlacer(github, source.files);
  const proposals: Proposal[] = [];
  const provenEdits: PlacedEdit[] = [];
  for (const [index, cause] of causes.entries()) {
    const edits = screened[index] ? [] : await place(cause.edits);
    const proposal = screened[index] ?? judge(project, cause, edits, requested);
    proposals.push(proposal);
    if (proposal.status === 'proven') provenEdits.push(...edits);
    // A server that publishes must go on answering meanwhile.
    await setImmediate();
  }
  const proven = proposals.filter(({ status }) => status === 'proven');
  if (!proven.length) return { proposals, ...nothing };

  // Edits that are harmless one by one need not be together.
  const { verdict, reason, changes } = check(project, provenEdits);
  if (verdict === 'reject' || (verdict === 'review' && !requested)) {
    const doubt = `Together with the other edits it does not pass the check. ${reason}`;
    return {
      proposals: proposals.map((one) => (proven.includes(one) ? { ...one, status: 'review', doubt } : one)),
      ...nothing,
    };
  }
  const files: TreeFile[] = [];
  for (const change of changes) {
    const content = await storedText(github, change);
    files.push({ path: change.file, content, executable: source.executables.has(change.file) });
  }
  return { proposals, proven, changes, files };
}
