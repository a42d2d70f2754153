import { inFolder } from './launchers.ts';
import { Packages } from './packages.ts';
import { commandsIn } from './shell.ts';
import { startingFolder, type TestStep } from './test-steps.ts';
import { commandOf, nameOf, stepsOf, type PlacedStep, type Workflow } from './workflows.ts';

const USES_PLAYWRIGHT = /playwright(@\S+)?\s+(test|install)\b|mcr\.microsoft\.com\/playwright/;
const TASK_FILES = new Map(Object.entries({ make: 'Makefile', just: 'justfile', task: 'Taskfile.yml' }));

/** The jobs that show signs of Playwright, and in which no test step was found. Each is given by its first step. */
export function findUnclearJobs(root: string, workflows: Workflow[], tests: TestStep[]): PlacedStep[] {
  const packages = new Packages(root);
  const textBehind = (placed: PlacedStep): string => {
    const { run = '', uses = '', with: inputs } = placed.step;
    const files = uses.startsWith('./')
      ? [`${uses}/action.yml`, `${uses}/action.yaml`]
      : commandsIn(run)
          .flat()
          .map((word) => inFolder(startingFolder(placed), TASK_FILES.get(word) ?? word));
    const scripts = files.filter((file) => !/\.(json|md)$/.test(file)).map((file) => packages.text(file));
    return [run, ...Object.values(inputs ?? {}), ...scripts].join('\n');
  };
  const steps = stepsOf(workflows).filter(({ job }) => !tests.some((test) => test.job === job));
  const isSign = (placed: PlacedStep): boolean =>
    USES_PLAYWRIGHT.test(`${JSON.stringify(placed.job.container)} ${textBehind(placed)}`);
  const isOurs = ({ job }: PlacedStep): boolean => job.steps.some((step) => commandOf(step));
  const signs = steps.filter((placed) => !isOurs(placed) && isSign(placed));
  return steps.filter(({ job, index }) => index === 0 && signs.some((sign) => sign.job === job));
}

export const describeUnclearJob = (job: PlacedStep): string =>
  `${nameOf(job)} seems to use Playwright, but Restitch could not find a step that runs \`playwright test\`.`;
