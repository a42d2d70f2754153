// The ways to look for an element, best first. The first tier with a match decides.
import type { Chain, Link, LinkMethod, Pattern } from '../../locator/chain.ts';
import { isWording, type Kind, type Target } from '../operation.ts';
import { containing, labelling, ornamented, startingWith } from './wording.ts';
import { FIELDS, CLICKABLE, ROLES, MARKUP } from './kinds.ts';

/** What the element is wanted for. It decides what a name without a kind can mean. */
export type Purpose = 'click' | 'enter' | 'tick' | 'upload' | 'see' | 'read' | 'inspect';

export interface Tier {
  /** Equally good: one match in each of two chains is an ambiguity. */
  chains: Chain[];
  /**
   * A test that a locator cannot express: the text says the name, the pointer turns into a hand, or a field's value says
   * the name (`prefilled`: and the person did not type it).
   */
  needs?: 'phrase' | 'pointer' | 'value' | 'prefilled';
  /** The element's name only resembles the one in the step. */
  partial?: boolean;
  /** Only in an entry of a list, and not on its buttons. */
  inRecord?: boolean;
  /** Where matches nest, the innermost is meant. */
  innermost?: boolean;
}

type Name = string | Pattern;

const tier = (...chains: Chain[]): Tier => ({ chains });
const css = (selector: string): Link => ({ method: 'locator', value: selector });
const exactly = (name: Name): { exact?: true } => (typeof name === 'string' ? { exact: true } : {});
const has = (...chain: Chain): Link => ({ method: 'filter', options: { has: { chain } } });
const hasText = (pattern: Pattern): Link => ({ method: 'filter', options: { hasText: pattern } });
const and = (selector: string): Link => ({ method: 'and', value: { chain: [css(selector)] } });

const by = (method: LinkMethod, name: Name): Link => ({
  method,
  value: name,
  ...(typeof name === 'string' && { options: { exact: true } }),
});

const role = (value: string, name?: Name): Link => ({
  method: 'getByRole',
  value,
  ...(name && { options: { name, ...exactly(name) } }),
});

const roles = (names: string[], name?: Name): Tier => tier(...names.map((value) => [role(value, name)]));
const partial = (found: Tier): Tier => ({ ...found, partial: true });
const closely = (name: string): Name[] => [name, ornamented(name)];

/** Acceptance tests run without a Playwright config, so nothing says which attribute the app uses. */
const OTHER_TEST_IDS = ['data-test', 'data-test-id', 'data-qa', 'data-cy'];
const INPUTS = 'input, textarea, select, [contenteditable]';
const FILE_INPUT = 'input[type=file]';
const HEADINGS = './/h1|.//h2|.//h3|.//h4|.//h5|.//h6';
export const TROUBLE =
  'error|invalid|incorrect|wrong|fail|required|missing|denied|must|please (?:enter|fill|select|choose|try)|sorry|unable|not\\b|n.t\\b';

const messages = (pattern: string): Tier =>
  tier(...['alert', 'status'].map((name) => [role(name), hasText({ regex: pattern, flags: 'i' })]));

function namelessTiers(kind: Kind, purpose: Purpose): Tier[] {
  if (purpose === 'upload') return [tier([css(FILE_INPUT)])];
  if (kind === 'main heading') return [tier([{ ...role('heading'), options: { level: 1 } }])];
  if (kind === 'message') return [messages('\\S')];
  // Nobody counts the row of column headings.
  if (kind === 'row') return ['cell', 'gridcell'].map((cell) => tier([role('row'), has(role(cell))]));
  if (kind === 'section') return [];
  const markup = MARKUP[kind];
  return [
    ...(kind === 'heading' && purpose === 'read' ? namelessTiers('main heading', purpose) : []),
    ...(kind === 'list' ? [tier([role('main'), role('list')])] : []),
    ...(kind === 'form' ? [] : [roles(kind === 'field' && purpose === 'tick' ? ['checkbox'] : (ROLES[kind] ?? []))]),
    ...(kind === 'item' ? namelessTiers('row', purpose) : []),
    ...(markup ? [tier([css(markup)])] : []),
  ];
}

/** "The cart total" is `cart-total` or `cartTotal` to the page's author. */
function identifierTiers(name: string): Tier[] {
  if (!/^[a-z][a-z\d -]*$/i.test(name)) return [];
  const words = name.toLowerCase().split(/[ -]+/);
  const slug = words.join('-');
  return [
    tier([{ method: 'getByTestId', value: slug }]),
    tier([{ method: 'getByTestId', value: { regex: `^${words.join('[-_]?')}$`, flags: 'i' } }]),
    tier(...OTHER_TEST_IDS.map((attribute) => [css(`[${attribute}="${slug}"]`)])),
    tier([css(`#${slug}`)]),
    tier([css(`.${slug}`)]),
  ];
}

