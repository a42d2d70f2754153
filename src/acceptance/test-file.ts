// One acceptance test, from Markdown as people type it. Nothing that might be a check is dropped in silence.
import { distance } from 'fastest-levenshtein';
import { SetupError } from '../config/errors.ts';
import { MEGABYTE, readTextFile } from '../config/text-file.ts';
import { straightenQuotes } from '../steps/grammar/sentences.ts';
import { markdownLines, type Line } from './markdown-lines.ts';
import { DURATIONS, PRIORITIES, type Duration, type Priority } from './results.ts';

export interface Statement {
  line: number;
  text: string;
}

export interface TestStep {
  line: number;
  title: string;
  action: string;
  expected: string;
}

export interface AcceptanceTest {
  title?: string;
  priority: Priority;
  areas: string[];
  requiresAuth: boolean;
  duration?: Duration;
  preconditions: Statement[];
  steps: TestStep[];
  criteria: Statement[];
  /** Headings of sections that mean nothing to Restitch. */
  ignored: Statement[];
}

const MAX_BYTES = MEGABYTE / 4;
const MAX_LINE_LENGTH = 5000;
const TOO_DEEP = /^(?:\s*(?:>|[-*+] |\d+[.)] )){20}|^\s{100}/;

type Section = 'metadata' | 'preconditions' | 'steps' | 'criteria' | 'notes';

const SECTIONS = new Map<string, Section>([
  ['metadata', 'metadata'],
  ['preconditions', 'preconditions'],
  ['prerequisites', 'preconditions'],
  ['steps', 'steps'],
  ['teststeps', 'steps'],
  ['successcriteria', 'criteria'],
  ['acceptancecriteria', 'criteria'],
  ['expectedresults', 'criteria'],
  ['notes', 'notes'],
  ['description', 'notes'],
]);

const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');

/** `**Action**: x`, `**Action:** x` or `Action: x`. */
const LABELLED = /^[*_]{0,3}([a-z][a-z -]{1,24}?)\s*(?::[*_]{0,3}(?!\/\/)|[*_]{1,3}\s*(?:[:–—-]|$))\s*(.*)$/is;
const SECOND_LABEL = /\s(?=(?:\*\*|__)expected(?: results?)?(?::(?:\*\*|__)|(?:\*\*|__):))/i;
const TABLE_ROW = /^\|([^|]*)\|([^|]*)\|?$/;
const STEP_HEADING = /^step\s*\d+\s*[:.)–—-]?\s*/i;

function partOf(label: string): 'action' | 'expected' | 'note' | undefined {
  if (/^actions?$/.test(label)) return 'action';
  if (/^(?:expected(?:results?|outcome)?|expect(?:ation)?)$/.test(label)) return 'expected';
  return /^(?:notes?|comment)$/.test(label) ? 'note' : undefined;
}

