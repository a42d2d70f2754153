// "Confirm when asked": the question comes in the browser's own box, or in a dialog of the page.
import { find } from './find/find.ts';
import type { Polish } from './locate.ts';
import type { Action, Operation, Target } from './operation.ts';
import { failed, passed, poll, type Outcome } from './outcome.ts';
import type { Session } from './session.ts';

/** What the operation would answer, were the browser's box open. */
export function answerOf(operation: Operation | undefined): 'accept' | 'dismiss' | undefined {
  if (!operation || !('do' in operation)) return undefined;
  if (operation.do === 'accept-prompt') return 'accept';
  if (operation.do === 'dismiss-prompt') return 'dismiss';
  const label = operation.do === 'click' ? (operation.target.name ?? '') : '';
  return /^ok$/i.test(label) ? 'accept' : /^cancel$/i.test(label) ? 'dismiss' : undefined;
}

export async function answerQuestion(session: Session, action: Action, polish?: Polish): Promise<Outcome> {
  const name = action.do === 'accept-prompt' ? 'confirm' : 'cancel';
  const targets: Target[] = [
    { kind: 'button', name, within: { kind: 'dialog' } },
    { kind: 'button', name: name.replace('c', 'C') },
  ];
  const attempt = async (): Promise<Outcome | undefined> => {
    await session.settle('rest');
    if (session.openedPrompts) {
      session.openedPrompts--;
      const isTooLate = action.do === 'accept-prompt' && session.lastAnswer === 'dismiss';
      return isTooLate
        ? failed('blocked', 'The box had been dismissed. Confirm in the step that opens it, or in the next.')
        : passed(action);
    }
    for (const target of targets) {
      const found = await find(session, target, 'click');
      if (found.status !== 'found' || found.count > 1 || found.partial || (found.guessed && !target.within)) continue;
      const click: Action = { do: 'click', target };
      const chain = (await polish?.(found.chain, click)) ?? found.chain;
      await session.locate(chain).click();
      return passed(click, chain);
    }
    return undefined;
  };
  const outcome = await poll(session, attempt, Boolean);
  return (
    outcome ?? { ...failed('not-found', 'Neither the browser nor the page asked anything in this step.'), vague: true }
  );
}
