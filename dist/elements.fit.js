import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  StepLog,
  changeOf,
  isPositionLink,
  namesOf,
  segmentsOf,
  tokensOf
} from "./heal.recall.request-shape.js";
import {
  OUTCOMES
} from "./report.outcomes.js";
import {
  blockedBySetup
} from "./results.rules.js";
import {
  featureLineOf,
  isStepCode,
  sourceTextAfter,
  testKey
} from "./source.call-site.js";
import {
  ranGreen
} from "./runner.selection.js";
import {
  checkChanges
} from "./source.flow.js";
import {
  isChildStep,
  isNamed,
  selectorText
} from "./vendor.postcss-selector-parser.js";
import {
  controlAround,
  judge,
  suitsCall
} from "./identity.hearing.js";
import {
  SELECTIVITY_DOUBTS,
  closestChange,
  contradiction,
  isDialog,
  likeness,
  missingDeed,
  unexpectedWrite
} from "./identity.similarity.js";
import {
  howToAllow,
  isAllowedOrigin
} from "./runner.origins.js";
import {
  isPlainIdentifier,
  isWritable,
  locatorsFor,
  quoted
} from "./elements.locators.js";
import {
  PageView,
  familyOf
} from "./identity.view.js";
import {
  DESTRUCTIVE,
  WORD_FIT,
  WordBag,
  closestWording,
  contentWords,
  fold,
  isDistinctive,
  isNumber,
  overlap,
  plainWords,
  spaced,
  stemmed,
  wordsOf
} from "./identity.words.js";
import {
  isGeneratedId,
  isNamingAttribute,
  isNamingClass,
  readablePartOf
} from "./identity.stability.js";
import {
  DATA_ROLES,
  TEST_ID_ATTRIBUTE
} from "./locator.attributes.js";
import {
  formatChain,
  formatValue,
  isNested,
  isPattern
} from "./locator.chain.js";
import {
  callNamed,
  entersFrame,
  needsVisible,
  picksByPosition,
  propertyOf,
  worksOn
} from "./locator.methods.js";
import {
  writeJson
} from "./runtime.write-file.js";
import {
  blobHash,
  changesOf,
  overlaps
} from "./text.edits.js";
import {
  plural,
  truncateAtSpace
} from "./text.markdown.js";
import {
  relativeTo
} from "./workspace.git.js";
import {
  digest
} from "./text.digest.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/heal/subjects.ts
var OTHER_CODE_REMEDY = "Check out the commit that was tested, pass its folder as --cwd, or run `restitch heal` without --results.";
var isBroken = /* @__PURE__ */ __name(({ category }) => category === "broken-locator", "isBroken");
var MAY_HIDE_A_DEAD_LOCATOR = /expect\((received|value)\)|Failed to find element matching selector|while waiting on the predicate|Element is not an? <|Not a checkbox|\.(first|last|nth)\(\d*\)[^]*(not visible|"hidden")/i;
var mayHideADeadLocator = /* @__PURE__ */ __name((error) => MAY_HIDE_A_DEAD_LOCATOR.test(error), "mayHideADeadLocator");
var IS_OUT_OF_REACH = /not visible|intercepts pointer events|outside of the viewport|on the page, but hidden/;
var isSuspect = /* @__PURE__ */ __name((test) => isBroken(test) || test.category === "not-actionable" && IS_OUT_OF_REACH.test(test.evidence) || /^(assertion-mismatch|not-actionable|timeout|unknown)$/.test(test.category) && mayHideADeadLocator(test.error ?? ""), "isSuspect");
var mayAwaitAnAnswer = /* @__PURE__ */ __name(({ category }) => category === "assertion-mismatch" || category === "timeout", "mayAwaitAnAnswer");
var mayBeProbed = /* @__PURE__ */ __name((test) => isSuspect(test) || mayAwaitAnAnswer(test), "mayBeProbed");
function otherCode(reason) {
  return new SetupError("The report is not of this project, or not of this version of it.", {
    reason,
    remedy: OTHER_CODE_REMEDY
  });
}
__name(otherCode, "otherCode");
function matchSubjects(reported, listing, root, localFile) {
  const here = new Map(listing.tests.map((test) => [testKey(test), test]));
  const subjects = /* @__PURE__ */ new Map();
  for (const test of reported) {
    const listed = here.get(testKey({ ...test, file: localFile(test.file) }));
    if (listed && (!subjects.has(listed.id) || mayBeProbed(test)))
      subjects.set(listed.id, { listed, reported: test, file: relativeTo(root, listed.file) });
  }
  if ([...subjects.values()].some((subject) => mayBeProbed(subject.reported))) return subjects;
  const [loadError] = listing.errors.filter((error) => !/No tests found/.test(error));
  if (!loadError)
    throw otherCode(`It has a failed test that is not here: "${reported.find(mayBeProbed)?.titlePath.join(" \u203A ")}".`);
  throw new SetupError("Playwright cannot load the tests.", {
    reason: loadError,
    remedy: "Check that `npx playwright test --list` works here."
  });
}
__name(matchSubjects, "matchSubjects");
function withSetup(listing, name) {
  const project = listing.projects.find((one) => one.name === name);
  return project ? [project, ...project.dependencies.flatMap((setup) => withSetup(listing, setup))] : [];
}
__name(withSetup, "withSetup");
function markDependants({ subjects, listing }) {
  const all = [...subjects.values()];
  const broken = new Set(all.flatMap(({ reported, listed }) => isSuspect(reported) ? [listed.project] : []));
  for (const { reported, listed } of all.filter(({ reported: reported2 }) => reported2.rule === "not-reached")) {
    const setup = withSetup(listing, listed.project).find(({ name }) => name !== listed.project && broken.has(name));
    if (setup) Object.assign(reported, blockedBySetup(setup.name));
  }
}
__name(markDependants, "markDependants");
function barredOrigin({ listing, settings }, { listed }) {
  return withSetup(listing, listed.project).map(({ baseURL }) => baseURL).find((url) => url && !isAllowedOrigin(url, settings.allowedOrigins));
}
__name(barredOrigin, "barredOrigin");
function healableOf(suite, stories, suspects) {
  const subjects = [...suite.subjects.values()];
  const broken = subjects.filter(({ reported }) => suspects.includes(reported));
  const brokenFiles = new Set(broken.map(({ file }) => file));
  const brokenProjects = new Set(broken.map(({ listed }) => listed.project));
  const waiting = subjects.filter(
    ({ reported, file, listed }) => reported.blockedBy === "setup" ? withSetup(suite.listing, listed.project).some(({ name }) => name !== listed.project && brokenProjects.has(name)) : reported.blockedBy && brokenFiles.has(file)
  );
  return [...broken, ...waiting].filter((subject) => {
    const barred = barredOrigin(suite, subject);
    if (barred && (isBroken(subject.reported) || subject.reported.blockedBy))
      stories.conclude(subject.listed.id, {
        kind: "not-allowed",
        evidence: "It was not run again, because trying a repair clicks on the app.",
        nextStep: howToAllow(barred)
      });
    return !barred;
  });
}
__name(healableOf, "healableOf");

