import { act } from './act.ts';
import { answerOf } from './answer.ts';
import { verify } from './check.ts';
import { locateOne, look, type Locate, type Polish } from './locate.ts';
import { isAbsence, isCheck, targetOf, type Operation, type Target } from './operation.ts';
import { explainError, type Outcome } from './outcome.ts';
import type { Session } from './session.ts';

interface Means {
  locate?: Locate;
  /** For the elements that an action finds on its way: the button that answers a question, the toggle of a menu. */
  polish?: Polish;
  /** The element was saved by an earlier run. */
  isKnown?: boolean;
}

/** Does one action or check on the live page. Whatever the page does is an outcome, never an exception. */
export async function perform(
  session: Session,
  operation: Operation,
  { locate = (target, purpose) => locateOne(session, target, purpose), polish, isKnown = false }: Means = {},
): Promise<Outcome> {
  try {
    return await (isCheck(operation)
      ? verify(session, operation, locate, isKnown)
      : act(session, operation, locate, polish));
  } catch (error) {
    return explainError(error);
  }
}

/**
 * Call before a step's actions with what is to come. It notes the things that are about to disappear, which is the
 * evidence that "the dialog closes" needs, and how to answer a confirm box.
 */
export async function anticipate(session: Session, coming: Operation[]): Promise<void> {
  // A box that the step before opened has its answer already, and this step only claims it.
  if (!answerOf(coming[0])) session.openedPrompts = 0;
  session.promptTexts.length = 0;
  session.nextAnswer = coming.map(answerOf).includes('accept') ? 'accept' : 'dismiss';
  for (const target of coming.map(deniedBy)) {
    if (target && (target.kind || target.within || !target.quoted))
      await look(session, target, 'see').catch(() => undefined);
  }
}

export function deniedBy(operation: Operation): Target | undefined {
  if (!isCheck(operation) || operation.check !== 'text') return isAbsence(operation) ? targetOf(operation) : undefined;
  const { not, value, target } = operation;
  return not ? { name: value, quoted: true, within: { kind: 'section', ...target } } : undefined;
}
