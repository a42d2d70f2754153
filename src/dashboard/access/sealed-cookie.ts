import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';

const [IV_BYTES, TAG_BYTES] = [12, 16];

interface Opened<Value> {
  /** Its random start, which is its own however the cookie is spelt. */
  id: string;
  value: Value;
  expiresAt: number;
}

/** A cookie that only we can read or write. Replicas share the secret. */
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

  read(context: Context): Opened<Value> | undefined {
    const sealed = Buffer.from(getCookie(context, this.#name) ?? '', 'base64url');
    try {
      const decipher = createDecipheriv('aes-256-gcm', this.#key, sealed.subarray(0, IV_BYTES), {
        authTagLength: TAG_BYTES,
      });
      decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
      const plain = Buffer.concat([decipher.update(sealed.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]);
      const { value, expiresAt } = JSON.parse(plain.toString()) as Opened<Value>;
      return expiresAt > Date.now() ? { id: sealed.toString('hex', 0, IV_BYTES), value, expiresAt } : undefined;
    } catch {
      return undefined;
    }
  }

  clear(context: Context): void {
    deleteCookie(context, this.#name);
  }
}