// src/heal/template.ts
import { isDeepStrictEqual } from "node:util";
var VALUE = "";
var valuesOf = /* @__PURE__ */ __name(({ value, options = {} }) => [
  ...value === void 0 ? [] : [[VALUE, value]],
  ...Object.entries(options).sort(([a], [b]) => a.localeCompare(b))
], "valuesOf");
function parametersOf(link, written) {
  const values = valuesOf(link).map(([, value]) => value);
  const given = written.map((text) => values.find((value) => formatValue(value) === text) ?? text);
  return [...given, ...values.filter((value) => isNested(value) && !given.includes(value))];
}
__name(parametersOf, "parametersOf");
function placeOf(text, parameter) {
  const places = [];
  for (let at = text.indexOf(parameter); at >= 0; at = text.indexOf(parameter, at + 1)) places.push(at);
  const standsAlone = /* @__PURE__ */ __name((at) => !/[a-z\d]/i.test((text[at - 1] ?? "") + (text[at + parameter.length] ?? "")), "standsAlone");
  const isQuoted = /* @__PURE__ */ __name((at) => /["'=]/.test(text[at - 1] ?? ""), "isQuoted");
  return places.find((at) => standsAlone(at) && isQuoted(at)) ?? places.find(standsAlone) ?? places[0] ?? -1;
}
__name(placeOf, "placeOf");
function valueTemplate(value, parameters) {
  const whole = parameters.findIndex((parameter) => isDeepStrictEqual(parameter, value));
  if (whole >= 0) return { whole };
  if (typeof value !== "string") return { fixed: value };
  const parts = [];
  let rest = value;
  parameters.forEach((parameter, hole) => {
    const at = typeof parameter === "string" && parameter ? placeOf(rest, parameter) : -1;
    if (at < 0) return;
    parts.push(rest.slice(0, at), hole);
    rest = rest.slice(at + parameter.length);
  });
  return { parts: [...parts, rest] };
}
__name(valueTemplate, "valueTemplate");
function templateOf(links, parameters) {
  return links.map((link) => ({
    method: link.method,
    values: valuesOf(link).map(([name, value]) => [name, valueTemplate(value, parameters)])
  }));
}
__name(templateOf, "templateOf");
function bind(template, value, bindings) {
  if ("fixed" in template) return isDeepStrictEqual(template.fixed, value);
  if ("whole" in template) return !!bindings.set(template.whole, value);
  const pattern = template.parts.map((part) => typeof part === "number" ? "(.*?)" : part.replace(/[^\w\s]/g, "\\$&"));
  const match = typeof value === "string" ? new RegExp(`^${pattern.join("")}$`, "s").exec(value) : null;
  template.parts.filter((part) => typeof part === "number").forEach((hole, at) => bindings.set(hole, match?.[at + 1] ?? ""));
  return match !== null;
}
__name(bind, "bind");
function matchTemplate(template, links) {
  const bindings = /* @__PURE__ */ new Map();
  const matches = template.every(({ method, values }, index) => {
    const link = links[index];
    const actual = link?.method === method ? valuesOf(link) : void 0;
    return actual?.length === values.length && values.every(([name, one], at) => actual[at][0] === name && bind(one, actual[at][1], bindings));
  });
  return matches ? bindings : void 0;
}
__name(matchTemplate, "matchTemplate");
function fillTemplate(template, bindings) {
  const fill = /* @__PURE__ */ __name((one) => {
    if ("fixed" in one) return one.fixed;
    if ("whole" in one) return bindings.get(one.whole) ?? "";
    return one.parts.map((part) => typeof part === "number" ? bindings.get(part) : part).join("");
  }, "fill");
  return template.map(({ method, values }) => {
    const { [VALUE]: value, ...options } = Object.fromEntries(values.map(([name, one]) => [name, fill(one)]));
    return { method, value, options: Object.keys(options).length ? options : void 0 };
  });
}
__name(fillTemplate, "fillTemplate");

// src/heal/causes.ts
var isRepaired = /* @__PURE__ */ __name((cause) => cause.repair !== void 0, "isRepaired");
var spellingOf = /* @__PURE__ */ __name(({ repair }) => repair.spellings[0], "spellingOf");
function formsOf(cause) {
  const { from, scope, next, echoes } = cause.repair;
  const { to, edits } = spellingOf(cause);
  return [{ place: cause.place, from, to, edits, scope, next }, ...echoes];
}
__name(formsOf, "formsOf");
var editsOf = /* @__PURE__ */ __name((cause) => formsOf(cause).flatMap(({ edits }) => edits), "editsOf");
function groundsOf({ verdict, reason, rules }, healer) {
  return {
    strength: verdict === "strong" ? "strong" : "weak",
    reason: healer === "model" ? `Claude picked it. ${reason}` : reason,
    rules
  };
}
__name(groundsOf, "groundsOf");
function demote({ repair }, doubt) {
  if (repair && ![...repair.rules, ...repair.doubts ?? []].some(({ id }) => id === doubt.id))
    (repair.doubts ??= []).push(doubt);
}
__name(demote, "demote");
function withdraw(cause, refusal) {
  Object.assign(cause, { repair: void 0, refusal, isWithdrawn: true });
  cause.witnessIds.clear();
}
__name(withdraw, "withdraw");
var CauseBook = class {
  static {
    __name(this, "CauseBook");
  }
  #byPlace = /* @__PURE__ */ new Map();
  #read;
  constructor(read) {
    this.#read = read;
  }
  get all() {
    return [...new Set(this.#byPlace.values())].sort(
      (a, b) => a.place.file.localeCompare(b.place.file) || a.place.start - b.place.start
    );
  }
  get repaired() {
    return this.all.filter(isRepaired);
  }
  at({ file, start }) {
    return this.#byPlace.get(`${file}:${start}`);
  }
  /** From now on this place belongs to `cause`. */
  alias({ file, start }, cause) {
    this.#byPlace.set(`${file}:${start}`, cause);
  }
  /** For a cause that turned out to be another's: the element had not changed, but the way to it. */
  hand(from, to) {
    this.#byPlace.delete(`${from.place.file}:${from.place.start}`);
    to.attempts.unshift(...from.attempts);
  }
  absorb(cause, other) {
    for (const { place } of formsOf(other)) this.alias(place, cause);
    for (const id of other.testIds) cause.testIds.add(id);
    cause.attempts.push(...other.attempts.filter((attempt) => !cause.attempts.includes(attempt)));
  }
  open(place, matchesBefore) {
    const { file, start, written } = place;
    const earlier = (this.#read(file) ?? "").slice(0, start).split(written).length - 1;
    const id = digest(JSON.stringify([file, written, earlier]), 8);
    const cause = this.at(place) ?? {
      id,
      place,
      matchesBefore,
      testIds: /* @__PURE__ */ new Set(),
      attempts: [],
      signals: /* @__PURE__ */ new Map(),
      witnessIds: /* @__PURE__ */ new Set()
    };
    this.#byPlace.set(`${file}:${start}`, cause);
    return cause;
  }
};
function translate(chain, causes, direction) {
  const result = { chain: [], causes: [] };
  const translateOptions = /* @__PURE__ */ __name((link) => {
    const options = Object.entries(link.options ?? {}).map(([name, value]) => {
      const inner = isNested(value) ? translate(value.chain, causes, direction) : void 0;
      result.causes.push(...inner?.causes ?? []);
      return [name, inner ? { chain: inner.chain } : value];
    });
    return options.length ? { ...link, options: Object.fromEntries(options) } : link;
  }, "translateOptions");
  const links = chain.map(translateOptions);
  for (let index = 0; index < links.length; ) {
    const matches = causes.flatMap(
      (cause) => formsOf(cause).flatMap(({ from, to, scope = [], next = [] }) => {
        const [old, now] = [
          [...scope, ...from, ...next],
          [...to, ...next]
        ];
        const [seen, other] = direction === "to-old" ? [now, old] : [old, now];
        const bindings = seen.length && !(scope.length && index) ? matchTemplate(seen, links.slice(index)) : void 0;
        return bindings ? [{ cause, length: seen.length, links: fillTemplate(other, bindings) }] : [];
      })
    );
    const [first] = matches;
    result.chain.push(...first?.links ?? [links[index]]);
    result.causes.push(
      ...matches.filter(({ links: same }) => formatChain(same) === formatChain(first.links)).map(({ cause }) => cause)
    );
    index += first?.length ?? 1;
  }
  return { ...result, causes: [...new Set(result.causes)] };
}
__name(translate, "translate");

// src/heal/suite.ts
var reportedId = /* @__PURE__ */ __name(({ subjects }, id) => subjects.get(id)?.reported.id ?? id, "reportedId");
var failureKey = /* @__PURE__ */ __name(({ reported: { project, locator, failedAt } }) => JSON.stringify([project, locator, failedAt?.file]), "failureKey");
var nameOf = /* @__PURE__ */ __name(({ file, listed }) => ({
  file,
  titlePath: listed.titlePath,
  project: listed.project
}), "nameOf");

// src/heal/evidence/corpus.ts
import { randomUUID } from "node:crypto";
import path from "node:path";
function saveToCorpus({ test, printed }, evidence, { verdict, rules }) {
  const directory = process.env.RESTITCH_CORPUS;
  if (!directory) return;
  const { elements, mask, ownNames } = evidence.view;
  const saved = {
    test: test.titlePath.at(-1) ?? "",
    locator: printed,
    verdict,
    rules: rules.map(({ id }) => id),
    evidence: { ...evidence, view: { elements, mask, ownNames } }
  };
  writeJson(path.join(directory, `${Date.now()}-${randomUUID().slice(0, 8)}.json`), saved);
}
__name(saveToCorpus, "saveToCorpus");

// src/heal/evidence/inquiry.ts
function recallFor({ memory, suite }, use, chain) {
  const subject = suite.subjects.get(use.test.id);
  return memory.recall(subject ? nameOf(subject) : { ...use.test, file: "" }, chain, use);
}
__name(recallFor, "recallFor");
function isKnownToBeDead(inquiry, use) {
  const { memory, suite, names } = inquiry;
  const subject = suite.subjects.get(use.test.id);
  const isRecalled = !!subject && memory.knows(nameOf(subject));
  const isRenamed = namesOf(tokensOf(use.chain)).some(
    ({ kind, value }) => kind !== "wording" && names.renames.has(value)
  );
  return !isRecalled && isRenamed || recallFor(inquiry, use, use.chain)?.isExact === true;
}
__name(isKnownToBeDead, "isKnownToBeDead");
function askJudge(use, evidence) {
  const judgement = judge(evidence);
  saveToCorpus(use, evidence, judgement);
  return judgement;
}
__name(askJudge, "askJudge");
function useFacts({ suite }, use, isSubject, isList) {
  const unread = use.unread ?? (suite.listing.hidesSerialGroups ? "which tests are serial" : void 0);
  return { method: use.method, isAction: use.kind === "action", isSubject, isList, unread };
}
__name(useFacts, "useFacts");

// src/heal/evidence/mask.ts
var checksText = /* @__PURE__ */ __name(({ method }) => propertyOf(method) === "text" || method === "to.match.aria" || method.startsWith("evalOnSelector"), "checksText");
function maskFor(use, remembered) {
  const shown = (remembered?.targets ?? []).flatMap((index) => {
    const { text, attributes } = remembered.elements[index];
    if (use.attribute && use.method !== "to.have.css") return attributes?.[use.attribute] ?? [];
    return checksText(use) && text || [];
  });
  const isKnown = use.expected.length > 0 && use.expected.every((value) => typeof value === "string");
  const checksValue = use.expected.length > 0 || checksText(use);
  return [...use.expected, ...isKnown ? [] : shown, ...checksValue ? [""] : []];
}
__name(maskFor, "maskFor");
function maskedView(snapshot, use, old, remembered) {
  const names = checksText(use) ? namesOf(tokensOf(old)).filter(({ kind }) => kind !== "wording") : [];
  return new PageView(
    snapshot,
    maskFor(use, remembered),
    names.map(({ value }) => value)
  );
}
__name(maskedView, "maskedView");

// src/heal/evidence/vet.ts
var DOUBTS_OF_A_USE = /* @__PURE__ */ new Set([
  ...SELECTIVITY_DOUBTS.map(({ id }) => id),
  "name-still-there",
  "no-rename",
  "attribute-value",
  "other-name",
  "class-dropped",
  "wider-subject"
]);
function changedEnds({ old, chain }) {
  const [before, after] = [segmentsOf(old), segmentsOf(chain)];
  if (before.length !== after.length) return [[old.length, chain.length]];
  return after.flatMap(({ start, end }, index) => {
    const was = before[index];
    return formatChain(old.slice(was.start, was.end)) === formatChain(chain.slice(start, end)) ? [] : [[was.end, end]];
  });
}
__name(changedEnds, "changedEnds");
async function judgeStretch(inquiry, use, page, edited, ends) {
  const [old, chain] = [edited.old.slice(0, ends[0]), edited.chain.slice(0, ends[1])];
  const found = await page.fingerprint(chain);
  if (!found) return void 0;
  const isSubject = chain.length === edited.chain.length;
  const sighting = recallFor(inquiry, use, old);
  const recall = sighting?.fingerprint;
  const snapshot = inquiry.redactor.value(found);
  const view = isSubject ? maskedView(snapshot, use, old, recall) : new PageView(snapshot);
  const now = { view, index: found.targets[0] };
  const hasMoved = edited.causes.some(({ repair }) => repair.scope);
  const change = hasMoved ? { lost: [], gained: [], newKinds: [], hasMoved } : changeOf(tokensOf(old), tokensOf(chain), recall && { view: view.alike(recall), index: recall.targets[0] }, now);
  const isCompared = !sighting || sighting.isExact;
  return askJudge(use, {
    view,
    targets: found.targets,
    count: isCompared ? found.count : void 0,
    use: { ...useFacts(inquiry, use, isSubject, use.list), isOtherCall: !isCompared },
    recall,
    // A repair that goes to review anyway is not asked for a tie that its own test could not show.
    wordFit: edited.causes.every(({ repair }) => repair.strength === "weak") ? { level: "partial", facts: [], rivals: [] } : void 0,
    change: await inquiry.names.describe(change, page, sighting),
    effect: sighting?.effect
  });
}
__name(judgeStretch, "judgeStretch");
async function vet(inquiry, use, page, edited) {
  for (const ends of use.kind === "absence" ? [] : changedEnds(edited)) {
    const judgement = await judgeStretch(inquiry, use, page, edited, ends);
    if (judgement?.verdict === "refused" || judgement?.verdict === "unfounded") return judgement;
    for (const doubt of judgement?.rules.filter(({ id }) => DOUBTS_OF_A_USE.has(id)) ?? []) {
      const detail = `in "${use.test.titlePath.at(-1)}", ${doubt.detail}`;
      for (const cause of edited.causes) demote(cause, { ...doubt, detail });
    }
  }
  return void 0;
}
__name(vet, "vet");

// src/heal/probe/moved-column.ts
var MAX_COLUMNS = 40;
var NTH_CELL = /(:nth-(?:child|of-type)\()\d+(?=\)$)/;
function columnOf(found) {
  const cell = found?.elements[found.targets[0]];
  return cell?.tag === "td" ? cell.caption : void 0;
}
__name(columnOf, "columnOf");
var columnAt = /* @__PURE__ */ __name(async ({ redactor }, page, chain) => columnOf(redactor.value(await page.fingerprint(chain))), "columnAt");
async function movedColumn(inquiry, use, page) {
  const was = columnOf(recallFor(inquiry, use, use.chain)?.fingerprint);
  const now = was && await columnAt(inquiry, page, use.chain);
  if (!was || !now || was === now) return void 0;
  const header = { method: "getByRole", value: "columnheader", options: { name: was, exact: true } };
  return await page.count([header]) ? { was, now } : void 0;
}
__name(movedColumn, "movedColumn");
function atPosition(link, position) {
  if (picksByPosition(link.method)) return { method: "nth", value: position };
  const { method, value } = link;
  return method === "locator" && typeof value === "string" && NTH_CELL.test(value) ? { ...link, value: value.replace(NTH_CELL, (_, start) => `${start}${position + 1}`) } : void 0;
}
__name(atPosition, "atPosition");
async function toColumn(inquiry, page, chain, { was }) {
  const index = chain.length - 1;
  const columns = Math.min(MAX_COLUMNS, await page.count([{ method: "getByRole", value: "columnheader" }]));
  const found = [];
  for (let position = 0; position < columns; position++) {
    const link = atPosition(chain[index], position);
    if (link && await columnAt(inquiry, page, chain.with(index, link)) === was) found.push(link);
  }
  const fact = `a place in the column "${was}"`;
  return found.length === 1 ? [{ index, links: found, isRepositioned: true, fact }] : [];
}
__name(toColumn, "toColumn");
var movedVerdict = /* @__PURE__ */ __name(({ printed }, { was, now }) => ({
  kind: "no-fix",
  evidence: `${printed} found a cell of the column "${was}", which has moved. Now it finds one of "${now}".`,
  nextStep: `Point the locator at the column "${was}" again.`
}), "movedVerdict");

// src/elements/by-diff.ts
function identifiersOf({ attributes = {}, classes = [] }, { kind, attribute }) {
  if (kind === "class") return classes;
  const isOfKind = /* @__PURE__ */ __name((name) => name === attribute || name === kind || kind !== "id" && name.includes("-"), "isOfKind");
  return Object.entries(attributes).flatMap(([name, value]) => isOfKind(name) ? [value] : []);
}
__name(identifiersOf, "identifiersOf");
function bearing(view, index, token, to) {
  if (token.kind !== "wording") return identifiersOf(view.at(index), token).includes(to) ? "whole" : void 0;
  const { ownsText, name } = view.at(index);
  if (view.says(index).some((text) => fold(text) === fold(to))) return "whole";
  const isItsOwn = !!ownsText || !!name || view.traits(index).family !== "container";
  return isItsOwn && view.says(index).some((text) => spaced(text).includes(spaced(to))) ? "part" : void 0;
}
__name(bearing, "bearing");
function diffFit(view, token, index, replacementsOf) {
  const fits = replacementsOf(token).flatMap(({ from, to, place, clarity, isAlone }) => {
    const isPlain = clarity === 1;
    const borne = isPlain || !view.reveals(to) ? bearing(view, index, token, to) : void 0;
    if (!borne) return [];
    const { least, most } = WORD_FIT.replaced;
    return {
      // New words on a control may be a new control; so may a new identifier, unless it is all that changed.
      level: isAlone && token.kind !== "wording" ? "full" : "partial",
      share: (isPlain ? 1 : least + (most - least) * clarity) * (borne === "part" ? WORD_FIT.holdsWithMoreWords : 1),
      fact: `"${to}", which ${place} puts in place of "${from}"`
    };
  });
  return fits.sort((a, b) => b.share - a.share)[0];
}
__name(diffFit, "diffFit");

// src/elements/search-space.ts
var holdsOn = /* @__PURE__ */ __name(({ holds }, token, index) => holds.get(token)?.has(index) ?? false, "holdsOn");
function isNamesake({ view }, { kind, value }, index) {
  const { tag, classes = [] } = view.at(index);
  const [isTag, isClass] = [tag === value, classes.includes(value)];
  return isTag !== isClass && kind === (isTag ? "class" : "tag");
}
__name(isNamesake, "isNamesake");
function holdsInside(space, token, index) {
  if (token.source === "") return false;
  const { view } = space;
  for (const holder of space.holds.get(token) ?? []) {
    const isClose = holder > index && view.ancestors(holder).slice(0, 3).includes(index);
    if (isClose && (view.isSameControl(index, holder) || !view.at(holder).text && view.at(index).role)) return true;
  }
  return false;
}
__name(holdsInside, "holdsInside");
function keepsData(space, step, index) {
  return step.tokens.every(
    (token) => token.kind !== "data" && token.kind !== "fixed" || holdsOn(space, token, index) || token.kind === "data" && step.syntax === "css" && holdsInside(space, token, index)
  );
}
__name(keepsData, "keepsData");
function containersInScope({ view, scope }, index) {
  const ancestors = view.ancestors(index);
  const end = scope ? ancestors.findLastIndex((one) => scope.includes(one)) : ancestors.length - 1;
  return ancestors.slice(0, Math.max(end, 0));
}
__name(containersInScope, "containersInScope");
function isTight(space, step, container, inner) {
  if (!step.tokens.some(({ kind }) => kind === "data")) return true;
  const { view } = space;
  const between = view.ancestors(inner).filter((one) => one > container);
  const isUnit = /* @__PURE__ */ __name((one) => !!view.at(one).heading || /^(tr|li|article)$/.test(view.at(one).tag), "isUnit");
  const hasUnitSibling = /* @__PURE__ */ __name((one) => !!view.at(one).repeated && view.elements.some(
    (other, at) => other.parent === view.at(one).parent && other.tag === view.at(one).tag && other.classes?.[0] === view.at(one).classes?.[0] && keepsData(space, step, at) && other.tag !== "td" && !!other.classes
  ), "hasUnitSibling");
  return !between.some((one) => !keepsData(space, step, one) && (isUnit(one) || hasUnitSibling(one)));
}
__name(isTight, "isTight");

// src/elements/fit.ts
function tokenWords({ kind, attribute, value }) {
  const named = kind === "attribute" && attribute?.startsWith("data-") ? `${attribute} ${value}` : value;
  return wordsOf(kind === "class" && readablePartOf(value) || named);
}
__name(tokenWords, "tokenWords");
function isLostPrefix(view, word, index) {
  const prefixes = (view.at(index).classes ?? []).filter((name) => /[-_]/.test(name)).map((name) => wordsOf(name)[0] ?? "");
  return prefixes.some(
    (prefix) => prefix !== word && prefix.length <= 4 && view.frequency(prefix) >= WORD_FIT.libraryPrefix
  ) && !view.traits(index).words.has(word);
}
__name(isLostPrefix, "isLostPrefix");
function reachOf({ view }, index, wanted) {
  const containers = view.ancestors(index);
  const isForeign = /* @__PURE__ */ __name((one) => {
    const named = [...view.traits(one).hooks.values()].flatMap(wordsOf).filter(isDistinctive);
    return named.length > 0 && !named.some((word) => wanted.includes(word));
  }, "isForeign");
  const end = containers.findIndex(isForeign);
  return [index, ...end < 0 ? containers : containers.slice(0, end + 1)];
}
__name(reachOf, "reachOf");
function identifierFit(space, token, index, inner) {
  const { view } = space;
  const all = tokenWords(token);
  const reach = reachOf(space, inner, all);
  const own = new WordBag(
    [index, ...reach.filter((one) => one > index)].flatMap((one) => {
      const { role = "", tag, attributes, name } = view.at(one);
      const { words, identifiers, family } = view.traits(one);
      return [
        [...(one === inner && (family !== "container" || name) ? words : identifiers).words],
        wordsOf(`${role} ${tag} ${attributes?.type ?? ""}`)
      ];
    })
  );
  const context = new WordBag(
    reach.slice(1).flatMap((one) => [[...view.traits(one).identifiers.words], view.read(view.at(one).heading)])
  );
  const prefixLength = token.kind === "class" ? wordsOf(/^[^-_]*(?=[-_])/.exec(token.value)?.[0] ?? "").length : 0;
  const parameters = space.parameters.flat().flatMap(wordsOf);
  const wanted = all.flatMap((word, at) => {
    const isEverywhere = at === 0 && all.length > 1 && view.frequency(word) > Math.max(WORD_FIT.everywhere, view.elements.length / 4);
    const counts = isDistinctive(word) && !isEverywhere || parameters.includes(word) || isNumber(word) && at >= prefixLength && token.kind !== "class";
    if (!counts) return [];
    const onIt = isNumber(word) ? Object.values(view.at(index).attributes ?? {}).some((value) => wordsOf(value).includes(word)) : own.hasFrom(all, at);
    const presence = onIt || !isNumber(word) && context.hasFrom(all, at);
    return !presence && at < prefixLength && isLostPrefix(view, word, inner) ? [] : [{ word, own: onIt, presence }];
  });
  if (!wanted.length) return { level: "neutral", share: 0 };
  const lost = wanted.filter(({ presence }) => !presence);
  const share = 1 - lost.length / wanted.length;
  if (!wanted.at(-1)?.own || lost.some(({ word }) => isNumber(word) || parameters.includes(word)))
    return { level: "none", share: share / 2 };
  const fact = `the words of "${token.value}"`;
  const isCommand = view.traits(index).family === "command";
  const isForeign = /* @__PURE__ */ __name((word) => isDistinctive(word) && !new WordBag([all]).has(word) && !context.has(word), "isForeign");
  const saysMore = isCommand && view.traits(index).wordings.length > 0 && view.traits(index).wordings.every((words) => words.some(isForeign) && all.some((word) => words.includes(word)));
  if (!lost.length) return { level: saysMore ? "partial" : "full", share, fact };
  const isReplaced = [...view.traits(index).words.words].some(
    (word) => isDistinctive(word) && !new WordBag([all]).has(word) && !(context.has(word) && view.frequency(word) >= WORD_FIT.libraryPrefix)
  );
  return (view.isMasked ? share >= WORD_FIT.least : share > WORD_FIT.least && !isReplaced) ? { level: "partial", share, fact: `some of ${fact}` } : { level: "none", share };
}
__name(identifierFit, "identifierFit");
function isOtherData(view, { attribute, probe: [link] }, index) {
  const { role = "", name, ownsText } = view.at(index);
  const isLabel = !!attribute || /^getBy(Label|Title|AltText|Placeholder)$/.test(link?.method ?? "");
  const isBox = view.traits(index).family === "container" && !name && !ownsText;
  return isLabel && (isBox || DATA_ROLES.test(role));
}
__name(isOtherData, "isOtherData");
function wordingFit({ view }, token, index) {
  const words = view.read(token.value);
  if (!words.length) return { level: "neutral", share: 0 };
  const { wordings, identifiers, near, family } = view.traits(index);
  const fact = `the wording "${token.value}"`;
  const relation = closestWording([words], wordings);
  if (relation === "same") return { level: "full", share: 1, fact };
  if (isOtherData(view, token, index)) return { level: "none", share: 0 };
  const said = new WordBag(wordings);
  const share = words.filter((word) => said.has(word)).length / words.length;
  if (words.some((word) => isNumber(word) && !said.has(word) && family !== "frame"))
    return { level: "none", share: share / 2 };
  if (relation === "extended")
    return {
      level: family === "command" ? "partial" : "full",
      share: WORD_FIT.extended,
      fact: `all the words of "${token.value}"`
    };
  if (relation === "shortened") {
    const [lead = ""] = token.value.split(/[.:(]| [-–—] /);
    const keepsLead = family !== "command" && closestWording([contentWords(lead)], wordings) === "same";
    const movedBeside = family === "field" && words.every((word) => said.has(word) || near.has(word));
    if (keepsLead || movedBeside)
      return { level: "full", share: WORD_FIT.extended, fact: `the leading words of "${token.value}"` };
    return share >= WORD_FIT.least ? { level: "partial", share: WORD_FIT.shortened * share, fact: `a shorter form of "${token.value}"` } : { level: "none", share };
  }
  const isInIdentifiers = !wordings.length && words.every((word) => identifiers.has(word));
  return isInIdentifiers ? { level: "partial", share: WORD_FIT.inIdentifiers, fact: `${fact} in its attributes` } : { level: "none", share: WORD_FIT.shortened * share };
}
__name(wordingFit, "wordingFit");
function hasIdenticalValue({ view }, { kind, value }, index) {
  const { attributes = {}, classes = [] } = view.at(index);
  const named = Object.entries(attributes).flatMap(([name, one]) => /^(id|name|data-.+)$/.test(name) ? [one] : []);
  const values = kind === "wording" ? view.says(index) : kind === "class" ? classes : named;
  return value !== "" && values.some((one) => fold(one) === fold(value));
}
__name(hasIdenticalValue, "hasIdenticalValue");
var isKind = /* @__PURE__ */ __name(({ kind }) => kind === "tag" || kind === "role", "isKind");
function fitStep(space, step, index, inner, replacementsOf) {
  const { view } = space;
  const fits = [];
  let polish = 0;
  for (const token of step.tokens) {
    const holds = holdsOn(space, token, index);
    if (holds) polish += 1;
    if (token.kind === "fixed" || token.kind === "position") continue;
    if (isNamesake(space, token, index)) {
      const level2 = token.value.includes("-") ? "full" : "partial";
      fits.push({ level: level2, share: 1, fact: `"${token.value}" as its ${token.kind === "tag" ? "class" : "tag"}` });
      polish += WORD_FIT.polishOfTag;
    } else if (isKind(token)) {
      const expected = familyOf({ parent: -1, tag: token.kind === "tag" ? token.value : "", role: token.value });
      const { family } = view.traits(index);
      const isOtherKind = !holds && /command|field|choice|frame/.test(expected) && family !== expected;
      if (isOtherKind && !(view.isMasked && token.kind === "tag"))
        fits.push({ level: token.kind === "role" ? "none" : "partial", share: WORD_FIT.otherKind });
      else if (!holds && /^h\d$/.test(token.value) && /^h\d$/.test(view.at(index).tag))
        polish += WORD_FIT.polishOfHeading;
    } else if (token.kind === "data") fits.push({ level: "full", share: 1, fact: token.value && `"${token.value}"` });
    else if (holds && token.kind === "wording") {
      const isExact = closestWording([view.read(token.value)], view.traits(index).wordings) === "same";
      fits.push({
        level: "full",
        share: isExact ? 1 : WORD_FIT.holdsWithMoreWords,
        fact: `the wording "${token.value}"`
      });
    } else if (holds)
      fits.push(
        tokenWords(token).some(isDistinctive) ? { level: "full", share: 1, fact: token.source || `"${token.value}"` } : { level: "neutral", share: 0 }
      );
    else if (hasIdenticalValue(space, token, index)) {
      fits.push({ level: "full", share: 1, fact: `the very same "${token.value}"` });
      polish += token.kind === "wording" && !view.at(index).ownsText && view.traits(index).family === "container" ? 0 : 1;
    } else {
      const own = token.kind === "wording" ? wordingFit(space, token, index) : identifierFit(space, token, index, inner);
      const fit = own.level === "full" ? own : diffFit(view, token, index, replacementsOf) ?? own;
      fits.push({ ...fit, share: WORD_FIT.dead * fit.share });
      const named = new WordBag([tokenWords(token)]);
      polish += Math.max(
        overlap(named, view.traits(index).identifiers),
        ...(view.at(index).classes ?? []).map((name) => overlap(named, new WordBag([wordsOf(name)])))
      );
      if (named.has(view.at(index).tag)) polish += WORD_FIT.polishOfTag;
      if (token.kind === "wording" && (view.at(index).ownsText || view.traits(index).family !== "container"))
        polish += WORD_FIT.polishOfOwnText;
    }
  }
  const telling = fits.filter(({ level: level2 }) => level2 !== "neutral");
  const level = ["none", "partial", "full"].find((one) => telling.some((fit) => fit.level === one)) ?? "neutral";
  const share = telling.reduce((sum, fit) => sum + fit.share, 0) / (telling.length || 1);
  return { index, level, share, polish, facts: telling.flatMap(({ fact }) => fact || []) };
}
__name(fitStep, "fitStep");
function fitContainers(space, step, below, inner, replacementsOf) {
  return containersInScope(space, below).filter((one) => keepsData(space, step, one) && isTight(space, step, one, inner)).map((one) => fitStep(space, step, one, inner, replacementsOf)).sort((a, b) => b.share - a.share || b.polish - a.polish);
}
__name(fitContainers, "fitContainers");

// src/elements/marks.ts
function sourceOf(syntax, attribute, value) {
  if (syntax === "xpath")
    return attribute === "class" ? `[contains(@class, ${quoted(value)})]` : `[@${attribute}=${quoted(value)}]`;
  if (attribute === "class") return `.${value}`;
  return attribute === "id" && isPlainIdentifier(value) ? `#${value}` : `[${attribute}=${quoted(value)}]`;
}
__name(sourceOf, "sourceOf");
function marksOf({ view, testIdAttribute }, index, syntax) {
  const { attributes = {}, classes = [] } = view.at(index);
  const marks = [];
  const add = /* @__PURE__ */ __name((kind, attribute, value, cost) => {
    if (view.reveals(value) || value.includes("${") || !isPlainIdentifier(attribute) || syntax === "xpath" && /["\\]/.test(value))
      return;
    marks.push({ kind, attribute, value, source: sourceOf(syntax, attribute, value), probe: [], cost });
  }, "add");
  for (const [attribute, value] of Object.entries(attributes)) {
    if (attribute === "id") {
      if (value && !isGeneratedId(value)) add("id", attribute, value, 0.1);
    } else if (attribute === testIdAttribute || TEST_ID_ATTRIBUTE.test(attribute)) {
      if (isNamingAttribute("data-testid", value)) add("testId", attribute, value, 0);
    } else if (/^(aria-label|placeholder|title|alt)$/.test(attribute)) {
      if (isWritable(view, value)) add("wording", attribute, value, attribute === "aria-label" ? 0.25 : 0.4);
    } else if (attribute === "role") add("role", attribute, value, 0.8);
    else if (isNamingAttribute(attribute, value))
      add("attribute", attribute, value, attribute === "name" ? 0.2 : attribute === "type" ? 0.9 : 0.45);
  }
  for (const name of classes.filter((one) => isNamingClass(one) && isPlainIdentifier(one))) {
    const rarest = Math.min(
      1e3,
      ...wordsOf(name).filter(isDistinctive).map((word) => view.frequency(word))
    );
    add("class", "class", name, 0.5 + Math.log10(rarest || 1) / 6);
  }
  for (const name of syntax === "css" ? classes : []) {
    const readable = readablePartOf(name);
    if (readable && isNamingClass(readable) && !view.reveals(readable))
      marks.push({
        kind: "class",
        attribute: "class",
        value: readable,
        source: `[class*="${readable}_"]`,
        probe: [],
        cost: 0.9
      });
  }
  return marks.sort((a, b) => a.cost - b.cost);
}
__name(marksOf, "marksOf");
function inStyleOf(token, mark) {
  const sameAttribute = token.attribute === mark.attribute && token.value !== "" && !/["'\\]/.test(mark.value);
  const at = token.source.lastIndexOf(token.value);
  const isQuoted = /["']/.test(token.source[at - 1] ?? "");
  if (!sameAttribute || at < 0 || !(isQuoted || isPlainIdentifier(mark.value) || !token.source.startsWith("[")))
    return mark;
  return { ...mark, source: token.source.slice(0, at) + mark.value + token.source.slice(at + token.value.length) };
}
__name(inStyleOf, "inStyleOf");
function iconMarks({ view }, index) {
  const names = (view.at(index).icon ?? "").split(" ").filter((name) => /[-_]/.test(name) && isPlainIdentifier(name) && isNamingClass(name));
  return names.map((name) => ({ kind: "fixed", value: name, source: `:has(.${name})`, probe: [], cost: 1 }));
}
__name(iconMarks, "iconMarks");

// src/elements/step-option.ts
var ownText = /* @__PURE__ */ __name((space, index) => {
  const { text } = space.view.at(index);
  return !space.textIsChecked && isWritable(space.view, text) ? text : void 0;
}, "ownText");

// src/elements/call-options.ts
function likeOld(old, text) {
  if (!isPattern(old)) return text;
  const anchored = /* @__PURE__ */ __name((edge, present) => present ? edge : "", "anchored");
  const body = text.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&");
  return {
    regex: `${anchored("^", old.regex.startsWith("^"))}${body}${anchored("$", old.regex.endsWith("$"))}`,
    flags: old.flags
  };
}
__name(likeOld, "likeOld");
function sameCall(space, step, index) {
  const link = space.chain[step.link];
  const { role, name, tag, attributes = {} } = space.view.at(index);
  const isSound = /* @__PURE__ */ __name((kind) => step.tokens.every((token) => token.kind !== kind || holdsOn(space, token, index)), "isSound");
  if (link.method === "getByRole") {
    const options = { ...link.options };
    if (options.level && /^h\d$/.test(tag)) options.level = Number(tag[1]);
    else delete options.level;
    const keepsName = options.name === void 0 || isSound("wording") && isSound("role") || step.tokens.some(({ kind }) => kind === "data") || typeof options.name === "string" && !!name?.toLowerCase().includes(options.name.toLowerCase()) && !options.exact;
    if (!keepsName && !isWritable(space.view, name)) return void 0;
    if (!keepsName) options.name = likeOld(options.name, name);
    return role ? { ...link, value: role, options: Object.keys(options).length ? options : void 0 } : void 0;
  }
  const now = {
    getByTestId: attributes[space.testIdAttribute],
    getByText: ownText(space, index),
    getByLabel: attributes["aria-label"] ?? name,
    getByPlaceholder: attributes.placeholder,
    getByAltText: attributes.alt,
    getByTitle: attributes.title
  }[link.method];
  return isWritable(space.view, now) ? { ...link, value: likeOld(link.value, now) } : void 0;
}
__name(sameCall, "sameCall");
function callOptions(space, step, index) {
  const link = space.chain[step.link];
  const retitled = step.tokens.find(
    (token) => token.hasTextOf !== void 0 && token.kind === "wording" && !holdsOn(space, token, index)
  );
  const text = ownText(space, index);
  if (retitled && !text) return [];
  const hasText = retitled && [retitled.hasTextOf, text];
  const isIntact = step.tokens.every((token) => token === retitled || holdsOn(space, token, index));
  const same = isIntact ? link : sameCall(space, step, index);
  const calls = same ? [{ cost: isIntact ? 0 : 0.3, call: same }] : [];
  const canBeExact = same && same.method !== "getByTestId" && typeof (same.method === "getByRole" ? same.options?.name : same.value) === "string";
  if (canBeExact) calls.push({ cost: 0.6, call: { ...same, options: { ...same.options, exact: true } } });
  if (same?.method === "getByRole" && !same.options?.name && !space.textIsChecked && isWritable(space.view, space.view.at(index).name)) {
    calls.push({ cost: 0.8, call: { ...same, options: { ...same.options, name: space.view.at(index).name } } });
  }
  return calls.map(({ cost, call }) => ({ cost, call, tokens: step.tokens, hasText }));
}
__name(callOptions, "callOptions");
function freshCalls(space, index, old) {
  const said = new WordBag(old.map(tokenWords));
  const kinship = /* @__PURE__ */ __name((text) => overlap(said, new WordBag([wordsOf(text)])), "kinship");
  const semantic = locatorsFor(space.view, index, space).map((call, rank) => ({
    cost: 1.6 + rank / 20 + (call.method === "getByRole" && !call.options ? 1.2 : 0),
    call
  }));
  const marks = [
    ...marksOf(space, index, "css"),
    ...iconMarks(space, index).map((mark) => ({ ...mark, source: space.view.at(index).tag + mark.source }))
  ];
  return [
    ...semantic,
    ...marks.map((mark) => ({
      cost: 2.2 + mark.cost - kinship(mark.value) / 3,
      call: { method: "locator", value: mark.source }
    }))
  ];
}
__name(freshCalls, "freshCalls");

// src/elements/selector-options.ts
var affinity = /* @__PURE__ */ __name((token, mark) => overlap(new WordBag([tokenWords(token)]), new WordBag([tokenWords(mark)]), (word) => isDistinctive(word) ? 1 : 0.5), "affinity");
var isTelling = /* @__PURE__ */ __name((token) => token.kind !== "tag" && token.kind !== "position" && tokenWords(token).some(isDistinctive), "isTelling");
var isKept = /* @__PURE__ */ __name(({ kind }) => kind === "data" || kind === "fixed", "isKept");
function counterparts(space, token, index, marks) {
  const { tag } = space.view.at(index);
  if (token.kind === "tag") return [{ ...token, value: tag, source: tag, cost: /^(div|span)$/.test(tag) ? 2 : 0 }];
  if (token.kind === "wording" && !token.attribute) {
    const text = ownText(space, index);
    return text ? [inStyleOf(token, { ...token, value: text, source: "", cost: 0.2 })].filter(
      ({ source }) => source || token.hasTextOf !== void 0
    ) : [];
  }
  return marks.map((mark) => {
    const likeness2 = affinity(token, mark);
    const sameKind = mark.kind === token.kind && (token.kind !== "wording" || mark.attribute === token.attribute);
    const cost = (1 - likeness2) * (sameKind ? 0.9 : 1.2) + (sameKind ? 0 : 0.5) + (likeness2 ? 0 : token.kind === "class" || !sameKind ? 0.6 : 0) + mark.cost / 3;
    return { ...inStyleOf(token, mark), cost };
  }).sort((a, b) => a.cost - b.cost).slice(0, 5);
}
__name(counterparts, "counterparts");
var namesakeOf = /* @__PURE__ */ __name(({ kind, value }) => kind === "tag" ? { kind: "class", attribute: "class", value, source: `.${value}`, probe: [], cost: 0 } : { kind: "tag", value, source: value, probe: [], cost: 0 }, "namesakeOf");
var ordered = /* @__PURE__ */ __name((tokens) => {
  const distinct = tokens.filter(
    (token, at) => tokens.findIndex(({ source }) => source === token.source) === at || !token.source
  );
  return [...distinct.filter(({ kind }) => kind === "tag"), ...distinct.filter(({ kind }) => kind !== "tag")];
}, "ordered");
function dropCost(token, hasOtherName) {
  if (isTelling(token)) return hasOtherName ? 1.3 : 2.2;
  if (token.kind === "tag") return 0.15;
  return hasOtherName ? 0.2 : 1.5;
}
__name(dropCost, "dropCost");
function choicesFor(space, step, token, index, marks) {
  if (holdsOn(space, token, index)) return [{ cost: 0, token }, ...token.kind === "position" ? [{ cost: 0.1 }] : []];
  if (isKept(token)) return [{ cost: 0.3, token: { ...token, source: `:has(${token.source})` } }];
  const swaps = [
    ...step.syntax === "css" && isNamesake(space, token, index) ? [namesakeOf(token)] : [],
    ...counterparts(space, token, index, marks).filter((mark) => step.syntax !== "engine" || mark.source)
  ];
  const hasOtherName = step.tokens.some(
    (other) => other !== token && isTelling(other) && (isKept(other) || holdsOn(space, other, index))
  );
  return [
    ...swaps.map((mark) => ({ cost: mark.cost + 0.1, token: mark })),
    ...token.hasTextOf === void 0 ? [{ cost: dropCost(token, hasOtherName) }] : []
  ];
}
__name(choicesFor, "choicesFor");
function selectorOptions(space, step, index) {
  const marks = marksOf(space, index, step.syntax === "xpath" ? "xpath" : "css");
  let options = [{ cost: 0, tokens: [] }];
  for (const token of step.tokens) {
    const choices = choicesFor(space, step, token, index, marks);
    options = options.flatMap(
      (option) => choices.map(({ cost, token: chosen }) => ({
        cost: option.cost + cost,
        tokens: chosen ? [...option.tokens, chosen] : option.tokens,
        hasText: chosen?.hasTextOf !== void 0 && chosen !== token ? [chosen.hasTextOf, chosen.value] : option.hasText
      }))
    ).sort((a, b) => a.cost - b.cost).slice(0, 12);
  }
  const extras = step.syntax === "engine" ? [] : [...marks.slice(0, 5), ...step.syntax === "css" ? iconMarks(space, index) : []];
  const narrowed = options.slice(0, 3).flatMap(
    (option) => extras.map((mark) => ({ ...option, cost: option.cost + 0.7 + mark.cost, tokens: [...option.tokens, mark] }))
  );
  return [...options, ...narrowed].filter(({ tokens }) => tokens.some(({ source }) => source)).map((option) => ({ ...option, tokens: ordered(option.tokens) }));
}
__name(selectorOptions, "selectorOptions");

// src/elements/drafts.ts
var BEAM = 40;
var FRESH_SCOPES = 3;
function freshScopes(space, step, index) {
  const { method, options } = space.chain[step.link];
  const isDeadRole = step.tokens.some((token) => token.kind === "role" && !holdsOn(space, token, index));
  if (step === space.steps.at(-1) || method !== "getByRole" || options || !isDeadRole) return [];
  return freshCalls(space, index, step.tokens).slice(0, FRESH_SCOPES).map((fresh) => ({ ...fresh, tokens: step.tokens }));
}
__name(freshScopes, "freshScopes");
function choicesFor2(space, step, index, extraCost) {
  const options = step.syntax === "call" ? callOptions(space, step, index) : selectorOptions(space, step, index);
  const plain2 = [...options, ...freshScopes(space, step, index)].map((option) => ({
    step,
    index,
    option,
    cost: option.cost + extraCost
  }));
  const isFirstOpen = step === space.steps[space.firstOpen];
  if (!isFirstOpen || step.syntax !== "css") return plain2;
  const wanted = step.tokens.filter((token) => !holdsOn(space, token, index)).flatMap(tokenWords).filter((word) => isDistinctive(word) && !space.view.traits(index).identifiers.has(word));
  const anchors = containersInScope(space, index).flatMap(
    (container, depth) => marksOf(space, container, "css").slice(0, 2).map((mark) => {
      const isOwner = mark.kind !== "class" && mark.kind !== "attribute" && tokenWords(mark).some((word) => wanted.includes(word));
      return {
        anchor: mark.source,
        cost: 0.7 + mark.cost + depth / 25 - (isOwner ? 1.1 : 0)
      };
    })
  ).sort((a, b) => a.cost - b.cost).slice(0, 3);
  return [
    ...plain2,
    ...plain2.slice(0, 6).flatMap((choice) => anchors.map(({ anchor, cost }) => ({ ...choice, anchor, cost: choice.cost + cost })))
  ];
}
__name(choicesFor2, "choicesFor");
function extend(space, draft, step, target, hint) {
  const inner = draft.choices.find(({ option }) => option);
  const fits = fitContainers(space, step, inner.index, target, () => []);
  const intact = fits.filter(({ index }) => step.tokens.every((token) => holdsOn(space, token, index))).sort((a, b) => b.index - a.index);
  const ranked = fits.filter(({ index }) => isNamed(step) || step.tokens.some((token) => isNamesake(space, token, index))).map((fit) => ({ ...fit, merit: fit.polish / 2 + hint(step, fit.index) })).sort((a, b) => b.merit - a.merit);
  const choices = intact.length ? intact.slice(0, 2).flatMap(({ index }) => choicesFor2(space, step, index, 0)) : ranked.slice(0, 4).flatMap(({ index, merit }) => choicesFor2(space, step, index, ranked[0].merit - merit));
  const drafts = choices.map(({ cost, ...choice }) => {
    const loosened = isChildStep(inner.step) && space.view.at(inner.index).parent !== choice.index;
    const rest2 = draft.choices.map((one) => one === inner && loosened ? { ...one, loosened } : one);
    return { cost: draft.cost + cost + (loosened ? 0.3 : 0), choices: [choice, ...rest2] };
  });
  const sharesLink = space.steps.some((other) => other !== step && other.link === step.link);
  const canLeave = sharesLink || !intact.length && !space.chain[step.link].options && !isPositionLink(space.chain[step.link + 1]);
  if (!canLeave || step.tokens.some(({ kind }) => kind === "data" || kind === "fixed")) return drafts;
  const rest = draft.choices.map((one) => one === inner ? { ...one, loosened: true } : one);
  return [
    ...drafts,
    { cost: draft.cost + (isNamed(step) ? 2.6 : 0.5), choices: [{ step, index: inner.index }, ...rest] }
  ];
}
__name(extend, "extend");
function linksOf(space, choices) {
  const { chain, steps, firstOpen, scope, view } = space;
  const changes = /* @__PURE__ */ new Map();
  const first = choices.find(({ option }) => option);
  const leftScope = isChildStep(first.step) && !!scope && !scope.includes(view.at(first.index).parent);
  for (const link of new Set(choices.map(({ step }) => step.link))) {
    const own = choices.filter(({ step, option }) => step.link === link && option);
    const old = chain[link];
    const kept = steps.slice(0, firstOpen).filter((step) => step.link === link);
    const written = own.map(({ step, option, anchor, loosened }, at) => {
      const loose = loosened || anchor || leftScope && step === first.step;
      const start = steps.find((one) => one.link === link);
      const lead = at === 0 && !kept.length && step !== start ? start.lead : step.lead;
      const joint = loose ? lead.replace(/(?<![>])\s*>\s*$/, at === 0 && !kept.length ? "" : " ").replace(/(?<!\/)\/$/, "//") : lead;
      return { ...step, lead: anchor ? `${joint}${anchor} ` : joint, tokens: option.tokens };
    });
    if (!own.length && !kept.length) changes.set(link, []);
    else changes.set(link, [own[0]?.option?.call ?? { ...old, value: selectorText([...kept, ...written]) }]);
  }
  for (const [link, text] of choices.flatMap(({ option }) => option?.hasText ? [option.hasText] : [])) {
    const [current = chain[link]] = changes.get(link) ?? [];
    changes.set(link, [{ ...current, options: { ...current.options, hasText: text } }]);
  }
  return changes;
}
__name(linksOf, "linksOf");
function complete(space, seeds, outerSteps, target, hint) {
  return outerSteps.reduceRight(
    (drafts, step) => drafts.flatMap((draft) => extend(space, draft, step, target, hint)).sort((a, b) => a.cost - b.cost).slice(0, BEAM),
    seeds
  );
}
__name(complete, "complete");
function draftsFor(space, target, hint) {
  const { steps, firstOpen } = space;
  const seeds = choicesFor2(space, steps.at(-1), target, 0).map(({ cost, ...choice }) => ({ cost, choices: [choice] })).sort((a, b) => a.cost - b.cost);
  return complete(space, seeds.slice(0, BEAM), steps.slice(firstOpen, -1), target, hint);
}
__name(draftsFor, "draftsFor");

// src/elements/rewrite.ts
var MAX_REWRITES = 60;
var CAPTION_COST = 5;
function byCaption(space, target) {
  const { view } = space;
  const { caption, tag } = view.at(target);
  if (!view.isMasked || !caption || view.reveals(caption) || /\d/.test(caption)) return [];
  const box = containersInScope(space, target).find((one) => view.at(one).text?.includes(caption));
  if (box === void 0) return [];
  const [mark] = marksOf(space, box, "css");
  const scope = { method: "locator", value: mark?.source ?? view.at(box).tag, options: { hasText: caption } };
  return [{ cost: CAPTION_COST, links: [scope, { method: "locator", value: tag }] }];
}
__name(byCaption, "byCaption");
function freshDrafts(space, target, hint) {
  const { steps, firstOpen, chain, view } = space;
  const { link } = steps.at(-1);
  const own = steps.filter((step) => step.link === link);
  const tokens = own.flatMap((step) => step.tokens);
  const old = chain[link];
  if (tokens.some(
    ({ kind, source, hasTextOf }) => (kind === "data" || kind === "fixed") && (source || old.method !== "locator" && hasTextOf === void 0 && old.options)
  ) || old.method === "frameLocator")
    return [];
  const kept = steps.slice(0, firstOpen).filter((step) => step.link === link);
  const scopeLink = kept.length ? [{ method: "locator", value: selectorText(kept) }] : [];
  const filters = old.method === "locator" && old.options ? [{ method: "filter", options: old.options }] : [];
  const anchors = containersInScope(space, target).flatMap(
    (container) => freshCalls(space, container, tokens).slice(0, 3).map((anchor) => ({ ...anchor, cost: anchor.cost - 0.9 + view.ancestors(target).indexOf(container) / 25 }))
  ).sort((a, b) => a.cost - b.cost).slice(0, 4);
  const calls = [
    ...freshCalls(space, target, tokens),
    ...own[0].syntax === "call" ? callOptions(space, own[0], target).map(({ cost, call }) => ({ cost: cost + 0.5, call })) : []
  ].sort((a, b) => a.cost - b.cost);
  const lasts = [
    ...calls.map(({ cost, call }) => ({ cost, links: [call] })),
    ...calls.slice(0, 4).flatMap(({ cost, call }) => anchors.map((anchor) => ({ cost: cost + anchor.cost, links: [anchor.call, call] }))),
    ...byCaption(space, target)
  ];
  const seed = {
    cost: 0,
    choices: [{ step: { ...own[0], lead: "" }, index: target, option: { cost: 0, tokens: [], call: old } }]
  };
  const outer = complete(
    space,
    [seed],
    steps.slice(firstOpen).filter((step) => step.link < link),
    target,
    hint
  ).slice(0, 2);
  return outer.flatMap(
    (draft) => lasts.map(({ cost, links }) => ({ ...draft, cost: draft.cost + cost, last: [...scopeLink, ...links, ...filters] }))
  );
}
__name(freshDrafts, "freshDrafts");
function exclusions(space, target) {
  const { view, steps, pool, chain } = space;
  const last = steps.at(-1);
  const others = pool.filter((index) => index !== target);
  const matchesAll = pool.every((index) => last.tokens.every((token) => holdsOn(space, token, index)));
  if (last.syntax !== "css" || !others.length || !matchesAll) return [];
  const before = selectorText(steps.filter((step) => step.link === last.link && step !== last));
  const own = selectorText([{ ...last, lead: "" }]);
  const marksOnlyOf = /* @__PURE__ */ __name((of) => {
    const sources = /* @__PURE__ */ __name((index) => marksOf(space, of(index), "css").map(({ source }) => source), "sources");
    return sources(others[0]).filter(
      (source) => !sources(target).includes(source) && others.every((other) => sources(other).includes(source))
    );
  }, "marksOnlyOf");
  const selectors = [
    ...others.every((other) => view.at(other).hidden) ? [`${own}:visible`] : [],
    ...marksOnlyOf((index) => index).map((source) => `${own}:not(${source})`),
    ...isChildStep(last) ? [] : marksOnlyOf((index) => view.at(index).parent).map(
      (source) => `${view.at(view.at(target).parent).tag}:not(${source}) > ${own}`
    )
  ];
  return selectors.map((selector, rank) => ({
    cost: 1.4 + rank / 10,
    changes: /* @__PURE__ */ new Map([[last.link, [{ ...chain[last.link], value: before + last.lead + selector }]]])
  }));
}
__name(exclusions, "exclusions");
function withoutPosition({ steps, chain, segment }, drafts) {
  const last = steps.at(-1);
  const position = last.link + 1;
  if (isNamed(last) || position !== segment.end - 1 || !isPositionLink(chain[position])) return [];
  return drafts.map(({ cost, changes }) => ({ cost: cost + 0.5, changes: new Map(changes).set(position, []) }));
}
__name(withoutPosition, "withoutPosition");
function rewritesFor(space, target, hint = () => 0) {
  const { steps, chain } = space;
  const last = steps.at(-1);
  if (!keepsData(space, last, target)) return [];
  const drafts = [
    ...draftsFor(space, target, hint).map(({ cost, choices }) => ({ cost, changes: linksOf(space, choices) })),
    ...freshDrafts(space, target, hint).map(({ cost, choices, last: links }) => ({
      cost,
      changes: linksOf(space, choices).set(last.link, links)
    })),
    ...exclusions(space, target)
  ];
  const rewrites = /* @__PURE__ */ new Map();
  for (const { changes } of [...drafts, ...withoutPosition(space, drafts)].sort((a, b) => a.cost - b.cost)) {
    for (const [link, links] of changes) if (formatChain(links) === formatChain([chain[link]])) changes.delete(link);
    const rewritten = chain.flatMap((link, index) => changes.get(index) ?? [link]);
    if (changes.size && !rewrites.has(formatChain(rewritten)))
      rewrites.set(formatChain(rewritten), { chain: rewritten, changes });
  }
  return [...rewrites.values()].slice(0, MAX_REWRITES);
}
__name(rewritesFor, "rewritesFor");

// src/heal/probe/nominee.ts
function holderOf({ space }, nominee) {
  const fits = /* @__PURE__ */ __name((index) => keepsData(space, space.steps.at(-1), index), "fits");
  return fits(nominee) ? nominee : space.pool.find((index) => space.view.isSameControl(index, nominee) && fits(index));
}
__name(holderOf, "holderOf");
function rewordedData({ names }, { space, sighting }) {
  const texts = space.steps.at(-1).tokens.flatMap(({ kind, value }) => kind === "data" && value ? value : []);
  return texts.find((value) => names.trendOf({ kind: "wording", value, isOwn: true }, sighting) === "less");
}
__name(rewordedData, "rewordedData");
function hasNewTestId({ names }, { space, sighting, use }, target) {
  const value = space.view.at(target).attributes?.[space.testIdAttribute];
  const trendOf = /* @__PURE__ */ __name((testId) => names.trendOf({ kind: "testId", value: testId, isOwn: true }, sighting), "trendOf");
  const old = space.steps.at(-1).tokens.find(({ kind }) => kind === "testId");
  return use.kind === "action" && !!old && !!value && !trendOf(old.value) && trendOf(value) === "more";
}
__name(hasNewTestId, "hasNewTestId");
function oldElement({ remembered, space }) {
  return remembered && { view: space.view.alike(remembered), index: remembered.targets[0] };
}
__name(oldElement, "oldElement");
async function evidenceFor(inquiry, broken, nominee, written) {
  const { space, use, page, count, remembered, sighting, isSubject } = broken;
  const { view, steps, firstOpen, pool, chain, segment, parameters } = space;
  const [first = -1, ...others] = nominee.targets;
  const holder = holderOf(broken, first);
  const target = holder ?? first;
  const around = [target, controlAround(view, target), ...view.ancestors(target)];
  const dead = steps.slice(firstOpen).flatMap((step) => {
    const isOwn = step === steps.at(-1);
    const places = isOwn ? around.slice(0, 2) : around;
    return step.tokens.filter((token) => !places.some((one) => holdsOn(space, token, one))).map((token) => ({ ...token, isOwn }));
  });
  const [before, after] = written ? [tokensOf(chain.slice(0, segment.end), parameters), tokensOf(written.chain)] : [dead, void 0];
  const change = changeOf(before, after, oldElement(broken), { view, index: target });
  return {
    ...nominee,
    view,
    pool,
    targets: [target, ...(written?.matches ?? others).filter((index) => index !== target)],
    count: written?.matches.length,
    use: useFacts(inquiry, use, isSubject, space.isPlural),
    recall: remembered,
    change: await inquiry.names.describe(change, page, sighting),
    lacksData: holder === void 0,
    hintsAtRename: holder === void 0 ? !!rewordedData(inquiry, broken) : hasNewTestId(inquiry, broken, target),
    shutOut: count > 1 ? pool.filter((index) => index !== target) : void 0,
    effect: sighting?.effect
  };
}
__name(evidenceFor, "evidenceFor");

// src/heal/probe/spell.ts
function whyNot(site) {
  const lines = site.parameters.length ? site.callers().map(({ file, line, written }) => `${file}:${line} (${written})`) : [];
  return lines.length ? `its name is a parameter, so one edit cannot serve every caller. Change ${lines.join(" or ")}` : `it does not fit where the locator is written, at ${site.file}:${site.line}`;
}
__name(whyNot, "whyNot");
function spell(source, book, { chain, slots, changes, isFromPage }) {
  const spelt = /* @__PURE__ */ new Map();
  const taken = book.repaired.flatMap(editsOf);
  const asWritten = /* @__PURE__ */ __name((links) => templateOf(links, []), "asWritten");
  for (const [index, links] of changes) {
    const slot = slots[index];
    const cause = book.at(slot.place);
    if (!slot.site) return slot.unresolved ?? "its place in the source is unknown";
    if (cause && (isRepaired(cause) || cause.isWithdrawn))
      return `${slot.place.file}:${slot.place.line} was already decided for another test`;
    const edits = isFromPage ? slot.site.rewriteFromPage(links) : slot.site.rewrite(links);
    if (!edits?.length) return whyNot(slot.site);
    if (edits.some((edit) => taken.some((other) => overlaps(edit, other)))) return "it overlaps another edit";
    const integrity = checkChanges(
      source,
      changesOf(edits, (file) => source.tree.read(file) ?? "")
    );
    if (integrity.verdict === "reject")
      return `the integrity check rejects an edit at ${slot.place.file}:${slot.place.line}: ${integrity.reasons[0]?.message}`;
    const link = chain[index];
    const parameters = parametersOf(link, slot.site.parameters);
    const written = sourceTextAfter(source, slot.site, edits) || "(left out)";
    spelt.set(slot, {
      from: templateOf([link], parameters),
      spellings: [{ to: templateOf(links, parameters), edits, integrity, written }],
      scope: isFromPage ? asWritten(chain.slice(0, index)) : void 0,
      next: links.length ? void 0 : asWritten(changes.get(index + 1) ?? chain.slice(index + 1, index + 2))
    });
    taken.push(...edits);
  }
  return spelt;
}
__name(spell, "spell");

// src/heal/probe/propose.ts
var BATCH = 10;
var SPELLINGS = 4;
var CONTAINER_HINT = 1.5;
var refusalOf = /* @__PURE__ */ __name(({ verdict, accuses, reason, rules }) => ({
  isVeto: verdict === "refused",
  accuses,
  reason,
  rules
}), "refusalOf");
var isFavourable = /* @__PURE__ */ __name(({ verdict }) => verdict === "strong" || verdict === "weak", "isFavourable");
function findsTargets({ space, remembered, isSubject }, matches, targets) {
  const { view, isPlural, chain, segment } = space;
  const [target = -1] = targets;
  if (!matches.length || matches.includes(-1)) return false;
  const isPicked = picksByPosition(chain[segment.end - 1].method);
  const isClicked = isSubject && !!callNamed(space.method)?.pointer;
  const isIt = /* @__PURE__ */ __name((index) => index === target || isClicked && index > target && controlAround(view, index) === target, "isIt");
  if (!isPlural || remembered && isPicked) return matches.length === 1 && isIt(matches[0]);
  if (!remembered)
    return matches.every((index) => targets.includes(index)) && (isPicked || matches.length === targets.length);
  return matches.includes(target) && matches.every((index) => view.areFellows(index, target)) && (matches.length > 1 || remembered.count === 1 || !view.at(target).repeated);
}
__name(findsTargets, "findsTargets");
function containerHint({ remembered, space }) {
  if (!remembered) return () => 0;
  const old = space.view.alike(remembered);
  const containers = old.ancestors(remembered.targets[0]);
  return (step, index) => {
    const named = step.tokens.filter(({ kind }) => /^(class|id|testId|role)$/.test(kind));
    const was = containers.find((one) => {
      const { classes = [], attributes = {}, role } = old.at(one);
      return named.length > 0 && named.every(({ value }) => [...classes, ...Object.values(attributes), role].includes(value));
    });
    return was === void 0 ? 0 : CONTAINER_HINT * likeness({ view: old, index: was }, { view: space.view, index }).score;
  };
}
__name(containerHint, "containerHint");
var isAccepted = /* @__PURE__ */ __name(({ changes }) => [...changes.values()].every(({ spellings }) => spellings[0].integrity.verdict === "accept"), "isAccepted");
var Drafting = class {
  static {
    __name(this, "Drafting");
  }
  working = [];
  /** What the judge said against a way to write it, or what else stood in the way. */
  problem = "no locator finds that element alone and keeps the data that the old one selects by";
  #inquiry;
  #book;
  #broken;
  #note;
  constructor(inquiry, book, broken, note) {
    this.#inquiry = inquiry;
    this.#book = book;
    this.#broken = broken;
    this.#note = note;
  }
  /** A fact against the app stands however else the element could be named. Under an action, a name is only an address. */
  get isRefused() {
    const { problem } = this;
    return typeof problem === "object" && problem.accuses && this.#broken.use.kind !== "action" && !this.working.length;
  }
  async tryAll(rewrites, nominee) {
    const { space, page } = this.#broken;
    const tail = space.chain.length - space.segment.end;
    const cut = rewrites.map((rewrite) => ({ ...rewrite, chain: rewrite.chain.slice(0, rewrite.chain.length - tail) }));
    const found = await page.resolve(cut.map(({ chain }) => chain));
    for (const [index, rewrite] of cut.entries()) {
      if (this.isRefused || this.working.filter(isAccepted).length >= SPELLINGS) return;
      if (findsTargets(this.#broken, found[index], nominee.targets)) await this.#try(rewrite, found[index], nominee);
    }
  }
  async #try({ chain, changes: links }, matches, nominee) {
    const { use, space, slots } = this.#broken;
    const evidence = await evidenceFor(this.#inquiry, this.#broken, nominee, { chain, matches });
    const judgement = askJudge(use, evidence);
    if (!isFavourable(judgement)) {
      this.#note(`${formatChain(chain)} finds it, but ${judgement.rules[0].detail}.`);
      if (typeof this.problem === "string" || judgement.accuses) this.problem = judgement;
      return;
    }
    const changes = spell(this.#inquiry.suite.source, this.#book, { chain: space.chain, slots, changes: links });
    if (typeof changes !== "string")
      return void this.working.push({ chain, matches: matches.length, changes, evidence, judgement });
    this.#note(`${formatChain(chain)} finds it, but ${changes}`);
    if (typeof this.problem === "string" || !this.problem.accuses) this.problem = changes;
  }
};
async function throughWrapper(inquiry, book, broken, target) {
  const { space, page, slots } = broken;
  const { parent, text } = space.view.at(target);
  if (!space.textIsChecked || space.isPlural || !space.pool.includes(parent) || space.view.at(parent).text !== text)
    return [];
  const rewrites = rewritesFor(space, parent).slice(0, BATCH);
  const found = await page.resolve(rewrites.map(({ chain }) => chain));
  return rewrites.filter((_, index) => findsTargets(broken, found[index], [parent])).slice(0, 2).map(({ changes }) => spell(inquiry.suite.source, book, { chain: space.chain, slots, changes })).filter((changes) => typeof changes !== "string");
}
__name(throughWrapper, "throughWrapper");
async function propose(inquiry, book, broken, nominee, note) {
  const first = await evidenceFor(inquiry, broken, nominee);
  const hearing = askJudge(broken.use, first);
  const reworded = first.lacksData && rewordedData(inquiry, broken);
  if (reworded && broken.blamed.site) {
    const likeliest = broken.space.view.describe(first.targets[0]);
    const reason = `"${reworded}" has left the app's code, and the closest thing is ${likeliest}. No edit was made: ${whyNot(broken.blamed.site)}.`;
    return { refusal: { ...refusalOf(hearing), reason } };
  }
  if (!isFavourable(hearing)) return { refusal: refusalOf(hearing) };
  const [target = -1] = first.targets;
  const rewrites = rewritesFor(broken.space, target, containerHint(broken));
  const drafting = new Drafting(inquiry, book, broken, note);
  const { working } = drafting;
  const isDone = /* @__PURE__ */ __name(() => drafting.isRefused || working.some(isAccepted) || working.length >= 2 * SPELLINGS, "isDone");
  for (let start = 0; start < rewrites.length && !isDone(); start += BATCH)
    await drafting.tryAll(rewrites.slice(start, start + BATCH), { ...nominee, targets: first.targets });
  const sameSize = working.filter(({ matches }) => matches === working[0].matches);
  const isPreferred = /* @__PURE__ */ __name((one) => isAccepted(one) && (broken.use.kind === "action" || one.judgement.verdict === "strong"), "isPreferred");
  const [best, ...others] = sameSize.toSorted((a, b) => Number(isPreferred(b)) - Number(isPreferred(a)));
  if (!best) {
    const { problem } = drafting;
    if (typeof problem === "object") return { refusal: refusalOf(problem) };
    return { refusal: { reason: `It may be ${broken.space.view.describe(target)}, but no edit was made: ${problem}` } };
  }
  for (const [slot, { spellings }] of best.changes.size === 1 ? best.changes : []) {
    const standbys = others.filter(({ judgement }) => judgement.verdict === "strong" || best.judgement.verdict === "weak").map(({ changes }) => changes);
    standbys.splice(SPELLINGS - 2, 0, ...await throughWrapper(inquiry, book, broken, target));
    const own = standbys.flatMap(
      (changes) => changes.size === 1 ? changes.get(slot)?.spellings ?? [] : []
    );
    spellings.push(...own.filter(({ to }) => to.length > 0 && spellings[0].to.length > 0).slice(0, SPELLINGS));
  }
  return { proposal: best };
}
__name(propose, "propose");

// src/heal/probe/restructure.ts
var MAX_FRAMES = 8;
var css = /* @__PURE__ */ __name((value) => ({ method: "locator", value }), "css");
function movesOf({ space, sighting, count, slots, blamed }) {
  const { view, chain, steps, firstOpen, segment, testIdAttribute } = space;
  if (!sighting || count > 0 || segment.frame.length) return [];
  const index = slots.indexOf(blamed);
  const scope = steps.slice(0, firstOpen);
  const canLeave = index > 0 && scope.every(({ link, tokens }) => link < index && tokens.every(({ kind }) => kind !== "data"));
  const frames = view.elements.filter(({ tag, hidden }) => tag === "iframe" && !hidden).slice(0, MAX_FRAMES);
  const intoFrames = frames.flatMap(({ attributes = {} }) => {
    const name = [testIdAttribute, "title", "name", "id"].find(
      (one) => attributes[one] && !isGeneratedId(attributes[one])
    );
    const value = name ? `iframe[${name}=${quoted(attributes[name])}]` : "iframe";
    return [
      {
        index: 0,
        links: [{ method: "frameLocator", value }, chain[0]],
        fact: `what the locator says, inside ${value}`
      }
    ];
  });
  const outOfScope = {
    index,
    links: [chain[index]],
    isFromPage: true,
    fact: "what the locator says, outside its old scope"
  };
  return [...canLeave ? [outOfScope] : [], ...intoFrames];
}
__name(movesOf, "movesOf");
async function isMisfit({ method }, page, chain) {
  const isPicked = picksByPosition(chain.at(-1)?.method);
  if (!worksOn(method) && !(isPicked && needsVisible(method))) return false;
  const found = await page.fingerprint(chain);
  const element = found?.elements[found.targets[0]];
  if (!element || element.tag === "label") return false;
  return !suitsCall(element, method) || isPicked && !!element.hidden && needsVisible(method);
}
__name(isMisfit, "isMisfit");
function refitsOf({ method }, chain) {
  const last = chain.length - 1;
  if (picksByPosition(chain[last].method)) {
    const links = [chain[last - 1], css("visible=true")];
    return [{ index: last - 1, links, passesOver: chain, fact: "what the locator says, and is not hidden" }];
  }
  const inner = worksOn(method) === "field" ? [{ method: "getByRole", value: "textbox" }] : [];
  return [...inner, css("input"), css("textarea"), css("select")].map((link) => ({
    index: last,
    links: [chain[last], link],
    fact: "a place inside what the locator finds"
  }));
}
__name(refitsOf, "refitsOf");
async function evidenceOf(inquiry, use, page, chain, detour) {
  const sighting = recallFor(inquiry, use, use.chain);
  const snapshot = inquiry.redactor.value(await page.snapshot(segmentsOf(chain).at(-1).frame));
  const view = maskedView(snapshot, use, use.chain, sighting?.fingerprint);
  const [targets = [], passedOver] = await page.resolve([chain, ...detour.passesOver ? [detour.passesOver] : []]);
  const [target = -1] = targets;
  if (target < 0 || !suitsCall(view.at(target), use.method)) return void 0;
  if (passedOver?.some((index) => index < 0 || view.at(index).text !== view.at(target).text)) return void 0;
  return {
    view,
    targets,
    count: targets.length,
    pool: [...view.elements.keys()].filter((index) => !passedOver?.includes(index)),
    use: useFacts(inquiry, use, true, use.list),
    recall: sighting?.fingerprint,
    wordFit: { level: "full", facts: [detour.fact], rivals: [] },
    change: { lost: [], gained: [], newKinds: [], hasMoved: detour.isFromPage, isRepositioned: detour.isRepositioned },
    shutOut: passedOver,
    effect: sighting?.effect
  };
}
__name(evidenceOf, "evidenceOf");
async function restructure(inquiry, book, { use, page }, { chain: old, slots }, detours) {
  for (const detour of detours) {
    const { index, links, isFromPage } = detour;
    const chain = [...isFromPage ? [] : old.slice(0, index), ...links, ...old.slice(index + 1)];
    const count = await page.count(chain).catch(() => 0);
    const evidence = count === 1 || count > 1 && use.list ? await evidenceOf(inquiry, use, page, chain, detour) : void 0;
    if (!evidence) continue;
    const judgement = askJudge(use, evidence);
    if (!isFavourable(judgement)) return void 0;
    const changes = spell(inquiry.suite.source, book, {
      chain: old,
      slots,
      changes: /* @__PURE__ */ new Map([[index, links]]),
      isFromPage
    });
    if (typeof changes !== "string") return { chain, matches: count, changes, evidence, judgement };
  }
  return void 0;
}
__name(restructure, "restructure");

// src/heal/probe/settle.ts
import { setTimeout } from "node:timers/promises";
var QUIET_MS = 350;
var BRIEF_QUIET_MS = 100;
var POLL_MS = 40;
var MARGIN_MS = 1e3;
var SLOWDOWN = 3;
var PATIENCE_WHEN_KNOWN = 1e4;
var PATIENCE = 3e4;
var isUsable = /* @__PURE__ */ __name((use, count) => count === 1 || count > 1 && !use.strict, "isUsable");
var TIMED_OUT = {
  hasTimedOut: true,
  wasReplaced: false,
  isRenamed: /* @__PURE__ */ __name(async () => false, "isRenamed"),
  hasSuccessor: /* @__PURE__ */ __name(async () => false, "hasSuccessor"),
  hasStandIn: /* @__PURE__ */ __name(async () => false, "hasStandIn")
};
async function isHopeless(use, foresight, moment) {
  const { count, waitedMs, activity, isBusy, isPolling } = moment;
  const { hasTimedOut, wasReplaced, usualWaitMs } = foresight;
  const isCalm = !isBusy && activity.quietFor >= BRIEF_QUIET_MS;
  if ((isCalm || use.kind === "action") && await foresight.hasStandIn()) {
    if (wasReplaced && isCalm || await foresight.isRenamed()) return true;
  }
  if (isBusy || Math.min(activity.quietFor, waitedMs + QUIET_MS / 2) < QUIET_MS) return false;
  if (count > 1) return !activity.live;
  const isRecalled = usualWaitMs !== void 0;
  const overdueMs = waitedMs - SLOWDOWN * (usualWaitMs ?? 0);
  if (activity.live) return isRecalled && !isPolling && overdueMs >= MARGIN_MS;
  if (overdueMs < 0) return false;
  if (!hasTimedOut && !wasReplaced && !isRecalled && !await foresight.isRenamed()) return false;
  return !activity.listening || overdueMs >= MARGIN_MS || await foresight.isRenamed() && foresight.hasSuccessor();
}
__name(isHopeless, "isHopeless");
async function settle(use, page, foresight, fits) {
  const started = Date.now();
  const realWait = Math.min(use.timeout || Infinity, use.test.expectTimeout || Infinity, PATIENCE);
  const patience = foresight.hasTimedOut || foresight.wasReplaced ? PATIENCE_WHEN_KNOWN : Math.max(PATIENCE_WHEN_KNOWN, Math.min(use.timeout || PATIENCE, PATIENCE));
  let requestsAtStart;
  for (; ; ) {
    const activity = await page.activity();
    const count = await page.count(use.chain);
    const waitedMs = Date.now() - started;
    if (isUsable(use, count) && (!fits || await fits()))
      return { alive: use.chain, count, waitedMs, activity, isStill: false };
    const isBusy = activity.loading || activity.openRequests > 0 || activity.timers.some((due) => waitedMs + due < patience);
    if (!isBusy) requestsAtStart ??= activity.scriptRequests;
    const isPolling = activity.live && activity.scriptRequests > (requestsAtStart ?? Infinity);
    const hasWaited = waitedMs >= realWait && (!isBusy || waitedMs >= patience) && (!isPolling || waitedMs >= PATIENCE_WHEN_KNOWN);
    if (hasWaited || await isHopeless(use, foresight, { count, waitedMs, activity, isBusy, isPolling })) {
      const isStill = !isBusy && !activity.live && activity.quietFor >= QUIET_MS || await foresight.isRenamed();
      return { count, waitedMs, activity, isStill };
    }
    await setTimeout(Math.min(250, POLL_MS + waitedMs / 10));
  }
}
__name(settle, "settle");

// src/heal/repairs/locator/replay.ts
var LocatorReplay = class {
  static {
    __name(this, "LocatorReplay");
  }
  #own;
  #run;
  constructor(own, run) {
    this.#own = own;
    this.#run = run;
  }
  async meet(use, page) {
    if (!translate(use.chain, this.#own, "to-old").causes.length) return void 0;
    const { chain: old, causes } = translate(use.chain, await this.#builtAt(page), "to-old");
    if (!causes.length) return void 0;
    return {
      causes,
      guard: { old: { ...use, chain: old } },
      inspect: /* @__PURE__ */ __name((isThere) => this.#inspect(use, page, { old, causes, isThere }), "inspect")
    };
  }
  async #inspect(use, page, edited) {
    const { old, causes, isThere } = edited;
    const story = this.#run.stories.of(use.test.id);
    const title = `"${use.test.titlePath.at(-1)}"`;
    const isUnfit = causes.some(({ repair }) => repair.isMisfit) && (await isMisfit(use, page, old) || !!await movedColumn(this.#run.inquiry, { ...use, chain: old }, page));
    const oldCount = isUnfit ? 0 : await page.count(old);
    if (isUsable(use, oldCount) || oldCount > 0 && !isThere && use.kind === "absence") {
      const reason = await this.#objectWhereOldWorks(use, page, edited);
      return reason === void 0 ? void 0 : { reason };
    }
    if (!isThere) return void 0;
    if (use.kind !== "absence" && causes.some((cause) => story.refusedAt.has(cause))) {
      if (story.verdict?.kind === "app-bug")
        return { reason: `In ${title} the new locator would get past a probable app bug.` };
      if (!recallFor(this.#run.inquiry, use, old))
        return { reason: `In ${title} nothing showed which element was meant, yet the new locator would pick one.` };
    }
    const wasVetted = story.passedProbe && causes.every((cause) => story.causes.has(cause));
    const objection = wasVetted ? void 0 : await vet(this.#run.inquiry, use, page, { old, chain: use.chain, causes });
    if (objection)
      return {
        reason: `In ${title} the repair would lead to another element. ${objection.reason}`,
        rules: objection.rules
      };
    return { chain: formatChain(use.chain), kind: use.kind, causes };
  }
  async #objectWhereOldWorks(use, page, { old, causes, isThere }) {
    const title = `"${use.test.titlePath.at(-1)}"`;
    const own = causes.filter((cause) => this.#run.stories.of(use.test.id).causes.has(cause));
    if (own.some(({ matchesBefore }) => matchesBefore === 0))
      return `The old locator matched again in ${title}, so its element is slow or comes and goes.`;
    if (own.length && !isThere) return void 0;
    const [before, after] = await Promise.all([page.fingerprint(old), page.fingerprint(use.chain)]);
    const targetsOf = /* @__PURE__ */ __name((found) => JSON.stringify([found?.count, found?.targets.map((index) => found.elements[index])]), "targetsOf");
    if (!before || targetsOf(before) === targetsOf(after)) return void 0;
    return `In ${title} the old locator still works, and the new one finds ${after ? "something else" : "nothing"}.`;
  }
  /** Someone may have written the very same locator elsewhere. Only a stack that reaches the edit's file can be ours. */
  async #builtAt(page) {
    const { source } = this.#run.inquiry.suite;
    const collect = /* @__PURE__ */ __name((origins) => origins.flatMap(({ frames: frames2, inner }) => [...frames2, ...Object.values(inner).flatMap(collect)]), "collect");
    const frames = collect(await page.origins()).map(({ file, line }) => ({
      file: relativeTo(this.#run.root, file),
      line
    }));
    return this.#own.filter(
      (cause) => formsOf(cause).some(({ place, next }) => {
        const isCall = /^[\w]+\(/.test(place.written) && !next && !this.#hasWrongLines(place.file);
        return frames.some(
          ({ file, line }) => isCall ? file === place.file && Math.abs(line - place.line) <= this.#slack(place.file) : place.file.endsWith(".json") || source.importClosure(file).has(place.file)
        );
      })
    );
  }
  #hasWrongLines(file) {
    return isStepCode(this.#run.inquiry.suite.source, file);
  }
  /** How far the edits can have moved a line. */
  #slack(file) {
    const text = this.#run.inquiry.suite.source.tree.read(file) ?? "";
    const lines = /* @__PURE__ */ __name((part) => part.split("\n").length, "lines");
    const edits = this.#run.causes.flatMap(editsOf).filter((edit) => edit.file === file);
    return edits.reduce((sum, edit) => sum + Math.abs(lines(edit.text) - lines(text.slice(edit.start, edit.end))), 0);
  }
};

// src/heal/repairs/locator/kind.ts
var locatorKind = {
  unites: true,
  words: {
    told: /* @__PURE__ */ __name(({ was, now }) => `${was} is now ${now}`, "told"),
    toReview: "it is the same element",
    witnessed: "failed on the old locator and passes with the new one, while the old one still fails"
  },
  record: /* @__PURE__ */ __name(() => ({}), "record"),
  replay: /* @__PURE__ */ __name((own, run) => new LocatorReplay(own, run), "replay"),
  spoil({ repair: { found } }, { kind }) {
    const putBack = /* @__PURE__ */ __name(async ({ chain }, page) => {
      if (found) await page.revive(found);
      return await page.count(chain) ? {} : void 0;
    }, "putBack");
    if (kind !== "query") return kind === "absence" ? putBack : void 0;
    return async (use, page) => await page.count(use.chain) ? { sabotage: "no-match" } : putBack(use, page);
  }
};

// src/heal/repairs/step/scene.ts
import { setTimeout as setTimeout2 } from "node:timers/promises";

// src/heal/evidence/trial-steps.ts
var NO_EFFECT = { recalled: { requests: [], appeared: [] }, isShared: false };
var heldBack = /* @__PURE__ */ __name((request) => `it led to ${request}, which the step did not send. Restitch held that back`, "heldBack");
var withObserved = /* @__PURE__ */ __name((effect, { effect: observed, background }) => ({
  ...effect,
  observed,
  background: [...effect.background, ...background]
}), "withObserved");
var TrialSteps = class {
  static {
    __name(this, "TrialSteps");
  }
  #inquiry;
  #logs = /* @__PURE__ */ new Map();
  constructor(inquiry) {
    this.#inquiry = inquiry;
  }
  /** Call it just before each action. With a guard, the action is a trial. */
  async begin(use, page, guard) {
    const recalled = guard && recallFor(this.#inquiry, guard.old, guard.old.chain)?.effect;
    const effect = guard?.sendsOnly ? { ...NO_EFFECT, background: recalled?.background ?? [] } : recalled;
    const holds = /* @__PURE__ */ __name((request, step2) => {
      const write = unexpectedWrite(withObserved(effect, step2), request);
      if (write && !guard.sendsOnly?.(write)) guard.onHeld(write);
      return write !== void 0;
    }, "holds");
    const { step, reaction } = this.#logOf(use).begin(use, await page.signs(true), effect && holds);
    if (!guard?.sendsOnly) return { step, reaction };
    return { step, reaction: { ...reaction, onEvent: /* @__PURE__ */ __name((event) => reaction.onEvent(event) && "quietly", "onEvent") } };
  }
  look(use, page) {
    return this.#logOf(use).look(page);
  }
  #logOf({ test }) {
    if (!this.#logs.has(test.id)) this.#logs.set(test.id, new StepLog(this.#inquiry.names.isConstant));
    return this.#logs.get(test.id);
  }
};

// src/heal/repairs/step/words.ts
var anyOf = /* @__PURE__ */ __name((alternatives) => new RegExp(
  `\\b(${alternatives.trim().split(/\s*\n\s*/).join("|")})\\b`
), "anyOf");
var plain = /* @__PURE__ */ __name((text) => fold(text).replaceAll("\u2019", "'").trim(), "plain");
var TROUBLE = anyOf(String.raw`
  \w*errors?|uncaught|is not (defined|a function)|fail(s|ed|ure|ing)?|invalid|wrong|sorry|unable|denied|declined|rejected|problems?|oops|unavailable|expired
  \w*exception|crash\w*|offline|timed? ?out|conflicts?|forbidden|unauthori[sz]ed|corrupt\w*|maintenance|suspended|outage
  disconnected|connection (was |is )?lost|lost (the |your )?connection|try again|(signed|logged) out|out of (date|stock|sync)
  overdue|past due|interrupted|unexpected\w*|unreachable|degraded|trouble|hiccup|snag|(status|code|http) [45]\d\d
  (could|did|was|were|has|have)( not|n't)|(not|isn't|aren't) (been |be )?(saved|sent|found|loaded|processed|allowed|available|responding|working)
  can(not|'t) (be )?(load|sav|connect|reach|complet|process|find|found|read|open|sen[dt])\w*
  (?<!you )can(not|'t) (place|add|creat|updat|delet|submit|upload|publish|verif|sync|fetch)\w*`);
var TRIES_AGAIN = anyOf("retry|try again|reload|refresh|reconnect");
var OVERRIDES = anyOf("ignore|force|override");
var WARNING = anyOf(String.raw`anyway|regardless|overwrit\w+|already|unsaved|without saving|missing|twice`);
function saysOfItsOwn(text, list, control) {
  const own = plainWords(control);
  const phrases = plain(text).match(new RegExp(list, "g")) ?? [];
  return phrases.some((phrase) => plainWords(phrase).some((word) => !own.includes(word)));
}
__name(saysOfItsOwn, "saysOfItsOwn");
var reportsTrouble = /* @__PURE__ */ __name((prose, buttons, control) => saysOfItsOwn(prose, TROUBLE, control) || buttons.some((label) => saysOfItsOwn(label, TRIES_AGAIN, control)), "reportsTrouble");
var warns = /* @__PURE__ */ __name((prose, buttons, control) => [prose, ...buttons].some((text) => saysOfItsOwn(text, WARNING, control)) || buttons.some((label) => OVERRIDES.test(plain(label))), "warns");
var NOTICE = anyOf(String.raw`
  cookies?|consent|privacy|tracking|analytics|newsletters?|subscribe|mailing list|welcome|what's new|(the|our) new|new(?=[:!]| in)|introducing
  announc\w+|tour|tips?|did you know|surveys?|feedback|offers?|discounts?|sale|promo\w*|\d+ ?% off|release|features?
  notifications|install|our app|upgrade|trial|webinar|changelog`);
var isNotice = /* @__PURE__ */ __name((text) => NOTICE.test(plain(text)), "isNotice");
var isAboutCookies = /* @__PURE__ */ __name((text) => /\bcookies?\b/.test(plain(text)), "isAboutCookies");
var LOSS = anyOf(String.raw`unsaved|discard\w*|(be|is|are) (lost|deleted|erased|removed)|lose`);
var CONTRACT = anyOf("terms|agree(ment)?");
var hasStakes = /* @__PURE__ */ __name((text) => !isAboutCookies(text) && (LOSS.test(plain(text)) || CONTRACT.test(plain(text))), "hasStakes");
var WAYS_OUT = {
  rejects: /^(reject|decline|deny|refuse|disagree|opt out|(do not|don't) (allow|accept|consent))\b|^no\W*$|\b(necessary|essential|required)\b.*\bonly\b|\bonly\b.*\b(necessary|essential|required)\b|^(accept|allow|use) (strictly )?(necessary|essential|required)\b|^continue without (accepting|agreeing|consent|cookies)/,
  postpones: /^(no,? thank(s| you)|not (now|today|interested)|(maybe |remind me |ask me )?later)\W*$|^skip\b/,
  closes: /^(close|dismiss|hide)\b|^[×✕✖x]$/,
  acknowledges: /^(ok(ay)?(,? got it)?|got it|understood|i understand)\W*$/,
  accepts: /^((i )?(accept|agree)|allow)( all)?( cookies)?\W*$/
};
var LAYER = anyOf(String.raw`
  dialog|modal|banner|pop-?up|popover|overlay|window|panel|drawer|message|notice|notification|alert|toast|button|icon
  intro\w*|tutorial|onboarding|for now|^(this|it|all)$`);
var DETOUR = anyOf("manage|settings|preferences|options|customi[sz]e|more|details|policy|privacy");
function doesMore(label) {
  const object = /^(?:close|dismiss|hide|skip)\W+(\w.*)/.exec(label)?.[1];
  return /\s(and|&)\s(?!close)/.test(label) || !!object && !LAYER.test(object) && !NOTICE.test(object);
}
__name(doesMore, "doesMore");
function consentOf(label, bannerText, otherLabels) {
  const ways = Object.values(WAYS_OUT);
  const way = ways.find((one) => one.test(plain(label)));
  if (!way || doesMore(plain(label))) return void 0;
  if (way === WAYS_OUT.acknowledges && otherLabels.some(backsOut)) return void 0;
  const isOnlyAnswer = otherLabels.every((other) => DETOUR.test(plain(other)));
  if (way === WAYS_OUT.accepts && !(isAboutCookies(bannerText) && isOnlyAnswer)) return void 0;
  return isNotice(bannerText) || way === WAYS_OUT.postpones ? ways.indexOf(way) : void 0;
}
__name(consentOf, "consentOf");
var commits = /* @__PURE__ */ __name((label) => WAYS_OUT.accepts.test(plain(label)) || saysYes(label) || doesMore(plain(label)) || namesADeed(label), "commits");
var backsOut = /* @__PURE__ */ __name((label) => /^(cancel\W*$|no\b|not (now|yet)|never ?mind|keep\b|stay\b|(go )?back\b|do not|don't|abort)/.test(plain(label)), "backsOut");
var closes = /* @__PURE__ */ __name((label) => /^(close|dismiss)\b|^[×✕✖x]?$/.test(plain(label)), "closes");
var saysYes = /* @__PURE__ */ __name((label) => /^(yes|ok|okay|confirm|continue|proceed|i'm sure|i am sure)(,? (please|continue|proceed|do it|i'm sure))?\W*$/.test(
  plain(label)
), "saysYes");
var asksIfSure = /* @__PURE__ */ __name((text) => /\bare you sure\b|\bconfirm\w*\b|\breally\b/.test(plain(text)), "asksIfSure");
var destructive = stemmed(DESTRUCTIVE);
var sweeping = stemmed(["all", "every", "everything", "entire"]);
var wordsIn = /* @__PURE__ */ __name((text, list) => wordsOf(text).filter((word) => list.has(word)), "wordsIn");
var sharesAWord = /* @__PURE__ */ __name((a, b) => contentWords(a).some((word) => contentWords(b).includes(word)), "sharesAWord");
var emphasis = stemmed(["yes", "ok", "confirm", "now", "permanently", "forever"]);
function namesAnotherThing(label, control) {
  const [own, old] = [contentWords(label).filter((word) => !emphasis.has(word)), contentWords(control)];
  return own.some((word) => !old.includes(word)) && old.some((word) => !own.includes(word));
}
__name(namesAnotherThing, "namesAnotherThing");
function goesFurther(question, control) {
  const [had, has] = [wordsIn(control, destructive), wordsIn(question, destructive)];
  const removes = /* @__PURE__ */ __name((word) => /^(delet|remov|trash|eras|destroy|discard|clear)$/.test(word), "removes");
  const isSameDeed = has.some((word) => had.includes(word) || removes(word) && had.some(removes));
  const sweeps = wordsIn(question.replace(/\b(and|with|including) all\b/gi, ""), sweeping);
  const further = [...isSameDeed ? [] : has, ...wordsIn(control, sweeping).length ? [] : sweeps];
  return question.split(/[^\p{L}]+/u).find((word) => wordsIn(word, new Set(further)).length > 0);
}
__name(goesFurther, "goesFurther");
var opening = stemmed(
  "more options menu actions advanced overflow dropdown popover picker selector expand kebab ellipsis dots".split(" ")
);
var acting = stemmed([
  ...DESTRUCTIVE,
  ..."save submit send apply confirm pay buy add create load run start publish".split(" "),
  ..."approve accept reject enable disable restore duplicate subscribe upgrade merge deploy".split(" ")
]);
var namesAnOpener = /* @__PURE__ */ __name((text) => /^(\.{3}|[…⋯⋮☰])$/.test(text.trim()) || wordsIn(text, opening).length > 0, "namesAnOpener");
var namesADeed = /* @__PURE__ */ __name((text) => wordsIn(text, acting).length > 0 || new RegExp("^(?!show|see|view|read)\\p{L}+ more$", "u").test(plain(text)), "namesADeed");
var destroys = /* @__PURE__ */ __name((text) => wordsIn(text, destructive).length > 0, "destroys");
var NOTES_A_CHOICE = anyOf(
  "consents?|cookies?|seen|preferences?|(announcement|banner|notice|notification|tour)s?/.*dismiss"
);
var NOTES_A_VISIT = anyOf(String.raw`dismiss\w*|analytics|track(ing)?|collect|telemetry|metrics`);
var isBookkeeping = /* @__PURE__ */ __name((request) => /^(POST|PUT|PATCH) /.test(request) && (NOTES_A_CHOICE.test(plain(request)) || NOTES_A_VISIT.test(plain(request)) && !request.includes(":id")), "isBookkeeping");

// src/heal/repairs/step/scene.ts
var CLICK_TIMEOUT = 2e3;
var QUIET_MS2 = 150;
var POLL_MS2 = 30;
var PATIENCE2 = 3e3;
var SOON_MS = 400;
async function viewOf({ desk, page }) {
  return new PageView(desk.inquiry.redactor.value(await page.snapshot()));
}
__name(viewOf, "viewOf");
var targetOf = /* @__PURE__ */ __name((fingerprint) => fingerprint.elements[fingerprint.targets[0]], "targetOf");
var isRow = /* @__PURE__ */ __name(({ role = "" }) => /^(row|listitem|article)$/.test(role), "isRow");
async function calm(page, isDone) {
  for (const started = Date.now(); Date.now() - started < PATIENCE2 && !await isDone?.(); await setTimeout2(POLL_MS2)) {
    const { loading, openRequests, timers, quietFor } = await page.activity();
    const isBusy = loading || openRequests > 0 || timers.some((due) => due < SOON_MS);
    if (!isBusy && Math.min(quietFor, Date.now() - started) >= QUIET_MS2) return;
  }
}
__name(calm, "calm");
var silence = /* @__PURE__ */ __name((old) => ({ old, sendsOnly: isBookkeeping }), "silence");
async function clickSilently({ desk, use, page }, chain) {
  let write;
  const guard = { ...silence(use), onHeld: /* @__PURE__ */ __name((request) => write ??= request, "onHeld") };
  const { reaction } = await new TrialSteps(desk.inquiry).begin(use, page, guard);
  await page.watch("guard", reaction.onEvent);
  if (!await page.click(chain, CLICK_TIMEOUT)) return "it took no click";
  await calm(page);
  return write && `it sends ${write}, which Restitch held back`;
}
__name(clickSilently, "clickSilently");

// src/heal/repairs/step/dialog.ts
var MAX_QUOTE = 160;
var WORDS_THAT_NAME_A_ROW = 2;
var Dialog = class {
  static {
    __name(this, "Dialog");
  }
  view;
  index;
  buttons;
  /** What it says besides its buttons. */
  prose;
  #body;
  constructor(view, index) {
    this.view = view;
    this.index = index;
    const shown = [index, ...view.within([index])].filter((one) => !view.at(one).hidden);
    const isButton = /* @__PURE__ */ __name((one) => {
      const { role, attributes = {} } = view.at(one);
      return view.traits(one).family === "command" && (role !== "link" || /^(#|javascript:)/.test(attributes.href ?? "#"));
    }, "isButton");
    const all = shown.filter((one) => one !== index && isButton(one));
    const outermost = all.filter((one) => !all.some((other) => other !== one && view.contains(other, one)));
    this.buttons = outermost.map((one) => ({ index: one, label: view.says(one)[0] ?? "" }));
    this.#body = shown.filter((one) => !outermost.some((button) => view.contains(button, one)));
    const texts = this.#body.filter((one) => view.at(one).ownsText);
    this.prose = [...new Set(texts.map((one) => view.at(one).text ?? ""))].join(" ");
  }
  /** `dialog "Archive this bed?"` */
  get quoted() {
    const { tag, role = "" } = this.view.at(this.index);
    const noun = tag === "dialog" || /dialog/.test(role) ? "dialog" : "overlay";
    return `${noun} "${truncateAtSpace(this.prose || this.#title, MAX_QUOTE)}"`;
  }
  get #title() {
    const { name, heading } = this.view.at(this.index);
    return name ?? heading ?? "";
  }
  get #text() {
    return `${this.#title} ${this.prose}`;
  }
  /** `control` is what brought it up. */
  reportsError(control = "") {
    const isMarked = /* @__PURE__ */ __name((one) => {
      const { classes = [], text } = this.view.at(one);
      return !!text && classes.some((name) => wordsOf(name).includes("error"));
    }, "isMarked");
    const labels = this.buttons.map(({ label }) => label);
    return reportsTrouble(this.#text, labels, control) || this.#body.some(isMarked);
  }
  /** It offers to go on or to back out, and is no mere notice. */
  get isQuestion() {
    const goesBack = /* @__PURE__ */ __name(({ index, label }) => backsOut(label) || /^close$/i.test(this.view.at(index).text ?? ""), "goesBack");
    return this.buttons.some(goesBack) && this.#onward().length > 0;
  }
  /** It has something to fill in, so one click cannot answer it. */
  get isForm() {
    return this.#body.some((one) => this.view.traits(one).family === "field");
  }
  holds(index) {
    return index >= 0 && this.view.contains(this.index, index);
  }
  /** Whether it is about what this control does, by its own words. */
  asksAbout(control) {
    const said = [this.#title, this.prose, ...this.#onward().map(({ label }) => label)].join(" ");
    return sharesAWord(control, said) || asksIfSure(said) && !isNotice(said);
  }
  /** The row of the old page that it names, if that is not the row of the control. */
  otherRowNamed(remembered) {
    const old = new PageView(remembered);
    const wordsOfRow = /* @__PURE__ */ __name((index) => {
      const row = old.ancestors(index).find((one) => isRow(old.at(one)));
      return row === void 0 ? [] : plainWords(old.at(row).text ?? "");
    }, "wordsOfRow");
    const nameOf2 = /* @__PURE__ */ __name((index) => wordsOfRow(index).slice(0, WORDS_THAT_NAME_A_ROW), "nameOf");
    const [own, said] = [nameOf2(remembered.targets[0]), plainWords(this.#text)];
    const shared = wordsOfRow(remembered.targets[0]);
    const others = remembered.lookalikes.map(nameOf2).filter((words) => words.join() !== own.join());
    const isNamed2 = own.some((word) => said.includes(word) && !others.every((words) => words.includes(word)));
    const named = others.find((words) => words.some((word) => !shared.includes(word) && said.includes(word)));
    return own.length && !isNamed2 ? named?.join(" ") : void 0;
  }
  /**
   * The button that goes on with what `control` began. With `isChecked`, a recalled effect will show whether it does.
   * A `nominee` is the only one that is considered.
   */
  confirmation(control, isChecked, nominee) {
    const onward = nominee ? [nominee] : this.#onward();
    const labels = this.buttons.map(({ label }) => label);
    if (warns(this.#text, labels, control)) return { why: "it warns against going on" };
    const named = onward.filter(({ label }) => sharesAWord(label, control));
    const agreeing = onward.filter(({ label }) => saysYes(label));
    const [button, ...others] = [named, agreeing, isChecked ? onward : []].find(({ length }) => length) ?? onward;
    if (!button || others.length) return { why: "it offers more than one way on" };
    const questions = this.prose.split(/(?<=[?.!])\s/).filter((sentence) => sentence.endsWith("?"));
    const further = goesFurther([button.label, this.view.at(this.index).heading, ...questions].join(" "), control);
    if (further) return { why: `it says "${further}", and the control did not`, accuses: true };
    const isPlainlyTheSame = named.length ? !namesAnotherThing(button.label, control) : agreeing.length > 0 && !goesFurther(this.#text, control);
    if (!isChecked && !isPlainlyTheSame) return { why: `"${button.label}" may do something else` };
    const { attributes = {} } = this.view.at(button.index);
    const isOff = "disabled" in attributes || attributes["aria-disabled"] === "true";
    return isOff ? { why: "it asks for more than a click" } : button;
  }
  /** The way out that consents to least, or the `nominee` if nothing speaks against it. */
  dismissal(nominee) {
    if (hasStakes(this.#text)) return { why: "it asks for a decision that is not for Restitch to make" };
    if (nominee) return commits(nominee.label) ? { why: `"${nominee.label}" may do more than close it` } : nominee;
    const ways = this.buttons.flatMap((button) => {
      const others = this.buttons.filter((other) => other !== button).map(({ label }) => label);
      const consent = consentOf(button.label, this.#text, others);
      return consent === void 0 ? [] : [{ button, consent }];
    });
    const [least] = ways.sort((a, b) => a.consent - b.consent);
    return least?.button ?? { why: "Restitch cannot tell that it is harmless to close" };
  }
  #onward() {
    return this.buttons.filter(({ label }) => !backsOut(label) && !closes(label));
  }
};

// src/heal/repairs/step/opened.ts
function graft({ url, elements }, opener, shown) {
  const home = elements[opener]?.parent ?? -1;
  const lineOf = /* @__PURE__ */ __name((index) => index < 0 ? [] : [index, ...lineOf(elements[index].parent)], "lineOf");
  const isTopLevel = /* @__PURE__ */ __name((index) => elements[elements[index].parent]?.tag === "body", "isTopLevel");
  const own = new Set(lineOf(home));
  const popups = shown.filter((index) => /^(menu|listbox|dialog|tooltip)$/.test(elements[index].role ?? ""));
  const layers = new Set([...popups, ...shown.filter(isTopLevel)].flatMap((index) => lineOf(index).filter(isTopLevel)));
  const isMoved = /* @__PURE__ */ __name((index) => home >= 0 && index > home && layers.has(index) && !own.has(index), "isMoved");
  return { url, elements: elements.map((element, index) => isMoved(index) ? { ...element, parent: home } : element) };
}
__name(graft, "graft");
async function lookAtOpened(inquiry, old, page) {
  const remembered = recallFor(inquiry, old, old.chain)?.fingerprint;
  const snapshot = inquiry.redactor.value(await page.snapshot());
  const { opener, shown: all } = await page.layers("revealed");
  const shown = all.filter((index) => index >= 0);
  return { view: maskedView(graft(snapshot, opener, shown), old, old.chain, remembered), shown, remembered };
}
__name(lookAtOpened, "lookAtOpened");
function withoutTwins(remembered) {
  const { name, text } = targetOf(remembered);
  const isTwin = /* @__PURE__ */ __name((index) => {
    const other = remembered.elements[index];
    return (other.name ?? other.text) === (name ?? text);
  }, "isTwin");
  return { ...remembered, lookalikes: remembered.lookalikes.filter((index) => !isTwin(index)) };
}
__name(withoutTwins, "withoutTwins");
async function judgeOpened(inquiry, old, page, { view, remembered }, chain, isRowKnown = true) {
  const [targets = []] = await page.resolve([chain]);
  if (!targets.length || targets.includes(-1)) return void 0;
  return askJudge(old, {
    view,
    targets,
    count: targets.length,
    use: useFacts(inquiry, old, true, old.list),
    recall: remembered && isRowKnown ? withoutTwins(remembered) : remembered,
    wordFit: { level: "full", facts: ["what the locator says"], rivals: [] },
    change: { lost: [], gained: [], newKinds: [] },
    effect: recallFor(inquiry, old, old.chain)?.effect
  });
}
__name(judgeOpened, "judgeOpened");

// src/heal/repairs/step/naming.ts
var MAX_CONTAINERS = 4;
var codeFor = /* @__PURE__ */ __name(({ site }, { base, links }) => `${base}.${formatChain(links, site.quote)}`, "codeFor");
var onPage = /* @__PURE__ */ __name(({ site }) => ({ chain: [], base: site.page }), "onPage");
var parametersIn = /* @__PURE__ */ __name(({ patched }) => patched.slots.flatMap(({ site }) => site?.parameters ?? []).map((value) => value.replace(/^'(.*)'$/s, "$1")), "parametersIn");
function scopeOf(scene, length) {
  const { use, site, patched } = scene;
  const chain = patched.chain.slice(0, length);
  const own = patched.causes.length ? void 0 : site.scopeCode(use, length);
  if (own) return { chain, base: own };
  const isConstant = patched.slots.slice(0, length).every((slot) => slot.site?.parameters.length === 0);
  return isConstant ? { chain, base: `${site.page}.${formatChain(chain, site.quote)}` } : void 0;
}
__name(scopeOf, "scopeOf");
function linksFor({ use, patched }, view, index) {
  const links = locatorsFor(view, index, { testIdAttribute: use.testIdAttribute });
  const usesTestIds = /getByTestId|data-test/.test(formatChain(patched.chain));
  const isTestId = /* @__PURE__ */ __name(({ method }) => Number(method === "getByTestId"), "isTestId");
  return usesTestIds ? links : links.sort((a, b) => isTestId(a) - isTestId(b));
}
__name(linksFor, "linksFor");
function containersOf(scene, view, index) {
  const rowOf = /* @__PURE__ */ __name((one) => {
    const { role } = view.at(one);
    const first = isRow(view.at(one)) && view.within([one]).find((cell) => view.at(cell).ownsText);
    const text = first ? view.at(first).text : void 0;
    return isWritable(view, text) ? [
      { method: "getByRole", value: role },
      { method: "filter", options: { hasText: text } }
    ] : [];
  }, "rowOf");
  const namesOf2 = /* @__PURE__ */ __name((one) => {
    const row = rowOf(one);
    return row.length ? [row] : linksFor(scene, view, one).filter(({ method }) => method !== "getByText").slice(0, 1).map((link) => [link]);
  }, "namesOf");
  return view.ancestors(index).flatMap(namesOf2).slice(0, MAX_CONTAINERS);
}
__name(containersOf, "containersOf");
async function firstToFind(scene, view, index, drafts) {
  const parameters = parametersIn(scene).filter(Boolean);
  const named = drafts.filter(([, links]) => !parameters.some((value) => formatChain(links).includes(value))).map(([{ chain, base }, links]) => ({ chain: [...chain, ...links], base, links }));
  const found = await scene.page.resolve(named.map(({ chain }) => chain));
  const isIt = /* @__PURE__ */ __name(([only = -1, ...others]) => only >= 0 && !others.length && view.isSameControl(only, index), "isIt");
  return named.find((_, at) => isIt(found[at]));
}
__name(firstToFind, "firstToFind");

// src/heal/repairs/step/answer.ts
function undone({ effect, step }) {
  if (!effect) return void 0;
  const destination = step.effect.destination ? void 0 : effect.recalled.destination;
  return missingDeed(withObserved(effect, step)) ?? (destination && `it does not lead to ${destination.path}`);
}
__name(undone, "undone");
function wasExpected({ recalled }, { view, index }) {
  const headings = view.within([index]).filter((one) => view.at(one).role === "heading").map((one) => `heading: ${view.at(one).text}`);
  return recalled.appeared.some((sign) => sign.startsWith("dialog:") || headings.includes(sign));
}
__name(wasExpected, "wasExpected");
async function objectionTo(page, dialog, lead, control) {
  if (dialog.reportsError(control))
    return { isVeto: true, accuses: true, reason: `${lead} ${dialog.quoted}, which reports an error.` };
  const [failed] = (await page.activity()).serverErrors;
  return failed ? { isVeto: true, accuses: true, reason: `${lead} ${dialog.quoted}, after the app answered ${failed}.` } : void 0;
}
__name(objectionTo, "objectionTo");
function nameButton(scene, dialog, { index }, prefersScope) {
  const { view } = dialog;
  const own = linksFor(scene, view, index).map((link) => [link]);
  const role = [dialog.index, ...view.within([dialog.index])].map((one) => view.at(one).role ?? "").find((one) => /dialog$|^tooltip$/.test(one));
  const byRole = role ? [[{ method: "getByRole", value: role }]] : [];
  const scoped = [...byRole, ...containersOf(scene, view, index)].flatMap(
    (scope) => own.map((chain) => [...scope, ...chain])
  );
  const drafts = prefersScope && role ? [...scoped, ...own] : [...own, ...scoped];
  return firstToFind(
    scene,
    view,
    index,
    drafts.map((chain) => [onPage(scene), chain])
  );
}
__name(nameButton, "nameButton");
function stepOf(scene, does, control, named, why) {
  const code = scene.site.clickOn(codeFor(scene, named));
  return { steps: [{ does, control, code, links: templateOf(named.links, []), why }] };
}
__name(stepOf, "stepOf");
async function confirm(scene, dialog, action, choice) {
  const { page, site } = scene;
  const lead = `It now opens the ${dialog.quoted}`;
  const missing = undone(action);
  const remembered = recallFor(scene.desk.inquiry, action.use, action.use.chain)?.fingerprint;
  const otherRow = remembered && dialog.otherRowNamed(remembered);
  if (otherRow)
    return { refusal: { isVeto: true, accuses: true, reason: `${lead}, which names another row: "${otherRow}".` } };
  if ("why" in choice)
    return { refusal: { reason: `${lead}. That was not confirmed, because ${choice.why}.`, accuses: choice.accuses } };
  const named = site.isPlain ? await nameButton(scene, dialog, choice, true) : void 0;
  const control = dialog.view.describe(choice.index);
  if (!named) return { refusal: { reason: `${lead}. No click on ${control} could be written after it.` } };
  const otherEffect = /* @__PURE__ */ __name(() => action.effect && contradiction(withObserved(action.effect, action.step)), "otherEffect");
  await page.watch(
    "guard",
    (event) => (action.onEvent(event) || event.type === "request" && !!otherEffect()) && "quietly"
  );
  if (!await page.click(named.chain, CLICK_TIMEOUT))
    return { refusal: { reason: `${lead}, and ${control} took no click.` } };
  await calm(page);
  const fault = otherEffect() ?? undone(action);
  if (fault)
    return {
      refusal: {
        isVeto: true,
        accuses: true,
        reason: `${lead}. Its ${control} does not do what the step did: ${fault}.`
      }
    };
  const shown = missing ? "does what the step did when the test last passed" : "goes on with it";
  return stepOf(scene, "confirm", control, named, `${lead}, whose ${control} ${shown}.`);
}
__name(confirm, "confirm");
async function dismiss(scene, dialog, choice) {
  const lead = `It is behind the ${dialog.quoted}`;
  if ("why" in choice) return { refusal: { reason: `${lead}, and ${choice.why}.` } };
  const control = dialog.view.describe(choice.index);
  const named = await nameButton(scene, dialog, choice, /^\W*(close|ok|x)?\W*$/i.test(choice.label));
  if (!named) return { refusal: { reason: `${lead}, and no locator finds its ${control} alone.` } };
  const fault = await clickSilently(scene, named.chain);
  if (fault) return { refusal: { reason: `${lead}. Its ${control} is no way out: ${fault}.` } };
  return stepOf(
    scene,
    "dismiss",
    control,
    named,
    `${lead}, which reports no error. Of its ways out, ${control} agrees to least.`
  );
}
__name(dismiss, "dismiss");

// src/heal/repairs/step/openers.ts
var NEAR = 200;
var WEIGHT = { controlsIt: 8, inScope: 4, nearness: 3, sharedWord: 2, declared: 1 };
function declaresOpening(view, index) {
  const { tag, role, parent, attributes = {} } = view.at(index);
  if (tag === "summary") return !("open" in (view.at(parent).attributes ?? {}));
  if (role === "tab") return attributes["aria-selected"] !== "true";
  const hasPopup = (attributes["aria-haspopup"] ?? "false") !== "false";
  return attributes["aria-expanded"] === "false" || hasPopup || "popovertarget" in attributes || "commandfor" in attributes;
}
__name(declaresOpening, "declaresOpening");
function maySafelyOpen(view, index) {
  const { tag, role, hidden, attributes = {} } = view.at(index);
  const isOff = "disabled" in attributes || attributes["aria-disabled"] === "true";
  if (hidden || isOff || attributes["aria-expanded"] === "true" || role === "combobox") return false;
  if (view.traits(index).family !== "command") return false;
  if (declaresOpening(view, index)) return attributes["aria-haspopup"] !== "dialog" || !view.says(index).some(destroys);
  const isInForm = view.ancestors(index).some((one) => view.at(one).tag === "form");
  const submits = tag === "button" && isInForm && attributes.type !== "button";
  return !submits && (attributes.href ?? "#").startsWith("#") && !view.says(index).some(namesADeed);
}
__name(maySafelyOpen, "maySafelyOpen");
function saysItOpens(view, index) {
  if (!maySafelyOpen(view, index)) return false;
  const names = [
    ...view.says(index).filter((text) => text.length < 40),
    ...view.traits(index).hooks.values(),
    view.at(index).icon ?? ""
  ];
  const isItem = /^(menuitem\w*|option)$/.test(view.at(index).role ?? "");
  return declaresOpening(view, index) || !isItem && names.some(namesAnOpener) && !names.some(namesADeed);
}
__name(saysItOpens, "saysItOpens");
function nearness({ box: a }, { box: b }) {
  return a && b ? NEAR / (NEAR + Math.hypot(a[0] - b[0], a[1] - b[1])) : 0;
}
__name(nearness, "nearness");
function rankOpeners(view, pool, { chain, remembered, scope, hidden }) {
  const words = tokensOf(chain).flatMap(({ kind, value }) => kind === "role" || kind === "tag" ? [] : wordsOf(value)).filter(isDistinctive);
  const around = hidden.flatMap((one) => view.ancestors(one));
  const scoreOf = /* @__PURE__ */ __name((index) => {
    const { tag, parent, attributes = {} } = view.at(index);
    const controlled = attributes["aria-controls"] ?? attributes.popovertarget ?? attributes.commandfor;
    const controlsIt = around.some(
      (one) => tag === "summary" && one === parent || !!controlled && view.at(one).attributes?.id === controlled
    );
    return WEIGHT.controlsIt * Number(controlsIt) + WEIGHT.inScope * Number(scope.some((one) => view.contains(one, index))) + WEIGHT.nearness * (remembered ? nearness(targetOf(remembered), view.at(index)) : 0) + WEIGHT.sharedWord * Number(words.some((word) => view.traits(index).words.has(word))) + WEIGHT.declared * Number(declaresOpening(view, index));
  }, "scoreOf");
  const isInOtherRow = /* @__PURE__ */ __name((index) => scope.some((one) => isRow(view.at(one))) && !scope.some((one) => view.contains(one, index)) && view.ancestors(index).some((one) => isRow(view.at(one))), "isInOtherRow");
  const openers = pool.filter((index) => saysItOpens(view, index) && !isInOtherRow(index));
  const isInner = /* @__PURE__ */ __name((index) => view.ancestors(index).some((one) => known.has(one) && view.isSameControl(one, index)), "isInner");
  const known = new Set(openers);
  return openers.filter((index) => !isInner(index)).map((index) => ({ index, score: scoreOf(index) })).sort((a, b) => b.score - a.score).map(({ index }) => index);
}
__name(rankOpeners, "rankOpeners");

// src/heal/repairs/step/preconditions.ts
var isInFrame = /* @__PURE__ */ __name((chain) => chain.some(({ method }) => entersFrame(method)), "isInFrame");
var mayAsk = /* @__PURE__ */ __name(({ method }) => /^(click|dblclick|tap|press|check|uncheck|selectOption)$/.test(method), "mayAsk");
function labelOf(inquiry, use) {
  const remembered = recallFor(inquiry, use, use.chain)?.fingerprint;
  const own = tokensOf(use.chain).filter(({ kind, isOwn }) => isOwn && kind !== "role" && kind !== "tag");
  if (!remembered) return own.map(({ value }) => value).join(" ");
  const view = new PageView(remembered);
  const control = controlAround(view, remembered.targets[0]);
  return view.says(control)[0] ?? [...view.traits(control).identifiers.words].join(" ");
}
__name(labelOf, "labelOf");
function mayOpenFor(inquiry, use) {
  if (isInFrame(use.chain) || use.kind === "absence" || use.kind === "query") return false;
  if (use.kind === "action") return true;
  const sighting = recallFor(inquiry, use, use.chain);
  const { added, changed } = sighting ? targetOf(sighting.fingerprint) : {};
  if (!sighting?.isExact || added || changed) return false;
  const isActedOn = /* @__PURE__ */ __name((method) => recallFor(inquiry, { ...use, method, ordinal: 0 }, use.chain)?.isExact === true, "isActedOn");
  return propertyOf(use.method) !== "presence" || ["click", "fill", "check", "selectOption"].some(isActedOn);
}
__name(mayOpenFor, "mayOpenFor");
var POPUP = /^(dialog|menu):/;
function wasInPopup(remembered) {
  const view = new PageView(remembered);
  const around = view.ancestors(remembered.targets[0]).map((index) => view.at(index));
  return around.some((element) => isDialog(element) || /^(menu|listbox)$/.test(element.role ?? ""));
}
__name(wasInPopup, "wasInPopup");
async function openedNothing(inquiry, use, page, last) {
  const appeared = last.effect?.recalled.appeared ?? [];
  if (undone(last)) return true;
  if (!appeared.length) return false;
  const [signs, remembered] = [await page.signs(false), recallFor(inquiry, use, use.chain)?.fingerprint];
  const popups = appeared.flatMap((sign) => POPUP.exec(sign)?.[0] ?? []);
  if (popups.length && (!remembered || wasInPopup(remembered)))
    return !signs.some((sign) => popups.some((kind) => sign.startsWith(kind)));
  const lasting = appeared.filter((sign) => !POPUP.test(sign));
  return lasting.length > 0 && !!remembered && !!targetOf(remembered).added && !signs.some((sign) => lasting.includes(sign));
}
__name(openedNothing, "openedNothing");
function mayLeadToIt({ heard }) {
  const { view, targets: [target = -1] = [], recall, change } = heard?.evidence ?? {};
  if (!view || heard?.use.kind !== "action" || !saysItOpens(view, controlAround(view, target))) return false;
  const lost = change?.lost.flatMap(({ kind, value }) => kind === "wording" ? [value] : []) ?? [];
  const old = recall && view.alike(recall);
  if (old && saysItOpens(old, controlAround(old, recall.targets[0]))) return false;
  const before = old ? old.says(recall.targets[0]) : lost;
  return !/^(same|case|spelling)$/.test(closestChange(before, view.says(controlAround(view, target))));
}
__name(mayLeadToIt, "mayLeadToIt");

// src/heal/repairs/step/replay.ts
var linesIn = /* @__PURE__ */ __name((text) => text.split("\n").length - 1, "linesIn");
var StepReplay = class {
  static {
    __name(this, "StepReplay");
  }
  #own;
  #run;
  #progress = /* @__PURE__ */ new Map();
  constructor(own, run) {
    this.#own = own;
    this.#run = run;
  }
  async meet(use, page) {
    const { action, last } = this.#progress.get(use.test.id) ?? {};
    const added = await this.#addedAs(use, page);
    const { chain, causes: alike } = translate(use.chain, this.#run.causes, "to-old");
    const old = { ...use, chain };
    this.#progress.set(use.test.id, { action: !added && use.kind === "action" ? old : action, last: added });
    if (added) return this.#atStep(use, page, added, action ?? use, last);
    if (last && /^(open|dismiss)$/.test(last.step.does)) return this.#behindStep(use, page, last, old);
    const causes = alike.filter((cause) => this.#own.includes(cause) && formatChain(chain) !== formatChain(use.chain));
    return causes.length ? { causes, guard: { old }, inspect: /* @__PURE__ */ __name(async () => void 0, "inspect") } : void 0;
  }
  #atStep(use, page, { cause, step }, action, last) {
    const guards = {
      open: silence(use),
      dismiss: silence(use),
      pick: { old: { ...action, method: "selectOption" } },
      confirm: { old: action }
    };
    const inspect = /* @__PURE__ */ __name(async (isThere) => {
      if (!isThere) return void 0;
      if (step.does === "open" && last?.step.does !== "open") await page.layers("beforeOpening", use.chain);
      const control = step.does === "confirm" ? labelOf(this.#run.inquiry, action) : "";
      const error = /^(confirm|dismiss)$/.test(step.does) ? await this.#errorAround(use, page, control) : void 0;
      if (error)
        return {
          reason: `In "${use.test.titlePath.at(-1)}" the step would close the ${error.quoted}, which reports an error.`
        };
      return { chain: formatChain(use.chain), kind: use.kind, causes: [cause] };
    }, "inspect");
    return { causes: [cause], guard: guards[step.does], inspect };
  }
  #behindStep(use, page, { cause, step }, old) {
    const { inquiry, stories } = this.#run;
    const { passedProbe, causes } = stories.of(use.test.id);
    const inspect = /* @__PURE__ */ __name(async (isThere) => {
      if (!isThere || step.does !== "open" || passedProbe && causes.has(cause)) return void 0;
      const judgement = await judgeOpened(inquiry, old, page, await lookAtOpened(inquiry, old, page), use.chain);
      if (!judgement || isFavourable(judgement)) return void 0;
      return {
        reason: `In "${use.test.titlePath.at(-1)}" the step would lead to another element. ${judgement.reason}`,
        rules: judgement.rules
      };
    }, "inspect");
    return { causes: [cause], guard: { old }, inspect };
  }
  /** The dialog that holds the button or, for a banner, the smallest container that says more than its buttons. */
  async #errorAround({ chain }, page, control) {
    const view = new PageView(this.#run.inquiry.redactor.value(await page.snapshot()));
    const [[button = -1] = []] = await page.resolve([chain]);
    if (button < 0) return void 0;
    const open = (await page.layers("dialogs")).map(({ index: index2 }) => index2);
    const around = view.ancestors(button);
    const index = around.find((one) => open.includes(one)) ?? around.find((one) => new Dialog(view, one).prose);
    const dialog = index === void 0 ? void 0 : new Dialog(view, index);
    return dialog?.reportsError(control) ? dialog : void 0;
  }
  /** A step is known by the links that it builds, and by the line on which it builds them. */
  async #addedAs({ method, chain }, page) {
    const alike = this.#own.flatMap((cause) => (cause.repair.steps ?? []).map((step) => ({ cause, step }))).filter(({ step: { links } }) => method === "click" && matchTemplate(links, chain.slice(-links.length)));
    const [frame] = alike.length ? (await page.origins()).at(-1)?.frames ?? [] : [];
    return frame && alike.find(({ cause }) => this.#spans(cause, relativeTo(this.#run.root, frame.file), frame.line));
  }
  /** Whether this line of a patched file belongs to the cause's statement or to its steps. */
  #spans(cause, file, line) {
    const { place } = cause;
    if (file !== place.file) return false;
    const text = this.#run.inquiry.suite.source.tree.read(file) ?? "";
    const growthOf = /* @__PURE__ */ __name((edits) => edits.filter((edit) => edit.file === file).reduce((sum, edit) => sum + linesIn(edit.text) - linesIn(text.slice(edit.start, edit.end)), 0), "growthOf");
    const above = this.#run.causes.filter((other) => other !== cause).flatMap(editsOf).filter(({ end }) => end <= place.start);
    const first = place.line + growthOf(above);
    const inside = this.#run.causes.flatMap(
      (other) => editsOf(other).filter(({ start, end }) => other === cause || end > place.start && start < place.end)
    );
    return line >= first && line <= first + linesIn(place.written) + growthOf(inside);
  }
};

// src/heal/repairs/step/kind.ts
var DEEDS = {
  open: /* @__PURE__ */ __name((control) => `open ${control} first`, "open"),
  dismiss: /* @__PURE__ */ __name((control) => `close a new banner or dialog first, with ${control}`, "dismiss"),
  pick: /* @__PURE__ */ __name((control) => `open the list, then pick ${control}`, "pick"),
  confirm: /* @__PURE__ */ __name((control) => `confirm with ${control}`, "confirm")
};
var stepKind = {
  unites: false,
  words: {
    told: /* @__PURE__ */ __name(({ steps = [], line }) => `Line ${line} needs a step: ${steps.map(({ does, control }) => DEEDS[does](control)).join(", and ")}`, "told"),
    toReview: "the app is meant to need that step",
    witnessed: "failed without the step and passes with it"
  },
  record: /* @__PURE__ */ __name(({ repair }) => ({ steps: repair.steps?.map(({ does, control, code }) => ({ does, control, code })) }), "record"),
  replay: /* @__PURE__ */ __name((own, run) => new StepReplay(own, run), "replay"),
  // It only adds clicks, which are spoilt as any action is.
  spoil: /* @__PURE__ */ __name(() => void 0, "spoil")
};

// src/heal/repairs/kinds.ts
var KINDS = { locator: locatorKind, step: stepKind };
var kindOf = /* @__PURE__ */ __name(({ kind }) => KINDS[kind], "kindOf");
function replaysOf(run) {
  return Object.values(KINDS).flatMap((kind) => {
    const own = run.causes.filter(({ repair }) => kindOf(repair) === kind);
    return own.length ? [kind.replay(own, run)] : [];
  });
}
__name(replaysOf, "replaysOf");

// src/heal/grade.ts
var FEW_TOOL_CALLS = 3;
var NEEDED_FOR_HIGH = [
  "identity",
  "integrity",
  "match-count",
  "tool-calls",
  "witness",
  "repeatable",
  "can-fail"
];
function setSignal(cause, name, met, detail) {
  cause.signals.set(name, { name, met, detail });
}
__name(setSignal, "setSignal");
function setProposalSignals(cause, source) {
  const { strength, toolCalls, healer, matchesAfter, rules, doubts = [], echoes } = cause.repair;
  const { verdict, reasons } = echoes.length ? checkChanges(
    source,
    changesOf(editsOf(cause), (file) => source.tree.read(file) ?? "")
  ) : spellingOf(cause).integrity;
  const isStrong = strength === "strong" && !doubts.length;
  const miscount = [...rules, ...doubts].find(({ id }) => id === "other-count");
  setSignal(
    cause,
    "identity",
    isStrong,
    isStrong ? "The evidence that it is the same element is strong." : "The evidence that it is the same element needs a person."
  );
  setSignal(
    cause,
    "integrity",
    verdict === "accept",
    reasons[0]?.message ?? "Only a locator changes; every assertion is as it was."
  );
  setSignal(
    cause,
    "match-count",
    !miscount,
    miscount ? `The number of matches differs: ${miscount.detail}.` : `The new locator has ${plural(matchesAfter, "match", "matches")}, as its use needs.`
  );
  setSignal(
    cause,
    "tool-calls",
    toolCalls <= FEW_TOOL_CALLS,
    healer === "model" ? `Claude made ${plural(toolCalls, "tool call")}.` : "Found without a model."
  );
}
__name(setProposalSignals, "setProposalSignals");
function setWitnessSignals(cause, witnesses, verifyRuns) {
  for (const { subject: subject2 } of witnesses) cause.witnessIds.add(subject2.listed.id);
  const { subject, passes, failure } = witnesses.reduce((best, one) => one.passes > best.passes ? one : best);
  const title = `"${subject.listed.titlePath.at(-1)}"`;
  const witnessed = `${title} ${kindOf(cause.repair).words.witnessed}.`;
  if (!cause.signals.has("witness")) setSignal(cause, "witness", true, witnessed);
  const detail = failure ? `Not repeatable: ${title} passed, then failed. ${failure.evidence}` : `${title} passed ${passes} of ${verifyRuns} runs.`;
  if (cause.signals.get("repeatable")?.met !== false) setSignal(cause, "repeatable", passes >= verifyRuns, detail);
}
__name(setWitnessSignals, "setWitnessSignals");
var mayBeHigh = /* @__PURE__ */ __name(({ signals }) => [...signals.values()].every(({ met }) => met), "mayBeHigh");
function confidenceOf(cause) {
  if (!isRepaired(cause) || !cause.witnessIds.size) return "none";
  return mayBeHigh(cause) && NEEDED_FOR_HIGH.every((name) => cause.signals.has(name)) ? "high" : "low";
}
__name(confidenceOf, "confidenceOf");

// src/heal/story.ts
var KINDS2 = ["not-allowed", "slow", "app-error", "app-bug", "flaky", "no-fix", "fails-later", "unproven"];
var FAILS_LATER = "With its locator repaired it fails later.";
var isDoubtful = /* @__PURE__ */ __name(({ repair }) => repair?.strength === "weak" || !!repair?.doubts?.length, "isDoubtful");
function verdictOnDoubtfulRead(readThrough, evidence) {
  if (!readThrough.some(isDoubtful)) return void 0;
  return {
    kind: "no-fix",
    evidence: `The closest element is a doubtful match, and the check fails with it. ${evidence}`,
    nextStep: "Check whether that is the element that the test means, then update the locator yourself."
  };
}
__name(verdictOnDoubtfulRead, "verdictOnDoubtfulRead");
function afterGuess({ causes, refusedAt }, verdict) {
  const guess = [...causes].find((cause) => isDoubtful(cause) && !cause.witnessIds.size);
  if (verdict.kind !== "no-fix" || !guess || !refusedAt.size || refusedAt.has(guess)) return verdict;
  const { written, file, line } = guess.place;
  return {
    ...verdict,
    evidence: `${written} has only a doubtful repair, with which the test stops later. ${verdict.evidence}`,
    nextStep: `Start at ${file}:${line}: the later locator may be sound.`
  };
}
__name(afterGuess, "afterGuess");
var Stories = class {
  static {
    __name(this, "Stories");
  }
  #byTest = /* @__PURE__ */ new Map();
  of(testId) {
    if (!this.#byTest.has(testId)) this.restart(testId);
    return this.#byTest.get(testId);
  }
  conclude(testId, verdict) {
    const story = this.of(testId);
    const stands = story.verdict && KINDS2.indexOf(story.verdict.kind) <= KINDS2.indexOf(verdict.kind);
    return stands ? story : Object.assign(story, { verdict });
  }
  replaceCause(old, by) {
    for (const { causes, refusedAt } of this.#byTest.values())
      for (const set of [causes, refusedAt]) if (set.delete(old)) set.add(by);
  }
  forgetHealing() {
    for (const story of this.#byTest.values()) story.healedBy = void 0;
  }
  restart(testId) {
    this.#byTest.set(testId, {
      isProbed: false,
      passedProbe: false,
      causes: /* @__PURE__ */ new Set(),
      refusedAt: /* @__PURE__ */ new Set(),
      suspects: [],
      alive: /* @__PURE__ */ new Map(),
      dead: /* @__PURE__ */ new Set()
    });
  }
};

// src/heal/output/records.ts
var LOOK_AT_THE_APP = OUTCOMES["app-bug"].nextStep;
var VERDICTS = {
  "app-error": { outcome: "app-bug", nextStep: "Look at the app's logs. The test was left alone." },
  "app-bug": { outcome: "app-bug", nextStep: LOOK_AT_THE_APP },
  "fails-later": { outcome: "app-bug", nextStep: LOOK_AT_THE_APP },
  "no-fix": {
    outcome: "unfixed",
    nextStep: "Check whether the element was removed on purpose. If it only changed, update the locator yourself."
  },
  flaky: { outcome: "flaky", nextStep: OUTCOMES.flaky.nextStep },
  slow: { outcome: "flaky", nextStep: "The element is slow, not gone. Find out why; no change was made." },
  "not-allowed": { outcome: "unfixed", nextStep: "" },
  unproven: { outcome: "unfixed", nextStep: "Update the locator yourself." }
};
var BY_CATEGORY = {
  passed: "passed",
  flaky: "flaky",
  "not-run": "not-run",
  "assertion-mismatch": "app-bug",
  "app-error": "app-bug",
  "not-actionable": "app-bug"
};
var wordsOf2 = /* @__PURE__ */ __name(({ kind = "locator" }) => kindOf({ kind }).words, "wordsOf");
function conclude(test, story, causes) {
  const reported = {
    outcome: BY_CATEGORY[test.category] ?? "unfixed",
    evidence: test.evidence,
    nextStep: test.nextStep
  };
  if (!story) return reported;
  if (story.healedBy) {
    const edited = causes.filter(({ now }) => now);
    const edits = edited.map((cause) => wordsOf2(cause).told(cause));
    const toReview = new Set(
      edited.filter(({ confidence }) => confidence === "low").map((cause) => wordsOf2(cause).toReview)
    );
    const evidence = edits.length ? `${edits.join("; ")}.` : "It passes now that the test which it waits on is repaired.";
    return story.healedBy === "fix" ? { outcome: "healed", evidence, nextStep: OUTCOMES.healed.nextStep } : {
      outcome: "review",
      evidence,
      nextStep: `Read review.patch, and apply it if ${[...toReview].join(", and if ") || "it is the same element"}.`
    };
  }
  if (story.verdict) {
    const { kind, evidence, nextStep = VERDICTS[kind].nextStep } = afterGuess(story, story.verdict);
    const outcome = kind === "not-allowed" && test.blockedBy ? "not-run" : VERDICTS[kind].outcome;
    return { outcome, nextStep, evidence: kind === "not-allowed" ? `${test.evidence} ${evidence}` : evidence };
  }
  const refused = causes.find(({ confidence }) => confidence === "none");
  return refused ? { ...VERDICTS.unproven, evidence: `${test.evidence} ${refused.reason}` } : reported;
}
__name(conclude, "conclude");
var isSettled = /* @__PURE__ */ __name((test, story) => test.category === "broken-locator" || !!(test.blockedBy || story?.verdict || story?.causes.size), "isSettled");
function testRecord(test, story, causes, placeOf2, redactor) {
  const { id, line, project, durationMs, category, error, failedAt } = test;
  const own = causes.filter((cause) => [...story?.causes ?? []].some((open) => open.id === cause.id));
  const failedIn = failedAt && placeOf2(failedAt.file);
  const conclusion = conclude(test, isSettled(test, story) ? story : void 0, own);
  return {
    id,
    file: placeOf2(test.file) ?? test.file,
    line,
    project,
    durationMs,
    category: story?.verdict?.kind === "app-error" ? "app-error" : category,
    ...redactor.value({ titlePath: test.titlePath, error, ...conclusion }),
    failedAt: failedIn ? { file: failedIn, line: failedAt.line } : void 0,
    change: test.change,
    causeIds: own.map((cause) => cause.id)
  };
}
__name(testRecord, "testRecord");
function inFeatureFile(source, test) {
  const scenario = featureLineOf(source, test);
  return scenario ? { ...test, ...scenario, failedAt: void 0 } : test;
}
__name(inFeatureFile, "inFeatureFile");
function causeRecord({ suite, redactor }, cause) {
  const { id, place, matchesBefore, attempts, signals } = cause;
  const confidence = confidenceOf(cause);
  const reportedIds = /* @__PURE__ */ __name((ids) => [...ids].map((one) => reportedId(suite, one)).sort(), "reportedIds");
  const record = {
    id,
    file: place.file,
    line: place.line,
    matchesBefore,
    confidence,
    edits: [],
    testIds: reportedIds(cause.testIds),
    witnessIds: reportedIds(cause.witnessIds),
    ...redactor.value({
      was: place.written,
      reason: cause.refusal?.reason ?? `${cause.repair?.reason ?? ""} The edit was not proven.`.trim(),
      rules: cause.repair ? [...cause.repair.doubts ?? [], ...cause.repair.rules] : cause.refusal?.rules,
      signals: [...signals.values()],
      attempts
    })
  };
  if (confidence === "none" || !isRepaired(cause)) return record;
  const { written } = spellingOf(cause);
  const { healer, matchesAfter, doubts = [], caveat } = cause.repair;
  const reason = [cause.repair.reason, ...doubts.map(({ detail }) => `But ${detail}.`), caveat].filter(Boolean).join(" ");
  return {
    ...record,
    kind: cause.repair.kind,
    ...redactor.value({ now: written, reason, ...kindOf(cause.repair).record(cause) }),
    healer,
    matchesAfter,
    edits: editsOf(cause).map((edit) => ({ ...edit, blob: blobHash(suite.source.tree.read(edit.file) ?? "") }))
  };
}
__name(causeRecord, "causeRecord");

// src/heal/runs.ts
var SETTING_OF = { minutes: "maxMinutes", runs: "maxRuns", causes: "maxCauses" };
var INTERRUPTED = "The heal was stopped before its end. What was proven by then is reported.";
var Runs = class {
  static {
    __name(this, "Runs");
  }
  session;
  budget;
  progress;
  /** How many runs the budget did not let finish. */
  refused = 0;
  #stop;
  #suite;
  #ledger;
  constructor(means, suite, ledger) {
    this.session = means.session;
    this.budget = means.budget;
    this.progress = means.progress;
    this.#stop = means.stop;
    this.#suite = suite;
    this.#ledger = ledger;
  }
  /** What stands in place of a run's result, once the budget allows no more runs. */
  get notRun() {
    if (this.#stop?.aborted) return "not run: the heal was stopped";
    return this.budget.signal.aborted ? "not run: out of time" : "not run: out of runs";
  }
  /** Says which budget ran out, once. */
  noteSpentBudget(unit) {
    const spent = this.budget.exhausted(unit) ?? { unit, limit: 0 };
    const note = this.#stop?.aborted ? INTERRUPTED : `The budget of ${plural(spent.limit, spent.unit.slice(0, -1))} ran out (heal.${SETTING_OF[spent.unit]}). What was proven by then is reported.`;
    if (!this.#ledger.notes.has(note)) this.progress.warn(note);
    this.#ledger.notes.add(note);
    return note;
  }
  /** Undefined when the budget did not let it finish. */
  async run({ purpose, causeIds }, options, session = this.session) {
    const total = options.tests?.length ?? 0;
    const onTestEnd = /* @__PURE__ */ __name((ended) => {
      if (total > 20 && ended % 10 === 0) this.progress.info(`${ended} of ${total} tests`, { tests: { ended, total } });
    }, "onTestEnd");
    const unlessTimeIsUp = /* @__PURE__ */ __name((error) => {
      if (!this.budget.signal.aborted) throw error;
    }, "unlessTimeIsUp");
    const result = this.budget.take("runs") ? await session.run({ ...options, onTestEnd }).catch(unlessTimeIsUp) : void 0;
    if (!result || result.aborted) {
      if (options.signal?.aborted) return void 0;
      this.refused++;
      this.noteSpentBudget("runs");
      return void 0;
    }
    const tests = result.tests.map((test) => ({ id: reportedId(this.#suite, test.id), passed: ranGreen(test) }));
    this.#ledger.runs.push({ purpose, causeIds, durationMs: result.durationMs, tests });
    return result;
  }
};

export {
  FAILS_LATER,
  verdictOnDoubtfulRead,
  Stories,
  isBroken,
  mayHideADeadLocator,
  isSuspect,
  mayAwaitAnAnswer,
  otherCode,
  matchSubjects,
  markDependants,
  barredOrigin,
  healableOf,
  parametersOf,
  templateOf,
  matchTemplate,
  fillTemplate,
  isRepaired,
  spellingOf,
  formsOf,
  editsOf,
  groundsOf,
  demote,
  withdraw,
  CauseBook,
  translate,
  reportedId,
  failureKey,
  nameOf,
  recallFor,
  isKnownToBeDead,
  askJudge,
  holdsOn,
  isNamesake,
  keepsData,
  tokenWords,
  fitStep,
  fitContainers,
  refusalOf,
  isFavourable,
  propose,
  checksText,
  maskedView,
  movesOf,
  isMisfit,
  refitsOf,
  restructure,
  heldBack,
  withObserved,
  TrialSteps,
  vet,
  movedColumn,
  toColumn,
  movedVerdict,
  isUsable,
  TIMED_OUT,
  settle,
  CLICK_TIMEOUT,
  viewOf,
  targetOf,
  isRow,
  calm,
  clickSilently,
  Dialog,
  lookAtOpened,
  judgeOpened,
  codeFor,
  onPage,
  scopeOf,
  linksFor,
  containersOf,
  firstToFind,
  undone,
  wasExpected,
  objectionTo,
  confirm,
  dismiss,
  maySafelyOpen,
  rankOpeners,
  isInFrame,
  mayAsk,
  labelOf,
  mayOpenFor,
  openedNothing,
  mayLeadToIt,
  kindOf,
  replaysOf,
  setSignal,
  setProposalSignals,
  setWitnessSignals,
  mayBeHigh,
  isSettled,
  testRecord,
  inFeatureFile,
  causeRecord,
  INTERRUPTED,
  Runs
};
