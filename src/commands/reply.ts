// The one reply to a command. Its hidden first line is all the memory that commands need.
import type { GitHub } from '../github/client.ts';
import { formatMarker, ownMarked, type Marker } from '../publish/markers.ts';
import { sameText } from '../publish/pull-request.ts';

export type ReplyState = Omit<Marker<'reply'>, 'to'>;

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

  /** The reply to a comment, posted already or not. */
  static async to(github: GitHub, issue: number, commentId: number): Promise<Reply> {
    const reply = new Reply(github, issue, commentId);
    const replies = await ownMarked(github, 'reply', await github.listComments(issue));
    const posted = replies.find(({ marker }) => marker.to === commentId);
    reply.#posted = posted?.item;
    reply.state = posted?.marker;
    return reply;
  }

  /** Posts it, or edits it in place. */
  async write(markdown: string, state: ReplyState): Promise<void> {
    const body = `${formatMarker('reply', { ...state, to: this.commentId })}\n${markdown}`;
    if (!this.#posted) this.#posted = await this.#github.createComment(this.issue, body);
    else if (!sameText(this.#posted.body, body)) this.#posted = await this.#github.updateComment(this.#posted.id, body);
    this.state = state;
  }
}
