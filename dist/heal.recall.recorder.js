import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  BASELINE_VERSION,
  StepLog,
  learnCookies,
  learnTyped,
  locatorKey,
  namesOf,
  pathOf,
  quotes,
  segmentsOf,
  tokensOf
} from "./heal.recall.request-shape.js";
import {
  ranGreen
} from "./runner.selection.js";
import {
  STYLESHEET,
  countNames,
  fixedPartsOf,
  keysOf,
  storedCensus,
  storedKey
} from "./identity.census.js";
import {
  PageView
} from "./identity.view.js";
import {
  WordBag,
  isDistinctive,
  overlap,
  plainWords,
  wordsOf
} from "./identity.words.js";
import {
  isNamingClass
} from "./identity.stability.js";
import {
  groupBy
} from "./runtime.group-by.js";
import {
  isNested
} from "./locator.chain.js";
import {
  parsePatch
} from "./vendor.diff.js";
import {
  digest
} from "./text.digest.js";
import {
  MEGABYTE
} from "./config.text-file.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/heal/recall/loaded-code.ts
var MAX_LENGTH = 100 * MEGABYTE;
var LoadedCode = class {
  static {
    __name(this, "LoadedCode");
  }
  #byUrl = /* @__PURE__ */ new Map();
  #length = 0;
  async of(page) {
    const all = await Promise.all((await page.codeUrls()).map((url) => this.#script(page, url)));
    const scripts = all.filter((script) => script !== void 0);
    return {
      digest: digest(
        scripts.map((script) => script.digest).sort().join(),
        10
      ),
      count: /* @__PURE__ */ __name((keys) => scripts.flatMap((script) => keys.map((key) => script.census().get(key) ?? 0)).reduce((a, b) => a + b, 0), "count")
    };
  }
  #script(page, url) {
    if (!this.#byUrl.has(url) && this.#length < MAX_LENGTH) this.#byUrl.set(url, this.#read(page, url));
    return this.#byUrl.get(url) ?? Promise.resolve(void 0);
  }
  async #read(page, url) {
    const code = await page.code(url).catch(() => void 0);
    if (!code) return void this.#byUrl.delete(url);
    this.#length += code.text.length;
    let census;
    return {
      digest: digest(code.text, 10),
      census: /* @__PURE__ */ __name(() => census ??= countNames(/* @__PURE__ */ new Map(), code.text, code.isStylesheet), "census")
    };
  }
};

// src/heal/recall/renames.ts
var MAX_LINE = 500;
var VALUE = /("[^"]*"|'[^']*'|(?<=>)[^<>]+(?=<))/;
var ONLY_TEXT = new RegExp("^\\p{L}[^<>={};\"'`]*$", "u");
var bare = /* @__PURE__ */ __name((value) => value.replace(/^["']|["']$/g, "").trim(), "bare");
function renameOf(before, after, isClassList) {
  const [from, to] = [bare(before), bare(after)];
  if (!from || !to) return [];
  if (!isClassList) return [[from, to]];
  const only = /* @__PURE__ */ __name((one, other) => one.split(/\s+/).filter((name) => !other.split(/\s+/).includes(name)), "only");
  const [lost, gained] = [only(from, to), only(to, from)];
  return lost.length === 1 && gained.length === 1 ? [[lost[0], gained[0]]] : [];
}
__name(renameOf, "renameOf");
function renamesIn(before, after) {
  if (before.length > MAX_LINE) return void 0;
  if ([before, after].every((line) => ONLY_TEXT.test(line.trim()))) return renameOf(before, after, false);
  const [old, now] = [before.trim().split(VALUE), after.trim().split(VALUE)];
  const differences = old.flatMap((part, index) => part === now[index] ? [] : [index]);
  if (old.length !== now.length || differences.some((at) => at % 2 === 0)) return void 0;
  return differences.flatMap((at) => renameOf(old[at], now[at], /class(Name)?=\{?$/.test(old[at - 1])));
}
__name(renamesIn, "renamesIn");
function renamesInDiff(diff, isAppCode) {
  const renames = [];
  for (const { newFileName = "", hunks } of parsePatch(diff)) {
    const file = newFileName.replace(/^b\//, "");
    const changes = (isAppCode(file) ? hunks : []).flatMap(({ lines, newStart }) => {
      const [removed = [], added = []] = ["-", "+"].map(
        (sign) => lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(1))
      );
      if (removed.length !== added.length) return [{ line: newStart, pairs: void 0 }];
      return removed.map((line, index) => ({ line: newStart + index, pairs: renamesIn(line, added[index]) }));
    });
    const isAlone = changes.every(({ pairs }) => pairs?.length === 1 && pairs[0][0] === changes[0].pairs?.[0]?.[0]);
    for (const { line, pairs = [] } of changes)
      renames.push(...pairs.map(([from, to]) => ({ from, to, place: `${file}:${line}`, isAlone })));
  }
  const found = groupBy(renames, ({ from }) => from);
  const clear = [...found].filter(([, all]) => all.every(({ to }) => to === all[0].to && !found.has(to)));
  return new Map(
    clear.map(([from, all]) => [
      from,
      { to: all[0].to, place: all[0].place, isAlone: all.every(({ isAlone }) => isAlone) }
    ])
  );
}
__name(renamesInDiff, "renamesInDiff");

// src/heal/recall/replacements.ts
var MAX_DEPARTURES = 20;
var MAX_REPLACEMENTS = 12;
var FEW = 3;
var ALIKE = 0.5;
var SIGNS = { sameHunk: 0.3, line: 0.35, words: 0.3 };
var CATALOGUE_KEY = /^\s*["']?([\w.-]+)["']?\s*[:=]/;
function mentionsIn(hunks, side) {
  return hunks.flatMap(
    (hunk) => hunk[side].flatMap((text, at) => {
      const keys = text.length > MAX_LINE ? [] : countNames(/* @__PURE__ */ new Map(), text, STYLESHEET.test(hunk.file)).keys();
      return [...keys].filter((key) => !key.endsWith("*")).map((key) => {
        const [kind, value] = [key.slice(0, key.indexOf(":")), key.slice(key.indexOf(":") + 1)];
        return { kind, value, text, hunk, line: hunk.line + at };
      });
    })
  );
}
__name(mentionsIn, "mentionsIn");
var isOfKind = /* @__PURE__ */ __name(({ kind }, wanted) => kind === wanted || kind === "any" && wanted !== "wording", "isOfKind");
var likenessOf = /* @__PURE__ */ __name((one, other) => overlap(new WordBag([one]), new WordBag([other])), "likenessOf");
var wordsAround = /* @__PURE__ */ __name(({ text, value }) => plainWords(text.replaceAll(value, " ")), "wordsAround");
var tellingWords = /* @__PURE__ */ __name(({ value }) => wordsOf(value).filter(isDistinctive), "tellingWords");
var Replacements = class {
  static {
    __name(this, "Replacements");
  }
  #hunks;
  #renames;
  #removed;
  #added;
  constructor(hunks, renames) {
    this.#hunks = hunks;
    this.#renames = renames;
  }
  /** The texts that have left the code and that this wording would have found, the shortest first. */
  textsQuotedBy(name, trendOf) {
    return [...new Set(this.#departuresOf(name, trendOf).map(({ value }) => value))];
  }
  /** The plainest first. */
  of(name, trendOf) {
    const departures = this.#departuresOf(name, trendOf);
    const renamed = [.../* @__PURE__ */ new Set([name.value, ...departures.map(({ value }) => value)])].flatMap((from) => {
      const rename = this.#renames.get(from);
      return rename ? [{ from, ...rename, clarity: 1 }] : [];
    });
    const guessed = departures.filter(({ value }) => !this.#renames.has(value)).flatMap((old) => this.#guessesFor(old, name, trendOf));
    const all = [...renamed, ...guessed].sort((a, b) => b.clarity - a.clarity);
    return [...groupBy(all, ({ to }) => to).values()].map(([best]) => best).slice(0, MAX_REPLACEMENTS);
  }
  /** A name that only moved is as present as it was, and has not been replaced. */
  #departuresOf(name, trendOf) {
    const isNamed = /* @__PURE__ */ __name(({ value }) => name.kind === "wording" ? quotes(name, value) : value === name.value, "isNamed");
    return (this.#removed ??= mentionsIn(this.#hunks, "removed")).filter((one) => isOfKind(one, name.kind) && isNamed(one) && trendOf({ ...name, value: one.value }) === "less").sort((a, b) => a.value.length - b.value.length).slice(0, MAX_DEPARTURES);
  }
  #guessesFor(old, name, trendOf) {
    this.#added ??= groupBy(mentionsIn(this.#hunks, "added"), ({ hunk }) => hunk.file);
    const arrivals = (this.#added.get(old.hunk.file) ?? []).filter(
      (one) => isOfKind(one, name.kind) && (name.kind !== "class" || isNamingClass(one.value)) && trendOf({ ...name, value: one.value }) === "more"
    );
    const areFew = new Set(arrivals.flatMap(({ hunk, value }) => hunk === old.hunk ? [value] : [])).size <= FEW;
    return arrivals.flatMap((now) => {
      const isSameEntry = name.kind === "wording" && this.#isRekeyed(old, now);
      const isSameHunk = now.hunk === old.hunk || isSameEntry;
      const line = isSameEntry ? 1 : likenessOf(wordsAround(old), wordsAround(now));
      const words = likenessOf(tellingWords(old), tellingWords(now));
      if (!words && !(isSameHunk && (areFew || line >= ALIKE))) return [];
      const clarity = SIGNS.sameHunk * Number(isSameHunk) + SIGNS.line * line + SIGNS.words * words;
      return { from: old.value, to: now.value, place: `${now.hunk.file}:${now.line}`, clarity };
    });
  }
  /** A sorted catalogue moves an entry whose key changes. The code that asks for it shows the new key. */
  #isRekeyed(old, now) {
    const [before, after] = [old, now].map(({ text }) => CATALOGUE_KEY.exec(text)?.[1]);
    const endsIn = /* @__PURE__ */ __name((path, key) => !!key && `.${path}`.endsWith(`.${key}`), "endsIn");
    return before !== after && [...this.#renames].some(([from, { to }]) => endsIn(from, before) && endsIn(to, after));
  }
};

// src/heal/recall/names.ts
var MAX_HEIRS = 50;
var counting = /* @__PURE__ */ __name((get) => (keys) => keys.reduce((sum, key) => sum + (get(key) ?? 0), 0), "counting");
var spellingsOf = /* @__PURE__ */ __name(({ kind, value }) => [
  { keys: keysOf(kind, value) },
  ...fixedPartsOf(kind, value).map((fixedPart) => ({
    fixedPart,
    keys: keysOf(kind, fixedPart).map((key) => `${key}*`)
  }))
], "spellingsOf");
var AppNames = class {
  static {
    __name(this, "AppNames");
  }
  #code;
  #loaded = new LoadedCode();
  #base;
  #replacements;
  constructor(code, base) {
    this.#code = code;
    this.#base = base;
    this.#replacements = new Replacements(this.hunks, this.renames);
  }
  get hasBase() {
    return !!this.#base;
  }
  get renames() {
    return this.#base?.renames ?? /* @__PURE__ */ new Map();
  }
  get hunks() {
    return this.#base?.hunks ?? [];
  }
  isConstant = /* @__PURE__ */ __name((word) => this.#code.isConstant(word), "isConstant");
  async describe(change, page, sighting) {
    const loaded = await this.#loaded.of(page);
    const describe = /* @__PURE__ */ __name(({ kind, value, attribute, isOwn }) => this.#describe({ kind, value, attribute, isOwn }, loaded, sighting), "describe");
    const lost = change.lost.map((name) => this.#inFull(name, sighting)).map((name) => ({
      ...describe(name),
      successor: this.#successorOf(name),
      heirs: change.gained && this.#heirsOf(name, sighting)
    }));
    const gained = change.gained?.map(describe).map((name) => ({ ...name, scripts: { ...name.scripts, before: void 0 } }));
    return { ...change, lost, gained };
  }
  /** For one search: what the diff may have put in place of each token. */
  replacementsFor(sighting) {
    const known = /* @__PURE__ */ new Map();
    return (token) => {
      if (!known.has(token)) {
        const [name] = namesOf([{ ...token, isOwn: true }]);
        known.set(token, name ? this.#replacements.of(name, (one) => this.trendOf(one, sighting)) : []);
      }
      return known.get(token);
    };
  }
  /** Whether the app's source has more or less of a name than it had. */
  trendOf({ kind, value }, sighting) {
    const keys = keysOf(kind, value);
    const [before, now] = [this.#before(sighting)?.(keys), counting((key) => this.#code.census.get(key))(keys)];
    if (before === void 0 || before === now) return void 0;
    return now > before ? "more" : "less";
  }
  /** With no old element to read it from, the diff may show which one text a pattern or a few words stood for. */
  #inFull(name, sighting) {
    if (name.kind !== "wording" || this.#before(sighting)?.(keysOf(name.kind, name.value))) return name;
    const [text, other] = this.#replacements.textsQuotedBy(name, (one) => this.trendOf(one, sighting));
    return text && !other ? { ...name, value: text } : name;
  }
  #before(sighting) {
    const [stored, census] = [sighting?.names, this.#base?.census];
    if (stored) return counting((key) => stored[storedKey(key)]);
    return census && counting((key) => census.get(key));
  }
  #describe(name, loaded, sighting) {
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
        isSameCode: recorded?.digest === loaded.digest
      },
      isGuess: !sighting?.names && this.#base?.isGuess || void 0
    }));
    return all.find(({ source, scripts }) => [source, scripts].some((tally) => tally.now || tally.before)) ?? all[0];
  }
  #successorOf({ value }) {
    const rename = this.renames.get(value);
    return rename && { value: rename.to, place: rename.place, isAlone: rename.isAlone };
  }
  #heirsOf({ kind, value }, sighting) {
    const before = this.#before(sighting);
    if (!before || kind === "wording" || kind === "attributeName") return [];
    const words = plainWords(value).filter((word) => word.length > 2);
    const heirs = /* @__PURE__ */ new Set();
    for (const key of this.#code.census.keys()) {
      const other = key.startsWith(`${kind}:`) || key.startsWith("any:") ? key.slice(key.indexOf(":") + 1) : "";
      const isKin = !other.endsWith("*") && words.some((word) => other.toLowerCase().includes(word));
      if (isKin && heirs.size < MAX_HEIRS && !before(keysOf(kind, other))) heirs.add(other);
    }
    return [...heirs];
  }
};

// src/heal/recall/recorder.ts
var MAX_USES_PER_TEST = 300;
var MAX_REPEATS = 4;
var CHOSEN_OPTION = { method: "locator", value: "option:checked" };
var linkKeys = /* @__PURE__ */ __name((chain) => chain.flatMap((link) => [
  locatorKey([link]),
  ...Object.values(link.options ?? {}).filter(isNested).flatMap((inner) => linkKeys(inner.chain))
]), "linkKeys");
function codeOf({ chain, fingerprint, code }) {
  const names = namesOf(tokensOf(chain), { view: new PageView(fingerprint), index: fingerprint.targets[0] });
  const attributes = names.flatMap(
    ({ kind, attribute }) => kind === "attribute" ? keysOf("attributeName", attribute ?? "") : []
  );
  const keys = [...names.flatMap(spellingsOf).flatMap((spelling) => spelling.keys), ...attributes];
  const counts = keys.map((key) => [storedKey(key), code.count([key])]).filter(([, count]) => count > 0);
  return { digest: code.digest, counts: Object.fromEntries(counts) };
}
__name(codeOf, "codeOf");
var Recorder = class {
  static {
    __name(this, "Recorder");
  }
  #redactor;
  #code;
  #loaded = new LoadedCode();
  #recordings = /* @__PURE__ */ new Map();
  constructor(redactor, code) {
    this.#redactor = redactor;
    this.#code = code;
  }
  observer = /* @__PURE__ */ __name((use, page) => this.#observe(use, page).catch(() => void 0), "observer");
  /** Only tests that passed: what a failing test found proves nothing. `fileOf` gives a spec's path from the root. */
  baselineOf(tests, fileOf, commit) {
    const shared = /* @__PURE__ */ new Map();
    const indexOf = /* @__PURE__ */ __name((fingerprint) => {
      const json = JSON.stringify(fingerprint);
      if (!shared.has(json)) shared.set(json, shared.size);
      return shared.get(json);
    }, "indexOf");
    const recorded = tests.filter(ranGreen).flatMap(({ id, file, titlePath, project }) => {
      const { links, looks } = this.#recordings.get(id) ?? { links: [], looks: [] };
      const indexed = looks.map((look) => ({
        locator: locatorKey(look.chain),
        fingerprint: indexOf(look.fingerprint),
        method: look.use.method,
        ordinal: look.use.ordinal,
        waitedMs: look.waitedMs,
        code: codeOf(look),
        ...this.#redactor.value({ effect: look.step?.effect, background: look.step?.background })
      }));
      return {
        file: fileOf(file),
        titlePath: this.#redactor.value(titlePath),
        project,
        links: [...links],
        uses: indexed
      };
    });
    const fingerprints = [...shared.keys()].map((json) => this.#redactor.value(JSON.parse(json)));
    return {
      format: "restitch-baseline",
      version: BASELINE_VERSION,
      createdAt: (/* @__PURE__ */ new Date()).toISOString(),
      commit,
      tests: recorded,
      fingerprints,
      names: storedCensus(this.#code.census)
    };
  }
  #recordingOf({ id, retry }) {
    if (this.#recordings.get(id)?.retry !== retry)
      this.#recordings.set(id, {
        retry,
        links: /* @__PURE__ */ new Set(),
        paths: /* @__PURE__ */ new Set(),
        looks: [],
        steps: new StepLog(this.#code.isConstant)
      });
    return this.#recordings.get(id);
  }
  async #observe(use, page) {
    const recording = this.#recordingOf(use.test);
    for (const key of linkKeys(use.chain)) recording.links.add(key);
    const { steps, paths, looks } = recording;
    if (use.kind === "absence") return void 0;
    if (use.ordinal >= MAX_REPEATS || looks.length >= MAX_USES_PER_TEST) {
      if (use.kind === "action") steps.close();
      await learnTyped(this.#redactor, use, page, use.chain);
      return void 0;
    }
    const isFirstOnPage = paths.size < paths.add(pathOf(use.pageUrl)).size;
    const look = /* @__PURE__ */ __name(async () => (await Promise.all([this.#look(use, page), isFirstOnPage && learnCookies(this.#redactor, page)]))[0], "look");
    if (use.kind !== "action")
      return {
        after: /* @__PURE__ */ __name(async ({ succeeded, durationMs }) => {
          const [found2] = succeeded ? await Promise.all([look(), steps.look(page)]).catch(() => []) : [];
          looks.push(...(found2 ?? []).map((one) => ({ ...one, waitedMs: durationMs })));
        }, "after")
      };
    const started = Date.now();
    let [found, signs] = await Promise.all([look(), page.signs(true)]);
    const isLate = !found.length;
    if (isLate && await page.attached(use.chain, use.timeout))
      [found, signs] = await Promise.all([look(), page.signs(true)]);
    const waitedMs = isLate ? Date.now() - started : 0;
    await learnTyped(this.#redactor, use, page, use.chain);
    const { step, reaction } = steps.begin(use, signs);
    looks.push(...found.map((one) => one === found.at(-1) ? { ...one, step, waitedMs } : one));
    return {
      ...reaction,
      after: use.picked && (async () => void looks.push(
        ...(await this.#look({ ...use, chain: [...use.chain, CHOSEN_OPTION] }, page).catch(() => [])).slice(-1)
      )),
      timeout: isLate && use.timeout ? Math.max(100, use.timeout - (Date.now() - started)) : void 0
    };
  }
  /** The element, and each frame or starting point on the way to it. Nothing, unless all of them are there. */
  async #look(use, page) {
    const chains = segmentsOf(use.chain).map(({ end }) => use.chain.slice(0, end));
    const [code, ...found] = await Promise.all([
      this.#loaded.of(page),
      ...chains.map((chain) => page.fingerprint(chain))
    ]);
    if (!found.every((fingerprint) => fingerprint !== void 0)) return [];
    const url = pathOf(found[0].url);
    return found.map((fingerprint, index) => ({
      use,
      chain: chains[index],
      fingerprint: { ...fingerprint, url },
      code
    }));
  }
};

export {
  renamesInDiff,
  AppNames,
  CHOSEN_OPTION,
  Recorder
};
