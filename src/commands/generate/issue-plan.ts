// Finding the plan in an issue. The run reads it properly; here it is only cut out.
import { Refusal } from '../command.ts';

/** GitHub takes 65,535 characters for all of a dispatch's inputs. */
const MAX_PLAN_BYTES = 60_000;

const hasFrontMatter = (text: string): boolean => /^(?:-{3,}|—-?)[ \t]*$/m.test(text) && /^id ?:/im.test(text);

/** The code blocks, and the other lines without the comments that GitHub hides. */
function split(body: string): { blocks: string[]; rest: string } {
  const blocks: string[][] = [];
  const rest: string[] = [];
  let fence: string | undefined;
  let isHidden = false;
  for (const line of body.replace(/^\ufeff/, '').split(/\r\n?|\n/)) {
    const text = line.trim();
    if (fence) {
      if (text.startsWith(fence) && /^[`~]+$/.test(text)) fence = undefined;
      else blocks.at(-1)!.push(line);
    } else if (isHidden || text.startsWith('<!--')) {
      isHidden = !text.includes('-->');
    } else if ((fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(text)?.[0])) {
      blocks.push([]);
    } else {
      rest.push(line);
    }
  }
  return { blocks: blocks.map((lines) => lines.join('\n')), rest: rest.join('\n') };
}

const withoutComments = (body: string): string => body.replace(/^[ \t]*<!--(?:(?!<!--)[^])*?-->/gm, '');

export function planIn(body: string): string {
  const { blocks, rest } = split(body);
  const [fenced, ...others] = blocks.filter(hasFrontMatter);
  if (others.length) throw new Refusal('This issue holds more than one plan. Give each its own issue.');
  if (!fenced && !hasFrontMatter(rest)) {
    throw new Refusal(
      "This issue's description holds no plan. A plan is front matter with an `id` between two `---` lines, then Gherkin. Put it in a code block, and ask again.",
    );
  }
  // Without a block of its own the plan is the whole description, of which the Gherkin may be in one.
  const plan = (fenced ?? withoutComments(body.replace(/\r\n?/g, '\n'))).trim();
  if (!fenced && plan.includes('<!--'))
    throw new Refusal('Part of this plan is hidden in an HTML comment. Put the plan in a code block, and ask again.');
  if (Buffer.byteLength(JSON.stringify(plan)) > MAX_PLAN_BYTES)
    throw new Refusal('This plan is above 60 kB, which is all that a workflow can be handed. Split it.');
  return plan;
}
