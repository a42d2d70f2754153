// A worker that Playwright is done with stands by, with its browser, and runs its tests again when Restitch asks. That
// spares a start of Playwright. If these private messages change, no worker stands by, and each run has its own start.
import { errorText } from './error-text.ts';
import type { GroupResult, ParentFunctions, TestGroup } from './protocol.ts';
import { wrap } from './wrap.ts';

interface Envelope {
  method?: string;
  params?: { method?: string; params?: unknown };
}

interface TestEnd {
  testId: string;
  status: string;
  expectedStatus: string;
  duration: number;
  errors: { message?: string; value?: string }[];
}

interface GroupEnd {
  fatalErrors: unknown[];
  stoppedDueToUnhandledErrorInTestFail?: boolean;
}

export class Standby {
  readonly #parent: Pick<ParentFunctions, 'tookGroup' | 'standBy'>;
  /** Playwright replaces a worker after a failure that it did not expect, or when a group was not run to its end. */
  #isSpent = false;
  #testsLeft = 0;
  #running: { tests: GroupResult['tests']; done(): void } | undefined;
  #deliver: (envelope: Envelope) => unknown = () => undefined;

  constructor(parent: Pick<ParentFunctions, 'tookGroup' | 'standBy'>) {
    this.#parent = parent;
  }

  install(): void {
    wrap(process, 'emit', (original) => {
      this.#deliver = (envelope) => original.call(process, 'message', envelope);
      return (...args) => (args[0] === 'message' && this.#holds(args[1] as Envelope)) || original.apply(process, args);
    });
    wrap(process, 'send', (original) => (...args) => {
      this.#hear((args[0] as Envelope | undefined)?.params);
      return original.apply(process, args);
    });
  }

  run(group: TestGroup): Promise<GroupResult> {
    return new Promise((resolve) => {
      const tests: GroupResult['tests'] = [];
      this.#testsLeft = group.entries.length;
      this.#running = { tests, done: () => resolve({ tests, isSpent: this.#isSpent }) };
      this.#deliver({ method: '__dispatch__', params: { method: 'runTestGroup', params: group } });
    });
  }

  #holds(envelope: Envelope): boolean {
    const { method, params } = envelope;
    if (params?.method === 'runTestGroup') {
      const group = params.params as TestGroup;
      this.#testsLeft = group.entries.length;
      void this.#parent.tookGroup(group).catch(() => {});
    }
    if (method !== '__stop__' || this.#isSpent) return false;
    const stop = (): unknown => this.#deliver(envelope);
    this.#parent.standBy().then(stop, stop);
    return true;
  }

  #hear({ method, params }: Envelope['params'] = {}): void {
    if (method === 'testEnd') {
      const { testId, status, expectedStatus, duration, errors } = params as TestEnd;
      this.#testsLeft--;
      this.#isSpent ||= status !== 'skipped' && status !== expectedStatus;
      const attempt = { status, durationMs: duration, error: errors.map(errorText).join('\n') || undefined };
      const skipped = status === 'skipped';
      this.#running?.tests.push({
        id: testId,
        attempts: [attempt],
        passed: !skipped && status === expectedStatus,
        skipped,
      });
    } else if (method === 'done') {
      const { fatalErrors, stoppedDueToUnhandledErrorInTestFail } = params as GroupEnd;
      this.#isSpent ||= fatalErrors.length > 0 || this.#testsLeft > 0 || !!stoppedDueToUnhandledErrorInTestFail;
      this.#running?.done();
    }
  }
}