class TestReader {
  readonly test: AcceptanceTest = {
    priority: 'medium',
    areas: [],
    requiresAuth: false,
    preconditions: [],
    steps: [],
    criteria: [],
    ignored: [],
  };
  readonly #file: string;
  /** The labels seen, each of which needs some text by the end. */
  readonly #labels: { line: number; step: TestStep; part: 'action' | 'expected' }[] = [];
  #section: Section = 'metadata';
  #sectionDepth = 0;
  #step: TestStep | undefined;
  #part: 'action' | 'expected' | 'note' | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  fault(
    line: number,
    reason: string,
    remedy: string = 'docs/guides/acceptance.md in Restitch shows the format.',
  ): SetupError {
    return new SetupError(`Cannot read the test at ${this.#file}:${line}.`, {
      reason: `Line ${line}: ${reason}`,
      remedy,
    });
  }

  heading({ line, text, depth }: Extract<Line, { type: 'heading' }>): void {
    const name = letters(text);
    const section = SECTIONS.get(name) ?? SECTIONS.get(`${name}s`);
    const isNested = this.#sectionDepth > 0 && depth > this.#sectionDepth;
    const isNote = this.#section === 'notes' && isNested;
    this.#step = this.#part = undefined;
    if (isNote && STEP_HEADING.test(text)) this.test.ignored.push({ line, text });
    if (!isNote && (STEP_HEADING.test(text) || (this.#section === 'steps' && isNested && !section))) {
      this.#section = 'steps';
      this.#step = { line, title: text.replace(STEP_HEADING, '') || text, action: '', expected: '' };
      this.test.steps.push(this.#step);
    } else if (section) {
      [this.#section, this.#sectionDepth] = [section, depth];
    } else if (/^test\s*:/i.test(text) || (depth === 1 && !this.#sectionDepth && !this.test.steps.length)) {
      if (this.test.steps.length) throw this.fault(line, 'A second test starts here.', 'Keep one test in a file.');
      this.test.title = text.replace(/^test\s*:\s*/i, '');
    } else if (!isNested) {
      const meant = [...SECTIONS].find(([known, kind]) => kind !== 'notes' && distance(known, name) <= 2);
      if (meant) throw this.fault(line, `"${text}" is close to the name of a section, but is not one.`);
      [this.#section, this.#sectionDepth] = ['notes', depth];
      this.test.ignored.push({ line, text });
    }
  }

  text({ line, text, startsBlock }: Extract<Line, { type: 'text' }>): void {
    const [, label = '', rest = ''] = LABELLED.exec(text.replace(TABLE_ROW, '$1: $2').trim()) ?? [];
    const part = partOf(letters(label));
    if (this.#step) return this.#stepText(this.#step, { line, text }, startsBlock);
    if (this.#section !== 'notes' && (part === 'action' || part === 'expected')) {
      throw this.fault(
        line,
        `This ${label} is not in a step.`,
        'Put a heading such as "### Step 1: Sign in" above it.',
      );
    }
    if (this.#section === 'metadata') this.#metadata(line, letters(label), rest.replace(/[*`]/g, '').trim());
    if (this.#section === 'steps' && !this.test.steps.length && /^\W*step\s*\d/i.test(text)) {
      throw this.fault(line, 'This step is not a heading.', 'Write it as "### Step 1: Sign in".');
    }
    if (
      this.#section === 'steps' &&
      !this.#step &&
      /^(?:given|when|then|the user|click|type|open|go to)\b/i.test(text)
    ) {
      throw this.fault(line, 'This is not in a step.', 'Put a heading such as "### Step 1: Sign in" above it.');
    }
    if (this.#section !== 'preconditions' && this.#section !== 'criteria') return;
    const list = this.test[this.#section];
    const last = list.at(-1);
    if (last && !startsBlock) last.text += ` ${text}`;
    else if (!/^(?:none|n\/a)\.?$/i.test(text)) list.push({ line, text });
  }

  #stepText(step: TestStep, { line, text }: Statement, startsBlock: boolean): void {
    const [, label = '', rest = ''] = LABELLED.exec(text) ?? [];
    const labelled = partOf(letters(label));
    const isMisspelt = ['action', 'expected'].some((known) => distance(known, letters(label)) <= 2);
    if (!labelled && label && (isMisspelt || /^[*_]/.test(text))) {
      throw this.fault(line, `"${label}" is not a part of a step.`, 'Write **Action**, **Expected** or **Note**.');
    }
    if (labelled === 'action' && step.expected) {
      throw this.fault(line, 'This Action comes after the Expected of its step.', 'Give it a step heading of its own.');
    }
    this.#part = labelled ?? this.#part;
    if (!this.#part) {
      throw this.fault(
        line,
        'This text is neither an action nor an expectation.',
        'Start it with **Action**: or **Expected**:.',
      );
    }
    if (this.#part === 'note') return;
    const joint = step[this.#part] && (startsBlock || labelled ? '\n' : ' ');
    step[this.#part] = `${step[this.#part]}${joint}${labelled ? rest : text}`;
    if (labelled) this.#labels.push({ line, step, part: this.#part });
  }

  #metadata(line: number, key: string, value: string): void {
    const oneOf = <T extends string>(allowed: readonly T[]): T => {
      const word = allowed.find((choice) => choice === /^[a-z]+/.exec(value.toLowerCase())?.[0]);
      if (!word)
        throw this.fault(line, `"${value}" is not a value for this field.`, `Write one of: ${allowed.join(', ')}.`);
      return word;
    };
    if (key === 'priority') this.test.priority = oneOf(PRIORITIES);
    else if (key === 'area')
      this.test.areas = value
        .toLowerCase()
        .split(/\s*,\s*/)
        .filter(Boolean);
    else if (/^(?:estimated)?duration$/.test(key)) this.test.duration = oneOf(DURATIONS);
    else if (/^requires?(?:auth|authentication|login)$/.test(key)) {
      this.test.requiresAuth = ['yes', 'true'].includes(oneOf(['yes', 'no', 'true', 'false']));
    } else if (['priority', 'requiresauth'].some((known) => distance(known, key) <= 2)) {
      throw this.fault(line, 'This field is misspelt.', 'Write **Priority** or **Requires Auth**.');
    }
  }

  finish(lastSteps: number): AcceptanceTest {
    if (!this.test.steps.length) {
      throw this.fault(lastSteps, 'The test has no steps.', 'Start each with a heading such as "### Step 1: Sign in".');
    }
    for (const { line, step, part } of this.#labels) {
      if (!/[\p{L}\p{N}]/u.test(step[part]))
        throw this.fault(line, `Nothing follows "${part}".`, 'Fill it in, or remove it.');
    }
    const empty = this.test.steps.find(({ action, expected }) => !action && !expected);
    if (empty) throw this.fault(empty.line, 'This step has neither an **Action** nor an **Expected**.');
    return this.test;
  }
}

export function parseTest(markdown: string, file: string): AcceptanceTest {
  const reader = new TestReader(file);
  const excess = markdown.split(/\r\n?|\n/).findIndex((line) => line.length > MAX_LINE_LENGTH || TOO_DEEP.test(line));
  if (excess >= 0) {
    throw reader.fault(
      excess + 1,
      `It is longer than ${MAX_LINE_LENGTH} characters, or nested 20 deep.`,
      'Split it up.',
    );
  }
  const lines = markdownLines(straightenQuotes(markdown));
  for (const line of lines) {
    if (line.type === 'unclosed') throw reader.fault(line.line, 'This code block is never closed.');
    if (line.type === 'heading') reader.heading(line);
    else for (const text of line.text.split(SECOND_LABEL)) reader.text({ ...line, text });
  }
  return reader.finish(lines.find(({ type, text }) => type === 'heading' && /steps/i.test(text))?.line ?? 1);
}

export const readTest = (file: string, shownAs: string = file): AcceptanceTest =>
  parseTest(readTextFile(file, { what: 'the test', maxBytes: MAX_BYTES }), shownAs);
