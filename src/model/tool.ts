import { z } from 'zod';
import { describeIssues, messageOf } from '../config/errors.ts';

export const ANSWER_TOOL = 'give_answer';

/** Text, or text and a screenshot. Pixels cannot be redacted: mask secrets in the page before taking it. */
export type ToolOutput = string | { text: string; png?: Uint8Array };

export interface Tool<Input = unknown> {
  name: string;
  description: string;
  /** A schema of an object. */
  input: z.ZodType<Input>;
  /** A throw goes back to the model as an error. `signal` aborts when the job's time is up. */
  run(input: Input, signal: AbortSignal): ToolOutput | Promise<ToolOutput>;
}

export interface ToolResult {
  text: string;
  png?: Uint8Array;
  isError: boolean;
}

export function defineTool<Input>(tool: Tool<Input>): Tool<Input> {
  if (tool.name === ANSWER_TOOL) throw new Error(`The tool name ${ANSWER_TOOL} is kept for the final answer.`);
  return tool;
}

/** Not sent as a strict schema, which could hold neither recursion nor records. zod checks what comes back. */
export function inputSchemaOf(input: z.ZodType): { type: 'object' } {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(input, { io: 'input' });
  if (schema.type !== 'object') throw new Error("A tool's input must be an object. Put a union in one of its fields.");
  return { ...schema, type: 'object' };
}

function unquoted(value: unknown): unknown {
  try {
    return typeof value === 'string' && /^\s*[[{]/.test(value) ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** Claude often writes a field that holds an object, above all one of a union, as a string of JSON. */
export function parseInput<Input>(schema: z.ZodType<Input>, input: unknown): z.ZodSafeParseResult<Input> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed;
  const faulty = new Set(parsed.error.issues.map(({ path }) => path[0]));
  const fields = Object.entries(input ?? {}).map(([name, value]) => [name, faulty.has(name) ? unquoted(value) : value]);
  return schema.safeParse(Object.fromEntries(fields));
}

/** Never throws, and returns when `signal` aborts even if the tool does not. */
export async function callTool(tool: Tool, input: unknown, signal: AbortSignal): Promise<ToolResult> {
  let abandon = (): void => {};
  const abandoned = new Promise<never>((_, reject) => {
    abandon = () => reject(new Error('The job was stopped before the tool finished.'));
  });
  signal.addEventListener('abort', abandon);
  try {
    const output = await Promise.race([abandoned, parseAndRun(tool, input, signal)]);
    return { ...(typeof output === 'string' ? { text: output } : output), isError: false };
  } catch (error) {
    return { text: messageOf(error), isError: true };
  } finally {
    signal.removeEventListener('abort', abandon);
  }
}

async function parseAndRun(tool: Tool, input: unknown, signal: AbortSignal): Promise<ToolOutput> {
  const parsed = parseInput(tool.input, input);
  if (!parsed.success) throw new Error(`Invalid input: ${describeIssues(parsed.error)}`);
  return tool.run(parsed.data, signal);
}
