// Does one deed on the page as it is now, through ordinary operations on elements that it has addressed.
import type { Chain } from '../../locator/chain.ts';
import { addressOfAll } from '../find/address.ts';
import { labelOf } from '../find/controls.ts';
import { firstMatch } from '../find/match.ts';
import { isDialog, isField, type Thing } from '../find/scene.ts';
import { recordTiers } from '../find/tiers.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { kindOf } from '../grammar/nouns.ts';
import type { Operation, Target } from '../operation.ts';
import { unclear, type Outcome, type Problem } from '../outcome.ts';
import type { Session } from '../session.ts';
import { aimOf, controlsFor, textsFor } from './aim.ts';
import { stageOf } from './claims.ts';
import type { Deed } from './deeds.ts';
import { HOME } from './described.ts';
import { entriesFor, fieldFor, fieldsOf, isSearch, pairsIn, type Entry, type Pair } from './entries.ts';
import type { Aim } from './fit.ts';
import { harmOf } from './harm.ts';
import { dialogs } from './kinds.ts';
import { controlOf, isChosen, isInChrome } from './layout.ts';
import { VIEWS } from './named.ts';
import { singular } from './phrases.ts';
import { controlsAfter, menuButtonsFor, waysTo, type Way } from './reveal.ts';
import type { Stage } from './stage.ts';
import { isIn, ownTextOf, selfAndAncestors } from './view.ts';
import { isValue } from './words.ts';

export type Run = (operation: Operation) => Promise<Outcome>;
/** Undefined when it was done. */
export type Result = Promise<Problem | undefined>;

const AN_APP = /^(?:app|application|site|website|ui|tool|portal|console|dashboard|overview)$/;
const lineOf = (stage: Stage, record: Thing): string => {
  const named = stage.view.thingsIn([record]).filter(({ ownsText, use }) => ownsText && use !== 'tick');
  return named.map(ownTextOf).find((text) => /\p{L}/u.test(text)) ?? '';
};

export class Doer {
  readonly #session: Session;
  readonly #run: Run;
  /** A later deed of the sentence sends the form. */
  isSentLater = false;
  /** Nothing has been done to the page for this deed. */
  isUntried = true;

