import path from 'node:path';
import { styleText } from 'node:util';
import type { Progress } from '../runtime/progress.ts';
import { printable } from '../text/printable.ts';

export { printable };

export const EXIT = { ok: 0, findings: 1, couldNotRun: 2 } as const;

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

const PATCH_STYLES: [RegExp, Style][] = [
  [/^(\+\+\+|---|@@)/, 'dim'],
  [/^\+/, 'green'],
  [/^-/, 'red'],
];

export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return stream.isTTY && stream.hasColors() ? styleText(style, printable(text)) : printable(text);
}

let isJsonPrinted = false;

/** stdout takes one document, so a failure after this goes to stderr alone. */
export const hasPrintedJson = (): boolean => isJsonPrinted;

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
  isJsonPrinted = true;
}

export function printPatch(patch: string): void {
  for (const line of patch.trimEnd().split('\n')) {
    const style = PATCH_STYLES.find(([start]) => start.test(line))?.[1];
    console.log(style ? paint(style, line) : printable(line));
  }
}

/** A summary that its feature has already laid out. */
export function printLines(lines: { tone: Style | 'plain'; text: string }[]): void {
  for (const { tone, text } of lines) console.log(tone === 'plain' ? printable(text) : paint(tone, text));
}

/** From the current folder, if it lies beneath that. */
export function shownPath(file: string): string {
  const relative = path.relative('.', file);
  return printable(relative.startsWith('..') ? file : relative);
}

export function printSummaryPath(runDirectory: string): void {
  console.log(`Report: ${shownPath(path.join(runDirectory, 'summary.md'))}`);
}

/** Progress goes to stderr, so that stdout holds only the result. */
export const terminalProgress: Progress = {
  step: (message) => console.error(paint('cyan', `• ${message}`, process.stderr)),
  info: (message) => console.error(paint('dim', `  ${message}`, process.stderr)),
  warn: (message) => console.error(paint('yellow', `! ${message}`, process.stderr)),
};
