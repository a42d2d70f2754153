// The component's page object: members that exist are used, and the missing ones are added after them.
import { meaningOf, type Contract, type Member } from '../contracts.ts';
import { block, camelCase, freeName, indent, paragraphs, wrapChain } from './code.ts';
import type { Element, Parameter } from './elements.ts';

/** A page object as a test receives it. */
export interface Provider {
  fixture: string;
  contract: Contract;
}

interface Wanted {
  words: string[];
  parameters: Parameter[];
  /** In terms of `this.page`. */
  code: string;
  /** A locator that also takes longer names is as good. The run shows that it finds only one element. */
  isLenient: boolean;
}

interface Added {
  name: string;
  parameters: Parameter[];
  statement: string;
  isAction: boolean;
}

const withoutExact = (meaning: string): string => meaning.replace(/,\{exact:true\}|exact:true,/g, '');

const call = (member: Pick<Member, 'name' | 'isMethod'>, args: string[]): string =>
  member.isMethod ? `${member.name}(${args.join(', ')})` : member.name;

export class PageObjectDraft {
  /** `Class.member` for each existing member that is used. */
  readonly reused = new Set<string>();
  readonly own: Provider;
  readonly #others: Provider[];
  readonly #members: Member[];
  readonly #inherited: string[];
  readonly #added: Added[] = [];

  constructor(own: Provider, others: Provider[], inherited: string[]) {
    this.own = own;
    this.#others = others;
    this.#members = [...own.contract.members];
    this.#inherited = inherited;
  }

  get addedNames(): string[] {
    return this.#added.map(({ name }) => name);
  }

  /** The code by which a test gets the element. */
  locator(element: Element, isLenient: boolean): string {
    const wanted = { ...element, words: element.noun, isLenient };
    const args = element.parameters.map(({ argument }) => argument);
    return this.#borrow(wanted) ?? `${this.own.fixture}.${call(this.#ownMember(wanted), args)}`;
  }

  /** The code by which a test does `suffix`, such as `.fill(value)`, to the element. */
  action(verb: string, element: Element, suffix: string, extra: Parameter[] = []): string {
    const parameters = [...element.parameters, ...extra];
    const wanted = { words: [verb, ...element.subject], parameters, code: element.code + suffix, isLenient: true };
    return this.#act(wanted, () => {
      const locator = this.#ownMember({ ...element, words: element.noun, isLenient: true });
      return `this.${call(
        locator,
        element.parameters.map(({ name }) => name),
      )}${suffix}`;
    });
  }

  /** Something that is done to the page as a whole, such as `this.page.goto('/cart')`. */
  pageAction(words: string[], code: string): string {
    return this.#act({ words, code, parameters: [], isLenient: false }, () => code);
  }

  #act(wanted: Wanted, body: () => string): string {
    const args = wanted.parameters.map(({ argument }) => argument);
    return this.#borrow(wanted) ?? `${this.own.fixture}.${call(this.#ownMember(wanted, body), args)}`;
  }

  #find(members: Member[], { code, parameters, isLenient }: Wanted): Member | undefined {
    const meaning = meaningOf(
      code,
      parameters.map(({ name }) => name),
    );
    const takes = ({ signature }: Member): boolean =>
      signature.includes('RegExp') ||
      !signature.includes(':') ||
      !parameters.some(({ argument }) => /^(\/|new RegExp)/.test(argument));
    const usable = members.filter((member) => member.isPublic && takes(member));
    return (
      usable.find((member) => member.meaning === meaning) ??
      (isLenient ? usable.find((member) => member.meaning === withoutExact(meaning)) : undefined)
    );
  }

  /** Another page object's member, unless this one has its own or it is so general that it belongs to any page. */
  #borrow(wanted: Wanted): string | undefined {
    const isGeneral = wanted.parameters.length > 0 && wanted.words.length < 2;
    if (isGeneral || this.#find(this.#members, wanted)) return undefined;
    for (const { fixture, contract } of this.#others) {
      const member = this.#find(contract.members, wanted);
      if (!member) continue;
      this.reused.add(`${contract.name}.${member.name}`);
      return `${fixture}.${call(
        member,
        wanted.parameters.map(({ argument }) => argument),
      )}`;
    }
    return undefined;
  }

  #ownMember(wanted: Wanted, actionBody?: () => string): Member {
    const { contract } = this.own;
    const existing = this.#find(this.#members, wanted);
    if (existing && contract.members.includes(existing)) this.reused.add(`${contract.name}.${existing.name}`);
    if (existing) return existing;
    const { words, parameters, code } = wanted;
    const statement = actionBody ? `await ${actionBody()};` : `return ${code};`;
    const taken = ['page', 'constructor', 'then', ...this.#inherited, ...this.#members.map(({ name }) => name)];
    const name = freeName(camelCase(...words), (each) => taken.includes(each));
    const member = {
      name,
      signature: parameters.map(({ type }) => `: ${type}`).join(),
      isPublic: true,
      isMethod: !!actionBody || parameters.length > 0,
      meaning: meaningOf(
        code,
        parameters.map((parameter) => parameter.name),
      ),
    };
    this.#members.push(member);
    this.#added.push({ name, parameters, statement, isAction: !!actionBody });
    return member;
  }

  #memberLines(isTyped: boolean, knowsLocator: boolean): string[] {
    const page = `this.${this.own.contract.pageMember ?? 'page'}.`;
    const ordered = this.#added.toSorted((a, b) => Number(a.isAction) - Number(b.isAction));
    return paragraphs(
      ...ordered.map(({ name, parameters, statement, isAction }) => {
        const list = parameters.map((each) => (isTyped ? `${each.name}: ${each.type}` : each.name)).join(', ');
        const keyword = isAction ? 'async ' : parameters.length ? '' : 'get ';
        const type = !isTyped ? '' : isAction ? ': Promise<void>' : knowsLocator ? ': Locator' : '';
        return block(`${keyword}${name}(${list})${type} {`, wrapChain(statement.replaceAll('this.page.', page)), '}');
      }),
    );
  }

  newFile(): string {
    const hasLocators = this.#added.some(({ isAction }) => !isAction);
    const body = paragraphs(
      ['readonly page: Page;'],
      block('constructor(page: Page) {', ['this.page = page;'], '}'),
      this.#memberLines(true, true),
    );
    const imports = `import type { ${hasLocators ? 'Locator, ' : ''}Page } from '@playwright/test';`;
    return [imports, '', ...block(`export class ${this.own.contract.name} {`, body, '}'), ''].join('\n');
  }

  /** The new members go in before the closing brace, in the file's own indentation and line ends. */
  extend(text: string): string {
    if (!this.#added.length) return text;
    const { file, end } = this.own.contract;
    const unit = /^(\t| {2,4})(?=[\w#])/m.exec(text)?.[1] ?? '  ';
    const lines = indent(this.#memberLines(/\.[cm]?tsx?$/.test(file), /^import[^;]*\bLocator\b/m.test(text)));
    const indented = lines.map((line) => line.replace(/^(?: {2})+/, (spaces) => unit.repeat(spaces.length / 2)));
    const addition = ['', ...indented, ''].join(text.includes('\r\n') ? '\r\n' : '\n');
    return text.slice(0, end) + addition + text.slice(end);
  }
}
