import { EXPRESSION } from './shell.ts';
import { variablesOf, type PlacedStep } from './workflows.ts';

const FROM_THE_WORKFLOW = /^(matrix\.|strategy\.|runner\.|github\.workspace$)[\w.-]*$/;

/** What stands between the braces of each `${{ … }}`. */
const expressionsIn = (text: string): string[] => text.match(EXPRESSION)?.map((one) => one.slice(3, -2).trim()) ?? [];

const isPlain = (value: string): boolean =>
  !/["']/.test(value) && expressionsIn(value).every((expression) => FROM_THE_WORKFLOW.test(expression));

/**
 * A shell keeps `"$TITLE"` one word, whatever it holds. Pasted into `args`, a quote in it would start other arguments.
 * So an expression may stand there only if the step has it in its own text, or if the workflow decides its value.
 */
export function isSafeInArgs(argument: string, { step, job, workflow }: PlacedStep): boolean {
  const own = expressionsIn([step.run, ...Object.values(step.with ?? {})].join('\n'));
  const variables = Object.entries({ ...variablesOf(workflow), ...variablesOf(job) });
  const plain = variables.filter(([, value]) => isPlain(value)).map(([name]) => `env.${name}`);
  return expressionsIn(argument).every(
    (expression) => own.includes(expression) || plain.includes(expression) || FROM_THE_WORKFLOW.test(expression),
  );
}
