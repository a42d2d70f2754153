import { SetupError } from '../config/errors.ts';
import { secretsInEnvironment } from './redact-environment.ts';
import { findSecretShapes, isPlaceholder, type Span } from './redact-shapes.ts';
import { isCredentialHeader, isCredentialKey } from './secret-names.ts';

/** `${NAME}`, which stands for the value of that variable. */
export const PLACEHOLDER = /\$\{([A-Za-z_]\w*)\}/g;

/** Stands for a secret that was known only by its shape, so nothing can fill it in again. */
const UNNAMED = '${REDACTED}';
/** Hiding anything shorter, or these words, would garble every report and give the secret away by doing so. */
const MIN_SECRET_LENGTH = 4;
const NEVER_SECRET = /^(true|false|null|undefined|\s*)$/i;

/** A hash of the `MIN_SECRET_LENGTH` characters at `index`. */
function startAt(text: string, index: number): number {
  let hash = 0;
  for (let at = index; at < index + MIN_SECRET_LENGTH; at++) hash = ((hash << 7) ^ text.charCodeAt(at)) & 0xfffffff;
  return hash;
}

/** Replaces secrets in text that is about to be stored, shown or sent. Redacting twice changes nothing more. */
export class Redactor {
  /** Each spelling of each secret, with its placeholder. */
  readonly #spellings = new Map<string, string>([[UNNAMED, UNNAMED]]);
  /** A suite can bring a new cookie with every test, so a text is searched only for those that may start in it. */
  readonly #byStart = new Map<number, string[]>([[startAt(UNNAMED, 0), [UNNAMED]]]);
  #extraNames: string[] = [];

  /** `extraNames` are variables that are secret although their names do not look it. */
  static fromEnvironment(env: NodeJS.ProcessEnv, extraNames: string[] = []): Redactor {
    const redactor = new Redactor();
    redactor.#extraNames = extraNames;
    redactor.learn(env);
    return redactor;
  }

  /** Adds the secrets of another environment: a `.env` file's, or that of a process which loaded one. */
  learn(env: NodeJS.ProcessEnv): void {
    for (const { secret, name } of secretsInEnvironment(env, this.#extraNames)) this.add(secret, name);
  }

  /** From now on `secret` is written as `${name}`, also where it is escaped. A secret keeps its first name. */
  add(secret: string, name: string): void {
    if (secret.length < MIN_SECRET_LENGTH || NEVER_SECRET.test(secret) || isPlaceholder(secret)) return;
    const placeholder = `\${${name}}`;
    // The placeholder stands for itself, which shields it from a secret that is part of its name.
    for (const spelling of [placeholder, ...spellingsOf(secret)]) {
      if (spelling.length < MIN_SECRET_LENGTH || this.#spellings.has(spelling)) continue;
      this.#spellings.set(spelling, placeholder);
      const start = startAt(spelling, 0);
      if (!this.#byStart.get(start)?.push(spelling)) this.#byStart.set(start, [spelling]);
    }
  }

  text(text: string): string {
    // Everything is found in the original text, so hiding one secret cannot disguise another that overlaps it.
    const spans: (Span & { placeholder?: string })[] = [...this.#findKnown(text), ...findSecretShapes(text)];
    spans.sort((a, b) => a.start - b.start || b.end - a.end);
    let result = '';
    let done = 0;
    for (const { start, end, placeholder = UNNAMED } of spans) {
      if (end <= done) continue;
      result += text.slice(done, start) + placeholder;
      done = end;
    }
    return result + text.slice(done);
  }

  /** A copy of JSON-like data with every string value redacted. Fields such as `cookie` are hidden whole. */
  value<T>(value: T): T {
    const json = JSON.stringify(value, (key, item: unknown) => {
      if (typeof item !== 'string') return item;
      if (!item || !(isCredentialHeader(key) || isCredentialKey(key)) || isPlaceholder(item)) return this.text(item);
      return this.#spellings.get(item) ?? UNNAMED;
    }) as string | undefined;
    return json === undefined ? value : (JSON.parse(json) as T);
  }

  *#findKnown(text: string): Generator<Span & { placeholder: string }> {
    const groups = new Set<string[]>();
    for (let index = 0; index <= text.length - MIN_SECRET_LENGTH; index++) {
      const group = this.#byStart.get(startAt(text, index));
      if (group) groups.add(group);
    }
    for (const spelling of [...groups].flat()) {
      const placeholder = this.#spellings.get(spelling)!;
      for (let start = text.indexOf(spelling); start >= 0; start = text.indexOf(spelling, start + spelling.length)) {
        yield { start, end: start + spelling.length, placeholder };
      }
    }
  }
}

/** Fills in each `${NAME}`. Call it at the moment of typing, and keep the result out of every record. */
export function resolvePlaceholders(text: string, env: NodeJS.ProcessEnv): string {
  return text.replace(PLACEHOLDER, (placeholder, name: string) => {
    const value = env[name];
    if (typeof value === 'string' && value) return value;
    if (placeholder === UNNAMED) {
      throw new SetupError(`Cannot type ${placeholder}.`, {
        reason: 'It marks a secret that was removed and not kept.',
        remedy: 'Put the secret in an environment variable, and write ${ITS_NAME} in its place.',
      });
    }
    throw new SetupError(`Cannot fill in ${placeholder}.`, {
      reason: `The environment variable ${name} is ${value === '' ? 'empty' : 'not set'}.`,
      remedy: `Set ${name} for this command. In GitHub Actions, pass it under "env:"; a fork's pull request gets no secrets.`,
    });
  });
}

/** How a secret looks in URLs, JSON, code, HTML and base64. */
function spellingsOf(secret: string): string[] {
  // Through bytes, because the URL encoders throw on half of a surrogate pair.
  const bytes = Buffer.from(secret);
  const wellFormed = bytes.toString();
  const inUrls = [
    encodeURIComponent(wellFormed),
    encodeURI(wellFormed),
    new URLSearchParams({ _: secret }).toString().slice('_='.length),
  ];
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const ampersands = secret.replaceAll('&', '&amp;');
  const inHtmlText = ampersands.replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const inHtml = inHtmlText.replaceAll('"', '&quot;');
  return [
    secret,
    secret.trim(),
    ...inUrls,
    ...inUrls.map((url) => url.replace(/%[\dA-F]{2}/g, (code) => code.toLowerCase())),
    inJson(secret),
    inJson(inJson(secret)),
    // HTML reporters put their data in a script, as JSON with its markup characters escaped.
    inJson(secret).replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`),
    secret.replace(/['\\]/g, '\\$&'),
    ampersands.replaceAll('"', '&quot;'),
    inHtmlText,
    inHtml,
    ...['&#39;', '&#039;', '&#x27;', '&apos;'].map((apostrophe) => inHtml.replaceAll("'", apostrophe)),
    bytes.toString('base64'),
  ];
}
