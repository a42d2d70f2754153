import { act } from './act.ts';
import { verify } from './check.ts';
import { locateOne, look, type Locate } from './locate.ts';
import { isAbsence, isCheck, targetOf, type Operation } from './operation.ts';
import { explainError, type Outcome } from './outcome.ts';
import type { Session } from './session.ts';

/** Does one action or check on the live page. Whatever the page does is an outcome, never an exception. */
export async function perform(
  session: Session,
  operation: Operation,
  locate: Locate = (target, purpose) => locateOne(session, target, purpose),
): Promise<Outcome> {
  try {
    return await (isCheck(operation) ? verify(session, operation, locate) : act(session, operation, locate));
  } catch (error) {
    return explainError(error);
  }
}

/**
 * Call before a step's actions with what is to come. It notes the things that are about to disappear, which is the
 * evidence that "the dialog closes" needs, and how to answer a confirm box.
 */
export async function anticipate(session: Session, coming: Operation[]): Promise<void> {
  session.openedPrompts = 0;
  session.nextAnswer = coming.some((operation) => 'do' in operation && operation.do === 'accept-prompt')
    ? 'accept'
    : 'dismiss';
  for (const target of coming.filter(isAbsence).map(targetOf)) {
    if (target && (target.kind || !target.quoted)) await look(session, target, 'see').catch(() => undefined);
  }
}
