// From the steps that were found for one statement to its repair.
import { MAX_ADDED_STEPS } from '../../../integrity/added-steps.ts';
import { checkChanges } from '../../../integrity/check.ts';
import { builderNamed } from '../../../locator/methods.ts';
import { applyEdits, changesOf, overlaps, type TextEdit } from '../../../text/edits.ts';
import { editsOf, type OpenCause, type PlannedStep, type Repair } from '../../causes.ts';
import { parametersOf, templateOf } from '../../template.ts';
import type { Found, Scene } from './scene.ts';

const comesFirst = ({ does }: PlannedStep): boolean => does === 'open' || does === 'dismiss';

/** A statement in a loop needs the same step each time round. */
export function together(earlier: Found | undefined, later: Found): Found {
  if (!earlier) return later;
  const steps = [
    ...earlier.steps,
    ...later.steps.filter(({ code }) => !earlier.steps.some((step) => step.code === code)),
  ];
  return {
    steps,
    relocation: earlier.relocation ?? later.relocation,
    edits: earlier.edits ?? later.edits,
    rules: earlier.rules ?? later.rules,
  };
}

/** A locator that stays as it is still says which tests go through the statement. */
function unchanged({ use, patched }: Scene): Pick<Repair, 'from'> {
  const link = use.chain.findLast(({ method }) => builderNamed(method)?.does === 'find') ?? use.chain[0]!;
  const site = patched.slots.find((slot) => slot.link === link)?.site;
  return { from: templateOf([link], parametersOf(link, site?.parameters ?? [])) };
}

/** The statement with its steps, one on a line. */
function statementsOf({ site: { place } }: Scene, steps: PlannedStep[], edits: TextEdit[]): string {
  const inside = edits
    .filter(({ file, start, end }) => file === place.file && start >= place.start && end <= place.end)
    .map((edit) => ({ ...edit, start: edit.start - place.start, end: edit.end - place.start }));
  const codes = (isFirst: boolean): string[] =>
    steps.filter((step) => comesFirst(step) === isFirst).map(({ code }) => code);
  return [...codes(true), applyEdits(place.written, inside).replace(/\s*\n\s*/g, ''), ...codes(false)].join('\n');
}

/** The repair, or why it cannot be written. */
export function writeSteps(
  scene: Scene,
  cause: OpenCause | undefined,
  found: Found,
  credit: Pick<Repair, 'healer' | 'toolCalls'>,
): Repair | string {
  const {
    desk: { inquiry, book },
    site,
  } = scene;
  const { steps, relocation, rules = [] } = found;
  if (steps.length > MAX_ADDED_STEPS) return `it needs more than ${MAX_ADDED_STEPS} steps`;
  const own = [...(relocation?.edits ?? []), ...(found.edits ?? [])];
  const codes = (isFirst: boolean): string[] =>
    steps.filter((step) => comesFirst(step) === isFirst).map(({ code }) => code);
  const edits = [...own, ...site.insert(codes(true), codes(false))];
  const taken = book.repaired.filter((other) => other !== cause).flatMap(editsOf);
  if (edits.some((edit) => [...taken, ...edits].some((other) => overlaps(edit, other))))
    return 'it overlaps another edit';
  const { source } = inquiry.suite;
  const integrity = checkChanges(
    source,
    changesOf(edits, (file) => source.tree.read(file) ?? ''),
  );
  if (integrity.verdict === 'reject')
    return `the integrity check rejects it: ${integrity.reasons[0]?.message.replace(/\.$/, '')}`;
  const { from, scope } = relocation ?? { ...unchanged(scene), scope: undefined };
  const whys = steps.map(({ why }) => why).join(' ');
  return {
    kind: 'step',
    steps,
    from,
    scope,
    spellings: [{ to: relocation?.to ?? from, edits, integrity, written: statementsOf(scene, steps, own) }],
    ...credit,
    strength: 'weak',
    reason: `A step is added. ${credit.healer === 'model' ? 'Claude named it. ' : ''}${whys}`,
    rules,
    echoes: [],
    matchesAfter: 1,
  };
}
