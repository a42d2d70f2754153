import { AstBuilder, dialects, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import { IdGenerator, type Feature, type GherkinDocument } from '@cucumber/messages';
import { distance } from 'fastest-levenshtein';
import { messageOf, SetupError } from '../../config/errors.ts';

const HEADINGS = ['Feature', 'Rule', 'Background', 'Scenario Outline', 'Scenario', 'Examples', 'Example'];
const STEP_KEYWORDS = ['Given', 'When', 'Then', 'And', 'But'];
const HEADING = new RegExp(String.raw`^\s*(?:#{2,6} +)?\*{0,2}(${HEADINGS.join('|')})\*{0,2} ?:\*{0,2}`, 'i');
const STEP = new RegExp(String.raw`^\s*(?:[-*•] +|\d+\. +)?\*{0,2}(${STEP_KEYWORDS.join('|')})\*{0,2}:?\s+`, 'i');

export const mistake = (file: string, line: number, reason: string): SetupError =>
  new SetupError(`${file}:${line} has a mistake.`, { reason, remedy: 'docs/generate.md in Restitch describes plans.' });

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

/** Gherkin takes a line that it does not know for a description, which would drop a step without a word. */
function assertNoLostSteps(feature: Feature, lines: string[], file: string): void {
  const children = feature.children.flatMap((child) => child.rule?.children ?? [child]);
  const sections = [feature, ...children.flatMap(({ background, scenario }) => background ?? scenario ?? [])];
  for (const section of sections) {
    for (const text of section.description.split('\n').map((line) => line.trim())) {
      const word = (text.split(/[\s:]/)[0] ?? '').toLowerCase();
      const isStep =
        section === feature
          ? STEP.test(text)
          : !/^(the|they|them)$/.test(word) &&
            ['given', 'when', 'then'].some((key) => distance(key, word) <= key.length - 3);
      if (!isStep) continue;
      const line = lines.findIndex((each, index) => index >= section.location.line && each.trim() === text) + 1;
      const reason =
        section === feature ? 'a step must come after a `Scenario:` line' : 'a step starts with Given, When or Then';
      throw mistake(file, line, `step: ${reason}.`);
    }
  }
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
