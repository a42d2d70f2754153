import { DATA_ROLES, DATA_TAGS } from './attributes.ts';
import { isNested, isPattern, type Chain, type Link, type LinkValue } from './chain.ts';
import { entersFrame, picksByPosition, takesSelectorText } from './methods.ts';
import { parseSelector } from './parse-selector.ts';
import { selectorText, type LocatorStep, type Token } from './step.ts';

const ANYTHING: Link = { method: 'locator', value: '*' };

export const isPositionLink = ({ method }: Link): boolean => picksByPosition(method);
const leavesSubtree = ({ method, value }: Link): boolean =>
  method === 'owner' ||
  (method === 'locator' &&
    typeof value === 'string' &&
    /^(xpath=)?(\.\/)?(\.\.|(ancestor|parent|following|preceding)[\w-]*::)|^(:scope)?\s*[+~]/.test(value));

/** A stretch of a chain that only goes down, within one document. */
export interface Segment {
  start: number;
  /** One past its last link. */
  end: number;
  /** The chain that leads to its document; empty for the page itself. */
  frame: Chain;
  endsInFrame: boolean;
}

export function segmentsOf(chain: Chain): Segment[] {
  const segments: Segment[] = [];
  let start = 0;
  let frame: Chain = [];
  chain.forEach((link, index) => {
    const next = chain[index + 1];
    const endsInFrame = chain.slice(start, index + 1).some(({ method }) => entersFrame(method));
    if (next && (endsInFrame ? isPositionLink(next) : !leavesSubtree(next))) return;
    segments.push({ start, end: index + 1, frame, endsInFrame });
    if (endsInFrame) frame = chain.slice(0, index + 1);
    start = index + 1;
  });
  return segments;
}

function textOf(value: LinkValue | undefined): string {
  if (isPattern(value)) return value.regex.replace(/\\[a-zA-Z]|\{[\d,]*\}|\[[^[\]]*\]/g, ' ');
  return typeof value === 'string' ? value : '';
}

function callTokens(link: Link): Token[] {
  const { method, value, options = {} } = link;
  const argument = (kind: Token['kind'], text: LinkValue | undefined, probe: Link = link): Token => ({
    kind,
    value: textOf(text),
    ...(isPattern(text) && { pattern: text }),
    source: '',
    probe: [probe],
  });
  if (method === 'getByTestId') return [argument('testId', value)];
  if (method !== 'getByRole')
    return [
      argument(
        method.startsWith('getBy') ? 'wording' : 'data',
        value,
        method.startsWith('getBy') ? link : { method: 'locator', value },
      ),
    ];
  const { name, exact, level, ...states } = options;
  const tokens = [argument('role', value, { method, value, options: level ? { level } : undefined })];
  if (name !== undefined) {
    const named: Link = { method, value, options: { name, ...(exact !== undefined && { exact }) } };
    tokens.push(argument(DATA_ROLES.test(textOf(value)) ? 'data' : 'wording', name, named));
  }
  if (Object.keys(states).length) tokens.push(argument('fixed', '', { method, value, options: states }));
  return tokens;
}

function filterTokens({ method, value, options = {} }: Link, link: number): Token[] {
  if (method === 'and' && isNested(value)) return [{ kind: 'data', value: '', source: '', probe: value.chain }];
  if (method === 'visible') return [{ kind: 'fixed', value: '', source: '', probe: [ANYTHING, { method }] }];
  if (method !== 'locator' && method !== 'filter') return [];
  return Object.entries(options).map(([name, option]) => ({
    kind: name === 'hasText' ? 'wording' : name === 'has' ? 'data' : 'fixed',
    value: textOf(option),
    ...(isPattern(option) && { pattern: option }),
    source: '',
    hasTextOf: name === 'hasText' ? link : undefined,
    probe: [ANYTHING, { method: 'filter', options: { [name]: option } }],
  }));
}

/** Text finds a control by its name only at the end of a chain, or where a role or an attribute says it is a name. */
function isData(token: Token, step: LocatorStep, isLast: boolean, parameters: string[][]): boolean {
  if (token.kind !== 'wording') return false;
  if (parameters[token.hasTextOf ?? step.link]?.some((value) => value && token.value.includes(value))) return true;
  const says = (pattern: RegExp): boolean =>
    step.tokens.some(({ kind, value }) => (kind === 'tag' || kind === 'role') && pattern.test(value));
  const isRecord = says(DATA_TAGS) || says(DATA_ROLES);
  if (token.attribute) return isRecord && token.attribute === 'aria-label';
  if (step.syntax === 'call' && token.hasTextOf === undefined) return false;
  return (
    !isLast || isRecord || (token.hasTextOf !== undefined && !says(/^(a|button|link|tab|menuitem|label|h\d|heading)$/))
  );
}

/** `parameters` holds, for each link, the values that reach it from outside the place where it is written. */
export function stepsOf(chain: Chain, { start, end }: Segment, parameters: string[][] = []): LocatorStep[] {
  const steps: LocatorStep[] = [];
  for (let index = start; index < end; index++) {
    const link = chain[index]!;
    if (takesSelectorText(link.method) && typeof link.value === 'string') {
      steps.push(...parseSelector(link.value).map((step) => ({ ...step, link: index })));
    } else if (link.method === 'locator' || link.method.startsWith('getBy')) {
      steps.push({ link: index, syntax: 'call', lead: '', tokens: callTokens(link) });
    }
    steps.at(-1)?.tokens.push(...filterTokens(link, index));
  }
  return steps.map((step, index) => ({
    ...step,
    tokens: step.tokens.map((token) =>
      isData(token, step, index === steps.length - 1, parameters) ? { ...token, kind: 'data' } : token,
    ),
  }));
}

/** The chain up to and including a step, with the filters and positions that follow it. */
export function chainThrough(chain: Chain, steps: LocatorStep[], index: number, { end }: Segment): Chain {
  const step = steps[index]!;
  const next = steps[index + 1];
  if (next?.link !== step.link) return chain.slice(0, next?.link ?? end);
  const own = steps.slice(0, index + 1).filter(({ link }) => link === step.link);
  return [...chain.slice(0, step.link), { method: 'locator', value: selectorText(own) }];
}
