import type Anthropic from '@anthropic-ai/sdk';
import type { Redactor } from '../redaction/redact.ts';
import type { TranscriptEntry } from '../report/transcript.ts';
import { Screenshots } from './screenshots.ts';
import type { Reply, Request } from './service.ts';
import { inputSchemaOf, type Tool, type ToolResult } from './tool.ts';
import { totalTokens } from './usage.ts';

export type Call = Pick<Anthropic.ToolUseBlock, 'id' | 'name' | 'input'>;

const MAX_RESULT_CHARACTERS = 100_000;
// Allowances for what the service adds, and for an image, which it scales down.
const PREAMBLE_TOKENS = 1000;
const BLOCK_TOKENS = 50;
const IMAGE_TOKENS = 5000;

interface Opening {
  system: string;
  prompt: string;
  tools: Omit<Tool, 'run'>[];
}

/**
 * The history of one job, and its transcript. Text is redacted once, on the way in: thinking blocks are tied to what
 * came before them, so history is only ever appended to.
 */
export class Conversation {
  readonly transcript: TranscriptEntry[] = [];
  readonly #redactor: Redactor;
  readonly #system: string;
  readonly #tools: Anthropic.Tool[];
  readonly #messages: { role: 'user' | 'assistant'; content: Anthropic.ContentBlockParam[] }[] = [];
  readonly #screenshots = new Screenshots();
  #inputTokens: number;

  constructor({ system, prompt, tools }: Opening, redactor: Redactor) {
    this.#redactor = redactor;
    this.#system = this.#clean(system);
    this.#tools = tools.map(({ name, description, input }) => ({
      name,
      description: this.#clean(description),
      input_schema: inputSchemaOf(input),
    }));
    this.#inputTokens = PREAMBLE_TOKENS + Buffer.byteLength(this.#system + JSON.stringify(this.#tools));
    this.transcript.push({ type: 'prompt', role: 'system', text: this.#system });
    this.say(prompt);
  }

  /** An upper bound for the next request: what the service last counted, and a token for each byte since. */
  get inputTokens(): number {
    return this.#inputTokens;
  }

  request(maxTokens: number): Request {
    return {
      // A cache mark of its own, because jobs of one kind share their tools and system prompt.
      system: [{ type: 'text', text: this.#system, cache_control: { type: 'ephemeral' } }],
      tools: this.#tools,
      messages: this.#messages,
      max_tokens: maxTokens,
    };
  }

  say(words: string): void {
    const text = this.#clean(words);
    this.transcript.push({ type: 'prompt', role: 'user', text });
    this.#append({ type: 'text', text }, Buffer.byteLength(text));
  }

  note(text: string): void {
    this.transcript.push({ type: 'note', text: this.#clean(text) });
  }

  /** Adds a reply, and returns its tool calls as the model wrote them. */
  hear({ content, stopReason, tokens }: Reply): Call[] {
    const blocks = content.flatMap((block): Anthropic.ContentBlockParam[] => {
      if (block.type === 'text') return block.text.trim() ? [{ type: 'text', text: this.#clean(block.text) }] : [];
      if (block.type === 'tool_use') return [{ ...block, input: this.#redactor.value(block.input) }];
      return [block as Anthropic.ContentBlockParam];
    });
    // The API does not take back a message that ends in thinking.
    while (blocks.at(-1)?.type.endsWith('thinking')) blocks.pop();
    if (blocks.length) this.#messages.push({ role: 'assistant', content: blocks });
    this.#inputTokens = totalTokens(tokens) + BLOCK_TOKENS * blocks.length;
    const text = blocks.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n');
    this.transcript.push({ type: 'reply', text, stopReason });
    return content.filter((block) => block.type === 'tool_use');
  }

  /** The result of a call that was counted. Only these are `tool` entries in the transcript. */
  report(call: Call, result: ToolResult, durationMs: number): void {
    const output = this.#respond(call, result);
    const { name, input } = this.#redactor.value(call);
    this.transcript.push({ type: 'tool', name, input, output, isError: result.isError, durationMs });
  }

  decline(call: Call, reason: string): void {
    this.#respond(call, { text: reason, isError: true });
    this.noteCall(call, reason);
  }

  noteCall(call: Call, remark: string): void {
    this.note(`${call.name} ${JSON.stringify(this.#redactor.value(call.input))}\n${remark}`);
  }

  #respond({ id }: Call, { text: raw, png, isError }: ToolResult): string {
    // Redact before cutting, or half of a secret could stay.
    let text = cutMiddle(this.#clean(raw));
    const image = png && this.#screenshots.admit(png);
    if (png) text += image ? '\n[With a screenshot.]' : '\n[The screenshot is too large, or one too many, to send.]';
    const images = image ? [image] : [];
    this.#append(
      { type: 'tool_result', tool_use_id: id, is_error: isError, content: [{ type: 'text', text }, ...images] },
      Buffer.byteLength(text) + images.length * IMAGE_TOKENS,
    );
    return text;
  }

  #append(block: Anthropic.ContentBlockParam, tokens: number): void {
    const last = this.#messages.at(-1);
    if (last?.role === 'user') last.content.push(block);
    else this.#messages.push({ role: 'user', content: [block] });
    this.#inputTokens += tokens + BLOCK_TOKENS;
  }

  /** The API refuses blank text, and half of a surrogate pair. */
  #clean(text: string): string {
    return text.trim() ? wellFormed(this.#redactor.text(text)) : '(empty)';
  }
}

function wellFormed(text: string): string {
  return Buffer.from(text).toString();
}

/** The end is kept, so that a fence around the text still closes. */
function cutMiddle(text: string): string {
  const excess = text.length - MAX_RESULT_CHARACTERS;
  if (excess <= 0) return text;
  const half = MAX_RESULT_CHARACTERS / 2;
  return wellFormed(`${text.slice(0, half)}\n[${excess} characters are left out here.]\n${text.slice(-half)}`);
}
