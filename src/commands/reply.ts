// The one reply to a command. Its hidden first line is all the memory that commands need.
import { z } from 'zod';
import type { GitHub } from '../github/client.ts';
import { sameText } from '../publish/pull-request.ts';

const STATE_VERSION = 1;

const stateSchema = z.object({
  /** The comment that holds the command. */
  to: z.number(),
  /** `working` is taken up again after a crash. `waiting` needs a dispatched run to end. */
  stage: z.enum(['working', 'waiting', 'done']),
  /** Set once a command dispatches. */
  command: z
    .string()
    .regex(/^[a-z-]+$/)
    .optional(),
  run: z.number().optional(),
  /** The attempt of that run whose result is shown. */
  attempt: z.int().optional(),
});

export type ReplyState = Omit<z.infer<typeof stateSchema>, 'to'>;

function stateIn(body: string): z.infer<typeof stateSchema> | undefined {
  try {
    return stateSchema.parse(JSON.parse(/^<!-- restitch:reply (.*) -->/.exec(body)?.[1] ?? ''));
  } catch {
    return undefined;
  }
}

export class Reply {
  readonly issue: number;
  readonly commentId: number;
  /** Undefined until the reply is posted. */
  state: ReplyState | undefined;
  readonly #github: GitHub;
  #posted: { id: number; body: string } | undefined;

  private constructor(github: GitHub, issue: number, commentId: number) {
    this.#github = github;
    this.issue = issue;
    this.commentId = commentId;
  }

  /** The reply to a comment, posted already or not. Anyone can type the hidden line, so the author is checked. */
  static async to(github: GitHub, issue: number, commentId: number): Promise<Reply> {
    const reply = new Reply(github, issue, commentId);
    for (const comment of await github.listComments(issue)) {
      const state = stateIn(comment.body);
      if (state?.to !== commentId || !(await github.wrote(comment))) continue;
      reply.#posted = comment;
      reply.state = state;
      break;
    }
    return reply;
  }

  /** Posts it, or edits it in place. */
  async write(markdown: string, state: ReplyState): Promise<void> {
    const hidden = JSON.stringify({ version: STATE_VERSION, ...stateSchema.parse({ ...state, to: this.commentId }) });
    const body = `<!-- restitch:reply ${hidden} -->\n${markdown}`;
    if (!this.#posted) this.#posted = await this.#github.createComment(this.issue, body);
    else if (!sameText(this.#posted.body, body)) this.#posted = await this.#github.updateComment(this.#posted.id, body);
    this.state = state;
  }
}
