import { vet } from '../vet.ts';

const NO_TIE = 'nothing ties it to the element that the test found before';

/**
 * `vet`, for repairs that may be Claude's. It is asked just where nothing ties the old element to the new, so that lack
 * is no objection to its repair, which goes to review. The vetoes come first in `vet`, and all hold.
 */
export const revet: typeof vet = async (context, use, page, repair) => {
  const objection = await vet(context, use, page, repair);
  const isForReview = repair.causes.every(
    ({ repair: { healer, strength } }) => healer === 'model' && strength === 'weak',
  );
  return isForReview && objection?.endsWith(NO_TIE) ? undefined : objection;
};
