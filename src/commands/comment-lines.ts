export interface CommentLine {
  text: string;
  /** The number of the fenced code block that it stands in. */
  block?: number;
}

/** The lines of an issue or a comment that a reader sees: without the fences, and without what GitHub hides. */
export function* visibleLines(body: string): Generator<CommentLine> {
  let fence: string | undefined;
  let block = 0;
  let isHidden = false;
  for (const text of body.replace(/^\ufeff/, '').split(/\r\n?|\n/)) {
    const trimmed = text.trim();
    if (fence) {
      if (trimmed.startsWith(fence) && /^[`~]+$/.test(trimmed)) fence = undefined;
      else yield { text, block };
    } else if (isHidden || trimmed.startsWith('<!--')) {
      isHidden = !trimmed.includes('-->');
    } else if ((fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(trimmed)?.[0])) {
      block++;
    } else {
      yield { text };
    }
  }
}
