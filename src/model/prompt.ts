import { digest } from '../text/digest.ts';

/**
 * Marks text from a page, a file or a log as data. The tag carries a hash of the text, so the text cannot hold its
 * own closing tag, and needs no escaping that would change what the model reads.
 */
export function fenceUntrusted(text: string, source: string = 'page'): string {
  const tag = `untrusted-${digest(text, 16)}`;
  return `<${tag} source="${source.replace(/[^\p{L}\p{N} ./:_-]/gu, '_')}">\n${text}\n</${tag}>`;
}

/** Fills each `{{name}}` in one pass, so braces in a value stay as they are. */
export function fillPrompt(template: string, values: Record<string, string | number>): string {
  return template.trim().replace(/\{\{(\w+)\}\}/g, (slot, name: string) => {
    if (!Object.hasOwn(values, name)) throw new Error(`The prompt has no value for ${slot}.`);
    return String(values[name]);
  });
}
