// The names in a locator, and how two locators differ in them.
import type { NameKind } from '../identity/census.ts';
import type { Change, Name } from '../identity/evidence.ts';
import { readablePartOf } from '../identity/stability.ts';
import type { Seen } from '../identity/view.ts';
import { fold } from '../identity/words.ts';
import { isNested, type Chain } from '../locator/chain.ts';
import { segmentsOf, stepsOf } from '../locator/parse-chain.ts';
import type { Token } from '../locator/step.ts';

/** A name before the app's code has been asked about it. */
export type BareName = Pick<Name, 'kind' | 'value' | 'attribute' | 'isOwn'> & Pick<Token, 'pattern'>;
export type BareChange = Omit<Change, 'lost' | 'gained'> & { lost: BareName[]; gained?: BareName[] };
export type PlacedToken = Token & { isOwn: boolean };

/** Those of the locators in its `has` options too. */
export function tokensOf(chain: Chain, parameters: string[][] = []): PlacedToken[] {
  const steps = segmentsOf(chain).flatMap((segment) => stepsOf(chain, segment, parameters));
  const inner = chain.flatMap(({ options = {} }) => Object.values(options).filter(isNested));
  return [
    ...steps.flatMap((step) => step.tokens.map((token) => ({ ...token, isOwn: step === steps.at(-1) }))),
    ...inner.flatMap((one) => tokensOf(one.chain).map((token) => ({ ...token, isOwn: false }))),
  ];
}

const saidAround = ({ view, index }: Seen, isOwn: boolean): string[] =>
  isOwn ? view.says(index) : view.ancestors(index).flatMap((one) => view.at(one).name ?? view.at(one).heading ?? []);

/** Whether a locator's wording would find this text. */
export const quotes = ({ value, pattern }: Pick<Token, 'value' | 'pattern'>, text: string): boolean =>
  pattern ? text.search(new RegExp(pattern.regex, pattern.flags)) >= 0 : fold(text).includes(fold(value.trim()));

/** A locator may quote a part of a text, in any case. The app's code has all of it, as `bearer` shows it. */
export function namesOf(tokens: PlacedToken[], bearer?: Seen): BareName[] {
  return tokens.flatMap(({ kind, value, pattern, attribute, isOwn }): BareName[] => {
    if (kind === 'attribute' && !value) return [{ kind: 'attributeName', value: attribute ?? '', isOwn }];
    if (!/^(class|id|testId|attribute|wording)$/.test(kind) || !value.trim()) return [];
    if (kind === 'class') return [{ kind, value: readablePartOf(value) ?? value, attribute, isOwn }];
    const texts = kind === 'wording' && bearer ? saidAround(bearer, isOwn) : [];
    const [whole] = texts.filter((text) => quotes({ value, pattern }, text)).sort((a, b) => a.length - b.length);
    return [
      { kind: kind as NameKind, value: whole ?? value.trim(), attribute, isOwn, ...(!whole && pattern && { pattern }) },
    ];
  });
}

/** `[data-phase="done"]` → `[data-stage="done"]` renames the attribute, and keeps the condition. */
function asAttributeRename(name: BareName, { view, index }: Seen): BareName {
  const has = (one: number): boolean =>
    Object.entries(view.at(one).attributes ?? {}).some(
      ([attribute, value]) => attribute.startsWith('data-') && attribute !== name.attribute && value === name.value,
    );
  const isMoved = name.kind === 'attribute' && [index, ...(name.isOwn ? [] : view.ancestors(index))].some(has);
  return isMoved ? { kind: 'attributeName', value: name.attribute ?? '', isOwn: name.isOwn } : name;
}

const keyOf = ({ kind, attribute, value }: Token): string =>
  `${kind} ${kind === 'attribute' ? attribute : ''} ${value}`;
const without = (tokens: PlacedToken[], others: PlacedToken[]): PlacedToken[] =>
  tokens.filter((token) => !others.some((other) => keyOf(other) === keyOf(token)));

/** With no `after`, all of `before` counts as lost. */
export function changeOf(
  before: PlacedToken[],
  after: PlacedToken[] | undefined,
  old: Seen | undefined,
  now: Seen,
): BareChange {
  const [gone, come] = [without(before, after ?? []), without(after ?? [], before)];
  const lost = namesOf(gone, old).map((name) => asAttributeRename(name, now));
  const keptValues = gone.flatMap(({ kind, value }) => (kind === 'attribute' ? [value] : []));
  const gained = namesOf(come, now).map((name): BareName =>
    name.kind === 'attribute' && keptValues.includes(name.value) && lost.some(({ kind }) => kind === 'attributeName')
      ? { kind: 'attributeName', value: name.attribute ?? '', isOwn: name.isOwn }
      : name,
  );
  return {
    lost,
    gained: after && gained,
    newKinds: come.flatMap(({ kind, value }) => (kind === 'tag' || kind === 'role' ? [value] : [])),
    lostRole: gone.find(({ kind, isOwn }) => kind === 'role' && isOwn)?.value,
    tagAsClass: gone.find(
      ({ kind, value }) => kind === 'tag' && come.some((one) => one.kind === 'class' && one.value === value),
    )?.value,
    losesOpaque: gone.some(({ kind }) => kind === 'opaque') || undefined,
  };
}
