// What was played in each step, as the statements of a `test.step`.
import path from 'node:path';
import { isAbsence, isCheck, targetOf, type Action, type Operation } from '../../steps/operation.ts';
import type { Layout, Played, WalkedScenario, WalkedStep } from '../run-record.ts';
import { waysToOpen } from './addresses.ts';
import { assertionCode } from './assertions.ts';
import { camelCase, freeName, hasVariable, literal, textCode } from './code.ts';
import { describeElement } from './elements.ts';
import { groupByPurpose } from './forms.ts';
import { clickName, fieldNoun, formName } from './naming.ts';
import type { Deed, PageObjectDraft } from './page-object.ts';

const SIMPLE: Partial<Record<Action['do'], [verb: string, call: string]>> = {
  'double-click': ['double click', '.dblclick()'],
  'right-click': ['right click', ".click({ button: 'right' })"],
  hover: ['hover over', '.hover()'],
  focus: ['focus', '.focus()'],
  scroll: ['scroll to', '.scrollIntoViewIfNeeded()'],
  clear: ['clear', '.clear()'],
  tick: ['check', '.check()'],
  untick: ['uncheck', '.uncheck()'],
};

const ANSWERED = '// Answered by the dialog listener above.';

export interface Writing {
  draft: PageObjectDraft;
  layout: Layout;
  /** The kinds of component that get a class. */
  components: Set<string>;
  /** Every address that the plan opens. */
  addresses: string[];
}

/** One `test.step`. It holds several steps of the plan when one method does them all. */
export interface StepCode {
  titles: string[];
  lines: string[];
}

