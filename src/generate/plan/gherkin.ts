import { AstBuilder, dialects, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import { IdGenerator, type Feature, type GherkinDocument } from '@cucumber/messages';
import { distance } from 'fastest-levenshtein';
import { messageOf, SetupError } from '../../config/errors.ts';
import { isTypo } from '../../steps/grammar/intents.ts';
import { readStep } from '../../steps/grammar/read.ts';
import { targetOf } from '../../steps/operation.ts';

const MAX_NAMED = 10;
const HEADINGS = ['Feature', 'Rule', 'Background', 'Scenario Outline', 'Scenario', 'Examples', 'Example'];
const STEP_KEYWORDS = ['Given', 'When', 'Then', 'And', 'But'];
const HEADING = new RegExp(String.raw`^\s*(?:#{2,6} +)?\*{0,2}(${HEADINGS.join('|')})\*{0,2} ?:\*{0,2}`, 'i');
const STEP = new RegExp(String.raw`^\s*(?:[-*•] +|\d+\. +)?\*{0,2}(${STEP_KEYWORDS.join('|')})\*{0,2}:?\s+`, 'i');

export const mistake = (file: string, line: number, reason: string): SetupError =>
  new SetupError(`${file}:${line} has a mistake.`, {
    reason,
    remedy: 'docs/guides/generate.md in Restitch describes plans.',
  });

const spelt = (keywords: string[], typed: string): string =>
  keywords.find((keyword) => keyword.toLowerCase() === typed.toLowerCase()) ?? typed;

/** Keywords in any letter case or dressed in Markdown, and no code fences. Every line keeps its number. */
function plainGherkin(lines: string[]): string[] {
  let inDocString = false;
  return lines.map((line) => {
    if (/^\s*"""/.test(line)) inDocString = !inDocString;
    if (inDocString) return line;
    if (/^\s*(```|~~~)/.test(line)) return '';
    return line
      .replace(HEADING, (_, typed: string) => `${spelt(HEADINGS, typed)}:`)
      .replace(STEP, (_, typed: string) => `${spelt(STEP_KEYWORDS, typed)} `);
  });
}

const NOTE = /^(?:notes?|description|todo)\s*:/i;
const A_DEED = /^(?:(?:the|an?) (?:user|customer|visitor|admin)s?|I|we|they|he|she) (?!want|need|can\b|would)\w+/i;

const isMistyped = (word: string, keyword: string): boolean =>
  isTypo(word, keyword) || distance(word, keyword) <= keyword.length - 3;

/** Why a line that Gherkin took for a description looks like a step, if it does. */
function whyAStep(text: string, isInScenario: boolean): string | undefined {
  if (!isInScenario && STEP.test(text)) return 'a step must come after a `Scenario:` line';
  if (NOTE.test(text)) return undefined;
  const bare = text.replace(/^(?:[-*•]|\d+[.)]) +/, '');
  const word = bare.split(/[\s:]/)[0] ?? '';
  const heading = /^([\w ]{5,18}):/.exec(bare)?.[1]?.toLowerCase() ?? '';
  const meantHeading = HEADINGS.find(
    (each) => each.length > 6 && isMistyped(heading, each.toLowerCase()) && distance(heading, each.toLowerCase()) <= 2,
  );
  if (meantHeading) return `"${word}" is no keyword. Is it ${meantHeading}?`;
  if (!isInScenario) return undefined;
  const meant = STEP_KEYWORDS.find(
    (each) => !/^(?:the|they|them|an|any|add|put)$/i.test(word) && isMistyped(word.toLowerCase(), each.toLowerCase()),
  );
  if (meant) return `"${word}" is no keyword. Is it ${meant}?`;
  // Nearly any remark reads as "click what is good for this", so only the plain forms count.
  const operations = readStep(bare, 'action').flatMap((sentence) => sentence.operations ?? []);
  const isPlainStep = operations.some(
    (operation) => !targetOf(operation)?.hint && targetOf(operation)?.name !== word.toLowerCase(),
  );
  const isStep = bare !== text || /["“]/.test(bare) || A_DEED.test(bare) || isPlainStep;
  return isStep ? 'a step starts with Given, When, Then, And or But. If this is a remark, start it with #' : undefined;
}

/** Gherkin takes a line that it does not know for a description, which would drop a step without a word. */
function assertNoLostSteps(feature: Feature, lines: string[], file: string): void {
  const rules = feature.children.flatMap(({ rule }) => rule ?? []);
  const children = [...feature.children, ...rules.flatMap((rule) => rule.children)];
  const scenarios = children.flatMap(({ background, scenario }) => background ?? scenario ?? []);
  const examples = children.flatMap(({ scenario }) => scenario?.examples ?? []);
  const lost = [feature, ...rules, ...scenarios, ...examples].flatMap((section) => {
    let line = section.location.line;
    return section.description.split('\n').flatMap((typed) => {
      const text = typed.trim();
      const why = text && whyAStep(text, !('children' in section));
      if (!why) return [];
      line = lines.findIndex((each, index) => index >= line && each.trim() === text) + 1;
      return { line, why };
    });
  });
  const [first, ...others] = lost.sort((a, b) => a.line - b.line);
  if (!first) return;
  const more = others.slice(0, MAX_NAMED).map(({ line, why }) => `\nLine ${line}: ${why}`);
  throw mistake(file, first.line, `step: ${first.why}${first.why.endsWith('?') ? '' : '.'}${more.join('')}`);
}

/** `lines` are the whole file's, blank up to `freeLine`, where a missing `Feature:` line is put. */
export function parseGherkin(typed: string[], freeLine: number, file: string): GherkinDocument {
  const lines = plainGherkin(typed);
  const language = lines.map((line) => /^\s*#\s*language\s*:\s*([\w-]+)\s*$/.exec(line)?.[1]).find(Boolean) ?? 'en';
  const { feature: keywords } = dialects[language] ?? dialects.en!;
  const hasFeature = lines.some((line) => keywords.some((keyword) => line.trim().startsWith(`${keyword}:`)));
  if (!hasFeature) lines[freeLine - 1] = `${keywords[0]}:`;
  let document: GherkinDocument;
  try {
    const matcher = new GherkinClassicTokenMatcher(language in dialects ? language : 'en');
    document = new Parser(new AstBuilder(IdGenerator.incrementing()), matcher).parse(lines.join('\n'));
  } catch (error) {
    const [, line = '1', said = messageOf(error)] = /\((\d+):\d+\): (.*)/.exec(messageOf(error)) ?? [];
    const reason = said.startsWith('expected:')
      ? 'step: start the line with Given, When, Then, And, But, Scenario: or Examples:.'
      : said;
    throw mistake(file, Math.min(Number(line), lines.length), reason);
  }
  if (document.feature) assertNoLostSteps(document.feature, lines, file);
  return document;
}
