// One call that builds a link: where its text is written, and how it can be rewritten.
import { isDeepStrictEqual } from 'node:util';
import type { NodePath } from '@babel/traverse';
import { formatValue, type Link } from '../locator/chain.ts';
import { entersFrame, picksByPosition } from '../locator/methods.ts';
import { type TextEdit } from '../text/edits.ts';
import { featureLineOf } from './bdd.ts';
import { hasSameShape, holesOf, isInline, isParameter, rewriteCall, valueIn, type Slot } from './call-rewrite.ts';
import { jointLike, methodStart, pageAt, removeCall } from './chain-edits.ts';
import { followValue } from './flow.ts';
import type { Hole } from './holes.ts';
import { moduleOf } from './module.ts';
import { builderChain, SELECTOR_METHODS, takesSelector } from './playwright-calls.ts';
import type { SourceProject } from './project.ts';
import { staticLink, unknownsIn } from './static-link.ts';
import { propertyValue, unwrap, type MethodCall } from './syntax.ts';
import { findTextSite, type TextSearch } from './text-site.ts';
import { writtenPaths } from './values.ts';

export interface LocatorSite {
  file: string;
  line: number;
  /** Where the text is written: a string, or a builder call from its method's name on. All its users share it. */
  start: number;
  end: number;
  written: string;
  /** The run-time values of its holes and parameters, in order. */
  parameters: string[];
  /** The lines that gave this run's parameters: those to change by hand when one edit cannot serve every caller. */
  callers(): Caller[];
  /**
   * The smallest edit that builds `replacement` in place of the link; with none, the link leaves its chain.
   * Undefined if it would lose a parameter, or does not fit the place.
   */
  rewrite(replacement: Link[]): TextEdit[] | undefined;
  /** As `rewrite`, but the links are built on the page, in place of all that the call was made on. */
  rewriteFromPage(links: Link[]): TextEdit[] | undefined;
}

export interface Caller {
  file: string;
  line: number;
  /** The whole line, trimmed. */
  written: string;
}

export type Place = Pick<LocatorSite, 'file' | 'line' | 'start' | 'end' | 'written'>;

/** Undefined if the call cannot have built the link, or its text is not written in one place. */
export const siteAt = (search: TextSearch, call: MethodCall, link: Link): LocatorSite | undefined =>
  SELECTOR_METHODS.has(call.method) ? selectorArgumentSite(search, call, link) : builderSite(search, call, link);

function placeOf(path: NodePath, start: number = path.node.start!): Place {
  const { file, text } = moduleOf(path);
  const end = path.node.end!;
  return { file, line: text.slice(0, start).split('\n').length, start, end, written: text.slice(start, end) };
}

/** Where each hole's value is written or, if that cannot be found, the step of a feature file or the call above. */
function callersOf(search: TextSearch, holes: Hole[]): Caller[] {
  const { project, callers: frames = [] } = search;
  const step = frames.map((frame) => featureLineOf(project, frame)).find(Boolean);
  const places = holes.flatMap(({ path, value }) => {
    const site = findTextSite(search, path, value);
    return site ? placeOf(site.path) : (step ?? frames.slice(0, 1));
  });
  const callers = places.map(({ file, line }) => ({
    file,
    line,
    written: project.tree.read(file)?.split('\n')[line - 1]?.trim() ?? '',
  }));
  return [...new Map(callers.map((caller) => [`${caller.file}:${caller.line}`, caller])).values()];
}

/** A place that can hold a string and nothing more. */
function stringSite(search: TextSearch, link: Link, slot: Slot): LocatorSite | undefined {
  const { site } = slot;
  if (!site) return undefined;
  return {
    ...placeOf(site.path),
    parameters: site.holes.map(({ value }) => value),
    callers: () => callersOf(search, site.holes),
    rewrite([first, ...added]) {
      if (!first || added.length || !hasSameShape(link, first)) return undefined;
      const text = valueIn(first, slot);
      return typeof text === 'string' && isDeepStrictEqual(first.options ?? {}, link.options ?? {})
        ? site.rewrite(text)
        : undefined;
    },
    rewriteFromPage: () => undefined,
  };
}

function selectorArgumentSite(search: TextSearch, { method, args }: MethodCall, link: Link): LocatorSite | undefined {
  const { value } = link;
  if (typeof value !== 'string') return undefined;
  const sites = args
    .slice(0, method === 'dragAndDrop' ? 2 : 1)
    .flatMap(
      (path) =>
        stringSite(search, link, { option: undefined, path, value, site: findTextSite(search, path, value) }) ?? [],
    );
  return sites.sort((a, b) => a.parameters.length - b.parameters.length)[0];
}

