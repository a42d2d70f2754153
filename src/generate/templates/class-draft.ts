// One class, new or not: members that exist are used, and the missing ones are added after them.
import { meaningOf, type Contract, type Member } from '../contracts.ts';
import { block, camelCase, freeName, paragraphs, wrapChain } from './code.ts';
import type { Parameter } from './elements.ts';
import { PATTERN_HELPER } from './helpers.ts';

export interface Wanted {
  words: string[];
  /** For when its name is taken, best first. `rival` is the meaning of the member that has it. */
  otherNames?: (rival: string | undefined) => string[][];
  parameters: Parameter[];
  /** What it comes to, in terms of `this.page` or `this.root`. Several expressions are done in order. */
  code: string | string[];
  /** A locator that also takes longer names is as good. The run shows that it finds only one element. */
  isLenient: boolean;
}

interface Added {
  name: string;
  parameters: Parameter[];
  statements: string[];
  /** Absent for an action. */
  type?: string;
}

const withoutExact = (meaning: string): string => meaning.replace(/,\{exact:true\}|exact:true,/g, '');

const meaningFor = ({ code, parameters }: Wanted): string =>
  [code]
    .flat()
    .map((each) =>
      meaningOf(
        each,
        parameters.map(({ name }) => name),
      ),
    )
    .join(';');

export function findMember(members: Member[], wanted: Wanted): Member | undefined {
  const meaning = meaningFor(wanted);
  const hasPattern = wanted.parameters.some(
    ({ argument }) => /^(\/|new RegExp)/.test(argument) || PATTERN_HELPER.test(argument),
  );
  const takes = ({ signature }: Member): boolean =>
    signature.includes('RegExp') || !signature.includes(':') || !hasPattern;
  const usable = members.filter((member) => member.isPublic && takes(member));
  return (
    usable.find((member) => member.meaning === meaning) ??
    (wanted.isLenient ? usable.find((member) => member.meaning === withoutExact(meaning)) : undefined)
  );
}

export class ClassDraft {
  readonly contract: Contract;
  readonly members: Member[];
  readonly added: Added[] = [];
  readonly #inherited: string[];
  readonly #reused: Set<string>;

  /** `reused` gains `Class.member` for each existing member that is used. */
  constructor(contract: Contract, inherited: string[], reused: Set<string>) {
    this.contract = contract;
    this.members = [...contract.members];
    this.#inherited = inherited;
    this.#reused = reused;
  }

  /** A member that gives a locator or, with `type`, a component. */
  getter(wanted: Wanted, type: string = 'Locator'): Member {
    return this.#existing(wanted) ?? this.#add(wanted, [`return ${String(wanted.code)};`], type);
  }

  /** `body` gives the calls to await. It is asked only when the member is missing. */
  action(wanted: Wanted, body: () => string[]): Member {
    return (
      this.#existing(wanted) ??
      this.#add(
        wanted,
        body().map((call) => `await ${call};`),
      )
    );
  }

  #existing(wanted: Wanted): Member | undefined {
    const member = findMember(this.members, wanted);
    if (member && this.contract.members.includes(member)) this.#reused.add(`${this.contract.name}.${member.name}`);
    return member;
  }

  #add(wanted: Wanted, statements: string[], type?: string): Member {
    const { words, parameters } = wanted;
    const taken = ['page', 'root', 'constructor', 'then', ...this.#inherited, ...this.members.map(({ name }) => name)];
    // A method may have a reserved word for its name, as in `delete()`.
    const liked = camelCase(...words).replace(/^(delete|continue|export|import|return)Element$/, '$1');
    const rival = this.members.find((member) => member.name === liked);
    const others = (wanted.otherNames?.(rival?.meaning) ?? []).map((each) => camelCase(...each));
    const isTaken = (each: string): boolean => taken.includes(each);
    const name = [liked, ...others].find((each) => !isTaken(each)) ?? freeName(liked, isTaken);
    const signature = parameters.map((parameter) => `: ${parameter.type}`).join();
    const member = {
      name,
      signature,
      isPublic: true,
      isMethod: !type || parameters.length > 0,
      meaning: meaningFor(wanted),
    };
    this.members.push(member);
    this.added.push({ name, parameters, statements, type });
    return member;
  }

  /** The added members, locators first. */
  lines(isTyped: boolean, knowsLocator: boolean): string[] {
    const page = `this.${this.contract.pageMember ?? 'page'}.`;
    return paragraphs(
      ...this.added
        .toSorted((a, b) => Number(!a.type) - Number(!b.type))
        .map(({ name, parameters, statements, type }) => {
          const list = parameters.map((each) => (isTyped ? `${each.name}: ${each.type}` : each.name)).join(', ');
          const keyword = !type ? 'async ' : parameters.length ? '' : 'get ';
          const result = !isTyped || (type === 'Locator' && !knowsLocator) ? '' : `: ${type ?? 'Promise<void>'}`;
          const body = statements.flatMap((statement) => wrapChain(statement.replaceAll('this.page.', page)));
          return block(`${keyword}${name}(${list})${result} {`, body, '}');
        }),
    );
  }
}
