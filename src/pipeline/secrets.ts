// Credentials travel as `${NAME}`, and are filled in only in the memory of the process that runs the stages.
import { SetupError } from '../config/errors.ts';
import { PLACEHOLDER, Redactor, resolvePlaceholders } from '../redaction/redact.ts';
import { isCredentialKey, mayBeCredentialKey } from '../redaction/secret-names.ts';
import { mapStrings } from './json.ts';
import type { JsonObject } from './public/types.ts';

/** What the redactor leaves of a secret that no variable holds. */
const UNNAMED = 'REDACTED';

export const placeholderNames = (data: unknown): string[] =>
  [...(JSON.stringify(data) ?? '').matchAll(PLACEHOLDER)].flatMap(([, name]) => name ?? []);

export const createRedactor = ({ secretNames }: { secretNames: string[] }): Redactor =>
  Redactor.fromEnvironment(process.env, secretNames);

export const resolveSecrets = (data: JsonObject): JsonObject =>
  mapStrings(data, (text) => resolvePlaceholders(text, process.env));

/** Data that is safe to store and still runs the same. A credential that no variable holds could not be both. */
export function withPlaceholders(data: JsonObject, redactor: Redactor): JsonObject {
  return mapStrings(data, (text, keys) => {
    const stored = redactor.text(text);
    const isLiteral = stored !== '' && mayBeCredentialKey(keys.at(-1) ?? '') && placeholderNames(stored).length === 0;
    if (!isLiteral && !placeholderNames(stored).includes(UNNAMED)) return stored;
    throw new SetupError(`The value of ${keys.join('.')} looks like a credential.`, {
      reason: 'It would reach the evidence of every run.',
      remedy: 'Put the value in an environment variable, and write ${ITS_NAME} in its place.',
    });
  });
}

/**
 * A stage's output, or the context, as it is stored. A secret that its placeholder would not bring back exactly, such as
 * one that is encoded in a URL, is marked as not kept, so that no run resumes with another value.
 */
export function storedValues(values: JsonObject, redactor: Redactor): JsonObject {
  const lost = `\${${UNNAMED}}`;
  return mapStrings(values, (text, keys) => {
    const stored = redactor.text(text);
    if (stored === text) return text && isCredentialKey(keys.at(-1) ?? '') ? lost : text;
    const restored = stored.replace(PLACEHOLDER, (placeholder, name: string) => process.env[name] ?? placeholder);
    return restored === text ? stored : stored.replace(PLACEHOLDER, () => lost);
  });
}
