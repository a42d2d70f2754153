// From a locator that was built at run time to the place in the source that has to change.
import { isDeepStrictEqual } from 'node:util';
import { isNested, type Link, type SourcePosition } from '../locator/chain.ts';
import { applyEdits, type TextEdit } from '../text/edits.ts';
import { isStepCode, mayRunIn, runningStep } from './bdd.ts';
import { siteAt, type LocatorSite, type Place } from './call-site.ts';
import type { SourceModule } from './module.ts';
import { SELECTOR_METHODS } from './playwright-calls.ts';
import type { SourceProject } from './project.ts';
import { staticLink, unknownsIn } from './static-link.ts';
import { child, methodCall, unwrap, type MethodCall } from './syntax.ts';
import type { TextSearch } from './text-site.ts';

export type { Caller, LocatorSite } from './call-site.ts';

/** `frames` is the stack when `link` was built, innermost first. */
export function findLocatorSite(
  project: SourceProject,
  link: Link,
  frames: SourcePosition[],
): LocatorSite | { unresolved: string } {
  const [frame, ...callers] = frames;
  if (!frame) return { unresolved: 'The locator is not built in a file of this repository.' };
  const module = project.parse(frame.file);
  if ('error' in module) return { unresolved: `Cannot read ${frame.file}. ${module.error}` };
  const search = { project, callers };
  if (isStepCode(project, frame.file)) return stepSite(search, module, link, frame);
  const calls = callsFor(module, link, frame).filter(({ isOnLine }) => isOnLine);
  for (const { call } of calls) {
    const site = siteAt(search, call, link);
    if (site) return site;
  }
  const where = `${frame.file}:${frame.line}`;
  if (!calls.length) return { unresolved: `There is no ${link.method}() call at ${where}.` };
  return { unresolved: `The locator at ${where} is computed at run time, or its text is not written in one place.` };
}

/** The text of a site after the edits of its `rewrite`. If one lies outside it, as in a constant, that line. */
export function sourceTextAfter(project: SourceProject, site: Place, edits: TextEdit[]): string {
  const inside = edits.filter(({ file, start, end }) => file === site.file && start >= site.start && end <= site.end);
  const [outside] = edits.filter((edit) => !inside.includes(edit));
  if (!outside) {
    const shifted = inside.map((edit) => ({ ...edit, start: edit.start - site.start, end: edit.end - site.start }));
    return applyEdits(site.written, shifted);
  }
  const own = edits.filter(({ file }) => file === outside.file);
  const before = project.tree.read(outside.file) ?? '';
  const text = applyEdits(before, own);
  const earlier = own.filter(({ start }) => start < outside.start);
  const start = outside.start + applyEdits(before, earlier).length - before.length;
  const [from, to] = [text.lastIndexOf('\n', start - 1) + 1, text.indexOf('\n', start + outside.text.length)];
  return text
    .slice(from, to < 0 ? undefined : to)
    .replace(/\s*\n\s*/g, '')
    .trim();
}

/** The module's calls of a method that could have built the link, nearest to the frame's column first. */
function callsFor(
  module: SourceModule,
  link: Link,
  { line, column }: SourcePosition,
): { call: MethodCall; isOnLine: boolean; distance: number }[] {
  const fits = (method: string): boolean =>
    method === link.method || (link.method === 'locator' && SELECTOR_METHODS.has(method));
  return module.calls
    .flatMap((path) => {
      const call = methodCall(path);
      const name =
        call && fits(call.method) ? child(unwrap(child(path, 'callee')), 'property').node.loc?.start : undefined;
      return call && name ? [{ call, isOnLine: name.line === line, distance: Math.abs(name.column + 1 - column) }] : [];
    })
    .sort((a, b) => a.distance - b.distance);
}

/** Where the stack's lines cannot be trusted, the call is known by what it builds, and by the step that is running. */
function stepSite(
  search: Required<TextSearch>,
  module: SourceModule,
  link: Link,
  frame: SourcePosition,
): LocatorSite | { unresolved: string } {
  const step = runningStep(search.project, search.callers);
  const found = callsFor(module, link, frame).flatMap(({ call, isOnLine, distance }) => {
    const site = step === undefined || mayRunIn(step, call.call) ? siteAt(search, call, link) : undefined;
    return site && spellsTheSame(search.project, call, link) ? [{ site, isExact: isOnLine && !distance }] : [];
  });
  const exact = found.find(({ isExact }) => isExact);
  if (exact) return exact.site;
  // A call that spells the link out comes before one that could build any.
  const fewest = Math.min(...found.map(({ site }) => site.parameters.length));
  const sites = found.map(({ site }) => site).filter(({ parameters }) => parameters.length === fewest);
  const [site, ...others] = new Map(sites.map((each) => [`${each.file}:${each.start}`, each])).values();
  if (!site) return { unresolved: `No call in ${module.file} spells out this locator.` };
  if (!others.length) return site;
  const places = [site, ...others].map(({ file, line }) => `${file}:${line}`).sort();
  return {
    unresolved: `The locator is written at ${places.join(' and ')}, and playwright-bdd does not tell which one ran.`,
  };
}

/** Whether all that the source tells of a builder call's arguments agrees with the link. */
function spellsTheSame({ values }: SourceProject, call: MethodCall, link: Link): boolean {
  if (SELECTOR_METHODS.has(call.method)) return true;
  const written = staticLink(values, call);
  const pairs = [
    [written.value, link.value],
    ...Object.entries(written.options ?? {}).map(([name, value]) => [value, link.options?.[name]]),
  ];
  return pairs.every(([was, now]) => unknownsIn(was ?? '').length > 0 || isNested(was) || isDeepStrictEqual(was, now));
}
