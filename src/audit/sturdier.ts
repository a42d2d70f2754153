// For a brittle locator, one that was seen to find the same elements at every use.
import { locatorsFor, quoted } from '../elements/locators.ts';
import type { LivePage, Use } from '../hook/protocol.ts';
import { PageView } from '../identity/view.ts';
import { checkChanges } from '../integrity/check.ts';
import { formatChain, type Chain, type Link, type Quote } from '../locator/chain.ts';
import { entersFrame } from '../locator/methods.ts';
import type { Redactor } from '../redaction/redact.ts';
import { methodStart } from '../source/chain-edits.ts';
import { findLocatorSite } from '../source/locator-site.ts';
import { codeOf, moduleOf } from '../source/module.ts';
import { SELECTOR_METHODS } from '../source/playwright-calls.ts';
import type { SourceProject } from '../source/project.ts';
import { plainString } from '../source/syntax.ts';
import { changesOf, overlaps, type FileChange, type TextEdit } from '../text/edits.ts';
import { weaknessOfSelector, type BrittleLocator } from './brittle.ts';
import { placeKey } from './places.ts';
import type { Finding, Place } from './report.ts';

export interface Offer {
  finding: Finding;
  replacement: string;
  edits: TextEdit[];
  /** The ids of the tests that were seen to use it. */
  users: Set<string>;
}

interface Sighting {
  link: Link;
  frames: Place[];
  /** Those that have found the same elements every time so far, best first. */
  candidates: Link[];
  users: Set<string>;
}

const sameMatches = (a: number[] = [], b: number[] = []): boolean => a.length > 0 && a.join() === b.join();

/** Where only a string fits, as in a constant, a test id is still a good name. */
function candidatesFor(view: PageView, index: number, use: Use): Link[] {
  const { testIdAttribute } = use;
  const links = locatorsFor(view, index, {
    testIdAttribute,
    textIsChecked: use.kind === 'read' || use.expected.length > 0,
  });
  const asSelectors = links.flatMap(({ method, value }): Link[] =>
    method === 'getByTestId' && typeof value === 'string'
      ? [{ method: 'locator', value: `[${testIdAttribute}=${quoted(value)}]` }]
      : [],
  );
  return [...links, ...asSelectors].filter(
    ({ method, value }) => method !== 'locator' || typeof value !== 'string' || !weaknessOfSelector(value),
  );
}

export class SturdierLocators {
  readonly #project: SourceProject;
  readonly #brittle: Map<Finding, BrittleLocator>;
  readonly #byPlace: Map<string, Finding>;
  readonly #sightings = new Map<Finding, Sighting>();

  constructor(project: SourceProject, brittle: Map<Finding, BrittleLocator>) {
    this.#project = project;
    this.#brittle = brittle;
    this.#byPlace = new Map([...brittle.keys()].map((finding) => [placeKey(finding.place), finding]));
  }

  /** `origins` has, for each link of the use's chain, the stack when it was built. */
  async observe(use: Use, page: LivePage, origins: Place[][]): Promise<void> {
    for (const [start, frames] of origins.entries()) {
      const finding = frames[0] && this.#byPlace.get(placeKey(frames[0]));
      if (!finding) continue;
      const sighting = this.#sightings.get(finding);
      sighting?.users.add(use.test.id);
      if (sighting?.candidates.length === 0) continue;
      const end = start + this.#brittle.get(finding)!.calls.length;
      // A page that navigates under our look costs an offer, and must not fail the test.
      const candidates = await this.#matching(use, page, [start, end], sighting?.candidates).catch(() => []);
      const users = sighting?.users ?? new Set([use.test.id]);
      if (candidates) this.#sightings.set(finding, { link: use.chain[start]!, frames, candidates, users });
    }
  }

  /** Undefined when there is no element to learn from. */
  async #matching(use: Use, page: LivePage, [start, end]: number[], known?: Link[]): Promise<Link[] | undefined> {
    const { chain, kind } = use;
    if (kind !== 'absence' && kind !== 'query') await page.attached(chain, use.timeout);
    await page.stopClock();
    const [scope, original] = [chain.slice(0, start), chain.slice(0, end)];
    const frame = scope.slice(0, scope.findLastIndex(({ method }) => entersFrame(method)) + 1);
    const view = new PageView(await page.snapshot(frame), use.expected);
    const [targets = []] = await page.resolve([original]);
    if (targets[0] === undefined) return undefined;
    const fresh = candidatesFor(view, targets[0], use);
    const allowed = new Set(fresh.map((link) => formatChain([link])));
    const links = known?.filter((link) => allowed.has(formatChain([link]))) ?? fresh;
    const matches = await page.resolve(links.map((link): Chain => [...scope, link]));
    return links.filter((_, index) => sameMatches(matches[index], targets));
  }

  /** For each locator, the best candidate that can be written there and that the integrity check accepts. */
  offers(redactor: Redactor): Offer[] {
    const offers: Offer[] = [];
    for (const [finding, sighting] of this.#sightings) {
      for (const link of sighting.candidates) {
        const replacement = formatChain([link]);
        const edits = redactor.text(replacement) === replacement ? this.#editsFor(finding, sighting, link) : undefined;
        const clashes = offers.some((offer) => offer.edits.some((one) => edits?.some((edit) => overlaps(one, edit))));
        if (!edits || clashes || !this.isAccepted(edits)) continue;
        offers.push({ finding, replacement, edits, users: sighting.users });
        break;
      }
    }
    return offers;
  }

  changesOf(edits: TextEdit[]): FileChange[] {
    return changesOf(edits, (file) => this.#project.tree.read(file) ?? '');
  }

  isAccepted(edits: TextEdit[]): boolean {
    return checkChanges(this.#project, this.changesOf(edits)).verdict === 'accept';
  }

  #editsFor(finding: Finding, { link, frames }: Sighting, candidate: Link): TextEdit[] | undefined {
    const { calls } = this.#brittle.get(finding)!;
    const [first, last] = [calls[0]!, calls.at(-1)!];
    if (calls.length === 1) {
      const site = findLocatorSite(this.#project, link, frames);
      return 'unresolved' in site || site.parameters.length ? undefined : site.rewrite([candidate]);
    }
    const args = calls.flatMap((call) => call.args);
    const isLiteral = args.every((each) => each.isNumericLiteral() || plainString(each.node) !== undefined);
    if (!isLiteral || SELECTOR_METHODS.has(first.method)) return undefined;
    const quote: Quote = args[0] && codeOf(args[0]).startsWith('"') ? '"' : "'";
    const { file } = moduleOf(first.call);
    return [{ file, start: methodStart(first), end: last.call.node.end!, text: formatChain([candidate], quote) }];
  }
}
