// Finding the plan in an issue. The run reads it properly; here it is only cut out.
import { Refusal } from '../command.ts';
import { visibleLines } from '../comment-lines.ts';

/** GitHub takes 65,535 characters for all of a dispatch's inputs. */
const MAX_PLAN_BYTES = 60_000;

const hasFrontMatter = (text: string): boolean => /^(?:-{3,}|—-?)[ \t]*$/m.test(text) && /^id ?:/im.test(text);

/** The code blocks, and the other lines without the comments that GitHub hides. */
function split(body: string): { blocks: string[]; rest: string } {
  const parts: string[] = [];
  for (const { text, block = 0 } of visibleLines(body)) parts[block] = `${parts[block] ?? ''}${text}\n`;
  return { blocks: parts.slice(1), rest: parts[0] ?? '' };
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
