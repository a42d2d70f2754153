import Sequencer from '@jest/test-sequencer';

const SLOW = /e2e[\\/](heal|model|generate|audit|pipeline|action)[\\/]/;

/** A fresh clone has no timings to sort by, and a long file that starts last would leave the other workers idle. */
export default class SlowFirst extends Sequencer {
  sort(tests) {
    const rank = ({ path }) => Number(SLOW.test(path)) + Number(/e2e/.test(path));
    return super.sort(tests).toSorted((a, b) => rank(b) - rank(a));
  }
}
