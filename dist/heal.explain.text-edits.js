import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  diffSince,
  guessBase,
  resolveCommit
} from "./heal.recall.app-diff.js";
import {
  AppCode,
  createPathMapper
} from "./identity.census.js";
import {
  comparisonOf,
  describeComparison,
  pairsOf
} from "./results.comparison.js";
import {
  SourceProject,
  testCodeFiles
} from "./source.values.js";
import {
  diskTree
} from "./source.tree.js";
import {
  diffArrays,
  parsePatch
} from "./vendor.diff.js";
import {
  oneLine,
  truncate
} from "./text.markdown.js";
import {
  git
} from "./workspace.git.js";
import {
  digest
} from "./text.digest.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/heal/explain/text-edits.ts
var MAX_LINE = 2e3;
var MAX_HUNK_TOKENS = 3e3;
var MAX_CANDIDATES = 20;
var MAX_EDITS_IN_A_VALUE = 3;
var TOKEN = /\d+(?:[.,]\d+)*|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}]+|[\p{L}\p{M}]+|[^\s"'`\\]/gu;
var KEYWORD = /^(true|false|null|undefined|none)$/i;
var tokensOf = /* @__PURE__ */ __name((text) => text.match(TOKEN) ?? [], "tokensOf");
var phraseOf = /* @__PURE__ */ __name((tokens) => ` ${tokens.map((token) => `${token} `).join("")}`, "phraseOf");
var isWord = /* @__PURE__ */ __name((token) => token !== void 0 && /[\p{L}\d]/u.test(token), "isWord");
var countOf = /* @__PURE__ */ __name((text, part) => text.split(part.slice(0, -1)).slice(1).filter((rest) => !rest || rest.startsWith(" ")).length, "countOf");
function isDistinctive(phrase) {
  const words = phrase.split(" ").filter((token) => isWord(token) && !KEYWORD.test(token));
  return words.some((word) => new RegExp("\\p{L}{4}|\\d[.,]\\d\\d|\\d{4}", "u").test(word)) || words.filter((word) => new RegExp("\\p{L}", "u").test(word)).length > 1;
}
__name(isDistinctive, "isDistinctive");
var stemsOf = /* @__PURE__ */ __name((text) => (text.match(new RegExp("\\p{Lu}?\\p{Ll}{3,}|\\p{Lu}{3,}", "gu")) ?? []).map((word) => word.toLowerCase().replace(/s$/, "")), "stemsOf");
function editsOfHunk(lines, start, file, inFile) {
  const [removed = [], added = []] = ["-", "+"].map(
    (sign) => lines.filter((line) => line.startsWith(sign)).map((line) => line.length > MAX_LINE ? "" : line.slice(1))
  );
  const before = removed.flatMap(tokensOf);
  const after = added.flatMap((text, index) => tokensOf(text).map((token) => ({ token, index })));
  const tokens = after.map(({ token }) => token);
  const inHunk = [phraseOf(before), phraseOf(tokens)];
  inFile[0] += `
${inHunk[0]}`;
  inFile[1] += `
${inHunk[1]}`;
  if (!before.length || before.length + after.length > MAX_HUNK_TOKENS) return [];
  const edits = [];
  let [at, lost, gained] = [0, [], []];
  for (const part of [...diffArrays(before, tokens), { value: [], added: false, removed: false }]) {
    if (part.removed) lost = part.value;
    else if (part.added) gained = part.value;
    else {
      const index = (after[at] ?? after.at(-1))?.index ?? 0;
      const beside = { left: tokens[at - 1], right: part.value[0], code: added[index] ?? removed.join(" ") };
      const place = { file, line: Math.max(1, start + index), isRemoval: !added.length };
      if (lost.length || gained.length)
        edits.push({ ...place, ...beside, from: phraseOf(lost), to: phraseOf(gained), inHunk, inFile });
      [at, lost, gained] = [at + gained.length + part.value.length, [], []];
    }
  }
  return edits;
}
__name(editsOfHunk, "editsOfHunk");
var TextEdits = class {
  static {
    __name(this, "TextEdits");
  }
  #edits;
  /** `diff` has no lines of context. */
  constructor(diff, counts) {
    this.#edits = parsePatch(diff).flatMap(({ newFileName = "", hunks }) => {
      const file = newFileName.replace(/^b\//, "");
      const inFile = ["", ""];
      return counts(file) ? hunks.flatMap(({ lines, newStart }) => editsOfHunk(lines, newStart, file, inFile)) : [];
    });
  }
  /** The line that made the change. Undefined unless the diff accounts for all of it. */
  placeOf(question, isWanted) {
    const [expected, received] = [phraseOf(tokensOf(question.expected)), phraseOf(tokensOf(question.received))];
    if (expected === received) return void 0;
    const edits = this.#edits.filter(({ file }) => isWanted(file));
    const edit = byEditing(edits, expected, received, question) ?? byReplacing(edits, expected, received, question);
    return edit && { file: edit.file, line: edit.line, isRemoval: edit.isRemoval };
  }
};
var isLost = /* @__PURE__ */ __name(({ inFile: [lost, gained] }, text) => countOf(lost, text) > countOf(gained, text), "isLost");
var isGained = /* @__PURE__ */ __name(({ inFile: [lost, gained] }, text) => countOf(gained, text) > countOf(lost, text), "isGained");
function readingsOf(edit, stems) {
  const { from, to, left, right, code } = edit;
  const beside = [
    ...isWord(left) ? [[` ${left}${from}`, ` ${left}${to}`]] : [],
    ...isWord(right) ? [[`${from}${right} `, `${to}${right} `]] : []
  ];
  const isOnTopic = /* @__PURE__ */ __name(() => stemsOf(code).some((stem) => stems.has(stem)), "isOnTopic");
  const isSwap = from.trim() !== "" && to.trim() !== "";
  const standsAlone = isSwap && (isDistinctive(from) || isDistinctive(to) || /^ [\d.,]+ $/.test(from) && isOnTopic());
  return [...beside, ...standsAlone ? [[from, to]] : []].filter(
    ([was, now]) => (now.includes(was) || isLost(edit, was)) && (was.includes(now) || isGained(edit, now))
  );
}
__name(readingsOf, "readingsOf");
function byEditing(edits, expected, received, question) {
  const stems = new Set(stemsOf(`${question.about} ${question.expected}`));
  const candidates = edits.filter(({ from, to }) => expected.includes(from) && received.includes(to)).flatMap((edit) => readingsOf(edit, stems).map(([was, now]) => ({ edit, was, now }))).filter(({ was, now }) => expected.includes(was) && received.includes(now)).slice(0, MAX_CANDIDATES);
  const reaches = /* @__PURE__ */ __name((text, rest, steps) => rest.find(
    ({ was, now }, index) => [text.replace(was, () => now), text.replaceAll(was, () => now)].some(
      (edited) => edited !== text && ((question.isPart ? received.includes(edited) : edited === received) || steps > 1 && reaches(edited, rest.slice(index + 1), steps - 1) !== void 0)
    )
  )?.edit, "reaches");
  return reaches(expected, candidates, MAX_EDITS_IN_A_VALUE);
}
__name(byEditing, "byEditing");
function byReplacing(edits, expected, received, { isPart }) {
  if (!isDistinctive(expected)) return void 0;
  const losing = edits.filter((edit) => edit.inHunk[0].includes(expected) && isLost(edit, expected));
  if (!received.trim()) return losing.find(({ to }) => !to.trim());
  const shows = /* @__PURE__ */ __name(({ to }) => to.split(" ").some((token) => isWord(token) && received.includes(` ${token} `)), "shows");
  const brings = /* @__PURE__ */ __name((edit, text) => isDistinctive(text) && edit.inHunk[1].includes(text) && isGained(edit, text), "brings");
  const touches = /* @__PURE__ */ __name(({ from }) => from.trim() !== "" && (from.includes(expected) || expected.includes(from)), "touches");
  return losing.find(
    (edit) => brings(edit, received) && shows(edit) || isPart && touches(edit) && received.includes(edit.to) && brings(edit, edit.to)
  );
}
__name(byReplacing, "byReplacing");

