import type { FC } from 'hono/jsx';
import type { AddedStep, Cause } from '../report/heal-report.ts';
import { Badge } from './basics.tsx';

const PURPOSES: Record<AddedStep['does'], string> = {
  open: 'to open it',
  pick: 'to pick it from the list',
  confirm: 'to confirm',
  dismiss: 'to dismiss what is in the way',
};

/** The clicks that a step repair adds to a test, in words. A locator's repair has none. */
export const AddedSteps: FC<Pick<Cause, 'steps'>> = ({ steps = [] }) => (
  <>
    {steps.map(({ does, control }) => (
      <p>
        <Badge of="step" /> Click <strong>{control}</strong> {PURPOSES[does]}.
      </p>
    ))}
  </>
);
