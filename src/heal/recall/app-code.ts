// The names in the app's own source, today and at an earlier commit.
import { countNames, keysOf, type Census } from '../../identity/census.ts';
import { FINDER_NAMES } from '../../locator/methods.ts';
import type { SourceProject } from '../../source/project.ts';
import { testCodeFiles } from '../../source/test-code.ts';
import { digest } from '../../text/digest.ts';
import { git } from '../../workspace/git.ts';

const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|astro|mdx|html?|erb|haml|slim|hbs|ejs|pug|njk|liquid|twig|j2|jinja2?|php|cshtml|razor|jsp|[lh]?eex|tmpl|gohtml|templ|elm|py|rb|go|rs|java|kt|cs|exs?)$/;
export const STYLESHEET = /\.(s?css|sass|less|styl)$/;
/** Any other JSON or YAML is data, in which a change is no rename. */
const CATALOGUE =
  /(^|[/._-])(locales?|i18n|l10n|langs?|translations?|messages|strings)\b.*\.(json|ya?ml|properties)$|\.(po|xlf|ftl|arb)$/i;
const NOT_THE_APP =
  /[._-](spec|test|stories|cy)\.\w+$|(^|\/)(__tests__|__mocks__|cypress|node_modules|playwright-report|test-results|\.[^/]+)\/|\.min\.\w+$|(^|\/)playwright[^/]*config/;
const DRIVES_A_PAGE = new RegExp(`\\bpage\\.${FINDER_NAMES}\\(`);
/** Past this many changed files, a commit is too far back to compare with. */
const MAX_CHANGED_FILES = 1000;
/** Past this many names a baseline stores none, and gives no evidence of a rename. */
const MAX_STORED_NAMES = 500_000;

/** A baseline holds no text of the app's code. */
export const storedKey = (key: string): string => digest(key, 10);

export function storedCensus(census: Census): Record<string, number> | undefined {
  if (census.size > MAX_STORED_NAMES) return undefined;
  return Object.fromEntries([...census].map(([key, count]) => [storedKey(key), count]));
}

export class AppCode {
  readonly #root: string;
  readonly #source: SourceProject;
  #census: Census | undefined;

  constructor(root: string, source: SourceProject) {
    this.#root = root;
    this.#source = source;
  }

  /** Whether a file of this name is the app's code, and not a test's, a build's or data. */
  readonly holds = (file: string): boolean =>
    (CODE.test(file) || STYLESHEET.test(file) || CATALOGUE.test(file)) &&
    !NOT_THE_APP.test(file) &&
    !testCodeFiles(this.#source).has(file);

  /** Whether the app's code spells this word out, so that it is no data. */
  readonly isConstant = (word: string): boolean => keysOf('attribute', word).some((key) => this.census.has(key));

  get census(): Census {
    if (!this.#census) {
      const known = git(this.#root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
      this.#census = new Map();
      for (const file of new Set(known?.split('\0') ?? this.#source.tree.list())) this.#count(this.#census, file);
    }
    return this.#census;
  }

  /** Only the files that differ there are read. */
  censusAt(commit: string): Census | undefined {
    const list = (...args: string[]): string[] => git(this.#root, args)?.split('\0').filter(this.holds) ?? [];
    const changed = list('diff', '-z', '--name-only', '--no-renames', commit, '--');
    if (changed.length > MAX_CHANGED_FILES) return undefined;
    const census = new Map(this.census);
    for (const file of new Set([...changed, ...list('ls-files', '-z', '--others', '--exclude-standard')])) {
      this.#count(census, file, -1);
      this.#count(census, file, 1, git(this.#root, ['show', `${commit}:${file}`]) ?? '');
    }
    return census;
  }

  #count(census: Census, file: string, sign: 1 | -1 = 1, given?: string): void {
    const text = this.holds(file) ? (given ?? this.#source.tree.read(file)) : undefined;
    if (text && !DRIVES_A_PAGE.test(text)) countNames(census, text, STYLESHEET.test(file), sign);
  }
}
