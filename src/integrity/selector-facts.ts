// What a locator relies on, in one vocabulary for builder calls and for the tokens of every kind of selector.
import { kindOfAttribute } from '../locator/attributes.ts';
import { isNested, isPattern, type Chain, type Link, type LinkValue, type Pattern } from '../locator/chain.ts';
import { builderNamed, picksByPosition } from '../locator/methods.ts';
import { parseSelector } from '../locator/parse-selector.ts';
import { selectorText, type Part, type Token } from '../locator/step.ts';

export interface TextFact {
  text: string | Pattern;
  exact: boolean;
  /** What the element shows, a label that it is given, or one of the attributes that label it. */
  source: 'content' | 'label' | 'attribute';
  /** It is the option `hasText`. */
  isFilter?: boolean;
}

/** One thing that must hold of an element, however it is spelt: `:checked` and `{ checked: true }` are one. */
export interface Condition {
  /** A `name` is an id, a class or a test id. */
  kind: 'tag' | 'role' | 'name' | 'attribute' | 'text' | 'not';
  /** For a name, which of the three. For an attribute, its name without `aria-` or `data-`. */
  key: string;
  value: string;
  /** It holds for many values: a prefix, a substring or a pattern. */
  isLoose?: boolean;
}

/** One step down the page: a compound selector or a `getBy…` call, with the filters on it. */
export interface StepFacts {
  /** Its spelling without the filters. */
  name: string;
  conditions: Condition[];
  texts: TextFact[];
  /** Every attribute that it looks at, under `:not()` too. */
  attributes: { name: string; value: string }[];
  positions: string[];
  /** Conditions that hold when something is missing: `hasNot`, `hasNotText`. */
  exclusions: string[];
  /** How many `or`s, commas and unions let it match something else. */
  alternatives: number;
  /** Syntax that can hide any of the above. */
  obscurities: string[];
}

export const LABELLING = ['aria-label', 'title', 'placeholder', 'alt'];
const STATES = ['checked', 'disabled', 'enabled', 'expanded', 'pressed', 'selected', 'focus', 'empty'];
/** Options of `getByRole` that say what sort of element is meant, as a tag does. */
const SORT_OPTION = /^(level|include-?hidden)$/;

const newStep = (name: string): StepFacts => ({
  name,
  conditions: [],
  texts: [],
  attributes: [],
  positions: [],
  exclusions: [],
  alternatives: 0,
  obscurities: [],
});

function lastStep(steps: StepFacts[]): StepFacts {
  if (!steps.length) steps.push(newStep(''));
  return steps.at(-1)!;
}

function addText(
  step: StepFacts,
  text: LinkValue | undefined,
  source: TextFact['source'],
  exact: boolean,
  isFilter?: boolean,
): void {
  if (!isPattern(text) && typeof text !== 'string') return void step.obscurities.push('a text that is not a string');
  step.texts.push({ text, source, isFilter, exact: isPattern(text) ? /^\^.*\$$/.test(text.regex) : exact });
  step.conditions.push({ kind: 'text', key: '', value: isPattern(text) ? text.regex : text });
}

/** With no `operator`, the attribute only has to be there. */
function addAttribute(step: StepFacts, written: string, operator: string | undefined, value: string): void {
  const name = written.toLowerCase();
  const kind = kindOfAttribute(name);
  const isLoose = operator !== undefined && !/^~?=$/.test(operator);
  step.attributes.push({ name, value });
  if (LABELLING.includes(name)) addText(step, value, 'attribute', false);
  else if (kind === 'role') step.conditions.push({ kind, key: '', value });
  else if (SORT_OPTION.test(name)) step.conditions.push({ kind: 'tag', key: name, value });
  else if (kind === 'class' || kind === 'id' || kind === 'testId') {
    for (const each of kind === 'class' ? value.trim().split(/\s+/) : [value])
      step.conditions.push({ kind: 'name', key: kind, value: each, isLoose: isLoose || !operator });
  } else {
    const key = name.replace(/^(aria|data)-/, '');
    step.conditions.push({ kind: 'attribute', key, value: operator ? value : 'true', isLoose });
  }
}

/** Takes in what `has`, `and` or `:is()` asks of the element. */
function absorb(step: StepFacts, inner: StepFacts[]): void {
  for (const { conditions, texts, attributes, positions, exclusions, obscurities, alternatives } of inner) {
    step.conditions.push(...conditions);
    step.texts.push(...texts);
    step.attributes.push(...attributes);
    step.positions.push(...positions);
    step.exclusions.push(...exclusions);
    step.obscurities.push(...obscurities);
    step.alternatives += alternatives;
  }
}

/** A bare tag or role inside `has` tells elements apart, as a name does. */
function absorbContent(step: StepFacts, inner: StepFacts[]): void {
  const conditions = inner.flatMap((each) => each.conditions);
  const isBare = conditions.every(({ kind }) => kind === 'tag' || kind === 'role');
  if (isBare) for (const condition of conditions) Object.assign(condition, { kind: 'name', key: 'has' });
  absorb(step, inner);
}

