// The plan's page object, and a class for each row, dialog or navigation that the plan works in.
import type { Contract, Member } from '../contracts.ts';
import { ClassDraft, findMember, type Wanted } from './class-draft.ts';
import { block, indent, paragraphs, pascalCase, wordsOf } from './code.ts';
import { namesApart } from './differences.ts';
import type { Element, Parameter } from './elements.ts';
import { helpersFor } from './helpers.ts';

/** A page object as a test receives it. */
export interface Provider {
  fixture: string;
  contract: Contract;
}

/** One thing that is done to an element, such as `.fill(title)`. */
export interface Deed {
  words: string[];
  element: Element;
  suffix: string;
  extra: Parameter[];
}

type Passing = 'name' | 'argument';

const call = (member: Member, parameters: Parameter[], passing: Passing): string =>
  member.isMethod ? `${member.name}(${parameters.map((each) => each[passing]).join(', ')})` : member.name;

const locating = (element: Element, isLenient: boolean): Wanted => ({
  ...element,
  words: element.noun,
  otherNames: (rival) => namesApart(element.noun, element.traits, rival),
  isLenient,
});

const doing = ({ words, element, suffix, extra }: Deed): Wanted => ({
  words,
  otherNames: (rival) => [
    // The nouns `saveButton` and `saveLink` are the locators'.
    ...namesApart(
      words,
      element.traits.filter(({ isRole }) => !isRole),
      rival,
    ),
    ...(suffix === '.click()' ? [['click', ...element.noun]] : []),
  ],
  parameters: [...element.parameters, ...extra],
  code: element.code + suffix,
  isLenient: true,
});

export class PageObjectDraft {
  /** `Class.member` for each existing member that is used. */
  readonly reused = new Set<string>();
  readonly own: Provider;
  readonly #others: Provider[];
  readonly #contracts: Contract[];
  readonly #page: ClassDraft;
  readonly #components = new Map<string, ClassDraft>();

  constructor(own: Provider, others: Provider[], inherited: string[], contracts: Contract[]) {
    this.own = own;
    this.#others = others;
    this.#contracts = contracts;
    this.#page = new ClassDraft(own.contract, inherited, this.reused);
  }

  get #classes(): ClassDraft[] {
    return [this.#page, ...this.#components.values()];
  }

  /** As `Class.member`. */
  get addedNames(): string[] {
    return this.#classes.flatMap(({ contract, added }) => added.map(({ name }) => `${contract.name}.${name}`));
  }

  /** The code by which a test gets the element. */
  locator(element: Element, isLenient: boolean): string {
    return (
      this.#borrow(locating(element, isLenient)) ??
      `${this.own.fixture}.${this.#reach(element, isLenient, 'argument').path}`
    );
  }

