// Asks the app's code, as it is and as it was, about the names that a locator loses and gains.
import type { Replacement, ReplacementsOf } from '../../elements/by-diff.ts';
import { namesOf, type BareChange, type BareName } from '../../elements/names.ts';
import type { LivePage } from '../../hook/protocol.ts';
import { fixedPartsOf, keysOf, type Census } from '../../identity/census.ts';
import type { Change, Name } from '../../identity/evidence.ts';
import { plainWords } from '../../identity/words.ts';
import type { Token } from '../../locator/step.ts';
import { storedKey, type AppCode } from './app-code.ts';
import type { Hunk } from './app-diff.ts';
import { LoadedCode, type PageCode } from './loaded-code.ts';
import type { Sighting } from './memory.ts';
import type { Renames } from './renames.ts';
import { Replacements } from './replacements.ts';

const MAX_HEIRS = 50;

/** The commit to compare with where a baseline has no counts. */
export interface Base {
  census: Census | undefined;
  /** The tests are not known to have passed there. */
  isGuess: boolean;
  renames: Renames;
  hunks?: Hunk[];
}

type Count = (keys: string[]) => number;

const counting =
  (get: (key: string) => number | undefined): Count =>
  (keys) =>
    keys.reduce((sum, key) => sum + (get(key) ?? 0), 0);

/** The keys of the name itself, then those of each template that could make it. */
export const spellingsOf = ({ kind, value }: BareName): { fixedPart?: string; keys: string[] }[] => [
  { keys: keysOf(kind, value) },
  ...fixedPartsOf(kind, value).map((fixedPart) => ({
    fixedPart,
    keys: keysOf(kind, fixedPart).map((key) => `${key}*`),
  })),
];

export class AppNames {
  readonly #code: Pick<AppCode, 'census' | 'isConstant'>;
  readonly #loaded = new LoadedCode();
  readonly #base: Base | undefined;
  readonly #replacements: Replacements;

  constructor(code: Pick<AppCode, 'census' | 'isConstant'>, base?: Base) {
    this.#code = code;
    this.#base = base;
    this.#replacements = new Replacements(this.hunks, this.renames);
  }

  get hasBase(): boolean {
    return !!this.#base;
  }

  get renames(): Renames {
    return this.#base?.renames ?? new Map();
  }

  get hunks(): Hunk[] {
    return this.#base?.hunks ?? [];
  }

  readonly isConstant = (word: string): boolean => this.#code.isConstant(word);

  async describe(change: BareChange, page: LivePage, sighting: Sighting | undefined): Promise<Change> {
    const loaded = await this.#loaded.of(page);
    const describe = ({ kind, value, attribute, isOwn }: BareName): Name =>
      this.#describe({ kind, value, attribute, isOwn }, loaded, sighting);
    const lost = change.lost
      .map((name) => this.#inFull(name, sighting))
      .map((name) => ({
        ...describe(name),
        successor: this.#successorOf(name),
        heirs: change.gained && this.#heirsOf(name, sighting),
      }));
    // Of the scripts, only the old locator's names were counted.
    const gained = change.gained
      ?.map(describe)
      .map((name) => ({ ...name, scripts: { ...name.scripts, before: undefined } }));
    return { ...change, lost, gained };
  }

  /** For one search: what the diff may have put in place of each token. */
  replacementsFor(sighting: Sighting | undefined): ReplacementsOf {
    const known = new Map<Token, Replacement[]>();
    return (token) => {
      if (!known.has(token)) {
        const [name] = namesOf([{ ...token, isOwn: true }]);
        known.set(token, name ? this.#replacements.of(name, (one) => this.trendOf(one, sighting)) : []);
      }
      return known.get(token)!;
    };
  }

  /** Whether the app's source has more or less of a name than it had. */
  trendOf({ kind, value }: BareName, sighting: Sighting | undefined): 'more' | 'less' | undefined {
    const keys = keysOf(kind, value);
    const [before, now] = [this.#before(sighting)?.(keys), counting((key) => this.#code.census.get(key))(keys)];
    if (before === undefined || before === now) return undefined;
    return now > before ? 'more' : 'less';
  }

  /** With no old element to read it from, the diff may show which one text a pattern or a few words stood for. */
  #inFull(name: BareName, sighting: Sighting | undefined): BareName {
    if (name.kind !== 'wording' || this.#before(sighting)?.(keysOf(name.kind, name.value))) return name;
    const [text, other] = this.#replacements.textsQuotedBy(name, (one) => this.trendOf(one, sighting));
    return text && !other ? { ...name, value: text } : name;
  }

  #before(sighting: Sighting | undefined): Count | undefined {
    const [stored, census] = [sighting?.names, this.#base?.census];
    if (stored) return counting((key) => stored[storedKey(key)]);
    return census && counting((key) => census.get(key));
  }

  #describe(name: BareName, loaded: PageCode, sighting: Sighting | undefined): Name {
    const [before, now] = [this.#before(sighting), counting((key) => this.#code.census.get(key))];
    const recorded = sighting?.code;
    const loadedBefore = recorded && counting((key) => recorded.counts[storedKey(key)]);
    const all = spellingsOf(name).map(({ fixedPart, keys }) => ({
      ...name,
      fixedPart,
      source: { before: before?.(keys), now: now(keys) },
      scripts: {
        before: loadedBefore?.(keys),
        now: loaded.count(keys),
        isSameCode: recorded?.digest === loaded.digest,
      },
      isGuess: (!sighting?.names && this.#base?.isGuess) || undefined,
    }));
    return all.find(({ source, scripts }) => [source, scripts].some((tally) => tally.now || tally.before)) ?? all[0]!;
  }

  #successorOf({ value }: BareName): Name['successor'] {
    const rename = this.renames.get(value);
    return rename && { value: rename.to, place: rename.place, isAlone: rename.isAlone };
  }

  #heirsOf({ kind, value }: BareName, sighting: Sighting | undefined): string[] {
    const before = this.#before(sighting);
    if (!before || kind === 'wording' || kind === 'attributeName') return [];
    const words = plainWords(value).filter((word) => word.length > 2);
    const heirs = new Set<string>();
    for (const key of this.#code.census.keys()) {
      const other = key.startsWith(`${kind}:`) || key.startsWith('any:') ? key.slice(key.indexOf(':') + 1) : '';
      const isKin = !other.endsWith('*') && words.some((word) => other.toLowerCase().includes(word));
      if (isKin && heirs.size < MAX_HEIRS && !before(keysOf(kind, other))) heirs.add(other);
    }
    return [...heirs];
  }
}
