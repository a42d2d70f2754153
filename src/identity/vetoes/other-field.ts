import { isFullyKnown } from '../effect.ts';
import type { Veto } from '../rule.ts';
import { carrierOf } from '../sequel.ts';

/** A field does what its `name` says, unless a request shows where its value goes. */
export const otherField: Veto = {
  id: 'other-field',
  // A new field with a new label may be the old one, renamed twice over.
  accuses: 'never',
  check({ recalled, view, now, family, isReworded, sameSetting, evidence: { effect } }) {
    if (!recalled || !isReworded || (family !== 'field' && family !== 'choice')) return undefined;
    const carrier = family === 'field' && effect ? carrierOf(effect) : undefined;
    if (carrier && isFullyKnown(carrier.request) && (sameSetting || !effect?.observed)) return undefined;
    const [before, after] = [recalled.old.view.traits(recalled.old.index), view.traits(now.index)].map(({ hooks }) =>
      hooks.get('name'),
    );
    return !!before && !!after && before !== after && `it is the field "${after}", and the old one was "${before}"`;
  },
};
