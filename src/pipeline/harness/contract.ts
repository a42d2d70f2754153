import { isObject } from '../json.ts';
import type { JsonObject, Schema, SchemaIssue } from '../public/types.ts';

const SHOWN_ISSUES = 5;

export class ContractError extends Error {
  override readonly name = 'ContractError';
}

export const isSchema = (value: unknown): value is Schema =>
  typeof (value as Partial<Schema> | undefined)?.['~standard']?.validate === 'function';

function describeIssue({ message, path = [] }: SchemaIssue): string {
  const keys = path.map((segment) => String(typeof segment === 'object' ? segment.key : segment));
  return keys.length ? `${keys.join('.')}: ${message}` : message;
}

export async function enforce<T>(schema: Schema<unknown, T>, value: unknown, what: string): Promise<T> {
  const result = await schema['~standard'].validate(value);
  if (!result.issues) return result.value;
  const issues = result.issues.slice(0, SHOWN_ISSUES).map(describeIssue).join('; ');
  throw new ContractError(`The ${what} breaks the contract: ${issues}`);
}

function isPlain(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (!isObject(value)) return !['function', 'symbol', 'bigint'].includes(typeof value);
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A resumed run reads the context from disk, so a value that JSON would change is refused in the first run. */
export function toContextValues(output: unknown): JsonObject {
  if (output === undefined) return {};
  if (!isObject(output)) throw new ContractError('The output must be an object: its keys join the run context.');
  const json = JSON.stringify(output, function (this: Record<string, unknown>, key, value: unknown) {
    if (isPlain(this[key])) return value;
    throw new ContractError(
      `The output's ${key ? `"${key}"` : 'value'} is not plain JSON, so a resumed run would lose it.`,
    );
  });
  return JSON.parse(json) as JsonObject;
}
