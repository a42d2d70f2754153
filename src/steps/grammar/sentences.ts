// Quoted values are set aside before any rule looks at a sentence, so that nothing inside them is read as grammar.

/** Matches the mark that stands for a quoted value. */
export const QUOTE = String.raw`⟦\d+⟧`;

const LITERALS = new RegExp(
  [
    '"([^"]*)"',
    '`([^`]*)`',
    String.raw`(?<![\p{L}\p{N}])'(.*?)'(?![\p{L}\p{N}])`,
    // Bold marks a label, unless it only stresses a word: **Save**, but **NOT**.
    String.raw`\*\*(?!(?:No|Not|NO|NOT|NEVER)\b)(\p{Lu}[^*]*)\*\*`,
    // Addresses, paths, e-mail addresses, file names and variables need no quotes.
    String.raw`(?<=^|\s)((?:https?://|localhost:|#?/|\$\{|[\w.+-]+@)(?:\S*[^\s.,;:!?])?|[\w-]{2,}\.(?:pdf|txt|csv|png|jpe?g|json|md|zip|docx?|xlsx?)\b)`,
  ].join('|'),
  'gu',
);

const CONTRACTIONS: [RegExp, string][] = [
  [/\b(?:can't|cannot)\b/gi, 'can not'],
  [/\bwon't\b/gi, 'will not'],
  [/n't\b/gi, ' not'],
  [/\b(it|there)'s\b/gi, '$1 is'],
  [/'m\b/gi, ' am'],
  [/'re\b/gi, ' are'],
  [/'ll\b/gi, ' will'],
];

export const straightenQuotes = (text: string): string => text.replace(/[“”„‟«»]/g, '"').replace(/[‘’‚‛]/g, "'");

/** Whether the rest takes back part of the deed before it, which must then not be done: "Delete all, but keep Dune". */
export const isException = (deed: string, joint: string, rest: string): boolean =>
  (joint.includes('but') && /^(?:⟦|the |\p{Lu})/u.test(rest)) ||
  (/\b(?:all|every\w*)\b/i.test(deed) &&
    (joint.includes('but') ||
      /^(?:apart|aside|besides|except|excluding|keep|leav|minus|other|save for|spar)/i.test(rest)));

export interface Sentence {
  /** As it was written. */
  text: string;
  /** With marks in place of values, single spaces, no contractions and no full stop. */
  masked: string;
}

export function splitSentences(text: string): { sentences: Sentence[]; values: string[] } {
  const values: string[] = [];
  const written: string[] = [];
  const masked = straightenQuotes(text)
    .replace(/[⟦⟧]/g, '')
    .replace(LITERALS, (whole, ...groups: (string | undefined)[]) => {
      const value = groups.slice(0, 5).find((group) => group !== undefined) ?? '';
      written.push(whole);
      return `⟦${values.push(value.replace(/^`([^`]+)`$/, '$1').replace(/\s*\n\s*/g, ' ')) - 1}⟧`;
    });
  const sentences = masked
    .split(/(?<=[.!;])\s+|\n/)
    .map((part) => part.replace(/\s+/g, ' ').trim())
    .filter((part) => /[^\s.!;]/.test(part))
    .map((part) => ({
      text: part.replace(/⟦(\d+)⟧/g, (_, index: string) => written[Number(index)] ?? ''),
      masked: CONTRACTIONS.reduce((result, [short, long]) => result.replace(short, long), part)
        .replace(/\*+|\b_+|_+\b/g, '')
        .replace(/[\s.!;]+$/, ''),
    }));
  return { sentences, values };
}
