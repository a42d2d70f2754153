import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';

const [IV_BYTES, TAG_BYTES] = [12, 16];

export const SESSION_COOKIE = 'restitch_session';
/** As long as GitHub's user tokens last. */
export const SESSION_SECONDS = 8 * 60 * 60;

/** A cookie that only we can read or write. Replicas share the secret, so they need no session store. */
export class SealedCookie<Value> {
  readonly #name: string;
  readonly #seconds: number;
  readonly #key: Buffer;

  constructor(name: string, seconds: number, secret: string) {
    this.#name = name;
    this.#seconds = seconds;
    this.#key = Buffer.from(hkdfSync('sha256', secret, '', name, 32));
  }

  write(context: Context, value: Value): void {
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.#key, iv);
    const plain = JSON.stringify({ value, expiresAt: Date.now() + this.#seconds * 1000 });
    const sealed = Buffer.concat([iv, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
    const secure = context.req.header('x-forwarded-proto')?.startsWith('https');
    setCookie(context, this.#name, sealed.toString('base64url'), {
      httpOnly: true,
      sameSite: 'Lax',
      secure,
      maxAge: this.#seconds,
    });
  }

  read(context: Context): Value | undefined {
    const sealed = Buffer.from(getCookie(context, this.#name) ?? '', 'base64url');
    try {
      const decipher = createDecipheriv('aes-256-gcm', this.#key, sealed.subarray(0, IV_BYTES), {
        authTagLength: TAG_BYTES,
      });
      decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
      const plain = Buffer.concat([decipher.update(sealed.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]);
      const { value, expiresAt } = JSON.parse(plain.toString()) as { value: Value; expiresAt: number };
      return expiresAt > Date.now() ? value : undefined;
    } catch {
      return undefined;
    }
  }

  clear(context: Context): void {
    deleteCookie(context, this.#name);
  }
}
