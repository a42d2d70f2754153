import { z } from 'zod';
import { formatChain } from '../../locator/chain.ts';
import { defineTool, fenceUntrusted, type Tool } from '../../model/model.ts';
import { plural } from '../../text/markdown.ts';
import type { Break } from '../probe/find-break.ts';
import type { Desk } from '../probe/search.ts';
import type { Runs } from '../runs.ts';
import type { Examiner } from './examiner.ts';
import { Outline } from './outline.ts';
import { lookUp, pointerSchema } from './pointer.ts';
import { rehearse } from './rehearse.ts';

const SHOWN_MATCHES = 5;

function recalled({ inquiry: { redactor } }: Desk, { remembered, space, use }: Break): string {
  if (!remembered) return 'Nothing is remembered of the old element.';
  const outline = new Outline(space.view.alike(redactor.value(remembered)), use.attribute);
  const others = remembered.lookalikes.map((index) => outline.line(index)).join('\n');
  return [
    'When the test last passed, the locator found:',
    fenceUntrusted(outline.placed(remembered.targets[0]!)),
    ...(others ? ['These were there too, so none of them is it:', fenceUntrusted(others)] : []),
  ].join('\n');
}

export function toolsFor(desk: Desk, runs: Runs, broken: Break, examiner: Examiner): Tool[] {
  const { view, pool, scope } = broken.space;
  const outline = new Outline(view, broken.use.attribute);
  const inPool = new Set(pool);
  const rehearsed = new Map<string, string>();

  const snapshot = defineTool({
    name: 'get_dom_snapshot',
    description: 'The elements that the dead locator can have meant, and what is remembered of the old one.',
    input: z.object({ within: pointerSchema.shape.within }),
    async run({ within }) {
      const containers = within ? await lookUp(broken, { how: 'css', value: within }) : undefined;
      const shown = containers ? [...containers, ...view.within(containers)].sort((a, b) => a - b) : pool;
      const tree = outline.tree(shown.filter((index) => inPool.has(index)));
      const title = scope ? "Today's page, within the part of the locator that still matches:" : "Today's page:";
      return `${title}\n${fenceUntrusted(tree || '(nothing)')}\n${recalled(desk, broken)}`;
    },
  });

  const query = defineTool({
    name: 'query_selector',
    description: 'How many elements a locator matches, and which. It clicks nothing.',
    input: pointerSchema,
    async run(pointer) {
      const found = await lookUp(broken, pointer);
      const matches = found.filter((index) => inPool.has(index));
      const outside = found.length - matches.length;
      const count = `${plural(matches.length, 'match', 'matches')}${outside ? `, and ${outside} outside the locator's scope` : ''}.`;
      const shown = matches.slice(0, SHOWN_MATCHES).map((index) => outline.placed(index));
      return shown.length ? `${count}\n${fenceUntrusted(shown.join('\n'))}` : count;
    },
  });

  const run = defineTool({
    name: 'run_single_test',
    description:
      'Checks that this locator finds the same element as before and, only if so, runs the test with a temporary edit.',
    input: pointerSchema,
    async run(pointer, signal) {
      const finding = await examiner.examine(pointer);
      if ('refusal' in finding) {
        const { isVeto, reason } = finding.refusal;
        const verdict = isVeto ? 'Not run, and the search is over. Answer "no fix".' : 'Not run.';
        // The reason quotes the element, and so what it shows.
        return view.isMasked ? verdict : `${verdict}\n${fenceUntrusted(reason)}`;
      }
      const key = formatChain(finding.proposal.chain);
      if (!rehearsed.has(key)) rehearsed.set(key, await rehearse(desk, runs, broken, finding.proposal, signal));
      return rehearsed.get(key)!;
    },
  });

  return [snapshot, query, run];
}
