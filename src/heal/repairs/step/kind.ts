// A click is added beside a statement. `write.ts` makes its edits. The integrity check never accepts one, so it is never `high`.
import type { AddedStep } from '../../../report/heal-report.ts';
import type { RepairKind } from '../kind.ts';
import { StepReplay } from './replay.ts';

const DEEDS: Record<AddedStep['does'], (control: string) => string> = {
  open: (control) => `open ${control} first`,
  dismiss: (control) => `close a new banner or dialog first, with ${control}`,
  pick: (control) => `open the list, then pick ${control}`,
  confirm: (control) => `confirm with ${control}`,
};

export const stepKind: RepairKind = {
  unites: false,
  words: {
    told: ({ steps = [], line }) =>
      `Line ${line} needs a step: ${steps.map(({ does, control }) => DEEDS[does](control)).join(', and ')}`,
    toReview: 'the app is meant to need that step',
    witnessed: 'failed without the step and passes with it',
  },
  record: ({ repair }) => ({ steps: repair.steps?.map(({ does, control, code }) => ({ does, control, code })) }),
  replay: (own, run) => new StepReplay(own, run),
  // It only adds clicks, which are spoilt as any action is.
  spoil: () => undefined,
};
