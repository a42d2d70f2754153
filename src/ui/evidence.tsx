// Why a repair has its confidence: what the judge heard, and what the runs showed.
import type { FC } from 'hono/jsx';
import { EFFECT_DOUBTS } from '../identity/doubts/effect.ts';
import { LOOK_DOUBTS } from '../identity/doubts/look.ts';
import { RENAME_DOUBTS } from '../identity/doubts/rename.ts';
import { SELECTIVITY_DOUBTS } from '../identity/doubts/selectivity.ts';
import type { Cause, RuleNote, Signal } from '../report/heal-report.ts';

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
  integrity: 'Only locators changed',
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
}

const Points: FC<{ of: Point[] }> = ({ of }) => (
  <ul class="points">
    {of.map(({ mark, name, detail }) => (
      <li>
        <span class={`mark ${MARKS[mark][0]}`} role="img" aria-label={mark}>
          {MARKS[mark][1]}
        </span>
        <span class="lead">
          {name}
          <small>{detail}</small>
        </span>
      </li>
    ))}
  </ul>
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
  const byKind = KINDS.map((kind): Point => {
    const heard = rules.filter((rule) => kindOf(rule) === kind);
    if (!heard.length) return { mark: 'Missing', name: kind.name, detail: kind.missing };
    const mark = heard.some(({ says }) => says === 'doubt') ? 'In doubt' : 'Met';
    return { mark, name: kind.name, detail: heard.map(sentenceOf).join(' ') };
  });
  return [...byKind, ...rules.filter((rule) => !kindOf(rule)).map(alone)];
}

export const Identity: FC<{ rules: RuleNote[] }> = ({ rules }) => <Points of={pointsOf(rules)} />;

/** What was not met comes first. */
export const Signals: FC<{ signals: Signal[] }> = ({ signals }) => (
  <Points
    of={signals
      .toSorted((a, b) => Number(a.met) - Number(b.met))
      .map(({ name, met, detail }) => ({ mark: met ? 'Met' : 'Not met', name: SIGNAL_NAMES[name], detail }))}
  />
);

/** The checks are folded away when all of them were met. */
export const Evidence: FC<{ cause: Pick<Cause, 'rules' | 'signals'> }> = ({ cause: { rules = [], signals } }) => {
  const [met, unmet] = [signals.filter((signal) => signal.met), signals.filter((signal) => !signal.met)];
  return (
    <div class="halves">
      {rules.length > 0 && (
        <section>
          <h3>Is it the same element?</h3>
          <Identity rules={rules} />
        </section>
      )}
      {signals.length > 0 && (
        <section>
          <h3>What was checked</h3>
          <Signals signals={unmet} />
          {met.length > 0 && (
            <details class="checks">
              <summary>
                {met.length} of {signals.length} checks were met: {met.map(({ name }) => name).join(', ')}
              </summary>
              <Signals signals={met} />
            </details>
          )}
        </section>
      )}
    </div>
  );
};
