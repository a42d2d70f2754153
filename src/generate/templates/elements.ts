// A verified locator as a member of a page object: its name, and which of its words are data that the test passes in.
import { isNested, isPattern, type Chain, type LinkValue, type Pattern } from '../../locator/chain.ts';
import { wordsBehind } from '../../steps/find/wording.ts';
import { isCheck, isControl, type Kind, type Operation, type Target } from '../../steps/operation.ts';
import { camelCase, freeName, hasVariable, literal, patternCode, textCode, wordsOf } from './code.ts';
import { splitAtComponent } from './components.ts';
import { traitsOf, type Trait } from './differences.ts';
import { fieldNoun, purposeOf, signName } from './naming.ts';

export interface Parameter {
  name: string;
  type: string;
  /** What the test passes, as code. */
  argument: string;
}

export interface Element {
  /** The words for a member that gives the element, and for one that acts on it. */
  noun: string[];
  subject: string[];
  /** What may tell it from another element of the same name. */
  traits: Trait[];
  /** Starts with `this.page` or, in a component, with `this.root`. */
  code: string;
  parameters: Parameter[];
  /** Its own name is one of the parameters. */
  isData: boolean;
  /** The component that it is in. Without `inner`, it is the component itself. */
  part?: { kind: string; scope: Element; inner?: Element };
}

const RECORDS: Record<string, string> = { row: 'row', item: 'item', card: 'card', cell: 'cell', surroundings: 'item' };
const SAYINGS = [undefined, 'heading', 'main heading', 'page', 'image'];

/** A row is chosen by its data, and a text that is looked for is an expected value. Both belong in the test. */
function isData({ name, kind, quoted, hint = '', reported }: Target, isSought: boolean): boolean {
  if (!name) return false;
  if (reported || (quoted && (!kind || kind === 'section' || kind === 'page') && /^\w+$/.test(hint))) return true;
  if (hasVariable(name) || kind === 'option' || (kind && kind in RECORDS)) return true;
  return isSought && SAYINGS.includes(kind) && (quoted === true || /^\p{Lu}/u.test(name));
}

function mentions(value: string | Pattern, name: string): boolean {
  if (typeof value === 'string') return value === name;
  if (wordsBehind(value)?.words === name) return true;
  const pattern = new RegExp(value.regex, value.flags);
  return pattern.test(name) && !pattern.test('zq');
}

const scopesOf = ({ within }: Target): Target[] => (within ? [...scopesOf(within), within] : []);

function placeWord({ position }: Target): string {
  if (position === undefined) return '';
  return position < 0
    ? 'last'
    : (['first', 'second', 'third', 'fourth', 'fifth'][position] ?? `number ${position + 1}`);
}

function namesFor(
  target: Target,
  chain: Chain,
  isOwnData: boolean,
  operation: Operation,
): Pick<Element, 'noun' | 'subject'> {
  const role = chain.findLast(({ method }) => method === 'getByRole')?.value;
  const roleWord = typeof role === 'string' && chain.at(-1)?.method === 'getByRole' ? role : '';
  const found = /^(textbox|searchbox|spinbutton)$/.test(roleWord) ? 'field' : roleWord.replace('combobox', 'dropdown');
  const isTyped = 'do' in operation && (operation.do === 'fill' || operation.do === 'clear');
  const kind =
    (target.kind === 'item' && target.hint) ||
    (target.kind === 'surroundings' ? 'item' : target.kind) ||
    found ||
    (isTyped ? 'field' : '');
  const isEntry = kind === 'field' && !isOwnData && (target.name !== undefined || target.locator !== undefined);
  const name = isOwnData
    ? ''
    : isEntry
      ? fieldNoun(target)
      : wordsOf(target.name ?? '').length
        ? (target.name ?? '')
        : purposeOf(target).join(' ') || signName(target);
  const first = target.position === undefined && chain.at(-1)?.method === 'first' ? 'first ' : '';
  const text = first + (chain.some(({ options }) => options?.exact) ? 'text' : 'text matching');
  const scope = target.within;
  const isBare = !name && scope;
  const owner = isBare ? (RECORDS[scope.kind ?? ''] ?? scope.name ?? scope.kind ?? '') : '';
  const own =
    name || kind
      ? [name, name.toLowerCase().endsWith(kind) ? '' : kind]
      : [isOwnData ? (!isCheck(operation) && target.hint) || text : 'element'];
  const isList = isCheck(operation) && operation.check === 'count' && !!kind && !isOwnData;
  const noun = [placeWord(target), owner, ...own].filter(Boolean);
  return {
    noun: isList ? [...noun.slice(0, -1), noun.at(-1)!.replace(/x$/, 'xe').replace(/s?$/, 's')] : noun,
    subject: name && (isControl(target.kind) || !target.kind) ? [placeWord(target), name] : noun,
  };
}

