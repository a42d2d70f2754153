import { fateOf, spell } from '../rename.ts';
import type { Veto } from '../rule.ts';

/** After a rename the old name is gone. This one the app can still show, and chose not to. */
export const nameUnchanged: Veto = {
  id: 'name-unchanged',
  accuses: 'always',
  check({ dead, evidence: { hintsAtRename, lacksData } }) {
    const name = dead.find((one) => !one.fixedPart && fateOf(one) === 'unchanged');
    const inference =
      hintsAtRename && !lacksData ? 'although its own test id is new there' : 'so the page is in another state';
    return name && `${spell(name)} is as present as ever in the app's code, ${inference}`;
  },
};
