// What a comparison shows, in a sentence. A few suites are no sample, so only a lead that every suite shares counts.
import { plural } from '../text/markdown.ts';
import { metricsToShow, type Comparison, type Metric, type Spread } from './comparison.ts';

export interface Conclusion {
  headline: string;
  /** One for each figure on which an arm leads. */
  leads: string[];
  cautions: string[];
}

type Arm = Comparison['arms'][number];

/** They describe a suite or the machine, and more or less of them is not better. */
const NEUTRAL = ['tests', 'unseen', 'cpuBusy'];
const EFFORT = ['turns', 'dollars'];
const MAX_SIZE_RATIO = 1.25;

/** The arm whose worst suite beats the best suite of every other arm. */
function leaderOn({ name, worse }: Metric, arms: Arm[]): Arm | undefined {
  const spreads = arms.flatMap((arm) => arm.spread[name] ?? []);
  if (spreads.length < arms.length) return undefined;
  const beats = (a: Spread, b: Spread): boolean => (worse === 'higher' ? a.max < b.min : a.min > b.max);
  return arms[spreads.findIndex((own) => spreads.every((other) => other === own || beats(own, other)))];
}

function describeLead(metric: Metric, leader: Arm, arms: Arm[]): string {
  const rangeOf = ({ name, spread }: Arm): string => {
    const { min, max } = spread[metric.name]!;
    return `${min === max ? metric.format(min) : `${metric.format(min)} to ${metric.format(max)}`} for ${name}`;
  };
  return `${metric.label}: ${rangeOf(leader)}, against ${arms
    .filter((arm) => arm !== leader)
    .map(rangeOf)
    .join(' and ')}.`;
}

function cautionsOf(arms: Arm[]): string[] {
  return arms.flatMap(({ name, runs }) => {
    const aborted = runs.filter((run) => run.aborted).length;
    return [
      ...(aborted ? [`${aborted} of ${plural(runs.length, 'suite')} of ${name} could not be audited.`] : []),
      ...(runs.length - aborted === 1 ? [`One suite of ${name} cannot show how much its suites vary.`] : []),
    ];
  });
}

/** `leaders` has an arm's name for each figure that it leads on. */
function headlineOf(leaders: string[]): string {
  const names = [...new Set(leaders)];
  if (!names.length) return 'No arm is clearly ahead in the quality of its tests.';
  if (names.length > 1) return `The result is mixed: ${names.join(' and ')} each lead on some figures.`;
  return `${names[0]} is ahead on ${plural(leaders.length, 'figure')} of quality, in every suite.`;
}

export function conclusionOf(comparison: Comparison): Conclusion {
  const arms = comparison.arms.filter(({ runs }) => runs.some(({ aborted }) => !aborted));
  const cautions = cautionsOf(comparison.arms);
  if (arms.length < 2)
    return { headline: 'No conclusion: fewer than two arms have a suite that could be audited.', leads: [], cautions };

  const sizes = arms.flatMap(({ spread }) => spread.tests?.median ?? []);
  if (Math.max(...sizes) > MAX_SIZE_RATIO * Math.min(...sizes))
    cautions.push('The arms differ in their number of tests, and fewer tests have fewer findings.');
  const led = metricsToShow(comparison).flatMap((metric) => {
    const leader = NEUTRAL.includes(metric.name) ? undefined : leaderOn(metric, arms);
    return leader ? [{ metric, leader }] : [];
  });
  const onQuality = led.filter(({ metric }) => !EFFORT.includes(metric.name));
  return {
    headline: headlineOf(onQuality.map(({ leader }) => leader.name)),
    leads: led.map(({ metric, leader }) => describeLead(metric, leader, arms)),
    cautions,
  };
}