// src/heal/explain/origin.ts
var DATA = /\.(json5?|ya?ml|toml|csv|sql|txt|xml)$/;
var NOT_DATA = /(^|\/)(\.|package\.json$|tsconfig|__\w+__\/|(tests?|e2e|fixtures?|docs?)\/)/;
var STYLESHEET = /\.(s?css|sass|less|styl)$/;
var COMPARES_TEXT = /^(?:(?:resolves|rejects)\.)?to(?:Be$|Equal|StrictEqual|Contain|Match|Have)/;
var TAKES_A_PART = /toContain|toMatch$|toMatchObject/;
var matcherOf = /* @__PURE__ */ __name(({ error = "" }) => /expect\([\w ]*\)\.((?:\w+\.){0,2}\w+)\(/.exec(error)?.[1] ?? "", "matcherOf");
function textOfPattern(printed) {
  const source = /^\/\^?(.*?)\$?\/[a-z]*$/s.exec(printed)?.[1];
  return source === void 0 || /\\[a-z]|(?<!\\)[|*+?[({]/i.test(source) ? void 0 : source;
}
__name(textOfPattern, "textOfPattern");
var AppChanges = class _AppChanges {
  static {
    __name(this, "AppChanges");
  }
  #root;
  #since;
  #edits;
  #commits = /* @__PURE__ */ new Map();
  /** Undefined when the diff is too large to read. */
  static since(root, commit) {
    const diff = diffSince(root, commit);
    const isSame = /* @__PURE__ */ __name(() => git(root, ["diff", "--quiet", "--diff-filter=M", commit, "--", ":/", ":!*-lock.*", ":!*.lock"]) !== void 0, "isSame");
    return diff || isSame() ? new _AppChanges(root, commit, diff) : void 0;
  }
  constructor(root, commit, diff) {
    const source = new SourceProject(diskTree(root));
    const { holds } = new AppCode(root, source);
    const isData = /* @__PURE__ */ __name((file) => DATA.test(file) && !NOT_DATA.test(file) && !testCodeFiles(source).has(file), "isData");
    this.#root = root;
    this.#since = commit;
    this.#edits = new TextEdits(diff, (file) => holds(file) || isData(file));
  }
  originOf(test) {
    const matcher = matcherOf(test);
    const about = `${/^Locator: +(.*)/m.exec(test.error ?? "")?.[1]?.replace(/\w+\(/g, "") ?? ""} ${test.titlePath.at(-1)}`;
    const isWanted = /* @__PURE__ */ __name((file) => STYLESHEET.test(file) === (matcher === "toHaveCSS"), "isWanted");
    const places = (COMPARES_TEXT.test(matcher) ? pairsOf(comparisonOf(test.error ?? "")) : []).map((pair) => {
      const key = /^(?:"\w+": |- \w+:? |length )/.exec(pair[0])?.[0] ?? "";
      const [printed, received] = pair.map(
        (text) => text.startsWith(key) ? text.slice(key.length) : text
      );
      const pattern = textOfPattern(printed);
      const isPart = pattern !== void 0 || TAKES_A_PART.test(matcher);
      return this.#edits.placeOf(
        { expected: pattern ?? printed, received, isPart, about: `${about} ${key}` },
        isWanted
      );
    });
    const place = places.find(Boolean);
    const source = place && { file: place.file, line: place.line, commit: this.#commitOf(place) };
    return { since: this.#since, source, isWhole: place && places.every(Boolean) };
  }
  #commitOf({ file, line, isRemoval }) {
    const key = `${file}:${line}`;
    if (!this.#commits.has(key)) {
      const isEdited = /* @__PURE__ */ __name(() => git(this.#root, ["diff", "--quiet", "HEAD", "--", file]) === void 0, "isEdited");
      const told = isRemoval ? !isEdited() && git(this.#root, ["log", "-1", "--format=%H", "--", file]) : git(this.#root, ["blame", "--porcelain", `-L${line},${line}`, "--", file]);
      this.#commits.set(key, /^(?!0+\b)[\da-f]{40,}/.exec(told || "")?.[0]);
    }
    return this.#commits.get(key);
  }
};

// src/heal/explain/wording.ts
var MAX_VALUE = 70;
var AROUND = 25;
var MAX_DIFF_LINES = 14;
var MAX_DIFF_WIDTH = 160;
function whereTheyDiffer(a, b, width) {
  if (Math.max(a.length, b.length) <= width) return [a, b];
  let [head, tail] = [0, 0];
  while (head < Math.min(a.length, b.length) && a[head] === b[head]) head++;
  while (tail < Math.min(a.length, b.length) - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const [start, end] = [Math.max(0, head - AROUND), Math.max(0, tail - AROUND)];
  const cut = /* @__PURE__ */ __name((text) => {
    const middle = text.slice(start, text.length - end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
    return truncate(`${start ? "\u2026" : ""}${middle}${end ? "\u2026" : ""}`, width);
  }, "cut");
  return [cut(a), cut(b)];
}
__name(whereTheyDiffer, "whereTheyDiffer");
function narrowed(diff, width) {
  const lines = [...diff];
  const changed = /* @__PURE__ */ __name((sign) => [...diff.keys()].filter((index) => diff[index].startsWith(sign)), "changed");
  const [lost, gained] = [changed("-"), changed("+")];
  for (const [at, index] of lost.length === gained.length ? lost.entries() : []) {
    const [was, now] = whereTheyDiffer(diff[index].slice(2), diff[gained[at]].slice(2), width - 2);
    [lines[index], lines[gained[at]]] = [`- ${was}`, `+ ${now}`];
  }
  return lines.map((line) => truncate(line, width));
}
__name(narrowed, "narrowed");
function shortDiff({ expected, received, diff }) {
  if (!diff) {
    if (!expected || !received || Math.max(expected.length, received.length) <= MAX_VALUE) return void 0;
    const [lost, gained] = whereTheyDiffer(oneLine(expected), oneLine(received), MAX_DIFF_WIDTH);
    return `- ${lost}
+ ${gained}`;
  }
  const isChanged = /* @__PURE__ */ __name((index) => /^[-+]/.test(diff[index] ?? ""), "isChanged");
  const kept = narrowed(diff, MAX_DIFF_WIDTH).filter((_, index) => [index - 1, index, index + 1].some(isChanged));
  const shown = kept.slice(0, MAX_DIFF_LINES);
  return [...shown, ...kept.length > shown.length ? ["  \u2026"] : []].join("\n");
}
__name(shortDiff, "shortDiff");
function shortened(comparison) {
  const { expected, received, diff } = comparison;
  if (diff) return { diff: narrowed(diff, MAX_VALUE) };
  const [a, b] = whereTheyDiffer(expected ?? "", received ?? "", MAX_VALUE);
  return { expected: expected && a, received: received && b };
}
__name(shortened, "shortened");
function conclusionOf({
  since,
  source,
  isWhole,
  trouble
}) {
  const line = source && `${source.file}:${source.line} (${source.commit ? `commit ${source.commit.slice(0, 7)}` : "not committed yet"})`;
  if (line && isWhole) {
    const nextStep = "The author probably meant it. If so, update the expected value yourself.";
    return ["diff", `The app's diff changed this very text, in ${line}.`, nextStep];
  }
  const inDiff = line ? `The app's diff explains only part of it, in ${line}.` : since && `Nothing in the app's diff since ${since.slice(0, 7)} changes this value.`;
  if (trouble?.isJustBefore)
    return ["trouble", `Just before, ${trouble.text}.`, "Mend that first: the wrong value probably follows from it."];
  const told = [
    inDiff ?? "There was no diff of the app to look in.",
    trouble && `Earlier in the test, ${trouble.text}.`
  ];
  return [since ? "unexplained" : "unknown", told.filter(Boolean).join(" ")];
}
__name(conclusionOf, "conclusionOf");
function explanationOf(test, findings, redactor) {
  const whole = comparisonOf(redactor.text(test.error ?? ""));
  const short = shortened(whole);
  const values = oneLine(describeComparison(short));
  const subject = redactor.text(
    /^.*? failed(?: on .*?\))?(?=: (?:expected|received) |\.$)/s.exec(test.evidence)?.[0] ?? `${matcherOf(test) || "The comparison"} failed`
  );
  const what = values ? `${subject}: ${values}.` : redactor.text(test.evidence);
  const [origin, why, nextStep = test.nextStep] = conclusionOf(findings);
  const cause = {
    diff: findings.source,
    trouble: findings.trouble?.text,
    // That two counts both went from 3 to 2 does not make them one change.
    unexplained: [
      whole,
      new RegExp('\\p{L}{4}.*"|\\d[.,]\\d', "u").test(whole.expected ?? whole.diff?.join("") ?? "") || [subject, test.failedAt]
    ]
  };
  const id = digest(redactor.text(JSON.stringify(cause[origin === "unknown" ? "unexplained" : origin])), 8);
  const { expected, received } = short;
  const change = { id, expected, received, diff: shortDiff(whole), origin, source: findings.source };
  return { evidence: `${what} ${redactor.text(why)}`, nextStep, change };
}
__name(explanationOf, "explanationOf");

// src/heal/explain/explain.ts
var hasChangedValue = /* @__PURE__ */ __name(({ category, error = "" }) => category === "assertion-mismatch" || category === "visual" && comparisonOf(error).diff !== void 0, "hasChangedValue");
function findOrigins(results, repository, green, env) {
  const localFile = createPathMapper(results, repository);
  const tests = results.tests.filter(hasChangedValue);
  const isHere = /* @__PURE__ */ __name(({ file }) => localFile(file) !== void 0, "isHere");
  const { root } = repository;
  const since = tests.some(isHere) && (green && resolveCommit(root, green) || guessBase(root, env));
  const changes = since ? AppChanges.since(root, since) : void 0;
  return new Map(tests.map((test) => [test, changes && isHere(test) ? changes.originOf(test) : {}]));
}
__name(findOrigins, "findOrigins");
function explainValues(found, redactor) {
  for (const [test, findings] of found) Object.assign(test, explanationOf(test, findings, redactor));
}
__name(explainValues, "explainValues");

export {
  explanationOf,
  hasChangedValue,
  findOrigins,
  explainValues
};
