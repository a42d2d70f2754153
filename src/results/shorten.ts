/** Cuts at a space, so that no half of a secret is left for redaction to miss. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const end = Math.max(text.lastIndexOf(' ', length), text.lastIndexOf('\n', length), 0);
  return `${text.slice(0, end)} …`;
}