export const textTiers = (name: string): Tier[] => [
  tier([by('getByText', name)]),
  { chains: [[by('getByText', containing(name))]], needs: 'phrase' },
  // Markup can glue words together that the layout keeps apart.
  { chains: [[{ method: 'getByText', value: name }]], needs: 'phrase' },
];

export const valueTier = (needs: 'value' | 'prefilled'): Tier => ({ ...roles(['textbox', 'spinbutton']), needs });

/** `#title` and `.editor textarea` are no labels. */
const selectorTiers = (name: string): Tier[] =>
  /^(?:[a-z]*(?:[#.][a-z_][\w-]*|\[[\w-]+(?:=["']?[\w -]+["']?)?\])+)(?:(?: | > )[\w#.-]+)*$/i.test(name)
    ? [tier([css(name)])]
    : [];

function fieldTiers(name: string, fieldRoles: string[]): Tier[] {
  const isText = fieldRoles.includes('textbox');
  const tags = isText ? 'self::input or self::textarea or self::select' : 'self::select';
  const after = css(`xpath=following-sibling::*[1]/descendant-or-self::*[${tags}]`);
  const word = /^[\w-]+$/.test(name) && isText ? name.toLowerCase() : undefined;
  return [
    ...closely(name).map((close) => roles(fieldRoles, close)),
    ...(isText ? closely(name).map((close) => tier([by('getByPlaceholder', close)])) : []),
    ...(isText ? [tier([by('getByLabel', ornamented(name)), and(INPUTS)])] : []),
    ...(fieldRoles.includes('combobox') ? [tier([by('getByText', ornamented(name)), after])] : []),
    roles(fieldRoles, startingWith(name)),
    ...(word ? [tier([css(`input[name="${word}" i]`)])] : []),
    ...selectorTiers(name),
    partial(roles(fieldRoles, containing(name))),
    ...(word && /^(?:email|password|search)$/.test(word) ? [tier([css(`input[type=${word}]`)])] : []),
  ];
}

function controlTiers(target: Target, name: string, own: string[]): Tier[] {
  // A link styled as a button is a button to whoever looks at it.
  const alike = CLICKABLE.slice(0, 4).filter((other) => !own.includes(other));
  const either = [...own, ...alike];
  const isSubmit = !isWording(target) && name === 'submit';
  return [
    ...closely(name).map((close) => roles(own, close)),
    ...closely(name).map((close) => roles(alike, close)),
    tier(...own.map((value) => [role(value), has(by('getByText', name))])),
    { chains: [[by('getByText', ornamented(name))]], needs: 'pointer' },
    partial(roles(either, startingWith(name))),
    ...(isWording(target) ? [] : [partial({ ...roles(either, containing(name)), needs: 'phrase' })]),
    ...(isSubmit ? [tier([css(`${target.within ? '' : 'form '}button:not([type]), [type=submit]`)])] : []),
  ];
}

/** Rows, items and cards go by a text inside them. */
function holderTiers(name: string, holders: Link[]): Tier[] {
  return [name, containing(name)].flatMap((text) =>
    holders.map((holder) => ({ chains: [[holder, has(by('getByText', text))]], innermost: true })),
  );
}

export const recordTiers = (name: string, only?: string[]): Tier[] =>
  holderTiers(name, only?.map((each) => role(each)) ?? [role('row'), role('listitem'), role('article'), css('.card')]);

/** An app may have several pages open at once, each in an article. */
export const pageTiers = (name: string): Tier[] =>
  closely(name).map((close) => ({ chains: [[role('article'), has(role('heading', close))]], innermost: true }));

function areaTiers(kind: Kind, name: string): Tier[] {
  const own = ROLES[kind] ?? [];
  const heading = role('heading', ornamented(name));
  const holders = kind === 'section' ? [css('section, article, aside, form')] : own.map((value) => role(value));
  const tags = { table: 'self::table', list: 'self::ul or self::ol', form: 'self::form' }[kind as string];
  const following = `xpath=following-sibling::*[1]${tags ? `/descendant-or-self::*[${tags}]` : ''}`;
  return [
    ...closely(name).map((close) => roles(own, close)),
    { chains: holders.map((holder) => [holder, has(heading)]), innermost: true },
    roles(own, containing(name)),
    ...identifierTiers(`${name} ${kind}`),
    ...identifierTiers(name),
    ...(kind === 'section' ? [tier([heading, css(`xpath=parent::*[not(self::body)][count(${HEADINGS})=1]`)])] : []),
    ...(tags || kind === 'section' ? [tier([heading, css(following)])] : []),
    ...(kind === 'dialog' ? holderTiers(name, holders) : []),
  ];
}

function messageTiers(name: string, purpose: Purpose): Tier[] {
  const isTrouble = /^(?:error|warning|validation)$/i.test(name);
  const isGood = /^(?:success|confirmation)$/i.test(name);
  const filled = hasText({ regex: '\\S', flags: '' });
  return [
    // When its words are checked, they tell an error from a success.
    ...(purpose === 'read' && (isTrouble || isGood) ? [messages('\\S')] : []),
    ...(isTrouble ? [messages(TROUBLE)] : []),
    ...[...identifierTiers(`${name} message`), ...identifierTiers(name)].map(({ chains }) =>
      tier(...chains.map((chain) => [...chain, filled])),
    ),
    ...(isGood ? [partial(messages(`^(?![^]*(?:${TROUBLE}))[^]*\\S`))] : []),
  ];
}

/** Never by the expected value, which would find whatever happens to show it. */
const valueTiers = (name: string): Tier[] => [
  ...closely(name).map((close) => tier([by('getByLabel', close)])),
  ...identifierTiers(name),
  tier([by('getByText', ornamented(name)), and('dt, th, td'), css('xpath=following-sibling::*[1]')]),
  tier([by('getByText', labelling(name))]),
  ...fieldTiers(name, FIELDS),
  roles(CLICKABLE, ornamented(name)),
];

function kindlessTiers(target: Target, name: string, purpose: Purpose): Tier[] {
  if (purpose === 'enter') return fieldTiers(name, FIELDS);
  if (purpose === 'read') return valueTiers(name);
  if (purpose === 'see') {
    if (target.reported) return textTiers(name);
    if (!isWording(target)) return [...identifierTiers(name), roles(['heading', 'region'], ornamented(name))];
    return [...textTiers(name), tier([by('getByPlaceholder', name)], [by('getByAltText', name)])];
  }
  const controls = purpose === 'inspect' ? [...CLICKABLE, ...FIELDS] : CLICKABLE;
  return [
    ...closely(name).map((close) => roles(controls, close)),
    ...(purpose === 'click'
      ? [roles(FIELDS, name), ...closely(name).map((text) => tier([by('getByText', text)]))]
      : []),
    tier([by('getByTitle', name)], [by('getByAltText', name)]),
    // A record is named by any part of its text.
    ...(target.hint && target.quoted ? textTiers(name).map((found) => ({ ...found, inRecord: true })) : []),
    ...selectorTiers(name),
    partial(roles(controls, startingWith(name))),
    ...(isWording(target) ? [] : identifierTiers(name)),
  ];
}

function otherTestIds([link, more]: Chain): Tier[] {
  if (link?.method !== 'getByTestId' || more) return [];
  return [tier(...OTHER_TEST_IDS.map((attribute) => [css(`[${attribute}=${JSON.stringify(link.value)}]`)]))];
}

export function tiersFor(target: Target, purpose: Purpose): Tier[] {
  const { name, kind, locator } = target;
  if (locator) return [tier(locator), ...otherTestIds(locator)];
  if (!name && kind === 'item' && (target.hint || target.alongside)) return [];
  if (!name) return kind ? namelessTiers(kind, purpose) : [];
  if (purpose === 'upload') {
    const labelled = [...closely(name), containing(name)].map((label) => [by('getByLabel', label), and(FILE_INPUT)]);
    return [...labelled.map((chain) => tier(chain)), ...controlTiers(target, name, ['button'])];
  }
  if (purpose === 'tick' || kind === 'checkbox' || kind === 'radio') {
    return fieldTiers(
      name,
      kind === 'radio' ? ['radio'] : ['checkbox', 'switch', ...(kind === 'checkbox' ? [] : ['radio'])],
    );
  }
  switch (kind) {
    case undefined:
      return kindlessTiers(target, name, purpose);
    case 'field':
      return [...fieldTiers(name, FIELDS), ...(purpose === 'enter' ? [] : [roles(['checkbox'], ornamented(name))])];
    case 'dropdown':
      return [...fieldTiers(name, ['combobox', 'listbox']), roles(['button'], ornamented(name))];
    case 'button':
    case 'link':
    case 'tab':
    case 'menu item':
    case 'option':
      return controlTiers(target, name, ROLES[kind] ?? []);
    case 'heading':
      return [roles(['heading'], name), { ...roles(['heading'], containing(name)), needs: 'phrase' }];
    case 'main heading':
      return [{ chains: [[{ ...role('heading'), options: { level: 1, name: containing(name) } }]], needs: 'phrase' }];
    case 'image':
    case 'cell':
      return [
        ...[name, containing(name)].map((close) => roles(ROLES[kind] ?? [], close)),
        ...(isWording(target) ? [] : identifierTiers(name)),
      ];
    case 'page':
      // A record's name is a heading in its list too, and only the survey can tell the two apart.
      if (target.hint && purpose !== 'click') return [];
      return purpose === 'click'
        ? controlTiers(target, name, ['link'])
        : closely(name).map((close) => roles(['heading'], close));
    case 'message':
      return messageTiers(name, purpose);
    case 'row':
    case 'item':
    case 'card':
    case 'surroundings':
      return recordTiers(name);
    case 'menu':
      return purpose === 'click' ? controlTiers(target, name, ['button']) : areaTiers(kind, name);
    default:
      return [...(purpose === 'click' ? controlTiers(target, name, ['button']) : []), ...areaTiers(kind, name)];
  }
}
