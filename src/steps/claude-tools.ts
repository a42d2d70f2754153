import { z } from 'zod';
import { defineTool, fenceUntrusted, type Tool } from '../model/model.ts';
import { truncate } from '../text/markdown.ts';
import { actionSchema, type Action } from './operation.ts';
import { hidePrivateContent, takeScreenshot } from './privacy.ts';
import type { Session } from './session.ts';

const MAX_OUTPUT = 30_000;
const nothing = z.object({});

/** The tools that only look. */
export function lookingTools(session: Session): Tool[] {
  const shown = (text: string, source: string): string =>
    fenceUntrusted(truncate(session.options.secrets.redactor.text(text), MAX_OUTPUT), source);
  return [
    defineTool({
      name: 'snapshot',
      description: "The page's address, title and accessibility tree.",
      input: nothing,
      async run() {
        await session.settle();
        const { page } = session;
        const tree = await page.locator('body').ariaSnapshot();
        await hidePrivateContent(session);
        return shown(`URL: ${page.url()}\nTitle: ${await page.title()}\n${tree}`, 'page');
      },
    }),
    defineTool({
      name: 'screenshot',
      description: 'A picture of the visible part of the page.',
      input: nothing,
      run: async () => ({ text: 'The page as it is now.', png: await takeScreenshot(session) }),
    }),
    defineTool({
      name: 'console',
      description: 'The errors that the page has logged or thrown in this test.',
      input: nothing,
      run: () => shown(session.consoleErrors.join('\n') || 'None.', 'console'),
    }),
    defineTool({
      name: 'network',
      description: 'The requests that have failed in this test.',
      input: nothing,
      run: () => shown(session.failedRequests.join('\n') || 'None.', 'network'),
    }),
  ];
}

/** `carryOut` throws when the action is refused or fails. */
export const actingTool = (carryOut: (action: Action) => Promise<void>): Tool =>
  defineTool({
    name: 'act',
    description: 'Does one thing on the page. `fill` replaces the content of a field; `file` is the name of a fixture.',
    input: z.object({ action: actionSchema }),
    async run({ action }) {
      await carryOut(action);
      return 'Done.';
    },
  });
