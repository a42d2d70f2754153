/** Replaces secrets in text that is about to be stored, shown or sent. */
export class Redactor {
  readonly #secrets = new Map<string, string>();

  /** `extraNames` are variables that are secret although their names do not look it. */
  static fromEnvironment(env: NodeJS.ProcessEnv, extraNames: string[] = []): Redactor {
    const redactor = new Redactor();
    for (const [name, value] of Object.entries(env)) {
      if (value && (extraNames.includes(name) || /KEY|TOKEN|SECRET|PASSWORD/i.test(name))) redactor.add(value, name);
    }
    return redactor;
  }

  /** From now on `secret` is written as `${name}`. */
  add(secret: string, name: string): void {
    if (secret.length >= 4) this.#secrets.set(secret, name);
  }

  text(text: string): string {
    return [...this.#secrets].reduce((result, [secret, name]) => result.replaceAll(secret, () => `\${${name}}`), text);
  }

  /** A copy of JSON-like data with every string redacted. */
  value<T>(value: T): T {
    return JSON.parse(
      JSON.stringify(value, (_, item: unknown) => (typeof item === 'string' ? this.text(item) : item)),
    ) as T;
  }
}
