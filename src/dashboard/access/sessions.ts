import type { Context } from 'hono';
import type { SignOuts } from '../../history/sign-outs.ts';
import { SealedCookie } from './sealed-cookie.ts';

/** As long as GitHub's user tokens last. */
const SESSION_SECONDS = 8 * 60 * 60;

/** Who is signed in. A session lives in its cookie, and a copy of that cookie ends with it. */
export class Sessions<Value> {
  readonly #cookie: SealedCookie<Value>;
  readonly #signOuts: SignOuts;

  constructor(secret: string, signOuts: SignOuts) {
    this.#cookie = new SealedCookie('restitch_session', SESSION_SECONDS, secret);
    this.#signOuts = signOuts;
  }

  start(context: Context, value: Value): void {
    this.#cookie.write(context, value);
  }

  async read(context: Context): Promise<Value | undefined> {
    const session = this.#cookie.read(context);
    return session && !(await this.#signOuts.has(session.id)) ? session.value : undefined;
  }

  async end(context: Context): Promise<void> {
    const session = this.#cookie.read(context);
    if (session) await this.#signOuts.add(session.id, new Date(session.expiresAt));
    this.#cookie.clear(context);
  }
}