function describe(
  operation: Operation,
  target: Target,
  chain: Chain,
  start: 'page' | 'root',
  taken: Parameter[] = [],
): Element {
  const isSought = isCheck(operation) && (operation.check === 'visible' || operation.check === 'count');
  const data = [...scopesOf(target), target]
    .flatMap((each) => (each.otherwise?.name ? [each, each.otherwise] : each))
    .filter((each) => isData(each, isSought && each === target));
  const parameters: Parameter[] = [];
  const used = new Set<Target>();

  const valueCode = (value: LinkValue, canBeData: boolean): string => {
    if (isNested(value)) return chainCode(value.chain, start === 'page' ? 'this.page' : 'this.root.page()');
    if (typeof value !== 'string' && !isPattern(value)) return String(value);
    const source = canBeData ? data.find(({ name = '' }) => mentions(value, name)) : undefined;
    const argument = isPattern(value) ? patternCode(value) : textCode(value);
    if (!source && !hasVariable(isPattern(value) ? value.regex : value))
      return isPattern(value) ? argument : literal(value);
    if (source) used.add(source);
    const known = parameters.find((parameter) => parameter.argument === argument);
    if (known) return known.name;
    const wanted =
      source && source !== target && source !== target.otherwise
        ? camelCase(RECORDS[source.kind ?? ''] ?? source.hint ?? 'scope')
        : source?.kind
          ? 'name'
          : 'text';
    const name = freeName(wanted, (each) => [...taken, ...parameters].some((parameter) => parameter.name === each));
    parameters.push({ name, type: canBeData ? 'string | RegExp' : 'string', argument });
    return name;
  };

  const chainCode = (links: Chain, receiver: string): string => {
    const calls = links.map(({ method, value, options = {} }) => {
      const isWords = !['getByRole', 'locator', 'frameLocator'].includes(method);
      const args = value === undefined ? [] : [valueCode(value, isWords)];
      const fields = Object.entries(options).map(([key, option]) => {
        const code = valueCode(option, true);
        return code === key ? key : `${key}: ${code}`;
      });
      return `.${method}(${[...args, ...(fields.length ? [`{ ${fields.join(', ')} }`] : [])].join(', ')})`;
    });
    return receiver + calls.join('');
  };

  const code = chainCode(chain, `this.${start}`);
  const own = target.otherwise && used.has(target.otherwise) ? target.otherwise : target;
  const names = namesFor(own, chain, used.has(own), operation);
  return { ...names, traits: traitsOf(chain, code), code, parameters, isData: used.has(own) };
}

/** `components` are the kinds that get a class of their own. */
export function describeElement(operation: Operation, target: Target, chain: Chain, components: Set<string>): Element {
  const element = describe(operation, target, chain, 'page');
  const split = splitAtComponent(target, chain);
  if (!split || !components.has(split.kind)) return element;
  const { kind, length } = split;
  const isRecord = kind in RECORDS;
  const holder: Target = isRecord
    ? { ...split.scope, ...split.scope.otherwise, kind: kind as Kind, hint: undefined, otherwise: undefined }
    : split.scope;
  const found = describe({ do: 'click', target: holder }, holder, chain.slice(0, length), 'page');
  const scope = { ...found, noun: isRecord && found.isData ? [kind] : found.noun };
  const outside = (one: Target): Target => ({
    ...one,
    within: one.within && one.within !== split.scope ? outside(one.within) : undefined,
  });
  const inner =
    length < chain.length
      ? describe(operation, outside(target), chain.slice(length), 'root', scope.parameters)
      : undefined;
  return { ...element, part: { kind, scope, inner } };
}
