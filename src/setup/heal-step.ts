// What a heal step must be given to run the tests as the test step did, and how one that exists falls short of that.
import { argumentsToHeal } from '../runner/arguments.ts';
import { isWithheld } from '../workspace/process.ts';
import { EXPRESSION, joinWords } from './shell.ts';
import { wordsIn, type TestStep } from './test-steps.ts';
import { variablesOf, type WorkflowStep } from './workflows.ts';

const HARMLESS_NODE_OPTIONS = /^(\s*--(max[-_]old[-_]space[-_]size=\d+|dns-result-order=\w+|no-warnings))*\s*$/;

/** A step's NODE_OPTIONS also reach the Action's own Node, which is of another version and starts in another folder. */
export const couldStopAction = (nodeOptions: string = ''): boolean => !HARMLESS_NODE_OPTIONS.test(nodeOptions);

export interface Carried {
  env: Record<string, string>;
  args: string[];
  nodeOptions?: string;
}

export function carriedFrom({ env, args }: Pick<TestStep, 'env' | 'args'>): Carried {
  const nodeOptions = couldStopAction(env.NODE_OPTIONS) ? env.NODE_OPTIONS : undefined;
  const kept = Object.entries(env).filter(([name]) => !isWithheld(name) && !(nodeOptions && name === 'NODE_OPTIONS'));
  return {
    env: Object.fromEntries(kept),
    args: argumentsToHeal(args),
    nodeOptions,
  };
}

/** What the test step has and its heal step lacks, or has with another value. */
export function differences(test: TestStep, heal: WorkflowStep): string[] {
  const wanted = carriedFrom(test);
  const env = { ...variablesOf(test.workflow), ...variablesOf(test.job), ...variablesOf(heal) };
  const { args } = carriedFrom({ env, args: wordsIn(heal.with?.args) });
  const plain = (text?: string): string | undefined => text?.replace(EXPRESSION, (code) => code.replace(/\s/g, ''));
  const otherVariables = Object.entries(wanted.env)
    .filter(([name, value]) => plain(value) !== plain(env[name]) && typeof heal.env !== 'string')
    .map(([name]) => name);
  const lineOf = (words: string[]): string | undefined => plain(words.toSorted().join(' '));
  const nodeOptions = heal.with?.['node-options'] ?? env.NODE_OPTIONS;
  const argsWanted = wanted.args.length ? `\`args: ${joinWords(wanted.args)}\`` : 'no `args`';
  return [
    otherVariables.length > 0 && `\`env\` for ${otherVariables.join(', ')}`,
    lineOf(args) !== lineOf(wanted.args) && argsWanted,
    test.config && plain(heal.with?.config) !== plain(test.config) && `\`config: ${test.config}\``,
    wanted.nodeOptions && nodeOptions !== wanted.nodeOptions && `\`node-options: ${wanted.nodeOptions}\``,
  ].flatMap((difference) => difference || []);
}

/** Why the workflow does not show all that the tests run with. */
export function whyUnsure({ wrappers, unknown }: TestStep): string | undefined {
  const reasons = [
    wrappers.length > 0 && `they run under ${[...new Set(wrappers)].join(' and ')}`,
    unknown.length > 0 && `only the running job knows ${[...new Set(unknown)].join(', ')}`,
  ];
  return reasons.filter(Boolean).join(', and ') || undefined;
}

export const GIVE_BY_HAND =
  'Give the heal step any variable, server or display that this gives the tests, with `env` or in an earlier step.';
