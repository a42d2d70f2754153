// What a plain-language step becomes: actions and checks on elements, named as a person would name them.
import { z } from 'zod';
import { chainSchema } from '../locator/schema.ts';
import { formatChain, type Chain } from '../locator/chain.ts';

const CONTROL_KINDS = [
  'button',
  'link',
  'field',
  'checkbox',
  'radio',
  'dropdown',
  'option',
  'tab',
  'menu item',
  'heading',
  'main heading',
  'image',
] as const;

const CONTAINER_KINDS = [
  'navigation',
  'header',
  'footer',
  'sidebar',
  'main',
  'dialog',
  'menu',
  'form',
  'section',
  'table',
  'list',
  'row',
  'cell',
  'item',
  'card',
] as const;

/** `surroundings` is whatever stands around a text: the scope of "the checkbox next to Ada". */
const KINDS = [...CONTROL_KINDS, ...CONTAINER_KINDS, 'message', 'page', 'surroundings'] as const;

export type Kind = (typeof KINDS)[number];

export interface Target {
  /** Its label or text. For a row, item or card: a text inside it. */
  name?: string;
  /** The name stood in quotes, so it is the page's wording and not a description. */
  quoted?: boolean;
  kind?: Kind;
  /** From 0; -1 is the last. */
  position?: number;
  within?: Target;
  /** A test id or a selector, for an element that has no name. */
  locator?: Chain;
  /** The writer's own words for the thing, or for what it is good for. They help to choose, and need not be shown. */
  hint?: string;
  /** The name is reported speech ("it says that…"), so the page may put it in other words. */
  reported?: boolean;
  /** The name is this attribute's value. Where the page labels the attribute, the value must be there. */
  attribute?: string;
  /** For items, a text in one of them, and for a dropdown one of its options. It says which list is meant. */
  alongside?: string;
  /** A second reading of the phrase, for a page on which the first finds nothing. */
  otherwise?: Target;
}

const targetSchema: z.ZodType<Target> = z.object({
  name: z.string().min(1).optional(),
  quoted: z.boolean().optional(),
  kind: z.enum(KINDS).optional(),
  position: z.int().min(-1).optional(),
  within: z.lazy(() => targetSchema).optional(),
  locator: chainSchema.refine((chain) => chain.length > 0).optional(),
  hint: z.string().optional(),
  reported: z.boolean().optional(),
  attribute: z.string().optional(),
  alongside: z.string().optional(),
  otherwise: z.lazy(() => targetSchema).optional(),
});

const target = targetSchema;
const value = z.string();
const not = z.boolean().optional();

export const actionSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('open'), url: z.string() }),
  z.object({ do: z.enum(['reload', 'back', 'forward']) }),
  /** `unlessThere`: the step names a place to go to, which may be the one on show. `opens`: it may take a double click. */
  z.object({ do: z.literal('click'), target, unlessThere: z.boolean().optional(), opens: z.boolean().optional() }),
  z.object({ do: z.enum(['double-click', 'right-click', 'hover', 'focus', 'scroll']), target }),
  z.object({ do: z.enum(['clear', 'tick', 'untick']), target }),
  z.object({ do: z.literal('fill'), target, value }),
  /** Keystrokes into whatever has the focus. */
  z.object({ do: z.literal('type'), value }),
  z.object({ do: z.literal('select'), target, value }),
  z.object({ do: z.literal('press'), key: z.string(), target: target.optional() }),
  z.object({ do: z.literal('upload'), target, file: z.string() }),
  /** Answers the browser's own alert or confirm box, which the action before this one opens. */
  z.object({ do: z.enum(['accept-prompt', 'dismiss-prompt']) }),
  z.object({ do: z.literal('pause'), seconds: z.number().min(0).max(60) }),
]);

export const STATES = ['checked', 'enabled', 'editable', 'focused', 'selected', 'expanded'] as const;

export const checkSchema = z.discriminatedUnion('check', [
  z.object({ check: z.literal('visible'), target, not, precedes: target.optional() }),
  /** `contains` is by whole words, so "1 item" is not in "11 items". */
  z.object({ check: z.enum(['text', 'value']), target, match: z.enum(['equals', 'contains']), value, not }),
  z.object({ check: z.literal('state'), target, state: z.enum(STATES), not }),
  z.object({
    check: z.literal('count'),
    target,
    match: z.enum(['equals', 'at-least', 'at-most']),
    count: z.int().min(0),
  }),
  z.object({ check: z.enum(['url', 'title']), match: z.enum(['equals', 'contains', 'starts', 'ends']), value, not }),
  z.object({ check: z.enum(['no-console-errors', 'no-failed-requests']) }),
]);

export const operationSchema = z.union([actionSchema, checkSchema]);

export type Action = z.output<typeof actionSchema>;
export type Check = z.output<typeof checkSchema>;
export type Operation = Action | Check;
export type State = (typeof STATES)[number];

export const isCheck = (operation: Operation): operation is Check => 'check' in operation;

export const targetOf = (operation: Operation): Target | undefined =>
  'target' in operation ? operation.target : undefined;

export const isControl = (kind: Kind | undefined): boolean => CONTROL_KINDS.some((control) => control === kind);

export const isContainer = (kind: Kind | undefined): boolean => CONTAINER_KINDS.some((container) => container === kind);

/** Whether the name is the page's own wording ("Save", Save) rather than a description (the save icon). */
export const isWording = ({ name = '', quoted }: Target): boolean => quoted === true || /^\p{Lu}/u.test(name);

/** The check holds when something is not there. */
export const isAbsence = (operation: Operation): boolean =>
  isCheck(operation) &&
  ((operation.check === 'visible' && operation.not === true) ||
    (operation.check === 'count' && (operation.count === 0 || operation.match === 'at-most')));

export function describeTarget({ name, kind, position, within, locator, hint, alongside }: Target): string {
  if (kind === 'surroundings') return `the surroundings of "${name}"`;
  const place = position === undefined ? undefined : position < 0 ? '(the last)' : `(number ${position + 1})`;
  const noun = (kind === 'item' && !name && hint) || kind || (locator || !name ? 'element' : undefined);
  const address = locator && `at ${formatChain(locator)}`;
  const company = kind === 'item' && alongside && `listed with "${alongside}"`;
  return [noun && 'the', name && `"${name}"`, noun, address, company, place, within && `in ${describeTarget(within)}`]
    .filter(Boolean)
    .join(' ');
}