  /** The code by which a test does one thing. */
  action(deed: Deed): string {
    const wanted = doing(deed);
    const borrowed = this.#borrow(wanted);
    if (borrowed) return borrowed;
    const { element, suffix } = deed;
    const part = findMember(this.#page.members, wanted) ? undefined : this.#partOf(element, 'argument');
    if (!part) {
      const member = this.#page.action(wanted, () => [`this.${this.#reach(element, true, 'name').path}${suffix}`]);
      return `${this.own.fixture}.${call(member, wanted.parameters, 'argument')}`;
    }
    const { component, inner, path } = part;
    const words = inner ? deed.words : deed.words.slice(0, 1);
    const inside = doing({ ...deed, words, element: inner ?? { ...element, code: 'this.root', parameters: [] } });
    const member = component.action(inside, () => [
      `this.${inner ? call(component.getter(locating(inner, true)), inner.parameters, 'name') : 'root'}${suffix}`,
    ]);
    return `${this.own.fixture}.${path}.${call(member, inside.parameters, 'argument')}`;
  }

  /** The calls by which a test does several things for one purpose: one, unless each has its method already. */
  intent(words: string[], deeds: Deed[]): string[] {
    const all = deeds.flatMap((deed) => doing(deed).parameters);
    const parameters = all.filter((one, at) => all.findIndex(({ name }) => name === one.name) === at);
    const otherNames = (rival: string = ''): string[][] => {
      const fields = deeds.filter(({ extra }) => extra.length).map(({ element }) => element.subject.join(' '));
      const added = fields.filter((field) => !wordsOf(field).every((word) => wordsOf(rival).includes(word)));
      return [
        ...added.map((field) => [...words, 'with', field]),
        ...(fields.length ? [[...words, 'with only', fields.join(' and ')]] : []),
      ];
    };
    const flat = { words, otherNames, parameters, code: deeds.map((deed) => doing(deed).code).flat(), isLenient: true };
    const borrowed = this.#borrow(flat);
    if (borrowed) return [borrowed];
    const known = [this.own, ...this.#others].flatMap(({ contract }) => contract.members);
    const isClash = all.some((one) =>
      parameters.some(({ name, argument }) => name === one.name && argument !== one.argument),
    );
    const isWritten = findMember(this.#page.members, flat) !== undefined;
    if (!isWritten && (isClash || deeds.every((deed) => findMember(known, doing(deed)))))
      return deeds.map((deed) => this.action(deed));
    const reached = isWritten
      ? []
      : deeds.map(({ element, suffix }) => ({ ...this.#reach(element, true, 'name'), suffix }));
    const wanted = isWritten ? flat : { ...flat, code: reached.map(({ code, suffix }) => code + suffix) };
    const member = this.#page.action(wanted, () => reached.map(({ path, suffix }) => `this.${path}${suffix}`));
    return [`${this.own.fixture}.${call(member, parameters, 'argument')}`];
  }

  /** The code by which a test opens an address. A member that exists for this very address comes first. */
  open({ fixed, general = fixed }: { fixed: Wanted; general?: Wanted }): string {
    const isKnown = [this.own, ...this.#others].some(({ contract }) => findMember(contract.members, fixed));
    const wanted = isKnown ? fixed : general;
    const borrowed = this.#borrow(wanted);
    if (borrowed) return borrowed;
    const member = this.#page.action(wanted, () => [wanted.code].flat());
    return `${this.own.fixture}.${call(member, wanted.parameters, 'argument')}`;
  }

  /** The way from the page object to an element, and what that comes to. */
  #reach(element: Element, isLenient: boolean, passing: Passing): { path: string; code: string } {
    const wanted = locating(element, isLenient);
    const part = findMember(this.#page.members, wanted) ? undefined : this.#partOf(element, passing);
    if (!part) return { path: call(this.#page.getter(wanted), element.parameters, passing), code: element.code };
    const { component, inner, path, code } = part;
    const member = inner && component.getter(locating(inner, isLenient));
    const last = (how: Passing): string => (member ? call(member, inner.parameters, how) : 'root');
    return { path: `${path}.${last(passing)}`, code: `${code}.${last('name')}` };
  }

  /** Undefined for an element that is in no component, or whose class would have another class's name. */
  #partOf(
    { part }: Element,
    passing: Passing,
  ): { component: ClassDraft; inner?: Element; path: string; code: string } | undefined {
    if (!part) return undefined;
    const { name: owner, file } = this.own.contract;
    const name = pascalCase(owner.replace(/Page\d*$/, ''), part.kind);
    const existing = this.#contracts.find((each) => each.name === name);
    if (existing && (existing.file !== file || !existing.members.some((member) => member.name === 'root')))
      return undefined;
    const contract = existing ?? { name, file, isDefaultExport: false, needsOnlyPage: false, members: [], end: 0 };
    const component = this.#components.get(name) ?? new ClassDraft(contract, [], this.reused);
    this.#components.set(name, component);
    const code = `new ${name}(${part.scope.code})`;
    const accessor = this.#page.getter({ ...locating(part.scope, false), code }, name);
    return { component, inner: part.inner, path: call(accessor, part.scope.parameters, passing), code };
  }

  /** Another page object's member, unless this one has its own or it is so general that it belongs to any page. */
  #borrow(wanted: Wanted): string | undefined {
    const isGeneral = wanted.parameters.length > 0 && wanted.words.length < 2 && !Array.isArray(wanted.code);
    if (isGeneral || findMember(this.#page.members, wanted)) return undefined;
    for (const { fixture, contract } of this.#others) {
      const member = findMember(contract.members, wanted);
      if (!member) continue;
      this.reused.add(`${contract.name}.${member.name}`);
      return `${fixture}.${call(member, wanted.parameters, 'argument')}`;
    }
    return undefined;
  }

  /** What follows the page object in its file: new components, and the helpers that any new member calls. */
  #tail(text: string, isTyped: boolean, isExported: boolean): string[] {
    const classes = [...this.#components.values()]
      .filter(({ contract }) => !contract.end)
      .map((component) => {
        const body = paragraphs(
          isTyped ? ['readonly root: Locator;'] : [],
          block(`constructor(root${isTyped ? ': Locator' : ''}) {`, ['this.root = root;'], '}'),
          component.lines(isTyped, true),
        );
        return block(`${isExported ? 'export ' : ''}class ${component.contract.name} {`, body, '}');
      });
    const code = this.#classes.flatMap((each) => each.lines(false, false));
    return paragraphs(...classes, ...helpersFor(code, text, isTyped));
  }

  newFile(): string {
    const hasLocators = this.#page.added.some(({ type }) => type);
    const body = paragraphs(
      ['readonly page: Page;'],
      block('constructor(page: Page) {', ['this.page = page;'], '}'),
      this.#page.lines(true, true),
    );
    const imports = `import type { ${hasLocators ? 'Locator, ' : ''}Page } from '@playwright/test';`;
    const page = block(`export class ${this.own.contract.name} {`, body, '}');
    return `${paragraphs([imports], page, this.#tail('', true, true)).join('\n')}\n`;
  }

  /** New members go in before the closing brace of their class, in the file's own indentation and line ends. */
  extend(text: string): string {
    const unit = /^(\t| {2,4})(?=[\w#])/m.exec(text)?.[1] ?? '  ';
    const eol = text.includes('\r\n') ? '\r\n' : '\n';
    const inStyle = (lines: string[]): string =>
      ['', ...lines, '']
        .map((line) => line.replace(/^(?: {2})+/, (spaces) => unit.repeat(spaces.length / 2)))
        .join(eol);
    const isTyped = /\.[cm]?tsx?$/.test(this.own.contract.file);
    const knowsLocator = /^import[^;]*\bLocator\b/m.test(text);
    const extended = this.#classes
      .filter(({ contract, added }) => contract.end && added.length)
      .sort((a, b) => b.contract.end - a.contract.end)
      .reduce((result, each) => {
        const { end } = each.contract;
        return result.slice(0, end) + inStyle(indent(each.lines(isTyped, knowsLocator))) + result.slice(end);
      }, text);
    const tail = this.#tail(text, isTyped, /^export /m.test(text));
    if (!tail.length) return extended;
    const lacksLocator = !knowsLocator && tail.some((line) => line.includes('root: Locator'));
    const imported = lacksLocator
      ? extended.replace(/^(?=import )|^(?=export )/m, `import type { Locator } from '@playwright/test';${eol}`)
      : extended;
    return imported + (imported.endsWith('\n') ? '' : eol) + inStyle(tail);
  }
}
