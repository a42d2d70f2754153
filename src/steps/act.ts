import fs from 'node:fs';
import path from 'node:path';
import type { Locator } from 'playwright-core';
import { SetupError } from '../config/errors.ts';
import type { Chain } from '../locator/chain.ts';
import { answerOf, answerQuestion } from './answer.ts';
import { pictureOf, rankControls } from './find/controls.ts';
import { find } from './find/find.ts';
import { sceneOf } from './find/recognise.ts';
import type { Purpose } from './find/tiers.ts';
import { holdsKin, wordsIn } from './find/vocabulary.ts';
import { isSameText } from './find/wording.ts';
import { takeView } from './ground/take-view.ts';
import { locateOne, type Locate, type Polish } from './locate.ts';
import { openMenu } from './menus.ts';
import { isWording, type Action, type Target } from './operation.ts';
import { failed, passed, poll, type Outcome } from './outcome.ts';
import type { Session } from './session.ts';

type ElementAction = Extract<Action, { target?: unknown }>;

/** A path is taken from the base URL or, without one, from the page that is open. */
export function addressOf(session: Session, written: string): URL {
  const url = session.resolve(written).replace(/^(?=localhost\b)/, 'http://');
  const base = session.options.baseUrl ?? (session.page.url().startsWith('http') ? session.page.url() : undefined);
  if (!URL.canParse(url, base)) {
    throw new SetupError(`Cannot open "${written}".`, {
      reason: 'It is not a whole address, and there is no base URL.',
      remedy: 'Pass --base-url.',
    });
  }
  const given = new URL(url, base);
  const isReplaced = given.origin === session.options.writtenOrigin;
  const address = isReplaced ? new URL(given.pathname + given.search + given.hash, base) : given;
  if (/^https?:$/.test(address.protocol)) return address;
  throw new SetupError(`Cannot open "${written}".`, {
    reason: 'A step opens only http and https addresses.',
    remedy: 'Serve the page, and give its address.',
  });
}