function readSlots(search: TextSearch, { method, args }: MethodCall, link: Link): Slot[] | undefined {
  const { project } = search;
  const options = args[link.value === undefined ? 0 : 1];
  const [literal] = options ? writtenPaths(project.values.definitionsOf(options)) : [];
  const wanted = [
    ...(link.value === undefined ? [] : [{ option: undefined, value: link.value, path: args[0] }]),
    ...Object.entries(link.options ?? {}).map(([option, value]) => ({
      option,
      value,
      path: propertyValue(literal, option),
    })),
  ];
  const slots: Slot[] = [];
  for (const { option, value, path } of wanted) {
    // Options that are spread in or passed on have no expression of their own.
    const expression = path ?? (option === undefined ? undefined : options);
    if (!expression) return undefined;
    const isSelector = option === undefined && takesSelector(method);
    const site =
      path && typeof value === 'string' ? findTextSite(isSelector ? search : { project }, path, value) : undefined;
    const isOtherLiteral = !site && typeof value === 'string' && unwrap(expression).isLiteral();
    if (isOtherLiteral || (isSelector && !site && method !== 'getByTestId')) return undefined;
    slots.push({ option, path: expression, value, site });
  }
  return slots;
}

/** Whether writing the call anew would drop options: ones that are spread in, passed on, or undefined in this run. */
function hasHiddenOptions({ args }: MethodCall, link: Link): boolean {
  const options = args[link.value === undefined ? 0 : 1];
  const literal = options && unwrap(options);
  if (!literal) return false;
  if (!literal.isObjectExpression()) return true;
  const { properties } = literal.node;
  return (
    properties.length !== Object.keys(link.options ?? {}).length ||
    properties.some(({ type }) => type !== 'ObjectProperty')
  );
}

function builderSite(search: TextSearch, call: MethodCall, link: Link): LocatorSite | undefined {
  const slots = readSlots(search, call, link);
  if (!slots) return undefined;
  const { project } = search;
  const remote = slots.findLast((slot) => slot.site && !isInline(slot));
  const [first] = slots;
  const parameters = slots.flatMap((slot) =>
    isParameter(slot) ? [formatValue(slot.value)] : (slot.site?.holes ?? holesOf(slot)).map(({ value }) => value),
  );
  const rewrite = (replacement: Link[]): TextEdit[] | undefined => {
    if (!replacement.length) return hasUnknowns(project, [call]) ? undefined : removeCall(project.values, call);
    const last = replacement.findLast(({ method }) => !picksByPosition(method));
    if (link.method === 'frameLocator' && !entersFrame(last?.method)) return undefined;
    return rewriteCall(call, link, slots, replacement, hasHiddenOptions(call, link));
  };
  const rewriteFromPage = (links: Link[]): TextEdit[] | undefined => {
    const page = pageAt(project.values, call);
    const edits = links.length ? rewrite(links) : undefined;
    if (!page || !edits || hasUnknowns(project, builderChain(call.receiver).calls)) return undefined;
    const { file, text } = moduleOf(call.call);
    const [start, end] = [call.call.node.start!, methodStart(call)];
    const opening = page + jointLike(call);
    if (text.slice(start, end) === opening) return edits;
    const adjoining = edits.find((edit) => edit.file === file && edit.start === end);
    const receiver = { file, start, end: adjoining?.end ?? end, text: opening + (adjoining?.text ?? '') };
    return [receiver, ...edits.filter((edit) => edit !== adjoining)];
  };
  const named =
    first?.site && !isInline(first) && takesSelector(call.method) ? stringSite(search, link, first) : undefined;
  if (!named) {
    const place = remote?.site ? placeOf(remote.site.path) : placeOf(call.call, methodStart(call));
    const holes = slots.flatMap((slot) => slot.site?.holes ?? holesOf(slot));
    return { ...place, parameters, callers: () => callersOf(search, holes), rewrite, rewriteFromPage };
  }
  // A site stands for all users of its text, so this one call may change shape only if there is no other.
  const isOnlyUser = (): boolean =>
    followValue(project, first!.site!.path).every(({ path, wasArgument }) => path === first!.path && !wasArgument);
  return {
    ...named,
    rewrite: (links) => named.rewrite(links) ?? (isOnlyUser() ? rewrite(links) : undefined),
    rewriteFromPage: (links) => (isOnlyUser() ? rewriteFromPage(links) : undefined),
  };
}

const hasUnknowns = ({ values }: SourceProject, calls: MethodCall[]): boolean =>
  unknownsIn(calls.map((call) => staticLink(values, call))).length > 0;
