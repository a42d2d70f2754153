// What was played in each step, as the statements of a `test.step`.
import path from 'node:path';
import { isAbsence, isCheck, targetOf, type Action, type Operation } from '../../steps/operation.ts';
import type { Layout, Played, WalkedStep } from '../run-record.ts';
import { assertionCode } from './assertions.ts';
import { hasVariable, literal, textCode, wordsOf } from './code.ts';
import { describeElement, type Element, type Parameter } from './elements.ts';
import type { PageObjectDraft } from './page-object.ts';

const SIMPLE: Partial<Record<Action['do'], [verb: string, call: string]>> = {
  click: ['click', '.click()'],
  'double-click': ['double click', '.dblclick()'],
  'right-click': ['right click', ".click({ button: 'right' })"],
  hover: ['hover over', '.hover()'],
  focus: ['focus', '.focus()'],
  scroll: ['scroll to', '.scrollIntoViewIfNeeded()'],
  clear: ['clear', '.clear()'],
  tick: ['check', '.check()'],
  untick: ['uncheck', '.uncheck()'],
};

const text = (name: string, argument: string): Parameter[] => [{ name, type: 'string', argument }];

function uploadPath(file: string, { spec, uploads }: Layout): string {
  const name = path.posix.join(uploads, file.replace(/^(?:\.\/)?(?:tests\/)?fixtures\//, ''));
  return `path.join(path.dirname(test.info().file), ${literal(path.posix.relative(path.posix.dirname(spec), name))})`;
}

function onElement(action: Action, element: Element, draft: PageObjectDraft, layout: Layout): string[] {
  const does = (verb: string, call: string, extra?: Parameter[]): string[] => [
    `await ${draft.action(verb, element, call, extra)};`,
  ];
  if (action.do === 'fill') return does('fill', '.fill(value)', text('value', textCode(action.value)));
  if (action.do === 'select') return does('select', '.selectOption({ label })', text('label', textCode(action.value)));
  if (action.do === 'press') return does(`press ${action.key} in`, `.press(${literal(action.key)})`);
  if (action.do !== 'upload') return does(...SIMPLE[action.do]!);
  const file = uploadPath(action.file, layout);
  if (element.code.includes('input[type=file]')) return does('upload', '.setInputFiles(file)', text('file', file));
  const click = draft.action('click', element, '.click()');
  return [
    `await Promise.all([page.waitForEvent('filechooser').then((chooser) => chooser.setFiles(${file})), ${click}]);`,
  ];
}

function onPage(action: Action, draft: PageObjectDraft): string[] {
  switch (action.do) {
    case 'open': {
      if (hasVariable(action.url)) return [`await page.goto(${textCode(action.url)});`];
      const url = action.url.replace(/^(?=localhost\b)/, 'http://');
      const place = wordsOf(url.replace(/^https?:\/\/[^/]+|\.html?\b/g, '')).slice(-2);
      return [`await ${draft.pageAction(['open', place.join(' ') || 'home'], `this.page.goto(${literal(url)})`)};`];
    }
    case 'reload':
      return ['await page.reload();'];
    case 'back':
      return ['await page.goBack();'];
    case 'forward':
      return ['await page.goForward();'];
    case 'press':
      return [`await page.keyboard.press(${literal(action.key)});`];
    case 'type':
      return [`await page.keyboard.type(${textCode(action.value)});`];
    case 'pause':
      return ['// No fixed wait: the next step waits for what it needs.'];
    default:
      return ['// Answered by the dialog listener above.'];
  }
}

function statementsOf({ operation, locator, seen = {} }: Played, draft: PageObjectDraft, layout: Layout): string[] {
  const target = targetOf(operation);
  const element = target && locator && describeElement(operation, target, locator);
  if (!isCheck(operation)) return element ? onElement(operation, element, draft, layout) : onPage(operation, draft);
  const isLenient = operation.check !== 'count' && !isAbsence(operation) && !element?.parameters.length;
  return [assertionCode(operation, seen, element ? draft.locator(element, isLenient) : '')];
}

const doneBy = (operation: Operation | undefined): string => (operation && 'do' in operation ? operation.do : '');

/** These do not wait for the page, so they could overtake a request that the step before them started. */
const overtakes = (operation: Operation | undefined): boolean =>
  !!operation && (isAbsence(operation) || ['open', 'reload', 'back', 'forward'].includes(doneBy(operation)));

/** The statements of each step. */
export function writeSteps(steps: WalkedStep[], draft: PageObjectDraft, layout: Layout): string[][] {
  const played = steps.flatMap((step) => step.played);
  return steps.map((step) => {
    const after = (one: Played): Operation | undefined => played[played.indexOf(one) + 1]?.operation;
    const lines = step.played.flatMap((one) => {
      const answer = /^(accept|dismiss)-prompt$/.exec(doneBy(after(one)))?.[1];
      const listener = answer ? [`page.once('dialog', (dialog) => void dialog.${answer}());`] : [];
      return [...listener, ...statementsOf(one, draft, layout)];
    });
    const last = step.played.at(-1);
    if (!step.sent || !last?.locator || isCheck(last.operation) || !overtakes(after(last))) return lines;
    const isSent = `(response) => response.request().method() === ${literal(step.sent)}`;
    return [`const answered = page.waitForResponse(${isSent});`, ...lines, 'await answered;'];
  });
}