function fixturePath({ options: { fixtures } }: Session, file: string): string {
  const candidate = path.resolve(fixtures, file.replace(/^(?:\.\/)?(?:tests\/)?fixtures\//, ''));
  const isFile = fs.statSync(candidate, { throwIfNoEntry: false })?.isFile();
  const real = isFile ? fs.realpathSync(candidate) : '';
  if (isFile && real.startsWith(fs.realpathSync(fixtures) + path.sep) && !real.endsWith('.env')) return real;
  throw new SetupError(`Cannot upload "${file}".`, {
    reason: isFile ? 'Only fixtures can be uploaded, and never credentials.' : 'There is no such file.',
    remedy: `Put the file in ${fixtures}.`,
  });
}

const tagOf = (element: Locator): Promise<string> => element.evaluate((node) => node.localName);

async function select(session: Session, target: Target, value: string, chain: Chain): Promise<Outcome> {
  const element = session.locate(chain);
  if ((await tagOf(element)) !== 'select') {
    await element.click();
    const option: Target = { kind: 'option', name: value, quoted: true };
    const found = await locateOne(session, option, 'click');
    if (!Array.isArray(found)) return found;
    await session.locate(found).click();
    const played = [
      { operation: { do: 'click' as const, target }, locator: chain },
      { operation: { do: 'click' as const, target: option }, locator: found },
    ];
    return { status: 'passed', played };
  }
  const wanted = session.resolve(value);
  const read = async (): Promise<{ labels: string[]; label?: string }> => {
    const options = await element.evaluate((node: HTMLSelectElement) =>
      [...node.options].map((option) => ({ label: option.label, value: option.value })),
    );
    const match =
      options.find(({ label }) => label === wanted) ??
      options.find((option) => isSameText(option.label, wanted) || option.value === wanted);
    return { labels: options.map(({ label }) => label), label: match?.label };
  };
  const { labels, label } = await poll(session, read, (result) => result.label !== undefined);
  if (label === undefined) {
    return failed(
      'not-found',
      `There is no option ${session.quote(value)}, only ${labels
        .slice(0, 20)
        .map((text) => session.quote(text))
        .join(', ')}.`,
    );
  }
  await element.selectOption({ label });
  return passed({ do: 'select', target, value: wanted === value ? label : value }, chain);
}

async function upload(session: Session, element: Locator, file: string): Promise<void> {
  if ((await tagOf(element)) === 'input') return element.setInputFiles(file);
  const [chooser] = await Promise.all([session.page.waitForEvent('filechooser'), element.click()]);
  return chooser.setFiles(file);
}

/** A code editor takes its keys through a text area that nobody sees, and keeps the text elsewhere. */
async function fill(session: Session, element: Locator, text: string): Promise<void> {
  if (!(await element.evaluate((node) => node.localName === 'textarea' && node.clientWidth < 12)))
    return element.fill(text);
  await element.press('ControlOrMeta+a');
  await session.page.keyboard.insertText(text);
}

/** Where a click only selects an entry, as in a file manager, a double click opens it. */
async function open(
  session: Session,
  target: Target,
  chain: Chain,
  ways: Record<'click' | 'double-click', () => Promise<void>>,
): Promise<Outcome> {
  const element = session.locate(chain);
  const look = (): Promise<string> =>
    session.page.evaluate(() => location.href + document.body.innerText).catch(() => '');
  const isEntry = await element.evaluate(
    (node) =>
      !node.closest('button, nav, summary, [role=button], [role=tab], [aria-haspopup]') &&
      !!node.closest('li, tr, svg, [role=row]'),
  );
  const [before, tab] = [isEntry ? await look() : undefined, session.page];
  await ways.click();
  if (before) await session.settle('rest');
  if (!before || tab !== session.page || (await look()) !== before || !(await element.isVisible()))
    return passed({ do: 'click', target }, chain);
  await ways['double-click']();
  return passed({ do: 'double-click', target }, chain);
}

async function actOnElement(session: Session, action: ElementAction, target: Target, chain: Chain): Promise<Outcome> {
  const element = session.locate(chain);
  // A label in a drawing lets the pointer through to the shape under it.
  const force = await element.evaluate(
    (node) => node instanceof SVGElement && getComputedStyle(node).pointerEvents === 'none',
  );
  const simple = {
    click: () => element.click({ force }),
    'double-click': () => element.dblclick({ force }),
    'right-click': () => element.click({ button: 'right', force }),
    hover: () => element.hover({ force }),
    focus: () => element.focus(),
    scroll: () => element.scrollIntoViewIfNeeded(),
    clear: () => element.clear(),
    tick: () => element.check(),
    untick: () => element.uncheck(),
  };
  if (action.do === 'select') return select(session, target, action.value, chain);
  if (action.do === 'fill') {
    const type = await element.evaluate((node: HTMLInputElement) => node.type);
    if (type?.startsWith('select')) return select(session, target, action.value, chain);
    if (type === 'password') session.options.secrets.hidePassword(action.value);
    await fill(session, element, session.resolve(action.value));
    session.typed.add(session.resolve(action.value));
  } else if (action.do === 'press') await element.press(action.key);
  else if (action.do === 'upload') await upload(session, element, fixturePath(session, action.file));
  else if (action.do === 'click' && action.opens) return open(session, target, chain, simple);
  else await simple[action.do]();
  return passed(action, chain);
}

async function actOnPage(session: Session, action: Action): Promise<Outcome> {
  const { page } = session;
  if (action.do === 'open') await page.goto(addressOf(session, action.url).href);
  else if (action.do === 'reload') await page.reload();
  else if (action.do === 'back') await page.goBack();
  else if (action.do === 'forward') await page.goForward();
  else if (action.do === 'press') await page.keyboard.press(action.key);
  else if (action.do === 'pause') await page.waitForTimeout(action.seconds * 1000);
  else if (action.do === 'type') {
    const focused = page.locator('input:focus, textarea:focus, [contenteditable]:focus, iframe:focus');
    if (!(await poll(session, () => focused.count(), Boolean))) {
      return { ...failed('not-found', 'No field has the focus. Name the field to type in.'), vague: true };
    }
    if (await page.locator('[type=password]:focus').count()) session.options.secrets.hidePassword(action.value);
    await page.keyboard.type(session.resolve(action.value));
    session.typed.add(session.resolve(action.value));
  }
  if (action.do === 'open') {
    const front = new URL(session.options.baseUrl ?? '/', page.url()).href;
    session.memory.start ??= page.url();
    if (addressOf(session, action.url).href === front) session.memory.home = page.url();
    else session.memory.home ??= front;
  }
  const isBroken = (action.do === 'open' || action.do === 'reload') && session.status >= 500;
  return isBroken ? failed('unreachable', `${page.url()} answered with status ${session.status}.`) : passed(action);
}

const PURPOSES: Partial<Record<Action['do'], Purpose>> = {
  fill: 'enter',
  clear: 'enter',
  select: 'enter',
  tick: 'tick',
  untick: 'tick',
  upload: 'upload',
  press: 'inspect',
  focus: 'inspect',
};

export const purposeOf = (action: Action): Purpose => PURPOSES[action.do] ?? 'click';

/** "Open the inbox" needs no click where the app starts with it. */
async function isThere(session: Session, target: Target): Promise<boolean> {
  await session.settle('rest');
  const way = await find(session, { ...target, kind: target.kind && 'page' }, 'click');
  if (way.status === 'found' && !way.guessed && !way.partial) return false;
  const { name = '' } = target;
  if (session.isUntouched && (await takeView(session)).goesBy(name)) return true;
  if (way.status === 'found' && way.guessed && session.isUntouched && !target.kind) {
    // The app's own noun is in many an id: "Open the shop" does not mean the "shop info" icon.
    const [best] = rankControls(await sceneOf(session, []), target, 'click');
    const picture = best ? pictureOf(best.thing) : [];
    return picture.length > 0 && !wordsIn(name).some((word) => picture.includes(word) || holdsKin(picture, word));
  }
  if (way.status === 'found') return false;
  const place = await find(
    session,
    target.kind === 'list' || !isWording(target) ? target : { ...target, kind: 'page' },
    'see',
  );
  return place.status === 'found';
}

/** An entry of a list that does nothing itself is opened by the link that it starts with. */
async function wayInto(session: Session, chain: Chain): Promise<Chain> {
  const isInert = await session.locate(chain).evaluate((node: HTMLElement) => {
    const title =
      node.localName === 'li' &&
      getComputedStyle(node).cursor !== 'pointer' &&
      node.querySelector<HTMLElement>('a[href]')?.innerText.trim();
    return !!title && node.innerText.trim().startsWith(title);
  });
  return isInert ? [...chain, { method: 'getByRole', value: 'link' }, { method: 'first' }] : chain;
}

async function asMeant(session: Session, action: Action): Promise<Action> {
  // Of the dropdowns that a description fits, the one with that option is meant.
  const isChoice = action.do === 'select' || (action.do === 'fill' && action.target.kind === 'dropdown');
  if (isChoice && !isWording(action.target))
    return asClick(session, { ...action, do: 'select', target: { ...action.target, alongside: action.value } });
  return asClick(session, action);
}

/** `Select "Welcome" in the inbox` is a click, where the inbox is no dropdown. */
async function asClick(session: Session, action: Action): Promise<Action> {
  if (action.do !== 'select') return action;
  if (action.target.kind) {
    const isMenu = !isWording(action.target) && (await find(session, action.target, 'enter')).status === 'missing';
    const within: Target = { ...action.target, alongside: undefined };
    const entry: Target = { name: action.value, quoted: true, within };
    const isNative = isMenu && (await session.page.locator('select').count()) > 0;
    return isMenu && !isNative ? { do: 'click', target: entry } : action;
  }
  const click: Action = {
    do: 'click',
    target: {
      name: action.value,
      quoted: true,
      hint: 'entry',
      within: { ...action.target, alongside: undefined, kind: 'section' },
    },
  };
  const has = async (target: Target, purpose: Purpose): Promise<boolean> =>
    (await find(session, target, purpose)).status === 'found';
  return !(await has({ ...action.target, kind: 'dropdown' }, 'enter')) && (await has(click.target, 'click'))
    ? click
    : action;
}

export async function act(session: Session, given: Action, locate: Locate, polish?: Polish): Promise<Outcome> {
  // An app that saves a moment later would lose its work to a reload.
  await session.settle(given.do === 'reload' ? 'rest' : 'requests');
  const action = await asMeant(session, given);
  const answer = answerOf(action);
  if (answer && session.openedPrompts && answer === session.lastAnswer)
    return answerQuestion(session, { do: `${answer}-prompt` });
  if (action.do === 'accept-prompt' || action.do === 'dismiss-prompt') return answerQuestion(session, action, polish);
  if (!('target' in action) || !action.target) return actOnPage(session, action);
  if ('unlessThere' in action && (await isThere(session, action.target))) return { status: 'passed', played: [] };
  const opened =
    action.do === 'click' || action.do === 'tick' ? await openMenu(session, action.target, polish) : undefined;
  const kind =
    action.do === 'select'
      ? (action.target.kind ?? 'dropdown')
      : 'unlessThere' in action && action.target.kind === 'list'
        ? 'page'
        : action.target.kind;
  const target: Target = { ...action.target, ...(kind && { kind }), ...(opened && { within: undefined }) };
  const chain = await locate(target, purposeOf(action));
  if (!Array.isArray(chain)) return chain;
  session.isUntouched = false;
  const outcome = await actOnElement(
    session,
    action,
    target,
    action.do === 'click' ? await wayInto(session, chain) : chain,
  );
  return opened && outcome.status === 'passed' ? { ...outcome, played: [opened, ...outcome.played] } : outcome;
}
