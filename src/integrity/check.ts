// Decides whether a change is a locator repair, or a step for a person to review, and nothing else. It reads code and never runs it.
import { usesOfLocator } from '../source/locator-uses.ts';
import { lineOf } from '../source/module.ts';
import { SourceProject } from '../source/project.ts';
import { testCodeFiles } from '../source/test-code.ts';
import { isTreePath, type SourceTree } from '../source/tree.ts';
import type { FileChange } from '../text/edits.ts';
import { differencesOf, type Difference } from './differences.ts';
import { judgeAmong, usesOfChange, type ChangedUse } from './judge-uses.ts';
import { readPatch } from './patch.ts';
import type { RuleId } from './rule-table.ts';
import { effectsOfText, usesOfSelectorCall, type Versions } from './text-uses.ts';
import { breach, verdictOf, type IntegrityVerdict, type Objection } from './verdict.ts';

export type { IntegrityReason, IntegrityVerdict, RuleVerdict } from './verdict.ts';

/** An objection to a change, or a use of it that is yet to be judged. */
interface Finding {
  file: string;
  line: number;
  found: Objection | ChangedUse;
}

const projectOf = (source: SourceTree | SourceProject): SourceProject =>
  source instanceof SourceProject ? source : new SourceProject(source);

/** `source` is the repository before the changes. Pass one SourceProject to many checks, and it is parsed once. */
export function checkChanges(source: SourceTree | SourceProject, changes: FileChange[]): IntegrityVerdict {
  const before = projectOf(source);
  const versions = { before, after: before.withEdits(changes) };
  const findings = changes.flatMap((change, index) => {
    const isRepeated = changes.findIndex(({ file }) => file === change.file) !== index;
    return isRepeated
      ? [at(change, breach('stale-change', 'There are two changes to this file.'))]
      : checkFile(versions, change);
  });
  const judge = judgeAmong(findings.flatMap(({ found }) => ('rule' in found ? [] : [found])));
  return verdictOf(
    findings.flatMap(({ file, line, found }) =>
      ('rule' in found ? [found] : judge(found)).map((objection) => ({ ...objection, file, line })),
    ),
  );
}

/** `patch` is a unified diff that applies at the repository's root. */
export function checkPatch(source: SourceTree | SourceProject, patch: string): IntegrityVerdict {
  const project = projectOf(source);
  const { changes, reasons } = readPatch(project.tree, patch);
  return verdictOf([...reasons, ...checkChanges(project, changes).reasons]);
}

const at = ({ file }: FileChange, found: Finding['found'], line: number = 1): Finding => ({ file, line, found });

function checkFile(versions: Versions, change: FileChange): Finding[] {
  const refuse = (rule: RuleId, message: string): Finding[] => [at(change, breach(rule, message))];
  const { file } = change;
  if (!isTreePath(file)) return refuse('outside-repository', "The path is not among the repository's own files.");
  const stored = versions.before.tree.read(file);
  if (stored === undefined)
    return refuse('file-operation', 'The repository has no such text file, and a repair adds none.');
  if (stored !== change.before) return refuse('stale-change', 'The change was made to another version of this file.');
  if (change.after === change.before) return [];
  if (!testCodeFiles(versions.before).has(file)) {
    return refuse('not-test-code', 'A repair changes only specs, and the code that they import and the app does not.');
  }
  const [before, after] = [versions.before.parse(file), versions.after.parse(file)];
  if ('error' in before) return refuse('syntax-error', `The file does not parse: ${before.error}`);
  if ('error' in after) return refuse('syntax-error', `The patched file does not parse: ${after.error}`);
  try {
    const differences = differencesOf(versions, before, after);
    if (!differences.length)
      return refuse('not-a-locator', 'The patch changes the layout of this file, and no locator.');
    return differences.flatMap((difference) =>
      follow(versions, difference).map((found) => at(change, found, lineOf(difference.path))),
    );
  } catch (error) {
    if (error instanceof RangeError) return refuse('too-complex', 'The code is nested too deeply to follow.');
    throw error;
  }
}

function follow(versions: Versions, difference: Difference): Finding['found'][] {
  const project = versions.before;
  if ('objection' in difference) return [difference.objection];
  if (difference.kind === 'text') {
    const effects = effectsOfText(versions, difference.path, difference);
    return effects.flatMap((effect) => ('rule' in effect ? [effect] : usesOfChange(project, effect)));
  }
  const uses =
    difference.kind === 'call' ? usesOfSelectorCall(project, difference.call) : usesOfLocator(project, difference.path);
  const found = usesOfChange(project, { ...difference, uses });
  return difference.kind === 'chain' && difference.leavesScope
    ? [...found, breach('scope-left', 'The locator looked inside another one, and now looks at the whole page.')]
    : found;
}
