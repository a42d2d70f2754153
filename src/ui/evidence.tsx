// Why a repair has its confidence: what the judge heard, and what the runs showed.
import type { FC } from 'hono/jsx';
import { EFFECT_DOUBTS } from '../identity/doubts/effect.ts';
import { LOOK_DOUBTS } from '../identity/doubts/look.ts';
import { RENAME_DOUBTS } from '../identity/doubts/rename.ts';
import { SELECTIVITY_DOUBTS } from '../identity/doubts/selectivity.ts';
import { isWaived, type Cause, type RuleNote, type Signal } from '../report/heal-report.ts';

/** `ground` is the id of the rule that speaks for a repair. */
const KINDS = [
  { ground: 'look', name: 'Look', doubts: LOOK_DOUBTS, missing: 'Not compared with the element of before.' },
  { ground: 'rename', name: 'Rename', doubts: RENAME_DOUBTS, missing: "No rename was found in the app's code." },
  { ground: 'effect', name: 'Effect', doubts: EFFECT_DOUBTS, missing: 'Nothing shows that using it does the same.' },
  {
    ground: 'selectivity',
    name: 'Selectivity',
    doubts: SELECTIVITY_DOUBTS,
    missing: 'Nothing shows that it matches the same content.',
  },
];

const SIGNAL_NAMES: Record<Signal['name'], string> = {
  witness: 'A failed test now passes',
  integrity: 'It passes the integrity check',
  'match-count': 'The right number of matches',
  'can-fail': 'The test can still fail',
  'tool-calls': 'Few tool calls',
  identity: 'It is the same element',
  repeatable: 'It passes again',
  agreement: 'Shards and browsers agree',
};

const MARKS = {
  Met: ['good', '✓'],
  'In doubt': ['warn', '?'],
  'Not met': ['bad', '✕'],
  Missing: ['plain', '–'],
} as const;

interface Point {
  mark: keyof typeof MARKS;
  name: string;
  detail: string;
  /** Its name says enough, until the reader asks. */
  isFolded?: boolean;
}

const Points: FC<{ title: string; points: Point[] }> = ({ title, points }) => (
  <section>
    <h3>{title}</h3>
    <ul class="points">
      {points.map(({ mark, name, detail, isFolded }) => (
        <li>
          <span class={`mark ${MARKS[mark][0]}`} role="img" aria-label={mark}>
            {MARKS[mark][1]}
          </span>
          {isFolded ? (
            <details class="lead">
              <summary>{name}</summary>
              <small>{detail}</small>
            </details>
          ) : (
            <span class="lead">
              {name}
              <small>{detail}</small>
            </span>
          )}
        </li>
      ))}
    </ul>
  </section>
);

/** A rule's detail is a clause. */
function sentenceOf({ id, says, detail }: RuleNote): string {
  const clause = id === 'look' ? `it ${detail}` : detail;
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}${says === 'doubt' ? ` (${id})` : ''}.`;
}

function pointsOf(rules: RuleNote[]): Point[] {
  const alone = (rule: RuleNote): Point => ({
    mark: rule.says === 'veto' ? 'Not met' : 'In doubt',
    name: rule.says === 'veto' ? `Veto: ${rule.id}` : 'Another doubt',
    detail: sentenceOf(rule),
  });
  // After a veto or a gap the judge hears nothing more, so no kind of evidence can be called missing.
  if (rules.some(({ says }) => says === 'veto' || says === 'gap')) return rules.map(alone);
  const kindOf = (rule: RuleNote): (typeof KINDS)[number] | undefined =>
    KINDS.find(({ ground, doubts }) => ground === rule.id || doubts.some(({ id }) => id === rule.id));
  const isSure = rules.every(({ says }) => says === 'ground');
  const byKind = KINDS.map((kind): Point => {
    const heard = rules.filter((rule) => kindOf(rule) === kind);
    if (!heard.length)
      return { mark: 'Missing', name: kind.name, detail: isSure ? 'None, and none was needed.' : kind.missing };
    const mark = heard.some(({ says }) => says === 'doubt') ? 'In doubt' : 'Met';
    return { mark, name: kind.name, detail: heard.map(sentenceOf).join(' ') };
  });
  return [...byKind, ...rules.filter((rule) => !kindOf(rule)).map(alone)];
}

function pointOfSignal(signal: Signal): Point {
  const { name, met, detail } = signal;
  if (isWaived(signal)) return { mark: 'Missing', name: 'The test does not check this step', detail };
  return { mark: met ? 'Met' : 'Not met', name: SIGNAL_NAMES[name], detail, isFolded: met };
}

/** Two sections, of which the checks start with those that were not met. */
export const Evidence: FC<{ cause: Pick<Cause, 'rules' | 'signals'> }> = ({ cause: { rules = [], signals } }) => (
  <>
    {rules.length > 0 && <Points title="Is it the same element?" points={pointsOf(rules)} />}
    {signals.length > 0 && (
      <Points
        title="What was checked"
        points={signals.toSorted((a, b) => Number(a.met) - Number(b.met)).map(pointOfSignal)}
      />
    )}
  </>
);