  constructor(session: Session, run: Run) {
    [this.#session, this.#run] = [session, run];
  }

  async do(operation: Operation): Result {
    this.isUntried = false;
    const outcome = await this.#run(operation);
    return outcome.status === 'passed' ? undefined : outcome;
  }

  async stage(): Promise<Stage> {
    await this.#session.settle('rest');
    return stageOf(this.#session);
  }

  /** A control in a record is addressed through the record's name, and not by its place among the others. */
  async #targetFor(stage: Stage, thing: Thing): Promise<Target | undefined> {
    const frame = stage.view.frames.findLast(({ start }) => start <= thing.index);
    const record = isInChrome(thing) ? undefined : stage.recordOf(thing);
    const title = record ? lineOf(stage, record) : '';
    const isOwnName = !!title && thing.text.includes(title);
    const row =
      title && !isOwnName
        ? await firstMatch(this.#session, recordTiers(title), { scope: frame?.chain ?? [] })
        : undefined;
    const own = { ...thing, index: thing.index - (frame?.start ?? 0) };
    const name = isOwnName ? title : labelOf(thing) || thing.text;
    const scopes: Chain[] = [...(row?.count === 1 ? [row.chain] : []), frame?.chain ?? []];
    for (const scope of scopes) {
      const locator = await addressOfAll(this.#session, scope, [own], wordsIn(name));
      if (!locator) continue;
      if (title) this.#session.memory.name(title);
      const kind = isField(thing)
        ? 'field'
        : (['button', 'link', 'tab', 'checkbox'] as const).find((role) => role === thing.role);
      return { locator, ...(name && { name, quoted: true }), ...(kind && { kind }) };
    }
    return undefined;
  }

  async on(stage: Stage, things: Thing[], operationFor: (target: Target) => Operation): Result {
    const [thing, another] = things;
    const target = thing && !another ? await this.#targetFor(stage, thing) : undefined;
    if (target) return this.do(operationFor(target));
    const rivals = things.slice(0, 4).map((each) => this.#session.quote(labelOf(each) || each.text, 40));
    return unclear(
      another ? `It fits ${things.length} elements: ${rivals.join(', ')}.` : 'No element answers to its words.',
    );
  }

  #clickOn(stage: Stage, controls: Thing[], { hints }: Partial<Aim> = {}): Result {
    const opens = hints?.some((hint) => /^(?:open|go|read)$/.test(hint));
    return this.on(stage, controls, (target) => ({ do: 'click', target, ...(opens && { opens }) }));
  }

  /** `mayLook`: the deed says what is wanted and not where it is, so menus may be opened to find it. */
  async click(stage: Stage, aim: Aim, mayLook: boolean = !!aim.verb): Result {
    const controls = controlsFor(stage, aim);
    if (controls.length) return this.#clickOn(stage, controls, aim);
    const texts = textsFor(stage, aim);
    const isOfPart =
      !!aim.parts?.some((word) => word && !VIEWS.has(singular(word)) && !kindOf(word)) &&
      texts.some((text) => !!stage.recordOf(text)?.text.startsWith(text.text) && aim.names.includes(text.text));
    const isRecord = texts.length === 1 && (!!stage.recordOf(texts[0]!) || texts[0]!.tag === 'text');
    if (isRecord && !aim.verb && !aim.kind && !aim.own?.length && !isOfPart) return this.#clickOn(stage, texts, aim);
    const waysOn = (now: Stage): Way[] => waysTo(now, aim).filter((way) => mayLook || way.do === 'hover' || way.isTab);
    // Each way is found anew, on the page as the last one left it.
    for (let [now, at] = [stage, 0]; at < waysOn(now).length; at++) {
      const way = waysOn(now)[at]!;
      const problem = await this.on(now, [way.thing], (target) => ({ do: way.do, target }));
      if (problem) return problem;
      const next = await this.stage();
      const found = controlsAfter(now, way, next, aim);
      if (found.length) return this.#clickOn(next, found);
      if (way.do === 'click' && !way.isMenu) break;
      if (way.isMenu) await this.do({ do: 'press', key: 'Escape' });
      now = way.isMenu ? await this.stage() : next;
    }
    return this.#clickOn(stage, []);
  }

  async fill(stage: Stage, entries: Entry[], sends: boolean): Result {
    const targets: (Target | undefined)[] = [];
    for (const { field } of entries) targets.push(await this.#targetFor(stage, field));
    for (const [at, { field, value }] of entries.entries()) {
      const target = targets[at];
      if (!target) return unclear('No locator singles out its field.');
      const problem = await this.do(
        field.use === 'choice'
          ? { do: 'select', target: { ...target, kind: 'dropdown' }, value }
          : { do: 'fill', target, value },
      );
      if (problem) return problem;
    }
    const last = entries.findLastIndex(({ field }) => field.use === 'field');
    if (!sends || this.isSentLater) return undefined;
    const form = selfAndAncestors(entries[0]!.field).findLast(isDialog);
    const isInForm = selfAndAncestors(entries[0]!.field).some(({ tag }) => tag === 'form');
    if (last >= 0 && (isInForm || !form)) return this.do({ do: 'press', key: 'Enter', target: targets[last] });
    const next = await this.stage();
    const buttons = ['save', 'create', 'confirm'].map((verb) =>
      controlsFor(next, { names: [], words: [], hints: [], verb }),
    );
    return this.#clickOn(next, buttons.find(({ length }) => length) ?? []);
  }

  async enter(stage: Stage, deed: Deed): Result {
    const pairs = pairsIn(stage, deed);
    // "Filter by Failed" and "set the theme to Dark" may name a control, and no text to type.
    const [choice, more] = pairs ?? [];
    const chosen: Aim | undefined =
      choice && !more && /^(?:filter|narrow|set|change|adjust)$/.test(deed.verb)
        ? { names: [choice.value], words: [], hints: choice.words }
        : undefined;
    const offers = chosen ? controlsFor(stage, chosen).filter((one) => !harmOf(one) && stage.isFree(one)) : [];
    const isOffered = offers.length > 0;
    const entries = pairs && entriesFor(stage, pairs);
    const isTyped = entries && !(isOffered && deed.kind === 'search' && !deed.words.some(({ quoted }) => quoted));
    if (!isTyped && isOffered) return this.#clickOn(stage, offers);
    if (!isTyped && chosen && waysTo(stage, chosen).some(({ thing }) => thing.menu))
      return this.click(stage, chosen, true);
    if (entries) return this.fill(stage, entries, deed.kind === 'search' && isSearch(entries[0]!.field));
    if (pairs && deed.verb === 'rename') return this.create(stage, deed, pairs);
    const [search, another] = deed.kind === 'search' && !pairs ? fieldsOf(stage).filter(isSearch) : [];
    if (search && !another && !deed.words.length)
      return this.on(stage, [search], (target) => ({ do: 'press', key: 'Enter', target }));
    if (deed.kind === 'enter' && pairs) return unclear('No field answers to its words.');
    // "Change to Dark" names a control. "Rename Dune" names a record, and needs a control that offers the deed.
    const aim = aimOf(stage, deed);
    const isOfRecord =
      deed.kind === 'enter' && deed.words[0]?.key !== 'to' && textsFor(stage, aim).some((text) => !stage.isFree(text));
    return this.click(stage, deed.words.some(isValue) && !isOfRecord ? { ...aim, verb: undefined } : aim);
  }

  /** "Add a folder called Notes": the field is there, or a control that answers to the verb brings it up. */
  async create(stage: Stage, deed: Deed, pairs: Pair[]): Result {
    const isList = deed.kind === 'create' && pairs.length > 1 && pairs.slice(1).every(({ words }) => !words.length);
    for (const own of isList ? pairs.map((pair) => [pair]) : [pairs]) {
      let now = own[0] === pairs[0] ? stage : await this.stage();
      const aim = aimOf(now, {
        ...deed,
        words: deed.words.filter((word) => !own.some(({ value }) => value.includes(word.text) && word.text.length > 1)),
      });
      const opener = { ...aim, words: deed.kind === 'login' ? [] : aim.words.slice(0, 2) };
      const found = deed.verb === 'rename' ? undefined : entriesFor(now, own);
      const ready = found?.some(({ field }) => isSearch(field)) ? undefined : found;
      if (!ready) {
        const problem = await this.click(now, opener);
        if (problem) return problem;
        now = await this.stage();
      }
      const entries =
        ready ??
        entriesFor(
          now,
          own.map((pair) => (deed.verb === 'rename' ? { ...pair, words: ['name'] } : pair)),
        );
      const problem = entries ? await this.fill(now, entries, true) : unclear('No field answers to its words.');
      if (problem) return problem;
    }
    return undefined;
  }

  async tick(stage: Stage, deed: Deed): Result {
    const aim = aimOf(stage, deed);
    // In "tick the active chore", the word picks the chore.
    const state = aim.words
      .slice(-1)
      .concat(aim.words.filter((word) => word === 'off'))
      .filter((word) => /^(?:done|complete|completed|finished|active|incomplete|undone|off)$/.test(word));
    const isUndone =
      deed.kind === 'untick' || (deed.verb === 'mark' && /^(?:active|incomplete|undone)$/.test(state[0] ?? ''));
    const own = { ...aim, words: aim.words.filter((word) => !state.includes(word)) };
    const isOtherMark = deed.verb === 'mark' && !state.length;
    const labelled = isOtherMark ? [] : controlsFor(stage, own, ['tick']);
    const records = isOtherMark ? [] : textsFor(stage, own).flatMap((text) => stage.recordOf(text) ?? []);
    const boxes = labelled.length
      ? labelled
      : stage.view.scene.things.filter((thing) => thing.use === 'tick' && isIn(thing, records));
    if (boxes.length) return this.on(stage, boxes, (target) => ({ do: isUndone ? 'untick' : 'tick', target }));
    if (deed.verb === 'check') {
      const [tab, another] = aim.kind === 'tab' ? controlsFor(stage, aim) : [];
      return tab && !another && !isChosen(tab) ? this.#clickOn(stage, [tab]) : this.look(stage, deed);
    }
    // With no box, a control must offer the very deed: "Mark as read", "Disable".
    const outcome = deed.verb === 'mark' || (state.length && !isUndone) ? aim.words.at(-1) : undefined;
    return this.click(stage, { ...aim, verb: outcome ?? deed.verb });
  }

  /** Looking does nothing, but what it names must be there. */
  look({ view, surroundings }: Stage, { verb, words }: Deed): Problem | undefined {
    for (const { text } of words.filter(isValue).reverse()) surroundings.memory.name(text);
    const missing = words.find((word) => word.type === 'name' && !view.saying(word.text).length);
    const isClaim =
      words.some(({ key }) => /^(?:is|are|that|whether|has|shows|no|(?:dis)?appear(?:s|ed)?|gone)$/.test(key)) ||
      (/^(?:see|notice|observe|note|watch)$/.test(verb) && !words.every(({ type }) => type === 'name'));
    return missing || isClaim
      ? unclear(missing ? `The page does not show ${this.#session.quote(missing.text)}.` : 'It holds a claim.')
      : undefined;
  }

  async go(stage: Stage, deed: Deed): Result {
    const address = deed.words.find(({ text, quoted }) => quoted && /^(?:\/|https?:\/\/)/.test(text));
    if (address) return this.do({ do: 'open', url: address.text });
    const aim = aimOf(stage, deed);
    const { view, surroundings } = stage;
    const terms = wordsIn([...aim.names, ...aim.words].join(' '));
    const isApp =
      terms.some((word) => HOME.has(word) || (AN_APP.test(word) && view.goesBy(terms.join(' ')))) &&
      !deed.words.some(({ quoted }) => quoted);
    const controls = controlsFor(stage, aim);
    const isStart =
      this.#session.isUntouched && /^(?:open|launch|bring|load|visit|start|go|browse|navigate)$/.test(deed.verb);
    const isNowhere = !controls.length && !textsFor(stage, aim).length;
    if (isStart && isNowhere && view.goesBy(terms.join(' '))) return undefined;
    if (isApp && (!controls.length || terms.some((word) => HOME.has(word)))) return this.do({ do: 'open', url: '' });
    const isBack = deed.verb === 'return' || aim.words.includes('back');
    if (isBack && !controls.length && !aim.names.length && aim.words.some((word) => /^(?:list|inbox)$/.test(word)))
      return view.url === surroundings.memory.start ? undefined : this.do({ do: 'back' });
    return this.#openMenu(stage, aim) ?? this.click(stage, aim, true);
  }

  /** "The menu" is the one that the test opened last, or the only one. Undefined when the deed is about no menu. */
  #openMenu(stage: Stage, aim: Aim): Result | undefined {
    const buttons = controlsFor(stage, aim).length ? [] : menuButtonsFor(stage, aim);
    return buttons.length ? this.#clickOn(stage, buttons) : undefined;
  }

  async #leaveDialog(stage: Stage): Result {
    const ways = ['close', 'cancel'].map((verb) => controlsFor(stage, { names: [], words: [], hints: [], verb }));
    const buttons = ways.find(({ length }) => length === 1);
    const problem = await (buttons ? this.#clickOn(stage, buttons) : this.do({ do: 'press', key: 'Escape' }));
    const next = await this.stage();
    return problem ?? (dialogs(next, next.view.page).length ? unclear('The dialog is still open.') : undefined);
  }

  /** To read a record is to open it, if it is only listed. */
  #read(stage: Stage, deed: Deed): Result | Problem | undefined {
    const aim = aimOf(stage, deed);
    const [text, another] = deed.verb === 'read' ? textsFor(stage, aim) : [];
    const isListed = text && !another && stage.isWayTo(text) && !stage.openRegion(ownTextOf(text));
    return isListed && controlOf(text) ? this.click(stage, aim) : this.look(stage, deed);
  }

  async carryOut(stage: Stage, deed: Deed): Result {
    const aim = (): Aim => aimOf(stage, deed);
    switch (deed.kind) {
      case 'look':
        return this.#read(stage, deed);
      case 'go':
        return this.go(stage, deed);
      case 'tick':
      case 'untick':
        return this.tick(stage, deed);
      case 'enter':
      case 'search':
        return this.enter(stage, deed);
      case 'choose': {
        const pairs = pairsIn(stage, deed);
        const entries = pairs && entriesFor(stage, pairs);
        return entries?.every(({ field }) => field.use === 'choice')
          ? this.fill(stage, entries, false)
          : this.click(stage, aim(), true);
      }
      case 'login': {
        const pairs = pairsIn(stage, deed)?.map((pair, at) => ({
          ...pair,
          words: at ? ['password'] : ['username', 'email', 'name'],
        }));
        return pairs?.length === 2 ? this.create(stage, deed, pairs) : this.click(stage, aim());
      }
      case 'create': {
        const pairs = pairsIn(stage, deed);
        const isOnPage =
          !!pairs &&
          stage.view.saying(pairs[0]!.value).some((thing) => stage.recordOf(thing)) &&
          controlsFor(stage, aim()).length > 0;
        return pairs && !isOnPage && deed.words.some(isValue)
          ? this.create(stage, deed, pairs)
          : this.click(stage, aim());
      }
      default:
        return this.#point(stage, deed, aim());
    }
  }

  #point(stage: Stage, deed: Deed, aim: Aim): Result {
    const { verb } = deed;
    if (verb === 'hover' || verb === 'double-click' || verb === 'right-click') {
      const texts = textsFor(stage, aim);
      return this.on(stage, texts.length ? texts : controlsFor(stage, aim), (target) => ({ do: verb, target }));
    }
    const isClosing = /^(?:close|dismiss)$/.test(verb) && !aim.names.some((name) => name.length > 1);
    const isOfDialog = aim.words.every((word) =>
      /^(?:dialog|window|viewer|editor|form|prompt|box|corner)$/.test(kindOf(word) ?? word),
    );
    if (isClosing && isOfDialog && !controlsFor(stage, aim).length && dialogs(stage, stage.view.page).length)
      return this.#leaveDialog(stage);
    const isSearching = verb === 'use' && aim.words.some((word) => /^(?:search|filter)$/.test(word));
    if (isSearching && pairsIn(stage, { ...deed, kind: 'search' }))
      return this.enter(stage, { ...deed, kind: 'search' });
    const field =
      /^(?:clear|empty)$/.test(verb) && aim.words.length && !controlsFor(stage, aim).length
        ? fieldFor(stage, aim.words, '')
        : undefined;
    return field
      ? this.on(stage, [field], (target) => ({ do: 'clear', target }))
      : (this.#openMenu(stage, aim) ?? this.click(stage, aim, !!aim.verb || aim.words.includes('menu')));
  }
}
