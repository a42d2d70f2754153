import { z } from 'zod';
import { storableText } from '../history/storable.ts';
import { parseCommand } from './parse.ts';

/** The App keeps these in its queue, so a later release must still read this form. */
export const commandRequestSchema = z.object({
  /** The number of the issue or pull request. */
  issue: z.int(),
  isPull: z.boolean(),
  commentId: z.number(),
  commentUrl: z.string(),
  createdAt: z.string(),
  author: z.string(),
  /** For `generate`: the description as it was when the command was given. Its author may edit it afterwards. */
  issueBody: z.string().optional(),
  parsed: z.union([
    z.object({ name: z.string(), args: z.array(z.string()) }),
    z.object({ problem: z.enum(['several', 'too-long']) }),
  ]),
});

export type CommandRequest = z.infer<typeof commandRequestSchema>;

const newCommentSchema = z.object({
  action: z.literal('created'),
  issue: z.object({ number: z.int(), body: z.string().nullish(), pull_request: z.unknown().optional() }),
  comment: z.object({
    id: z.number(),
    html_url: z.string(),
    created_at: z.string(),
    body: z.string(),
    user: z.object({ login: z.string(), type: z.literal('User') }),
  }),
});

/** The command in an `issue_comment` event. An edit or a bot's comment holds none, whatever it says. */
export function requestIn(event: unknown): CommandRequest | undefined {
  const { data } = newCommentSchema.safeParse(event);
  const parsed = data && parseCommand(storableText(data.comment.body));
  if (!data || !parsed) return undefined;
  const { issue, comment } = data;
  return {
    issue: issue.number,
    isPull: Boolean(issue.pull_request),
    commentId: comment.id,
    commentUrl: comment.html_url,
    createdAt: comment.created_at,
    author: comment.user.login,
    ...('name' in parsed && parsed.name === 'generate' && { issueBody: storableText(issue.body ?? '') }),
    parsed,
  };
}
