import { bearerOf, spell } from '../rename.ts';
import type { Veto } from '../rule.ts';
import { spaced, wordsOf } from '../words.ts';

/** `.dot-online` became `.dot--online`, and the page shows `.dot--offline`: a rename and a bug at once. */
export const otherHeir: Veto = {
  id: 'other-heir',
  accuses: 'always',
  check({ dead, fresh, now, evidence: { use } }) {
    const gained = new Set(fresh.flatMap(({ value }) => wordsOf(value)));
    for (const name of fresh.length ? dead : []) {
      const old = wordsOf(name.value);
      const missing = old.filter((word) => !gained.has(word));
      const isCloser = (value: string): boolean => {
        const words = wordsOf(value);
        const isBetween = words.every((word) => gained.has(word) || old.includes(word));
        if (missing.length && old.every((word) => words.includes(word))) return !use.isAction;
        return isBetween && words.some((word) => missing.includes(word)) && words.some((word) => gained.has(word));
      };
      const heirs = [...(name.heirs ?? []).filter(isCloser), ...(name.successor ? [name.successor.value] : [])];
      const isShown = (value: string): boolean =>
        bearerOf(now, { ...name, value, isOwn: false }) !== undefined ||
        // A template may add to a text.
        (name.kind === 'wording' && now.view.says(now.index).some((text) => spaced(text).includes(spaced(value))));
      if (heirs.length && !heirs.some(isShown) && !fresh.some(({ value }) => heirs.includes(value)))
        return `the app's code now has "${heirs[0]}" for ${spell(name)}, and this is not it`;
    }
    return undefined;
  },
};
