import type { Problem, Trouble } from '../steps/outcome.ts';
import { truncate } from '../text/markdown.ts';

const CAUSES: Record<Trouble, string> = {
  'not-found': 'The element was renamed or removed, or the app is not on the page that the test expects.',
  drifted:
    'An element that was there is gone, which may be a bug. If the change is intended, edit the step or pass --refresh.',
  ambiguous: 'The step fits more than one element. Say where it is, as in "in the row for Ada", or which: "the first".',
  mismatch: 'The app does not do what the test says: a bug in the app, or a test that is out of date.',
  blocked: 'The element is there but cannot be used: it may be disabled, covered or still moving.',
  unreachable: 'The app is down, or is not at that address. Start it first, or pass its address as --base-url.',
  setup: 'The set-up of the test is incomplete or wrong.',
  unclear:
    'Nothing could judge this. Reword it with the exact text in quotes, or let Claude try with ANTHROPIC_API_KEY.',
};

/** `background` is what went wrong behind the page during the step. It often explains the rest. */
export function likelyCause({ trouble }: Problem, background: { requests: string[]; errors: string[] }): string {
  const [request] = background.requests;
  const crash = background.errors.find((error) => error.startsWith('Uncaught'));
  if (trouble === 'not-found' || trouble === 'mismatch' || trouble === 'blocked') {
    if (crash) return `The page threw an error during this step: ${truncate(crash, 300)}`;
    if (request) return `A request failed during this step: ${truncate(request, 300)}`;
  }
  return CAUSES[trouble];
}