function uploadPath(file: string, { spec, uploads }: Layout): string {
  const name = path.posix.join(uploads, file.replace(/^(?:\.\/)?(?:tests\/)?fixtures\//, ''));
  return `path.join(path.dirname(test.info().file), ${literal(path.posix.relative(path.posix.dirname(spec), name))})`;
}

/** `taken` are the parameters of the deeds before it in the same method. */
function deedOf({ operation, locator = [] }: Played, { layout, components }: Writing, taken: string[] = []): Deed {
  const action = operation as Action;
  const target = targetOf(action)!;
  const element = describeElement(action, target, locator, components);
  const { subject, isData } = element.part?.inner ?? element;
  const does = (verb: string, suffix: string): Deed => ({ words: [verb, ...subject], element, suffix, extra: [] });
  const gives = (verb: string, call: (name: string) => string, argument: string): Deed => {
    const used = [...taken, ...element.parameters.map(({ name }) => name)];
    const name = freeName(
      camelCase(fieldNoun(target).replace(/^(?:search|filter).*/, 'query')),
      (each) => used.includes(each) || each === 'page',
    );
    return { ...does(verb, call(name)), extra: [{ name, type: 'string', argument }] };
  };
  if (action.do === 'fill')
    return gives(
      /^(?:search|filter)\b/i.test(subject.join(' ').trim()) ? '' : 'enter',
      (name) => `.fill(${name})`,
      textCode(action.value),
    );
  if (action.do === 'select')
    return gives('select', (name) => `.selectOption({ label: ${name} })`, textCode(action.value));
  if (action.do === 'press') return does(`press ${action.key} in`, `.press(${literal(action.key)})`);
  if (action.do === 'upload' && element.code.includes('input[type=file]')) {
    return gives('upload', (name) => `.setInputFiles(${name})`, uploadPath(action.file, layout));
  }
  const simple = SIMPLE[action.do];
  if (simple) return does(...simple);
  const role = locator.findLast(({ method }) => method === 'getByRole')?.value;
  const named = isData && target.otherwise ? target.otherwise : target;
  return {
    ...does('click', '.click()'),
    words: clickName(named, subject, isData, typeof role === 'string' ? role : ''),
  };
}

function onElement(played: Played, writing: Writing): string[] {
  const { operation } = played;
  const deed = deedOf(played, writing);
  const call = writing.draft.action(deed);
  if (!('file' in operation) || deed.extra.length) return [`await ${call};`];
  const file = uploadPath(operation.file, writing.layout);
  return [
    `await Promise.all([page.waitForEvent('filechooser').then((chooser) => chooser.setFiles(${file})), ${call}]);`,
  ];
}

function asForm(group: Played[], writing: Writing, scenario: string | undefined): string[] {
  const deeds: Deed[] = [];
  for (const played of group)
    deeds.push(
      deedOf(
        played,
        writing,
        deeds.flatMap(({ extra }) => extra.map(({ name }) => name)),
      ),
    );
  const words = formName(
    group.map(({ operation }) => operation as Action),
    scenario,
  );
  return writing.draft.intent(words, deeds).map((call) => `await ${call};`);
}

const withScheme = (url: string): string => url.replace(/^(?=localhost\b)/, 'http://');

function onPage(action: Action, { draft, addresses }: Writing): string[] {
  switch (action.do) {
    case 'open': {
      if (hasVariable(action.url)) return [`await page.goto(${textCode(action.url)});`];
      return [`await ${draft.open(waysToOpen(withScheme(action.url), addresses.map(withScheme)))};`];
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
      return [ANSWERED];
  }
}

function statementsOf(played: Played, writing: Writing): string[] {
  const { operation, locator, seen = {} } = played;
  const target = targetOf(operation);
  if (!isCheck(operation)) return target && locator ? onElement(played, writing) : onPage(operation, writing);
  const element = target && locator && describeElement(operation, target, locator, writing.components);
  const isLenient = operation.check !== 'count' && !isAbsence(operation) && !element?.parameters.length;
  return [assertionCode(operation, seen, element ? writing.draft.locator(element, isLenient) : '')];
}

const doneBy = (operation: Operation | undefined): string => (operation && 'do' in operation ? operation.do : '');

/** These do not wait for the page, so they could overtake a request that the step before them started. */
const overtakes = (operation: Operation | undefined): boolean =>
  !!operation && (isAbsence(operation) || ['open', 'reload', 'back', 'forward'].includes(doneBy(operation)));

/** The code for the scenario's steps from `start` up to `end`. */
export function writeSteps(
  { title, steps: all }: WalkedScenario,
  [start, end]: [number, number?],
  writing: Writing,
): StepCode[] {
  const played = all.flatMap((step) => step.played);
  const after = (one: Played): Operation | undefined => played[played.indexOf(one) + 1]?.operation;
  const stepOf = (one: Played | undefined): WalkedStep | undefined =>
    all.find((step) => one && step.played.includes(one));
  const steps = all.slice(start, end);
  const groups = groupByPurpose(steps.flatMap((step) => step.played));
  const events = groups.filter(([first]) => stepOf(first)?.isEvent && !isCheck(first!.operation));
  const linesOf = (group: Played[]): string[] => {
    const answer = /^(accept|dismiss)-prompt$/.exec(doneBy(after(group.at(-1)!)))?.[1];
    const listener = answer ? [`page.once('dialog', (dialog) => void dialog.${answer}());`] : [];
    const isTheEvent = events.length === 1 && events[0] === group;
    return [
      ...listener,
      ...(group.length > 1 ? asForm(group, writing, isTheEvent ? title : undefined) : statementsOf(group[0]!, writing)),
    ];
  };

  const blocks: WalkedStep[][] = [];
  for (const step of steps) {
    const isContinued = groups.some((group) => group.slice(1).includes(step.played[0]!));
    if (isContinued) blocks.at(-1)?.push(step);
    else blocks.push([step]);
  }
  return blocks.map((block) => {
    const titles = block.map((step) => step.title);
    const written = groups.filter(([first]) => block.includes(stepOf(first)!)).flatMap(linesOf);
    const lines = written.length > 1 ? written.filter((line) => line !== ANSWERED) : written;
    const { sent, played: own } = block.at(-1)!;
    const last = own.at(-1);
    if (!lines.length)
      return { titles, lines: ['// There is nothing to do: the page is already as this step leaves it.'] };
    if (!sent || !last?.locator || isCheck(last.operation) || !overtakes(after(last))) return { titles, lines };
    const isSent = `(response) => response.request().method() === ${literal(sent)}`;
    return { titles, lines: [`const answered = page.waitForResponse(${isSent});`, ...lines, 'await answered;'] };
  });
}