function addPseudo(step: StepFacts, { pseudo = '', value, inner }: Token): void {
  const inside = alternativeSteps(inner ?? []);
  if (pseudo === 'not') {
    // What it excludes is not asked for, and its commas narrow the match.
    absorb(
      step,
      inside.map((each) => ({ ...each, conditions: [], texts: [], alternatives: 0 })),
    );
    step.conditions.push({ kind: 'not', key: '', value });
  } else if (/^(is|where|light)$/.test(pseudo)) absorb(step, inside);
  else if (inner) absorbContent(step, inside);
  else if (pseudo === 'nth') step.positions.push(`nth(${value.trim()})`);
  else if (pseudo !== 'scope') addAttribute(step, pseudo, value ? '=' : undefined, value.trim());
}

function addToken(step: StepFacts, token: Token): void {
  const { kind, value, source, attribute, pseudo, pattern, inner } = token;
  if (token.isUnreadable) step.obscurities.push(source || value);
  else if (attribute) addAttribute(step, attribute, token.operator, value);
  else if (kind === 'class' || kind === 'id') addAttribute(step, kind, '=', value);
  else if (kind === 'tag' || kind === 'role') step.conditions.push({ kind, key: '', value: value.toLowerCase() });
  else if (kind === 'wording' || pattern) addText(step, pattern ?? value, 'content', token.exact ?? false);
  else if (kind === 'position') {
    step.positions.push(inner ? `:${pseudo}(${value.split(',').at(-1)!.trim()})` : source);
    absorb(step, alternativeSteps(inner ?? []));
  } else if (pseudo) addPseudo(step, token);
}

function addParts(parts: Part[], steps: StepFacts[]): StepFacts[] {
  for (const part of parts) {
    const [first] = part.tokens;
    if (first?.kind === 'opaque' && first.inner) {
      steps.push(...alternativeSteps(first.inner));
      continue;
    }
    const isEngine = part.syntax === 'engine';
    if (isEngine && first?.kind === 'role') steps.push(newStep(`role=${first.value}`));
    // `nth=` and `visible=` filter the step before them.
    else if (!isEngine || !first?.pseudo) steps.push(newStep(spellingOf(part)));
    for (const token of part.tokens) addToken(lastStep(steps), token);
  }
  return steps;
}

const spellingOf = (part: Part): string =>
  part.tokens[0]?.axis ? part.tokens.map(({ source }) => source).join('') : selectorText([{ ...part, lead: '' }]);

function alternativeSteps(alternatives: Part[][]): StepFacts[] {
  const steps = alternatives.flatMap((parts) => addParts(parts, []));
  if (alternatives.length > 1) lastStep(steps).alternatives += alternatives.length - 1;
  return steps;
}

function addLink({ method, value, options = {} }: Link, steps: StepFacts[]): void {
  const { does, takes } = builderNamed(method)!;
  const exact = options.exact !== undefined && options.exact !== false;
  const written = typeof value === 'object' ? JSON.stringify(value) : String(value ?? '');
  if (isNested(value) && method === 'locator') steps.push(...stepsOf(value.chain));
  else if (isNested(value)) absorb(lastStep(steps), stepsOf(value.chain));
  else if (takes === 'selector') addParts(parseSelector(written), steps);
  else if (does === 'find') steps.push(newStep(`${takes === 'role' ? takes : method}=${written}`));
  const step = lastStep(steps);
  if (method === 'or') step.alternatives++;
  if (method === 'visible') addAttribute(step, method, undefined, '');
  if (picksByPosition(method)) step.positions.push(`nth(${written || (method === 'first' ? 0 : -1)})`);
  if (takes === 'role') step.conditions.push({ kind: 'role', key: '', value: written });
  if (takes === 'wording') addText(step, value, method === 'getByText' ? 'content' : 'label', exact);
  if (takes === 'testId') {
    if (isPattern(value)) step.texts.push({ text: value, source: 'label', exact: /^\^.*\$$/.test(value.regex) });
    const isLoose = isPattern(value);
    step.conditions.push({ kind: 'name', key: takes, value: isLoose ? value.regex : written, isLoose });
  }
  for (const [name, option] of Object.entries(options)) {
    if (name === 'name' || name === 'description') addText(step, option, name === 'name' ? 'content' : 'label', exact);
    else if (name === 'hasText') addText(step, option, 'content', false, true);
    else if (name === 'has' && isNested(option)) absorbContent(step, stepsOf(option.chain));
    else if (name === 'hasNot' || name === 'hasNotText') step.exclusions.push(JSON.stringify(option));
    else if (name !== 'exact')
      addAttribute(step, name, '=', typeof option === 'object' ? JSON.stringify(option) : String(option));
  }
}

export function stepsOf(chain: Chain): StepFacts[] {
  const steps: StepFacts[] = [];
  for (const link of chain) addLink(link, steps);
  return steps;
}

/** The state that an attribute, pseudo-class or role option tests: `aria-checked`, `:checked` and `checked` are one. */
export function stateOf(attribute: string): string | undefined {
  const name = attribute.replace(/^aria-/, '');
  return STATES.includes(name) ? name.replace('enabled', 'disabled') : undefined;
}
