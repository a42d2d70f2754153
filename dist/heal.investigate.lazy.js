import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  AppNames,
  CHOSEN_OPTION,
  Recorder,
  renamesInDiff
} from "./heal.recall.recorder.js";
import {
  CLICK_TIMEOUT,
  CauseBook,
  Dialog,
  FAILS_LATER,
  Runs,
  Stories,
  TIMED_OUT,
  TrialSteps,
  askJudge,
  barredOrigin,
  calm,
  causeRecord,
  checksText,
  clickSilently,
  codeFor,
  confirm,
  containersOf,
  demote,
  dismiss,
  editsOf,
  failureKey,
  fillTemplate,
  firstToFind,
  fitContainers,
  fitStep,
  formsOf,
  groundsOf,
  healableOf,
  heldBack,
  holdsOn,
  isBroken,
  isFavourable,
  isInFrame,
  isKnownToBeDead,
  isMisfit,
  isNamesake,
  isRepaired,
  isRow as isRow2,
  isUsable,
  judgeOpened,
  keepsData,
  kindOf,
  labelOf,
  linksFor,
  lookAtOpened,
  markDependants,
  maskedView,
  matchSubjects,
  matchTemplate,
  mayAsk,
  mayBeHigh,
  mayHideADeadLocator,
  mayLeadToIt,
  mayOpenFor,
  maySafelyOpen,
  movedColumn,
  movedVerdict,
  movesOf,
  nameOf,
  objectionTo,
  onPage,
  openedNothing,
  parametersOf,
  propose,
  rankOpeners,
  recallFor,
  refitsOf,
  refusalOf,
  replaysOf,
  reportedId,
  restructure,
  scopeOf,
  setProposalSignals,
  setSignal,
  setWitnessSignals,
  settle,
  spellingOf,
  targetOf,
  templateOf,
  toColumn,
  tokenWords,
  translate,
  undone,
  verdictOnDoubtfulRead,
  vet,
  viewOf,
  wasExpected,
  withObserved,
  withdraw
} from "./elements.fit.js";
import {
  chainThrough,
  isPositionLink,
  learnCookies,
  learnTyped,
  learnVariables,
  locatorKey,
  namesOf,
  pathOf,
  segmentsOf,
  stepsOf,
  tokensOf
} from "./heal.recall.request-shape.js";
import "./report.outcomes.js";
import {
  UNCHECKED_STEP
} from "./report.heal-report.js";
import "./report.value-change.js";
import {
  classifyError,
  parseError
} from "./results.rules.js";
import "./results.json-report.js";
import {
  copyCommit,
  copyWorkingTree,
  linkPackages
} from "./workspace.copy.js";
import {
  findLocatorSite,
  isStepCode,
  methodStart,
  pageAt,
  testKey
} from "./source.call-site.js";
import {
  challengeTests
} from "./proof.can-fail.js";
import {
  hasDependants,
  ranGreen,
  ranRed,
  withPredecessors
} from "./runner.selection.js";
import {
  PlaywrightSession,
  cannotAttach
} from "./runner.session.js";
import "./runner.environment.js";
import {
  MAX_ADDED_STEPS,
  MAX_WRAPPERS,
  SELECTOR_METHODS,
  awaitedCall,
  builderCall,
  checkChanges,
  followValue,
  locatorCall,
  newAllowance,
  optionOf,
  possibleValues,
  purposesOfCall,
  statementOf,
  staticLink,
  staticValue,
  usesOfLocator
} from "./source.flow.js";
import {
  isNamed
} from "./vendor.postcss-selector-parser.js";
import "./vendor.util-deprecate.js";
import {
  copyEnvFiles
} from "./workspace.env-files.js";
import {
  diffSince,
  guessBase,
  hunksIn,
  resolveCommit
} from "./heal.recall.app-diff.js";
import {
  AppCode,
  createPathMapper
} from "./identity.census.js";
import "./results.comparison.js";
import "./results.paths.js";
import {
  SourceProject,
  isText,
  partsOf,
  quoteNear,
  testCodeFiles
} from "./source.values.js";
import "./vendor.json5.js";
import {
  diskTree
} from "./source.tree.js";
import "./source.cache.js";
import {
  child,
  codeOf,
  isMember,
  lineOf,
  methodCall,
  moduleOf,
  plainString,
  propertyValue,
  thisOwner,
  unwrap
} from "./vendor.babel.traverse.js";
import {
  pLimit
} from "./vendor.p-limit.js";
import "./observed.snapshot.js";
import {
  Budget,
  defineTool,
  fenceUntrusted,
  fillPrompt,
  openModel
} from "./model.job.js";
import {
  Hearing,
  controlAround,
  isRow,
  otherEffect,
  rank,
  suitsCall
} from "./identity.hearing.js";
import {
  closestChange,
  contradiction,
  dialogOf,
  effectChanged,
  fateOf,
  isDialog,
  isTelling,
  lostEffect,
  matchOf,
  ownRequests
} from "./identity.similarity.js";
import {
  howToAllow,
  isAllowedOrigin
} from "./runner.origins.js";
import "./report.stored.js";
import "./runtime.progress.js";
import {
  quoted
} from "./elements.locators.js";
import {
  PageView,
  familyOf
} from "./identity.view.js";
import {
  RANKING,
  WORD_FIT,
  WordBag,
  contentWords,
  fold,
  isDistinctive,
  isNumber,
  plainWords,
  wordsOf
} from "./identity.words.js";
import {
  LOCKFILES,
  findPlaywright,
  frozenInstallIn
} from "./runner.plug-n-play.js";
import {
  isHashedClass
} from "./identity.stability.js";
import "./vendor.fastest-levenshtein.js";
import "./redaction.secret-names.js";
import {
  groupBy
} from "./runtime.group-by.js";
import {
  TEST_ID_ATTRIBUTE,
  WORDING_ATTRIBUTES
} from "./locator.attributes.js";
import {
  formatChain,
  formatValue,
  isNested
} from "./locator.chain.js";
import "./vendor.picomatch.js";
import {
  builderNamed,
  callNamed,
  entersFrame,
  matcherNamed,
  needsVisible
} from "./locator.methods.js";
import "./report.run-directory.js";
import "./runtime.write-file.js";
import {
  applyEdits,
  changesOf,
  overlaps
} from "./text.edits.js";
import {
  diffLines
} from "./vendor.diff.js";
import "./config.bundled-file.js";
import {
  require_lib3 as require_lib
} from "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./report.transcript.js";
import {
  oneLine,
  plural,
  truncate,
  truncateAtSpace
} from "./text.markdown.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  createTempDirectory,
  foldersUp,
  git,
  isShallow,
  nodeCommand,
  relativeTo,
  runProcess
} from "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import {
  SetupError,
  describeError,
  messageOf
} from "./config.errors.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/heal/ledger.ts
var Ledger = class {
  static {
    __name(this, "Ledger");
  }
  /** Each with its attempts. */
  causes;
  stories = new Stories();
  runs = [];
  notes = /* @__PURE__ */ new Set();
  constructor(read) {
    this.causes = new CauseBook(read);
  }
};

// src/heal/model/prompts/dialog.md
var dialog_default = "A Playwright test cannot go on, because of a dialog or a banner that was not there when the test last passed. Say which\nof its buttons a person would click for the purpose that you are given, or that there is none.\n\n- To **dismiss** a notice, pick the way out that agrees to least: reject before close, and close before accept.\n- To **confirm**, pick the button that does exactly what the test's control says, and nothing more.\n\nIf the dialog reports an error, a failure or a warning, in any language, the app may be broken and the test must stay\nred. Then answer `button: null`, as you should when in doubt. Restitch holds back whatever else the click sends, and a\nperson reviews the step.\n";

// src/heal/model/choose-button.ts
var MAX_BUTTONS = 12;
var MAX_PROSE = 1500;
var answerSchema = external_exports.object({
  button: external_exports.number().nullable().describe("Its number, or null for none."),
  reason: external_exports.string().describe("One short sentence.")
});
function modelChooser(runs, model) {
  const answers = /* @__PURE__ */ new Map();
  return async ({ log }, { prose, buttons }, control) => {
    const listed = buttons.slice(0, MAX_BUTTONS);
    const facts = [
      ...control === void 0 ? [] : [`The test's control: ${control}`],
      `It says: ${truncate(prose, MAX_PROSE)}`,
      ...listed.map(({ label }, index) => `Button ${index + 1}: ${label}`)
    ];
    const prompt = `Purpose: ${control === void 0 ? "dismiss" : "confirm"}

${fenceUntrusted(facts.join("\n"))}`;
    if (!answers.has(prompt) && !model.stopped) {
      const result = await model.run({ system: dialog_default, prompt, answer: answerSchema, signal: runs.budget.signal });
      log.transcript.push(...result.transcript);
      answers.set(prompt, result.status === "answered" ? result.answer.button : null);
    }
    return listed[(answers.get(prompt) ?? 0) - 1];
  };
}
__name(modelChooser, "modelChooser");

// src/heal/probe/attempt.ts
import fs from "node:fs";
import path from "node:path";

// src/heal/output/element-facts.ts
var MAX_LENGTH = 160;
var MAX_MARKS = 12;
var MAX_CONTAINERS = 3;
var SAYS_NOTHING = /^(generic|presentation|none|document|rowgroup|paragraph|cell)$/;
var short = /* @__PURE__ */ __name((text) => truncateAtSpace(text, MAX_LENGTH), "short");
function containersOf2(elements, { parent }) {
  const names = [];
  for (let at = elements[parent]; at && names.length < MAX_CONTAINERS; at = elements[at.parent]) {
    const title = at.name ?? at.heading;
    if (at.role && !SAYS_NOTHING.test(at.role)) names.unshift(title ? `${at.role} "${short(title)}"` : at.role);
  }
  return names;
}
__name(containersOf2, "containersOf");
function factsOf(fingerprint) {
  const element = fingerprint?.elements[fingerprint.targets[0] ?? -1];
  if (!fingerprint || !element) return void 0;
  const { tag, role, name, text, near, attributes = {}, classes = [] } = element;
  const says = name ?? text;
  const marks = [
    ...classes.map((one) => `.${one}`),
    ...Object.entries(attributes).map(([attribute, value]) => value ? `${attribute}="${short(value)}"` : attribute)
  ];
  return {
    kind: role && role !== tag && !SAYS_NOTHING.test(role) ? `${role} <${tag}>` : `<${tag}>`,
    says: says && short(says),
    // Attributes tell more than the dozens of classes that some elements have.
    marks: marks.slice(-MAX_MARKS),
    near: near && short(near),
    within: containersOf2(fingerprint.elements, element),
    count: fingerprint.count
  };
}
__name(factsOf, "factsOf");

// src/heal/probe/attempt.ts
var AttemptLog = class {
  static {
    __name(this, "AttemptLog");
  }
  transcript = [];
  #started = /* @__PURE__ */ new Date();
  #desk;
  #broken;
  constructor(desk, broken) {
    this.#desk = desk;
    this.#broken = broken;
  }
  note = /* @__PURE__ */ __name((text) => void this.transcript.push({ type: "note", text }), "note");
  /** `chosen` is outlined in the picture of the page. */
  async finish(result, chosen) {
    const { use } = this.#broken;
    return {
      ...result,
      // A picture is for the reviewer; the heal does not depend on it.
      ...await this.#savePortrait(chosen).catch(() => void 0),
      ...await this.#compare(chosen).catch(() => void 0),
      candidates: result.candidates.map((candidate) => ({
        ...candidate,
        score: Math.round(candidate.score * 100) / 100
      })),
      testId: reportedId(this.#desk.inquiry.suite, use.test.id),
      url: use.pageUrl.slice(0, 500),
      startedAt: this.#started.toISOString(),
      durationMs: Date.now() - this.#started.getTime(),
      transcript: this.transcript
    };
  }
  async #compare(chosen) {
    const { inquiry } = this.#desk;
    const { use, page } = this.#broken;
    const remembered = "remembered" in this.#broken ? this.#broken.remembered : recallFor(inquiry, use, use.chain)?.fingerprint;
    const found = chosen && inquiry.redactor.value(await page.fingerprint(chosen));
    return { before: factsOf(remembered), after: factsOf(found) };
  }
  async #savePortrait(chosen) {
    const { out, inquiry } = this.#desk;
    const portrait = await this.#broken.page.portrait(chosen);
    const earlier = inquiry.pictures.of(this.#broken.use);
    const folder = path.join(out, "attempts");
    fs.mkdirSync(folder, { recursive: true });
    const number = fs.readdirSync(folder).filter((file) => file.endsWith(".html")).length + 1;
    const save = /* @__PURE__ */ __name((ending, content, encoding) => {
      fs.writeFileSync(path.join(folder, `${number}${ending}`), content, encoding);
      return `attempts/${number}${ending}`;
    }, "save");
    return {
      screenshot: save(".png", portrait.screenshot, "base64"),
      page: save(".html", inquiry.redactor.text(portrait.html)),
      focus: portrait.focus,
      screenshotBefore: earlier && save("-before.png", earlier.screenshot, "base64"),
      focusBefore: earlier?.focus
    };
  }
};

// src/elements/at-hand.ts
var isForm = /* @__PURE__ */ __name((view, index) => view.at(index).tag === "form" || view.at(index).role === "form" || isDialog(view.at(index)), "isForm");
function atHand(view, matches) {
  const field = view.elements.findIndex(({ focused }) => focused);
  const isTyping = field >= 0 && /^(field|choice)$/.test(view.traits(field).family);
  const form = isTyping ? view.ancestors(field).find((one) => isForm(view, one)) : void 0;
  const isInNewDialog = /* @__PURE__ */ __name((index2) => view.ancestors(index2).some((one) => view.at(one).added && isDialog(view.at(one))), "isInNewDialog");
  const [index, other] = matches.filter((one) => form === void 0 ? isInNewDialog(one) : view.contains(form, one));
  if (index === void 0 || other !== void 0) return void 0;
  const place = form === void 0 ? "the dialog that the step before opened" : "the form that the test was filling in";
  return { index, fact: `a place in ${place}` };
}
__name(atHand, "atHand");

// src/elements/by-words.ts
function matchWords(space, index, replacementsOf) {
  const [last, ...outer] = space.steps.slice(space.firstOpen).reverse();
  if (!last || !suitsCall(space.view.at(index), space.method) || !keepsData(space, last, index)) return void 0;
  const own = fitStep(space, last, index, index, replacementsOf);
  const isOtherTag = /* @__PURE__ */ __name((token) => token.kind === "tag" && !holdsOn(space, token, index) && !isNamesake(space, token, index), "isOtherTag");
  if (!isNamed(last) && last.tokens.some(isOtherTag)) return void 0;
  const fits = [own];
  const hasNamesake = /* @__PURE__ */ __name(({ tokens }) => tokens.some((token) => space.view.ancestors(index).some((one) => isNamesake(space, token, one))), "hasNamesake");
  for (const step of outer.filter((one) => isNamed(one) || hasNamesake(one))) {
    const [best] = fitContainers(space, step, fits.at(-1).index, index, replacementsOf);
    if (!best && step.tokens.some(({ kind }) => kind === "data")) return void 0;
    fits.push(best ?? { index: fits.at(-1).index, level: "none", share: 0, polish: 0, facts: [] });
  }
  const telling = fits.filter(({ level }) => level !== "neutral");
  const worst = ["none", "partial", "full"].find((level) => telling.some((fit) => fit.level === level));
  const isRenamedBlindly = own.level === "neutral" && last.tokens.some((token) => token.kind !== "position" && !holdsOn(space, token, index));
  if (isRenamedBlindly && own.polish < WORD_FIT.polishOfTag) return void 0;
  const doubted = /* @__PURE__ */ __name((level) => level === "full" && isRenamedBlindly ? "partial" : level, "doubted");
  return {
    index,
    score: telling.reduce((sum, { share }) => sum + share, 0) / (telling.length || 1),
    polish: own.polish,
    // When the scope is all that has a name, what still fits inside it is the element.
    level: doubted(worst ?? (space.scope ? "full" : "neutral")),
    facts: [...new Set(fits.flatMap(({ facts }) => facts))],
    isIntact: last.tokens.every((token) => holdsOn(space, token, index))
  };
}
__name(matchWords, "matchWords");
function withoutWrappers({ view, method }, matches) {
  const visible = matches.filter(({ index }) => !view.at(index).hidden);
  const considered = visible.length && (needsVisible(method) || visible.length === 1) ? visible : matches;
  const kept = [];
  for (const match of considered.slice(0, 500).sort((a, b) => b.polish - a.polish || b.index - a.index)) {
    const isNested2 = /* @__PURE__ */ __name(({ index, polish }) => view.isSameControl(index, match.index) || polish > match.polish && (view.contains(index, match.index) || view.contains(match.index, index)), "isNested");
    if (!kept.some(isNested2)) kept.push(match);
  }
  return kept;
}
__name(withoutWrappers, "withoutWrappers");
function isOnlyField({ view }, [best, ...others]) {
  if (!best?.isIntact || others.length || view.traits(best.index).family !== "field") return false;
  return best.score > 0 || !!view.at(best.index).added;
}
__name(isOnlyField, "isOnlyField");
function nominateByWords(space, replacementsOf = () => []) {
  const all = space.pool.flatMap((index) => matchWords(space, index, replacementsOf) ?? []).sort((a, b) => b.score - a.score || b.polish - a.polish);
  const top = withoutWrappers(
    space,
    all.filter(({ score }) => score >= all[0].score - WORD_FIT.tie)
  );
  const ranking = [...top, ...all.filter((match) => !top.includes(match))];
  const [best, ...others] = top;
  if (best?.level === "none" && isOnlyField(space, top))
    return {
      ranking,
      targets: [best.index],
      fit: { level: "partial", facts: ["the only place that fits"], rivals: [] }
    };
  if (!best || best.level === "none" || best.level === "neutral")
    return { ranking, targets: [], fit: { level: "none", facts: [], rivals: [] } };
  const members = space.isPlural ? top.filter(({ polish }) => polish >= best.polish - WORD_FIT.polishAmongFellows) : [best];
  return {
    ranking,
    targets: members.map(({ index }) => index).sort((a, b) => a - b),
    fit: { level: best.level, facts: best.facts, rivals: space.isPlural ? [] : others.map(({ index }) => index) }
  };
}
__name(nominateByWords, "nominateByWords");

// src/heal/probe/nominate.ts
var SHOWN_CANDIDATES = 5;
var SHOWN_MATCHES = 2;
function newcomersOf({ space: { view }, sighting }, { old, order }, names) {
  const trendOf = /* @__PURE__ */ __name(({ view: page, index }) => {
    const [value] = page.says(index);
    return value && names.trendOf({ kind: "wording", value, isOwn: true }, sighting);
  }, "trendOf");
  const { family } = old.view.traits(old.index);
  return (trendOf(old) === "less" ? order : []).filter(({ index }) => view.traits(index).family === family && !view.at(index).hidden).slice(0, RANKING.rivals).filter(({ index }) => trendOf({ view, index }) === "more");
}
__name(newcomersOf, "newcomersOf");
function favouredOf({ sighting }, [best], [newcomer]) {
  const isClose = !!best && !!newcomer && newcomer !== best && newcomer.score + RANKING.newcomer > best.score;
  return isClose && isTelling(sighting?.effect) ? newcomer : void 0;
}
__name(favouredOf, "favouredOf");
function olderMatch({ space: { view }, sighting }, matches, names) {
  const isNew = /* @__PURE__ */ __name((index2) => view.says(index2).some((value) => names.trendOf({ kind: "wording", value, isOwn: true }, sighting) === "more"), "isNew");
  const [index, other] = matches.filter((one) => !isNew(one));
  return index === void 0 || other !== void 0 ? void 0 : { index, fact: "words that the app's code had before, unlike the other matches" };
}
__name(olderMatch, "olderMatch");
function byWords(broken, { targets, fit }, names) {
  const { space, use, count } = broken;
  const tied = count > 1 && use.kind === "action" && fit.rivals.length ? [...targets, ...fit.rivals] : [];
  const found = olderMatch(broken, tied, names) ?? atHand(space.view, tied);
  return found ? { targets: [found.index], wordFit: { ...fit, facts: [...fit.facts, found.fact], rivals: [] } } : { targets, wordFit: fit };
}
__name(byWords, "byWords");
function nominate(broken, names) {
  const { space, remembered } = broken;
  const { view, pool, method } = space;
  const words2 = nominateByWords(space, names.replacementsFor(broken.sighting));
  const shown = /* @__PURE__ */ __name((order2) => order2.slice(0, SHOWN_CANDIDATES).map(({ index, score }) => ({ element: view.describe(index), score })), "shown");
  if (!remembered) {
    const hasMerit = words2.targets.length > 0 && (words2.ranking[0].score > 0 || !words2.fit.rivals.length);
    const nominee2 = hasMerit ? byWords(broken, words2, names) : void 0;
    return { candidates: shown(words2.ranking.filter(({ score }) => score > 0 || nominee2)), nominee: nominee2 };
  }
  const ranking = rank(remembered, view, pool, method);
  const newcomers = newcomersOf(broken, ranking, names);
  const favoured = favouredOf(broken, ranking.order, newcomers);
  const order = ranking.order.toSorted((a, b) => Number(b === favoured) - Number(a === favoured));
  const best = order[0]?.index;
  if (best === void 0) return { candidates: [] };
  const nominee = {
    targets: [best],
    wordFit: words2.targets.some((index) => view.isSameControl(index, best)) ? words2.fit : void 0,
    isNewcomer: !!favoured,
    hasOtherNewcomer: newcomers.some(({ index }) => !view.isSameControl(index, best))
  };
  return { candidates: shown(order), nominee };
}
__name(nominate, "nominate");
function whyNoNominee({ space: { view, pool }, count, remembered }) {
  if (count > 1) {
    const examples = pool.slice(0, SHOWN_MATCHES).map((index) => view.describe(index));
    return `It matches ${count} elements now, such as ${examples.join(" and ")}, and nothing shows which one is meant.`;
  }
  return remembered ? "Nothing is left where its element was." : "No element on the page has the locator's words, so it may have been removed.";
}
__name(whyNoNominee, "whyNoNominee");

// src/heal/probe/search.ts
async function adopt({ inquiry: { redactor }, book, progress }, { use, page, count }, { chain, changes, matches, evidence, judgement }, credit) {
  const found = redactor.value(await page.fingerprint(chain));
  return [...changes].map(([slot, change]) => {
    const cause = book.open(slot.place, count);
    cause.repair = {
      kind: "locator",
      ...change,
      ...credit,
      ...groundsOf(judgement, credit.healer),
      matchesAfter: matches,
      found,
      heard: { use, evidence },
      echoes: []
    };
    cause.refusal = void 0;
    progress.info(
      redactor.text(
        `${slot.place.file}:${slot.place.line}: ${formatChain([slot.link])} may now be ${formatChain(chain)}`
      ),
      { cause: { id: cause.id, file: slot.place.file, line: slot.place.line } }
    );
    return cause;
  });
}
__name(adopt, "adopt");
async function adoptMatch(desk, at, proposal, {
  log = new AttemptLog(desk, at),
  candidates = [],
  isMisfit: isMisfit2
}) {
  const { reason, rules } = proposal.judgement;
  log.note(reason);
  log.note(`${formatChain(proposal.chain)} has ${plural(proposal.matches, "match", "matches")}, and is proposed.`);
  const attempt = await log.finish(
    { healer: "matching", candidates, outcome: "proposed", reason, rules },
    proposal.chain
  );
  for (const cause of await adopt(desk, at, proposal, { healer: "matching", toolCalls: 0, isMisfit: isMisfit2 }))
    cause.attempts.push(attempt);
}
__name(adoptMatch, "adoptMatch");
async function searchByMatching(desk, broken, patched, leavesTie) {
  const { inquiry, book } = desk;
  const { space, blamed, count, remembered } = broken;
  const log = new AttemptLog(desk, broken);
  log.note(
    `${formatChain(space.chain.slice(0, space.segment.end))} has ${plural(count, "match", "matches")} on the settled page.`
  );
  const moved = space.chain === patched.chain ? await restructure(inquiry, book, broken, patched, movesOf(broken)) : void 0;
  if (moved) return adoptMatch(desk, broken, moved, { log });
  log.note(
    `Ranked ${plural(space.pool.length, "element")}${space.scope ? " in the locator's scope" : ""} by ${remembered ? "likeness to the remembered element" : "the locator's words"}.`
  );
  const { nominee, candidates } = nominate(broken, inquiry.names);
  const finding = nominee ? await propose(inquiry, book, broken, { ...nominee, leavesTie }, log.note) : { refusal: { reason: whyNoNominee(broken) } };
  if ("proposal" in finding) return adoptMatch(desk, broken, finding.proposal, { log, candidates });
  const { isVeto, reason, rules } = finding.refusal;
  log.note(reason);
  if (isVeto && candidates[0]) candidates[0].veto = rules?.[0]?.detail;
  const outcome = isVeto ? "vetoed" : "no-fix";
  book.open(blamed.place, count).attempts.push(await log.finish({ healer: "matching", candidates, outcome, reason, rules }));
  const nextStep = count > 1 ? `It matches ${count} elements now. Make it name the one that the test means.` : void 0;
  return { nextStep: finding.refusal.accuses ? void 0 : nextStep, ...finding.refusal };
}
__name(searchByMatching, "searchByMatching");

// src/heal/model/traces.ts
var NAMING = /^(id|class|attribute|testId|wording)$/;
var tokensOf2 = /* @__PURE__ */ __name(({ steps }) => steps.at(-1)?.tokens ?? [], "tokensOf");
function isOtherKind(space, index) {
  return tokensOf2(space).some((token) => {
    if (token.kind !== "tag" && token.kind !== "role" || holdsOn(space, token, index)) return false;
    const family = familyOf({ parent: -1, tag: token.kind === "tag" ? token.value : "", role: token.value });
    return family !== "container" && family !== space.view.traits(index).family;
  });
}
__name(isOtherKind, "isOtherKind");
function formWords({ view }, index) {
  const submits = /* @__PURE__ */ __name((one) => view.at(one).attributes?.type === "submit", "submits");
  const form = view.ancestors(index).find((one) => view.at(one).tag === "form");
  if (form === void 0 || !submits(index) || view.within([form]).filter(submits).length > 1) return [];
  const { heading, name, attributes } = view.at(form);
  return [
    [...view.traits(form).identifiers.words],
    ...[heading, name, attributes?.action].map((one) => view.read(one))
  ];
}
__name(formWords, "formWords");
function traceOn(space, index) {
  const { view } = space;
  const { identifiers, near, family } = view.traits(index);
  const places = [
    ["its attributes", identifiers],
    ["the form that it submits", new WordBag(formWords(space, index))],
    ...family === "field" || view.isMasked ? [["the text beside it", near]] : []
  ];
  for (const token of tokensOf2(space).filter(({ kind }) => NAMING.test(kind))) {
    const phrase = token.kind === "wording" ? view.read(token.value) : tokenWords(token);
    const wanted = [...phrase.keys()].filter((at) => isDistinctive(phrase[at]) || isNumber(phrase[at]));
    if (!wanted.length || view.reveals(token.value) || !wordsOf(token.value).some(isDistinctive)) continue;
    if (token.kind !== "wording" && holdsOn(space, token, index)) return token.source || `"${token.value}"`;
    const place = places.find(([, bag]) => wanted.every((at) => bag.hasFrom(phrase, at)));
    if (place) return `the words of "${token.value}" in ${place[0]}`;
  }
  return void 0;
}
__name(traceOn, "traceOn");

// src/heal/model/pick.ts
function tracesOf({ space }, targets) {
  const { view, pool, method } = space;
  const byWords2 = nominateByWords(space);
  const tied = [...byWords2.targets, ...byWords2.fit.rivals];
  const others = /* @__PURE__ */ __name((among) => among.filter((other) => !targets.some((index) => view.isSameControl(index, other))), "others");
  if (targets.every((index) => tied.includes(index)))
    return { level: "partial", facts: byWords2.fit.facts, rivals: others(tied) };
  const [trace, ...more] = targets.map((index) => isOtherKind(space, index) ? void 0 : traceOn(space, index));
  if (!trace || more.includes(void 0)) return { level: "none", facts: [], rivals: [] };
  const { family } = view.traits(targets[0]);
  const isRival = /* @__PURE__ */ __name((other) => view.traits(other).family === family && !view.at(other).hidden && suitsCall(view.at(other), method) && !!traceOn(space, other), "isRival");
  return { level: "partial", facts: [trace], rivals: others(pool.filter(isRival)) };
}
__name(tracesOf, "tracesOf");
function nomineeOf(broken, found) {
  const { space, remembered } = broken;
  const { view, pool, isPlural, method } = space;
  const allowed = new Set(pool);
  const matches = found.filter((index) => allowed.has(index));
  if (!found.length) return "Claude's locator finds nothing.";
  if (!matches.length) return "Claude's locator finds nothing in the scope of the old one.";
  if (matches.length > 1 && !isPlural) return `Claude's locator finds ${matches.length} elements.`;
  const suited = /* @__PURE__ */ __name((match) => [match, ...pool.filter((index) => view.isSameControl(index, match))].find(
    (index) => suitsCall(view.at(index), method)
  ), "suited");
  const targets = matches.flatMap((match) => suited(match) ?? []);
  if (targets.length < matches.length)
    return `Claude picked ${view.describe(matches[0])}, on which ${method} cannot work.`;
  if (!remembered) return { targets, wordFit: tracesOf(broken, targets), breaksTie: true };
  const { order, old } = rank(remembered, view, pool, method);
  const best = order.find(({ index }) => targets.includes(index))?.index ?? targets[0];
  const { family } = view.traits(best);
  const isSameKind = !view.isMasked && /^(command|field|choice)$/.test(family) && family === old.view.traits(old.index).family;
  return {
    targets: [best],
    wordFit: { level: isSameKind ? "partial" : "none", facts: [], rivals: [] },
    breaksTie: true
  };
}
__name(nomineeOf, "nomineeOf");

// src/heal/model/pointer.ts
var METHODS = {
  role: "getByRole",
  text: "getByText",
  label: "getByLabel",
  placeholder: "getByPlaceholder",
  alt: "getByAltText",
  title: "getByTitle",
  testid: "getByTestId",
  css: "locator"
};
var words = external_exports.string().min(1).max(300);
var pointerSchema = external_exports.object({
  // The API does not promise the letter case of an enum's value.
  how: external_exports.preprocess(
    (how) => typeof how === "string" ? how.toLowerCase() : how,
    external_exports.enum(Object.keys(METHODS))
  ),
  value: words.describe("The role, text, test id or CSS selector. Never code."),
  name: words.nullish().describe("With a role: the accessible name."),
  exact: external_exports.boolean().nullish().describe("Match the whole text or name."),
  within: words.nullish().describe("A CSS selector of a container.")
});
var css = /* @__PURE__ */ __name((selector) => ({ method: "locator", value: `css=${selector}` }), "css");
function chainOf({ how, value, name, exact, within }) {
  const options = { ...how === "role" && name && { name }, ...exact && how !== "testid" && { exact } };
  const link = how === "css" ? css(value) : { method: METHODS[how], value, options };
  return within ? [css(within), link] : [link];
}
__name(chainOf, "chainOf");
async function lookUp({ page, space }, pointer) {
  const { view, segment } = space;
  if ([pointer.value, pointer.name, pointer.within].some((text) => text && view.reveals(text))) return [];
  const [matches = []] = await page.resolve([[...segment.frame, ...chainOf(pointer)]]);
  return matches.filter((index) => view.elements[index]);
}
__name(lookUp, "lookUp");

// src/heal/model/examiner.ts
var Examiner = class {
  static {
    __name(this, "Examiner");
  }
  /** Once a pick is vetoed the search is over: the runner-up is never promoted. */
  veto;
  notes = [];
  #desk;
  #broken;
  constructor(desk, broken) {
    this.#desk = desk;
    this.#broken = broken;
  }
  async examine(pointer) {
    if (this.veto) return { refusal: this.veto };
    const nominee = nomineeOf(this.#broken, await lookUp(this.#broken, pointer));
    if (typeof nominee === "string") return { refusal: { reason: nominee } };
    const { inquiry, book } = this.#desk;
    const finding = await propose(inquiry, book, this.#broken, nominee, (note) => this.notes.push(note));
    if ("proposal" in finding) return finding;
    const picked = `Claude picked ${this.#broken.space.view.describe(nominee.targets[0])}.`;
    const refusal = { ...finding.refusal, reason: `${picked} ${finding.refusal.reason}` };
    if (refusal.isVeto) this.veto = refusal;
    return { refusal };
  }
};

// src/heal/model/prompts/system.md
var system_default = 'A Playwright test stands still at a locator that no longer finds its element. Matching by words and attributes found\nnothing, or could not choose. Say which element of the live page the locator meant, or that it is gone.\n\nA harmless change keeps what the element does for a person: it was reworded, translated, or turned into an icon. If the\nelement was removed, the app is broken and the test must stay red. Then "no fix" is the right answer, and a good one.\nNever offer a neighbour, the same control in another row or dialog, or one that does something else, even if the test\nwould pass with it. When in doubt, answer "no fix".\n\n1. Read the page with `get_dom_snapshot`.\n2. If you are not sure that your locator finds that element alone, check it with `query_selector`.\n3. `run_single_test` is optional. It is slow and acts on the app, and a pass does not show that the element is the same.\n   Never use it to try candidates in turn: one refusal ends the search.\n\nIf the element has moved into a closed menu, popover, tab or section, answer `locator: null` and name the control that\nopens it as `opener`. Restitch clicks that with every write held back, and looks for the old element itself.\n\nYour locator only points at the element. Restitch checks the evidence itself, writes the edit in the style of the test,\nand proves it. Use as few calls as you can. Answer with `locator: null` for "no fix", and give one short sentence as the\nreason either way.\n';

// src/heal/model/hunks.ts
var MAX_HUNKS = 4;
var MAX_LINES = 10;
var LINES_BEFORE = 3;
var MAX_LINE_LENGTH = 300;
function holds(line, { kind, value }) {
  if (kind === "wording") return fold(line).includes(fold(value));
  const pieces = line.split(value);
  return pieces.some((piece, at) => at > 0 && !/[\w-]$/.test(pieces[at - 1]) && !/^[\w-]/.test(piece));
}
__name(holds, "holds");
function hunksHolding(hunks, names, censor) {
  const found = hunks.flatMap((hunk) => {
    const at = hunk.removed.findIndex((line) => names.some((name) => holds(line, name)));
    return at < 0 ? [] : [{ ...hunk, at }];
  });
  const shown = found.slice(0, MAX_HUNKS).map(({ file, line, removed, added, at }) => {
    const show = /* @__PURE__ */ __name((sign, lines) => {
      const start = Math.max(0, Math.min(at - LINES_BEFORE, lines.length - MAX_LINES));
      return lines.slice(start, start + MAX_LINES).map((one) => sign + truncate(censor(one).trim(), MAX_LINE_LENGTH));
    }, "show");
    return [`${file}:${line}`, ...show("- ", removed), ...show("+ ", added)].join("\n");
  });
  if (found.length > MAX_HUNKS) shown.push(`(${found.length - MAX_HUNKS} more)`);
  return shown.join("\n\n");
}
__name(hunksHolding, "hunksHolding");

// src/heal/model/masking.ts
var MARKUP = /(["`<>])/;
var NUMBER = new RegExp("(?<![\\p{L}\\p{N}])\\p{N}+", "gu");
var holdsValue = /* @__PURE__ */ __name((view, text) => view.read(text).length !== contentWords(text).length, "holdsValue");
function unmarked(view, text) {
  if (!view.isMasked) return text;
  const [kept, isCut] = [view.read(text), holdsValue(view, text)];
  const words2 = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  return words2.filter((word) => !isCut || wordsOf(word).every((stem) => kept.includes(stem))).join(" ");
}
__name(unmarked, "unmarked");
function unmarkedCode(view, line) {
  if (!view.isMasked) return line;
  const rest = line.split(MARKUP).map((piece) => holdsValue(view, piece) ? unmarked(view, piece) : piece.replace(NUMBER, "")).join("");
  return holdsValue(view, rest) ? unmarked(view, rest) : rest;
}
__name(unmarkedCode, "unmarkedCode");

// src/heal/model/prompts/diff.md
var diff_default = "These recent changes of the app took out a name that the locator uses. A change can be a bug as well as a rename.\n\n{{hunks}}\n";

// src/heal/model/prompts/masked.md
var masked_default = "The test checks what this element shows. The expected value and all numbers are left out of everything that you see,\nbecause the right element may show a wrong value. Go by its label, its attributes and its place.\n";

// src/heal/model/prompts/steps.md
var steps_default = "These are the steps around it. Each value that is no part of a locator is left out, as `\u2026`.\n\n{{steps}}\n";

// src/heal/model/prompts/task.md
var task_default = "This is where the test stands:\n\n{{facts}}\n\nWhich element did the dead locator mean?\n";

// src/heal/model/steps.ts
var LINES_BEFORE2 = 12;
var LINES_AFTER = 6;
var MAX_LINE_LENGTH2 = 200;
var MAX_EXCERPTS = 3;
var MIN_VALUE_LENGTH = 3;
var LEFT_OUT = "\u2026";
function isInLocator(literal) {
  const argument = literal.find(
    ({ parentPath }) => !parentPath?.isObjectProperty() && !parentPath?.isObjectExpression()
  );
  if (argument?.listKey !== "arguments") return false;
  const method = methodCall(argument.parentPath)?.method;
  const { onPage: onPage2, takesData } = callNamed(method) ?? {};
  return !!builderNamed(method) || !!onPage2 && !takesData && argument === literal && literal.key === 0;
}
__name(isInLocator, "isInLocator");
function literalsIn({ program }) {
  const found = [];
  program.traverse({
    enter(path6) {
      if (!path6.isLiteral() && !path6.isJSXText()) return;
      found.push(path6);
      path6.skip();
    }
  });
  return found;
}
__name(literalsIn, "literalsIn");
function censoredLines(module, censor) {
  const literals = literalsIn(module);
  const values = literals.filter((literal) => !isInLocator(literal) && methodCall(literal.parentPath)?.method.match(/^(fill|type|press)/)).flatMap(({ node }) => plainString(node)?.toLowerCase() ?? []).filter((value) => value.length >= MIN_VALUE_LENGTH);
  const isTyped = /* @__PURE__ */ __name((code2) => values.some((value) => code2.toLowerCase().includes(value)), "isTyped");
  const cuts = [
    ...module.comments.map((comment) => ({ node: comment, text: "" })),
    ...literals.map((literal) => {
      const isShown = isInLocator(literal) && !isTyped(codeOf(literal));
      return { node: literal.node, text: isShown && censor(codeOf(literal)) || LEFT_OUT };
    })
  ].sort((a, b) => a.node.start - b.node.start);
  let [code, end] = ["", 0];
  for (const { node, text } of cuts) {
    if (node.start < end) continue;
    const breaks = "\n".repeat(node.loc.end.line - node.loc.start.line);
    code += module.text.slice(end, node.start) + text.replace(/\s*\n\s*/g, " ") + breaks;
    end = node.end;
  }
  return (code + module.text.slice(end)).split(/\r?\n/);
}
__name(censoredLines, "censoredLines");
function rangeAround(module, line) {
  const around = module.functions.filter((one) => lineOf(one) <= line && line <= one.node.loc.end.line);
  const holder = around.find(({ parentPath }) => !/^[\w.]*describe\b/.test(codeOf(parentPath)));
  if (!holder) return [line, line];
  const first = Math.max(lineOf(holder), line - LINES_BEFORE2);
  return [first, Math.min(holder.node.loc.end.line, first + LINES_BEFORE2 + LINES_AFTER)];
}
__name(rangeAround, "rangeAround");
function stepsAround(source, places, censor) {
  const shown = [];
  for (const { file, line } of places) {
    const module = source.module(file);
    if (!module || shown.some((one) => one.module === module && one.first <= line && line <= one.last)) continue;
    const [first, last] = rangeAround(module, line);
    if (shown.length < MAX_EXCERPTS) shown.push({ module, first, last });
  }
  return shown.map(({ module, first, last }) => {
    const lines = censoredLines(module, censor).slice(first - 1, last);
    const code = lines.filter((line) => line.trim()).map((line) => truncate(line.trimEnd(), MAX_LINE_LENGTH2));
    return [`${module.file}:${first}`, ...code].join("\n");
  }).join("\n\n");
}
__name(stepsAround, "stepsAround");

// src/heal/model/task.ts
function factsOf2({ redactor }, { use, space, count }) {
  const { view, chain, segment } = space;
  const safe = /* @__PURE__ */ __name((text) => view.reveals(text) ? unmarked(view, redactor.text(text)) : text, "safe");
  return [
    `Test: ${unmarked(view, redactor.text(use.test.titlePath.join(" \u203A ")))}`,
    `Page: ${safe(use.pageUrl.replace(/[?#].*/s, ""))}`,
    `Dead locator: ${safe(formatChain(chain.slice(0, segment.end)))}`,
    `Matches: ${count}`,
    `Used for: ${space.method || "a scope"}${space.isPlural ? ", as a list" : ""}`
  ].join("\n");
}
__name(factsOf2, "factsOf");
async function placesOf({ suite }, { use, page, blamed }) {
  const listed = suite.listing.tests.filter(({ id }) => id === use.test.id);
  const frames = (await page.origins()).at(-1)?.frames ?? [];
  const called = frames.filter(({ file }) => file === listed[0]?.file).slice(-1);
  const inSpec = [...called, ...listed].map(({ file, line }) => ({
    file: relativeTo(suite.repository.root, file),
    line
  }));
  return [...inSpec, blamed.place];
}
__name(placesOf, "placesOf");
async function taskFor(inquiry, broken) {
  const { suite, names, redactor } = inquiry;
  const { view, steps: parts, firstOpen } = broken.space;
  const censor = /* @__PURE__ */ __name((code) => unmarkedCode(view, redactor.text(code)), "censor");
  const source = stepsAround(suite.source, await placesOf(inquiry, broken), censor);
  const dead = parts.slice(firstOpen).flatMap(({ tokens }) => tokens.map((token) => ({ ...token, isOwn: true })));
  const hunks = hunksHolding(names.hunks, namesOf(dead), censor);
  const context = [
    source && fillPrompt(steps_default, { steps: fenceUntrusted(source, "test") }),
    hunks && fillPrompt(diff_default, { hunks: fenceUntrusted(hunks, "diff") }),
    view.isMasked && masked_default.trim()
  ];
  const facts = fenceUntrusted(factsOf2(inquiry, broken), "test");
  return fillPrompt(task_default, { facts: [facts, ...context].filter(Boolean).join("\n\n") });
}
__name(taskFor, "taskFor");

// src/heal/model/outline.ts
var MAX_LINES2 = 300;
var MAX_CLASSES = 4;
var SHOWN_ATTRIBUTE = /^(id|name|type|href|action|formaction|for|autocomplete|disabled|aria-expanded|data-.*)$/;
var Outline = class {
  static {
    __name(this, "Outline");
  }
  #view;
  #checked;
  /** `checkedAttribute` is the one whose value is under test. */
  constructor(view, checkedAttribute) {
    this.#view = view;
    this.#checked = checkedAttribute;
  }
  /** `button "Pay now" id="pay" class="primary"` */
  line(index) {
    const view = this.#view;
    const { tag, role, name, text, ownsText, icon, hidden, classes = [], attributes = {} } = view.at(index);
    const says = unmarked(view, name ?? (ownsText ? text : void 0) ?? "");
    const named = classes.filter((one) => !isHashedClass(one)).slice(0, MAX_CLASSES);
    const wordings = Object.entries(attributes).filter(([attribute, value]) => WORDING_ATTRIBUTES.includes(attribute) && value !== name).map(([attribute, value]) => [attribute, unmarked(view, value)]);
    const shown = [
      ...Object.entries(attributes).filter(([one]) => SHOWN_ATTRIBUTE.test(one) || TEST_ID_ATTRIBUTE.test(one)),
      ...[...wordings, ["class", named.join(" ")], ["icon", !says && icon || ""]].filter(([, value]) => value)
    ].filter(([attribute, value = ""]) => attribute !== this.#checked && !view.reveals(value));
    return [
      role && role !== tag ? `${tag} role=${role}` : tag,
      says && JSON.stringify(says),
      ...shown.map(([attribute, value]) => value ? `${attribute}=${JSON.stringify(value)}` : attribute),
      hidden && "(hidden)"
    ].filter(Boolean).join(" ");
  }
  /** The element, and the closest containers that tell where it is. */
  placed(index) {
    const containers = this.#view.ancestors(index).filter((one) => this.#isTelling(one));
    const near = unmarked(this.#view, this.#view.at(index).near ?? "");
    const place = [index, ...containers.slice(0, 3)].map((one) => this.line(one)).join("\n  in ");
    return near ? `${place}
  near ${JSON.stringify(near)}` : place;
  }
  /** These elements as an indented tree. Of a hidden part only the top is shown. */
  tree(indices) {
    const view = this.#view;
    const shown = new Set(
      indices.filter((index) => {
        const { parent, hidden } = view.at(index);
        return this.#isTelling(index) && !(hidden && view.elements[parent]?.hidden);
      })
    );
    const lines = [...shown].slice(0, MAX_LINES2).map((index) => {
      const depth = view.ancestors(index).filter((one) => shown.has(one)).length;
      return " ".repeat(depth) + this.line(index);
    });
    if (shown.size > MAX_LINES2) lines.push(`(${shown.size - MAX_LINES2} more elements. Ask again with "within".)`);
    return lines.join("\n");
  }
  #isTelling(index) {
    const { tag, role, name, heading } = this.#view.at(index);
    const { family, hooks } = this.#view.traits(index);
    return family !== "container" || hooks.size > 0 || !!(role ?? name) || tag !== "html" && !!heading;
  }
};

// src/heal/probe/probe.ts
var SAMPLE = 3;
function sampleOf(subjects) {
  const counts = /* @__PURE__ */ new Map();
  return subjects.filter(({ reported: { locator, failedAt, project, blockedBy, file } }) => {
    const keys = blockedBy ? [`blocked ${file}`] : [
      ...locator ? [`locator ${locator}`] : [],
      `line ${failedAt?.file}:${failedAt?.line} ${failedAt ? "" : locator}`
    ];
    if (keys.some((key) => (counts.get(project + key) ?? 0) >= SAMPLE)) return false;
    for (const key of keys) counts.set(project + key, (counts.get(project + key) ?? 0) + 1);
    return true;
  });
}
__name(sampleOf, "sampleOf");
var judgeFailure = /* @__PURE__ */ __name(({ attempts }) => classifyError(parseError({ message: attempts.at(-1)?.error ?? "" })), "judgeFailure");
function assertRan({ redactor }, runs, prober, tests, errors) {
  if (prober.uses) return;
  const ran = tests.filter((test) => ranGreen(test) || ranRed(test));
  const failures = ran.filter(ranRed).map(judgeFailure);
  if (!ran.length) {
    throw new SetupError("Playwright ran none of the failed tests.", {
      reason: redactor.text(errors[0] ?? "They were all skipped."),
      remedy: "Check that `npx playwright test` runs them here, with the environment of the failed run."
    });
  }
  const down = failures.find(({ category }) => category === "infrastructure");
  if (down)
    throw new SetupError("Cannot run the failed tests again.", {
      reason: redactor.text(down.evidence),
      remedy: down.nextStep
    });
  if (failures.some(({ category }) => category === "broken-locator")) {
    throw cannotAttach(runs.session.project, "tests used locators, and it saw none of them");
  }
}
__name(assertRan, "assertRan");
function mayBeAnother({ repair }) {
  const ids = [...repair?.rules ?? [], ...repair?.doubts ?? []].map(({ id }) => id);
  return ids.includes("no-effect") && !ids.includes("effect-changed");
}
__name(mayBeAnother, "mayBeAnother");
function verdictOnRed(test, story, wasBroken) {
  const { causes, suspects, lastLookedThrough = [] } = story;
  const { evidence, nextStep, category } = judgeFailure(test);
  const empty = suspects.findLast(({ kind }) => kind === "query");
  const mayFollow = wasBroken || mayHideADeadLocator(test.attempts.at(-1)?.error ?? "");
  if (empty && !causes.size && mayFollow && /^(assertion-mismatch|unknown|timeout)$/.test(category)) {
    return {
      kind: "no-fix",
      evidence: `${evidence} Before that, ${empty.printed} matched nothing.`,
      nextStep: "Check that locator first: it may be dead. With a baseline, Restitch can tell."
    };
  }
  if (!causes.size)
    return wasBroken ? verdictOnOther(category, `Run again, it fails in another way. ${evidence}`, nextStep) : void 0;
  return verdictOnDoubtfulRead([...lastLookedThrough, ...[...causes].filter(mayBeAnother)], evidence) ?? {
    ...verdictOnOther(category, `${FAILS_LATER} ${evidence}`, nextStep),
    error: test.attempts.at(-1)?.error
  };
}
__name(verdictOnRed, "verdictOnRed");
var verdictOnOther = /* @__PURE__ */ __name((category, evidence, nextStep) => ({
  kind: /^(assertion-mismatch|app-error|not-actionable)$/.test(category) ? "fails-later" : "no-fix",
  evidence,
  nextStep
}), "verdictOnOther");
var wasOutwaited = /* @__PURE__ */ __name((test, { causes, dead }) => causes.size > 0 && !dead.size && /while waiting on the predicate/.test(test.attempts.at(-1)?.error ?? ""), "wasOutwaited");
async function probe(inquiry, { stories, notes }, runs, prober, subjects) {
  const { suite } = inquiry;
  runs.progress.enter("probe");
  runs.progress.step(`Looking at the live page in ${plural(subjects.length, "test")}`);
  for (const { listed } of subjects) stories.restart(listed.id);
  const tests = withPredecessors(
    subjects.map(({ listed }) => listed),
    suite.listing.tests
  );
  const result = await runs.run(
    { purpose: "probe", causeIds: [] },
    { tests, observer: prober.observer, watchActivity: true, signal: prober.outage.signal }
  );
  prober.conclude();
  if (prober.outage.signal.aborted)
    notes.add(
      `Stopped early, because several pages in a row were broken. That looks like an outage: ${prober.outage.signal.reason}`
    );
  for (const { id } of tests) for (const cause of stories.of(id).causes) cause.testIds.add(id);
  if (!result) return false;
  assertRan(inquiry, runs, prober, result.tests, result.errors);
  for (const test of result.tests) {
    const story = stories.of(test.id);
    const wasBroken = suite.subjects.get(test.id)?.reported.category === "broken-locator";
    story.isProbed ||= ranGreen(test) || ranRed(test);
    story.passedProbe = ranGreen(test) || wasOutwaited(test, story);
    for (const cause of story.causes) cause.testIds.add(test.id);
    let verdict;
    if (ranRed(test) && !story.passedProbe)
      verdict = verdictOnRed(
        test,
        story,
        wasBroken || story.dead.size > 0 || !!suite.subjects.get(test.id)?.reported.blockedBy
      );
    else if (story.passedProbe && story.dead.size)
      verdict = { kind: "slow", evidence: "Its element arrived in the end, and the test passed." };
    else if (story.passedProbe && !story.causes.size && wasBroken)
      verdict = { kind: "flaky", evidence: "It passed when it was run again, unchanged." };
    if (verdict) stories.conclude(test.id, verdict);
  }
  return true;
}
__name(probe, "probe");

// src/heal/verify/stage.ts
import fs2 from "node:fs";
import path2 from "node:path";
function changesFor({ source }, causes) {
  return changesOf(causes.flatMap(editsOf), (file) => source.tree.read(file) ?? "");
}
__name(changesFor, "changesFor");
var Stage = class {
  static {
    __name(this, "Stage");
  }
  #suite;
  #runs;
  #copy;
  #written = [];
  /** Tests that have passed again on the workers that stand by, with whatever they had left behind. */
  #repeatable = /* @__PURE__ */ new Set();
  constructor(suite, runs) {
    this.#suite = suite;
    this.#runs = runs;
  }
  get root() {
    return this.#copy?.path ?? this.#suite.repository.root;
  }
  /** False when the runs are in a copy already. */
  switchToCopy() {
    if (this.#copy) return false;
    this.#runs.progress.info("Playwright did not load a patched file in place, so the project is copied");
    this.#copy = copyWorkingTree(this.#suite.repository.root);
    return true;
  }
  hasWorkersFor(causes, tests) {
    return !this.#copy && !!this.#runs.session.workersFor({ tests, overlay: this.#overlayOf(causes) });
  }
  run(purpose, causes, options) {
    const [{ repository }, { session }] = [this.#suite, this.#runs];
    const record = { purpose, causeIds: causes.map(({ id }) => id) };
    if (!this.#copy) return this.#runInPlace(record, { ...options, overlay: this.#overlayOf(causes) });
    for (const { file, before } of this.#written) fs2.writeFileSync(path2.join(this.root, file), before);
    for (const { file, after } of this.#written = changesFor(this.#suite, causes))
      fs2.writeFileSync(path2.join(this.root, file), after);
    const there = /* @__PURE__ */ __name((file) => path2.join(this.root, path2.relative(repository.root, file)), "there");
    const { directory, configFile } = session.project;
    return this.#runs.run(record, {
      ...options,
      copy: findPlaywright(there(directory), configFile && there(configFile))
    });
  }
  /** Whether a worker ran the patched text of this cause. A JSON file cannot say so, and shows it by its locator alone. */
  hasLoaded({ loaded }, cause) {
    return editsOf(cause).some(
      ({ file }) => this.#copy !== void 0 || loaded.has(path2.join(this.root, file)) || file.endsWith(".json")
    );
  }
  close() {
    this.#copy?.remove();
  }
  #overlayOf(causes) {
    const changes = changesFor(this.#suite, causes);
    return Object.fromEntries(changes.map(({ file, after }) => [path2.join(this.root, file), after]));
  }
  async #runInPlace(record, options) {
    const isChallenge = record.purpose === "can-fail";
    const reuseWorkers = isChallenge ? this.#failsOnlyIfSpoilt(options) : options.reuseWorkers;
    const result = await this.#runs.run(record, { ...options, reuseWorkers, keepWorkers: true });
    if (!isChallenge)
      this.#repeatable = new Set(reuseWorkers ? result?.tests.filter(ranGreen).map(({ id }) => id) : []);
    return result;
  }
  /** Going red is the proof in a challenge, so neither a used worker nor a set-up that is left out may be the reason. */
  #failsOnlyIfSpoilt(options) {
    const workers = this.#runs.session.workersFor(options);
    return !!workers && !workers.hasSetup && !!options.tests?.every(({ id }) => this.#repeatable.has(id));
  }
};

// src/heal/model/rehearse.ts
var RUNS_KEPT_FOR_PROOF = 2;
var DEFAULT_WAIT_MS = 5e3;
function draftCauses(book, broken, proposal) {
  const cause = book.open(broken.blamed.place, broken.count);
  return [...proposal.changes].map(([{ place }, change]) => ({
    ...cause,
    place,
    repair: {
      kind: "locator",
      ...change,
      ...groundsOf(proposal.judgement, "model"),
      healer: "model",
      toolCalls: 0,
      echoes: [],
      matchesAfter: proposal.matches
    }
  }));
}
__name(draftCauses, "draftCauses");
async function rehearse({ inquiry, book }, runs, broken, proposal, signal) {
  const { suite, redactor } = inquiry;
  const { settings, listing } = suite;
  if (runs.budget.remaining("runs") <= settings.heal.verifyRuns + RUNS_KEPT_FOR_PROOF)
    return "Not run: the remaining runs are kept for the proof. The element passed the checks.";
  const drafts = draftCauses(book, broken, proposal);
  const causes = [...book.repaired, ...drafts];
  const steps = new TrialSteps(inquiry);
  let [hasWorked, wasHeld] = [false, false];
  const observer = /* @__PURE__ */ __name(async (use, page) => {
    if (use.kind === "absence" || use.kind === "query") return void 0;
    const timeout = Math.min(use.timeout || Infinity, use.test.expectTimeout || DEFAULT_WAIT_MS);
    const isThere = await page.attached(use.chain, timeout);
    await learnTyped(redactor, use, page, isThere ? use.chain : void 0);
    if (!isThere) return { fail: `Restitch found no match for ${use.printed}.` };
    const { chain: old, causes: used } = translate(use.chain, causes, "to-old");
    const objection = used.length && await vet(inquiry, use, page, { old, chain: use.chain, causes: used });
    if (objection) return { fail: `Restitch stopped here. ${objection.reason}` };
    const isOurs = used.some((cause) => drafts.includes(cause));
    const guard = used.length ? { old: { ...use, chain: old }, onHeld: /* @__PURE__ */ __name(() => wasHeld = true, "onHeld") } : void 0;
    const step = use.kind === "action" ? await steps.begin(use, page, guard) : void 0;
    return { ...step?.reaction, timeout, after: /* @__PURE__ */ __name(({ succeeded }) => void (hasWorked ||= isOurs && succeeded), "after") };
  }, "observer");
  const { id } = broken.use.test;
  const paused = listing.tests.filter((test2) => test2.id === id);
  const tests = withPredecessors(paused, listing.tests);
  const result = await new Stage(suite, runs).run("probe", causes, { tests, observer, signal });
  const test = result?.tests.find((one) => one.id === id);
  if (!test || !(ranGreen(test) || ranRed(test))) return "The test could not be run. The element passed the checks.";
  if (wasHeld) return 'This control sends another request than the step did, so it is not the one. Answer "no fix".';
  if (ranGreen(test)) return "The test passed.";
  return hasWorked ? "The call on this element worked, and the test failed later. Later locators are repaired separately." : `The test failed before or at this element (${judgeFailure(test).category}).`;
}
__name(rehearse, "rehearse");

// src/heal/model/tools.ts
var SHOWN_MATCHES2 = 5;
function recalled({ inquiry: { redactor } }, { remembered, space, use }) {
  if (!remembered) return "Nothing is remembered of the old element.";
  const outline = new Outline(space.view.alike(redactor.value(remembered)), use.attribute);
  const others = remembered.lookalikes.map((index) => outline.line(index)).join("\n");
  return [
    "When the test last passed, the locator found:",
    fenceUntrusted(outline.placed(remembered.targets[0])),
    ...others ? ["These were there too, so none of them is it:", fenceUntrusted(others)] : []
  ].join("\n");
}
__name(recalled, "recalled");
function toolsFor(desk, runs, broken, examiner) {
  const { view, pool, scope } = broken.space;
  const outline = new Outline(view, broken.use.attribute);
  const inPool = new Set(pool);
  const rehearsed = /* @__PURE__ */ new Map();
  const snapshot = defineTool({
    name: "get_dom_snapshot",
    description: "The elements that the dead locator can have meant, and what is remembered of the old one.",
    input: external_exports.object({ within: pointerSchema.shape.within }),
    async run({ within }) {
      const containers = within ? await lookUp(broken, { how: "css", value: within }) : void 0;
      const shown = containers ? [...containers, ...view.within(containers)].sort((a, b) => a - b) : pool;
      const tree = outline.tree(shown.filter((index) => inPool.has(index)));
      const title = scope ? "Today's page, within the part of the locator that still matches:" : "Today's page:";
      return `${title}
${fenceUntrusted(tree || "(nothing)")}
${recalled(desk, broken)}`;
    }
  });
  const query = defineTool({
    name: "query_selector",
    description: "How many elements a locator matches, and which. It clicks nothing.",
    input: pointerSchema,
    async run(pointer) {
      const found = await lookUp(broken, pointer);
      const matches = found.filter((index) => inPool.has(index));
      const outside = found.length - matches.length;
      const count = `${plural(matches.length, "match", "matches")}${outside ? `, and ${outside} outside the locator's scope` : ""}.`;
      const shown = matches.slice(0, SHOWN_MATCHES2).map((index) => outline.placed(index));
      return shown.length ? `${count}
${fenceUntrusted(shown.join("\n"))}` : count;
    }
  });
  const run = defineTool({
    name: "run_single_test",
    description: "Checks that this locator finds the same element as before and, only if so, runs the test with a temporary edit.",
    input: pointerSchema,
    async run(pointer, signal) {
      const finding = await examiner.examine(pointer);
      if ("refusal" in finding) {
        const { isVeto, reason } = finding.refusal;
        const verdict = isVeto ? 'Not run, and the search is over. Answer "no fix".' : "Not run.";
        return view.isMasked ? verdict : `${verdict}
${fenceUntrusted(reason)}`;
      }
      const key = formatChain(finding.proposal.chain);
      if (!rehearsed.has(key)) rehearsed.set(key, await rehearse(desk, runs, broken, finding.proposal, signal));
      return rehearsed.get(key);
    }
  });
  return [snapshot, query, run];
}
__name(toolsFor, "toolsFor");

// src/heal/model/search.ts
var MAX_REASON_LENGTH = 300;
var answerSchema2 = external_exports.object({
  locator: pointerSchema.nullable().describe('The element, or null for "no fix".'),
  opener: pointerSchema.nullish().describe("With no locator: a control that opens the menu or section that holds it."),
  reason: external_exports.string().describe("One short sentence.")
});
function mayAsk2(model, broken, cause) {
  const isDecided = cause.attempts.some(({ healer, outcome }) => healer === "model" || outcome === "vetoed");
  return !model.stopped && !isDecided && !cause.repair && broken.blamed.site !== void 0;
}
__name(mayAsk2, "mayAsk");
async function findingOf(result, examiner) {
  if (examiner.veto) return { refusal: examiner.veto };
  if (result.status !== "answered") return { refusal: { reason: result.reason } };
  const { locator, reason } = result.answer;
  if (locator) return examiner.examine(locator);
  const quoted2 = truncate(reason.replace(/[\s\p{Cc}]+/gu, " ").trim(), MAX_REASON_LENGTH);
  return { refusal: { reason: `Claude found no fix: "${quoted2}"` } };
}
__name(findingOf, "findingOf");
async function searchByModel(desk, runs, model, broken, cause) {
  const log = new AttemptLog(desk, broken);
  const examiner = new Examiner(desk, broken);
  desk.progress.info(`${cause.place.file}:${cause.place.line}: asking ${model.name}`);
  const result = await model.run({
    system: system_default,
    prompt: await taskFor(desk.inquiry, broken),
    tools: toolsFor(desk, runs, broken, examiner),
    answer: answerSchema2,
    signal: runs.budget.signal
  });
  const { usage, transcript } = result;
  const record = { healer: "model", candidates: [], usage };
  const finding = await findingOf(result, examiner);
  const { reason, rules } = "refusal" in finding ? finding.refusal : finding.proposal.judgement;
  log.transcript.push(...transcript);
  for (const note of /* @__PURE__ */ new Set([...examiner.notes, reason])) log.note(note);
  if ("refusal" in finding) {
    const outcome = finding.refusal.isVeto ? "vetoed" : result.status === "answered" ? "no-fix" : "error";
    cause.attempts.push(await log.finish({ ...record, outcome, reason, rules }));
    const opener = result.status === "answered" && !result.answer.locator && !examiner.veto && result.answer.opener;
    const credit2 = { healer: "model", toolCalls: usage.toolCalls };
    return { ...finding.refusal, nomination: opener ? { control: chainOf(opener), credit: credit2 } : void 0 };
  }
  const attempt = await log.finish({ ...record, outcome: "proposed", reason, rules }, finding.proposal.chain);
  const credit = { healer: "model", toolCalls: usage.toolCalls };
  for (const edited of await adopt(desk, broken, finding.proposal, credit)) edited.attempts.push(attempt);
  return void 0;
}
__name(searchByModel, "searchByModel");
var modelHealer = /* @__PURE__ */ __name((desk, runs, model) => async (broken, cause, first) => {
  if (!mayAsk2(model, broken, cause)) return first;
  const second = await searchByModel(desk, runs, model, broken, cause);
  return second && { ...second, reason: `${first.reason} ${second.reason}` };
}, "modelHealer");

// src/heal/repairs/step/write.ts
var comesFirst = /* @__PURE__ */ __name(({ does }) => does === "open" || does === "dismiss", "comesFirst");
function together(earlier, later) {
  if (!earlier) return later;
  const steps = [
    ...earlier.steps,
    ...later.steps.filter(({ code }) => !earlier.steps.some((step) => step.code === code))
  ];
  return {
    steps,
    relocation: earlier.relocation ?? later.relocation,
    edits: earlier.edits ?? later.edits,
    rules: earlier.rules ?? later.rules
  };
}
__name(together, "together");
function unchanged({ use, patched }) {
  const link = use.chain.findLast(({ method }) => builderNamed(method)?.does === "find") ?? use.chain[0];
  const site = patched.slots.find((slot) => slot.link === link)?.site;
  return { from: templateOf([link], parametersOf(link, site?.parameters ?? [])) };
}
__name(unchanged, "unchanged");
function statementsOf({ site: { place } }, steps, edits) {
  const inside = edits.filter(({ file, start, end }) => file === place.file && start >= place.start && end <= place.end).map((edit) => ({ ...edit, start: edit.start - place.start, end: edit.end - place.start }));
  const codes = /* @__PURE__ */ __name((isFirst) => steps.filter((step) => comesFirst(step) === isFirst).map(({ code }) => code), "codes");
  return [...codes(true), applyEdits(place.written, inside).replace(/\s*\n\s*/g, ""), ...codes(false)].join("\n");
}
__name(statementsOf, "statementsOf");
function writeSteps(scene, cause, found, credit) {
  const {
    desk: { inquiry, book },
    site
  } = scene;
  const { steps, relocation, rules = [] } = found;
  if (steps.length > MAX_ADDED_STEPS) return `it needs more than ${MAX_ADDED_STEPS} steps`;
  const own = [...relocation?.edits ?? [], ...found.edits ?? []];
  const codes = /* @__PURE__ */ __name((isFirst) => steps.filter((step) => comesFirst(step) === isFirst).map(({ code }) => code), "codes");
  const edits = [...own, ...site.insert(codes(true), codes(false))];
  const taken = book.repaired.filter((other) => other !== cause).flatMap(editsOf);
  if (edits.some((edit) => [...taken, ...edits].some((other) => overlaps(edit, other))))
    return "it overlaps another edit";
  const { source } = inquiry.suite;
  const integrity = checkChanges(
    source,
    changesOf(edits, (file) => source.tree.read(file) ?? "")
  );
  if (integrity.verdict === "reject")
    return `the integrity check rejects it: ${integrity.reasons[0]?.message.replace(/\.$/, "")}`;
  const { from, scope } = relocation ?? { ...unchanged(scene), scope: void 0 };
  const whys = steps.map(({ why }) => why).join(" ");
  return {
    kind: "step",
    steps,
    from,
    scope,
    spellings: [{ to: relocation?.to ?? from, edits, integrity, written: statementsOf(scene, steps, own) }],
    ...credit,
    strength: "weak",
    reason: `A step is added. ${credit.healer === "model" ? "Claude named it. " : ""}${whys}`,
    rules,
    echoes: [],
    matchesAfter: 1
  };
}
__name(writeSteps, "writeSteps");

// src/heal/repairs/step/filing.ts
var ADD_IT_YOURSELF = "If the app is meant to need another step there, add it yourself.";
var BY_MATCHING = { healer: "matching", toolCalls: 0 };
var BY_MODEL = { healer: "model", toolCalls: 0 };
var startsWith = /* @__PURE__ */ __name((whole, part) => part.steps.every(({ code }, index) => whole.steps[index]?.code === code), "startsWith");
function adopt2(scene, cause, found, credit) {
  if (cause.isWithdrawn) return { reason: cause.refusal.reason };
  const repair = writeSteps(scene, cause, found, credit);
  const refuse = /* @__PURE__ */ __name((why) => ({
    reason: `${found.steps.at(-1).why} No step was added, because ${why}.`
  }), "refuse");
  if (typeof repair === "string") return refuse(repair);
  if (cause.repair && startsWith(cause.repair, repair)) return void 0;
  if (cause.repair && !startsWith(repair, cause.repair)) return refuse("another test needs another step there");
  Object.assign(cause, { repair, refusal: void 0 });
  return void 0;
}
__name(adopt2, "adopt");
async function fileSteps(scene, finding, { runs, earlier, credit, chain }) {
  const { desk, site, log } = scene;
  const { book, progress, inquiry } = desk;
  if (!book.at(site.place) && !runs.budget.take("causes"))
    return { refusal: { reason: runs.noteSpentBudget("causes") }, causes: [] };
  const cause = book.open(site.place, 0);
  const found = "refusal" in finding ? void 0 : together(earlier, finding);
  const refusal = "refusal" in finding ? finding.refusal : adopt2(scene, cause, found, credit);
  const { reason, rules } = refusal ?? cause.repair;
  const failure = refusal?.isVeto ? "vetoed" : "no-fix";
  const outcome = refusal ? failure : "proposed";
  log.note(reason);
  cause.attempts.push(
    await log.finish({ healer: credit.healer, candidates: [], outcome, reason, rules }, refusal ? void 0 : chain)
  );
  if (!refusal && found && isRepaired(cause)) {
    progress.info(inquiry.redactor.text(`${site.place.file}:${site.place.line} may need ${found.steps.at(-1).code}`));
    return { cause, found };
  }
  const told = { reason, ...refusal, nextStep: refusal?.accuses ? void 0 : ADD_IT_YOURSELF };
  if (!cause.repair) cause.refusal ??= told;
  return { refusal: told, causes: [cause] };
}
__name(fileSteps, "fileSteps");

// src/elements/data-scope.ts
function unitAround(view, index) {
  const around = [index, ...view.ancestors(index)];
  const isCard = /* @__PURE__ */ __name((one) => !!view.at(one).repeated && !!view.at(one).heading, "isCard");
  return around.find((one) => isRow(view.at(one)) || isCard(one));
}
__name(unitAround, "unitAround");
function unitsWithData(space, step) {
  const { view, pool } = space;
  const holders = pool.filter((index) => !view.at(index).hidden && keepsData(space, step, index));
  const parents = new Set(holders.map((index) => view.at(index).parent));
  return holders.flatMap((index) => parents.has(index) ? [] : unitAround(view, index) ?? []);
}
__name(unitsWithData, "unitsWithData");
function withinData(space) {
  const { steps, firstOpen, view } = space;
  const step = steps.slice(firstOpen, -1).findLast(({ tokens }) => tokens.some(({ kind }) => kind === "data"));
  const inside = new Set(step ? view.within(unitsWithData(space, step)) : []);
  const pool = space.pool.filter((index) => inside.has(index));
  return pool.length ? { ...space, pool } : space;
}
__name(withinData, "withinData");

// src/heal/probe/slots.ts
function slotsOf(suite, chain, origins) {
  return chain.map((link, index) => {
    const { frames: absolute = [], inner: innerOrigins = {} } = origins[index] ?? {};
    const frames = absolute.map((frame) => ({ ...frame, file: relativeTo(suite.repository.root, frame.file) })).filter(({ file: file2 }) => !file2.startsWith("../"));
    const found = findLocatorSite(suite.source, link, frames);
    const inner = Object.fromEntries(
      Object.entries(link.options ?? {}).flatMap(
        ([name, value]) => isNested(value) ? [[name, slotsOf(suite, value.chain, innerOrigins[name] ?? [])]] : []
      )
    );
    if (!("unresolved" in found)) return { link, site: found, place: found, inner };
    const { file = "", line = 0 } = frames[0] ?? {};
    const lines = (suite.source.tree.read(file) ?? "").split("\n");
    const start = lines.slice(0, line - 1).join("\n").length;
    return {
      link,
      site: void 0,
      place: { file, line, start, end: start, written: lines[line - 1]?.trim() ?? "" },
      unresolved: found.unresolved,
      inner
    };
  });
}
__name(slotsOf, "slotsOf");
function patch(book, slots) {
  const patched = { chain: [], slots: [], causes: [] };
  for (const slot of slots) {
    const options = { ...slot.link.options };
    for (const [name, innerSlots] of Object.entries(slot.inner)) {
      const inner = patch(book, innerSlots);
      options[name] = { chain: inner.chain };
      patched.causes.push(...inner.causes);
    }
    let links = [slot.link.options ? { ...slot.link, options } : slot.link];
    const cause = slot.site && book.at(slot.place);
    const isHere = /* @__PURE__ */ __name(({ place }) => place.file === slot.place.file && place.start === slot.place.start, "isHere");
    const form = cause && isRepaired(cause) ? formsOf(cause).find(isHere) : void 0;
    const bindings = form && matchTemplate(form.from, links);
    if (cause && isRepaired(cause) && form && bindings) {
      links = fillTemplate(form.to, bindings);
      patched.causes.push(cause);
      if (form.scope) Object.assign(patched, { chain: [], slots: [] });
    }
    patched.chain.push(...links);
    patched.slots.push(...links.map(() => slot));
  }
  return patched;
}
__name(patch, "patch");

// src/heal/probe/find-break.ts
function namesakesOf({ kind, probe: [link] }, view) {
  const { name, exact } = link?.options ?? {};
  if (kind !== "data" || link?.method !== "getByRole" || typeof name !== "string") return [];
  const says = /* @__PURE__ */ __name((text) => exact ? text === name : fold(text) === fold(name), "says");
  return [...view.elements.keys()].filter(
    (index) => view.at(index).role && !view.at(index).hidden && says(view.at(index).name ?? "")
  );
}
__name(namesakesOf, "namesakesOf");
async function deadStep(page, chain, steps, segment) {
  const counts = await Promise.all(
    steps.map((_, index) => page.count(chainThrough(chain, steps, index, segment)).catch(() => 0))
  );
  return counts.includes(0) ? counts.indexOf(0) : steps.length - 1;
}
__name(deadStep, "deadStep");
async function deadInner(book, page, { chain, slots }, step, end) {
  for (let index = step.link; index < end && (index === step.link || chain[index].method === "filter"); index++) {
    const { has, ...others } = chain[index].options ?? {};
    const innerSlots = slots[index].inner.has;
    if (!isNested(has) || !innerSlots) continue;
    const outer = [...chain.slice(0, index), { ...chain[index], options: others }];
    const frame = chain.slice(0, chain.findLastIndex(({ method }, at) => at < index && entersFrame(method)) + 1);
    if (await page.count(outer) === 0 || await page.count([...frame, ...has.chain]) > 0) continue;
    const inner = patch(book, innerSlots);
    return { chain: [...outer, ...inner.chain], slots: [...slots.slice(0, index + 1), ...inner.slots], causes: [] };
  }
  return void 0;
}
__name(deadInner, "deadInner");
async function findBreak(inquiry, book, use, page, patched, isInner = false) {
  const { chain, slots } = patched;
  const sighting = recallFor(inquiry, use, use.chain);
  const parameters = slots.map(
    ({ link, site }) => parametersOf(link, site?.parameters ?? []).filter((value) => typeof value === "string")
  );
  for (const segment of segmentsOf(chain)) {
    const isLast = segment.end === chain.length;
    const count = await page.count(chain.slice(0, segment.end));
    const mustBeOne = segment.endsInFrame || isLast && use.strict && !isInner;
    const steps = stepsOf(chain, segment, parameters);
    if (count === 1 || count > 1 && !mustBeOne || !steps.length) continue;
    const dead = await deadStep(page, chain, steps, segment);
    const inner = count === 0 && !isInner ? await deadInner(book, page, patched, steps[dead], segment.end) : void 0;
    if (inner) return findBreak(inquiry, book, use, page, inner, true);
    const firstOpen = steps.findLastIndex((step, index) => index < dead && (isNamed(step) || step.link < steps[dead].link)) + 1;
    const isSubject = isLast && !isInner;
    const asWritten = isLast ? use.chain : [...new Set(slots.slice(0, segment.end))].map(({ link }) => link);
    const remembered = isInner ? void 0 : recallFor(inquiry, use, asWritten)?.fingerprint;
    const snapshot = inquiry.redactor.value(await page.snapshot(segment.frame));
    const view = isSubject ? maskedView(snapshot, use, chain, remembered) : new PageView(snapshot);
    const tokens = steps.slice(firstOpen).flatMap((step) => step.tokens);
    const scopeChain = firstOpen ? chainThrough(chain, steps, firstOpen - 1, segment) : void 0;
    const found = await page.resolve([
      chain.slice(0, segment.end),
      scopeChain ?? [],
      ...tokens.map(({ probe: probe2 }) => [...segment.frame, ...probe2])
    ]);
    const [matches = [], scoped = [], ...holders] = found.map((indices) => indices.filter((index) => index >= 0));
    const scope = scopeChain && scoped;
    const space = {
      view,
      chain,
      segment,
      steps,
      firstOpen,
      scope,
      pool: count > 1 ? matches : scope ? view.within(scope) : [...view.elements.keys()],
      holds: new Map(tokens.map((token, index) => [token, /* @__PURE__ */ new Set([...holders[index], ...namesakesOf(token, view)])])),
      parameters,
      method: segment.endsInFrame ? "frame" : isSubject ? use.method : "",
      isPlural: !mustBeOne && (use.list || !isSubject) || chain.slice(steps[dead].link, segment.end).some(isPositionLink),
      textIsChecked: isSubject && checksText(use),
      testIdAttribute: use.testIdAttribute
    };
    return {
      use,
      page,
      space: count ? space : withinData(space),
      slots,
      blamed: slots[steps[dead].link],
      count,
      isSubject,
      remembered,
      sighting
    };
  }
  return void 0;
}
__name(findBreak, "findBreak");

// src/heal/probe/repair-use.ts
var MAX_BREAKS_IN_ONE_LOCATOR = 4;
async function trySpellings(book, use, page, slots) {
  for (const { repair } of patch(book, slots).causes.filter(({ signals }) => signals.size === 0)) {
    const all = repair.spellings;
    const working = [];
    for (const spelling of all.length > 1 ? all : []) {
      repair.spellings = [spelling];
      if (isUsable(use, await page.count(patch(book, slots).chain))) working.push(spelling);
    }
    const [first, ...rest] = working;
    repair.spellings = first ? [first, ...rest] : all;
  }
}
__name(trySpellings, "trySpellings");
var UseRepairer = class {
  static {
    __name(this, "UseRepairer");
  }
  steps;
  #desk;
  #runs;
  #second;
  /** Searching again for the same locator on the same page would give the same answer. */
  #refused = /* @__PURE__ */ new Map();
  constructor(desk, runs, steps, second) {
    this.steps = steps;
    this.#desk = desk;
    this.#runs = runs;
    this.#second = second;
  }
  async repair(use, page) {
    const { inquiry, book } = this.#desk;
    const slots = slotsOf(inquiry.suite, use.chain, await page.origins());
    await trySpellings(book, use, page, slots);
    let isJudged = false;
    for (let searches = 0; ; searches++) {
      const patched = patch(book, slots);
      if (patched.causes.length && isUsable(use, await page.count(patched.chain)))
        return isJudged ? patched : this.#vetted(use, page, patched);
      const broken = searches < MAX_BREAKS_IN_ONE_LOCATOR ? await findBreak(inquiry, book, use, page, patched) : void 0;
      if (!broken) return { refusal: { reason: "The page kept changing while Restitch looked at it." }, causes: [] };
      const { blamed, space, count } = broken;
      const question = JSON.stringify([
        formatChain(patched.chain),
        blamed.place.start,
        use.pageUrl,
        space.view.elements.length
      ]);
      const earlier = this.#refused.get(question);
      if (earlier) return earlier;
      const refusal = await this.#search(broken, patched);
      if (refusal && "stepped" in refusal) return refusal;
      isJudged = !patched.causes.length && broken.isSubject;
      if (!refusal) continue;
      const cause = book.open(blamed.place, count);
      if (!cause.repair) cause.refusal ??= refusal;
      this.#refused.set(question, { refusal, causes: [cause] });
      return { refusal, causes: [cause] };
    }
  }
  /** For a locator whose match the call cannot work on, or is in another column. Undefined when there is nothing to repair. */
  async refit(use, page, moved) {
    const { inquiry, book } = this.#desk;
    const slots = slotsOf(inquiry.suite, use.chain, await page.origins());
    const patched = patch(book, slots);
    if (patched.causes.length)
      return await isMisfit(use, page, patched.chain) ? void 0 : this.#vetted(use, page, patched);
    const detours = moved ? await toColumn(inquiry, page, patched.chain, moved) : refitsOf(use, patched.chain);
    const proposal = await restructure(inquiry, book, { use, page }, patched, detours);
    const stepped = proposal || moved ? void 0 : await this.steps.pick(use, page);
    if (stepped) return { stepped };
    if (!proposal || !this.#runs.budget.take("causes")) return void 0;
    await adoptMatch(this.#desk, { use, page, count: 1 }, proposal, { isMisfit: true });
    return patch(book, slots);
  }
  async #vetted(use, page, patched) {
    const objection = await vet(this.#desk.inquiry, use, page, { ...patched, old: use.chain });
    if (!objection) return patched;
    const reason = `In "${use.test.titlePath.at(-1)}" the repair would lead to another element. ${objection.reason}`;
    const refusal = { isVeto: true, accuses: objection.accuses, reason, rules: objection.rules };
    for (const cause of patched.causes) withdraw(cause, refusal);
    return { refusal, causes: patched.causes };
  }
  async #search(broken, patched) {
    const { inquiry, book } = this.#desk;
    const { use, page, blamed, count } = broken;
    const known = book.at(blamed.place);
    if (known?.isWithdrawn) return { reason: known.refusal.reason };
    if (!known && !this.#runs.budget.take("causes")) return { reason: this.#runs.noteSpentBudget("causes") };
    const byStep = /* @__PURE__ */ __name((nomination) => this.#searchForStep(broken, !known, nomination), "byStep");
    const first = await searchByMatching(this.#desk, broken, patched, !!this.#second);
    if (!first) {
      const repair = known ? void 0 : book.at(blamed.place)?.repair;
      const nomination = repair && mayLeadToIt(repair) && { control: patch(book, patched.slots).chain, credit: BY_MATCHING };
      const { stepped: stepped2 } = nomination ? await byStep(nomination) : {};
      return stepped2 && { stepped: stepped2 };
    }
    const { stepped, tried } = count === 0 ? await byStep() : { stepped: void 0, tried: [] };
    if (stepped) return { stepped };
    const refusal = tried.length ? { ...first, reason: `${first.reason} It is not behind ${tried.join(" or ")} either.` } : first;
    if (refusal.isVeto || !this.#second) return refusal;
    const current = count === 0 ? await findBreak(inquiry, book, use, page, patched) : broken;
    const second = current ? await this.#second(current, book.open(blamed.place, count), refusal) : refusal;
    const named = second?.nomination && (await byStep(second.nomination)).stepped;
    return named ? { stepped: named } : second;
  }
  /** With `isFirst`, no other test has met this break, so a step takes over what was filed for its locator. */
  async #searchForStep({ use, page, blamed, count }, isFirst, nomination) {
    const { book } = this.#desk;
    const cause = book.open(blamed.place, count);
    const matched = isFirst ? cause.repair : void 0;
    if (matched) cause.repair = void 0;
    const opening = await this.steps.open(use, page, nomination);
    const { stepped } = opening;
    const [filed] = stepped && "cause" in stepped ? [stepped.cause] : stepped?.causes ?? [];
    if (filed && isFirst) book.hand(cause, filed);
    else if (matched) cause.repair = matched;
    return opening;
  }
};

// src/heal/recall/base-pictures.ts
var MAX_PICTURES = 50;
var keyOf = /* @__PURE__ */ __name(({ test, printed }) => `${test.id} ${printed}`, "keyOf");
var BasePictures = class {
  static {
    __name(this, "BasePictures");
  }
  #taken = /* @__PURE__ */ new Map();
  of(use) {
    return this.#taken.get(keyOf(use));
  }
  /** `observer`, followed by a picture wherever one of the subjects failed today. */
  around(observer, subjects) {
    const failedOn = new Map(subjects.map(({ listed, reported }) => [listed.id, reported.locators]));
    return async (use, page) => {
      const reaction = await observer(use, page);
      if (!failedOn.get(use.test.id)?.includes(use.printed)) return reaction;
      if (use.kind === "action") return this.#take(use, page).then(() => reaction);
      return {
        ...reaction,
        after: /* @__PURE__ */ __name(async (result) => {
          await reaction?.after?.(result);
          await this.#take(use, page);
        }, "after")
      };
    };
  }
  async #take(use, page) {
    if (this.of(use) || this.#taken.size >= MAX_PICTURES) return;
    const picture = await page.picture(use.chain).catch(() => void 0);
    if (picture?.focus) this.#taken.set(keyOf(use), picture);
  }
};

// src/heal/recall/memory.ts
var anyId = /* @__PURE__ */ __name((path6) => path6.replace(/[\da-f-]{8,}|\d+/gi, "0"), "anyId");
function agree({ fingerprint: a }, { fingerprint: b }) {
  const describe = /* @__PURE__ */ __name(({ elements, targets }) => {
    const { tag, name, text, classes } = elements[targets[0]];
    return JSON.stringify([tag, (name ?? text)?.replace(/\d/g, ""), classes?.[0]]);
  }, "describe");
  return describe(a) === describe(b);
}
__name(agree, "agree");
function sequelOf({ test, use, fingerprint, fingerprints }) {
  const { typedAs = -1 } = use.effect ?? {};
  const follows = /* @__PURE__ */ __name(({ writes, typed = {} }) => writes || Object.values(typed).includes(typedAs), "follows");
  const steps = test.uses.slice(test.uses.indexOf(use) + 1).filter(({ effect }) => effect);
  const end = steps.findIndex(({ effect, background = [] }) => ownRequests(effect, background).some(follows));
  if (end < 0) return void 0;
  const places = steps.slice(0, end + 1).flatMap((step) => fingerprints[step.fingerprint] ?? []);
  const isInDialog2 = /* @__PURE__ */ __name((place) => dialogOf({ view: new PageView(place), index: place.targets[0] }) !== void 0, "isInDialog");
  const isInside = use.effect?.destination ? places.every(({ url }) => url === places[0].url) : !isInDialog2(fingerprint) && places.every(isInDialog2);
  return { recalled: steps[end].effect, isInside };
}
__name(sequelOf, "sequelOf");
var Memory = class {
  static {
    __name(this, "Memory");
  }
  #tests = /* @__PURE__ */ new Map();
  #byLocator;
  #stepsByPage;
  /** Of several recordings of one test, the newest counts. */
  constructor(baselines = []) {
    const entries = [];
    for (const { tests, fingerprints, names } of baselines.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt))) {
      for (const test of tests) {
        if (this.#tests.has(testKey(test))) continue;
        this.#tests.set(testKey(test), test);
        for (const use of test.uses) {
          const fingerprint = fingerprints[use.fingerprint];
          if (fingerprint) entries.push({ test, use, fingerprint, fingerprints, names });
        }
      }
    }
    this.#byLocator = groupBy(entries, ({ use }) => use.locator);
    const steps = entries.filter(({ use }) => use.effect);
    this.#stepsByPage = groupBy(steps, ({ fingerprint }) => anyId(fingerprint.url));
  }
  get size() {
    return this.#tests.size;
  }
  knows(test) {
    return this.#tests.has(testKey(test));
  }
  /** Undefined when the test was not recorded. */
  usesLink(test, link) {
    return this.#tests.get(testKey(test))?.links.includes(locatorKey([link]));
  }
  /**
   * The test's own sighting if there is one. A test that was renamed or moved borrows from tests that used the same
   * locator on the same page, as long as those agree on what it was.
   */
  recall(test, chain, call) {
    const closeness = /* @__PURE__ */ __name(({ use }) => use.method === call.method ? 1 + Number(use.ordinal === call.ordinal) : 0, "closeness");
    const all = (this.#byLocator.get(locatorKey(chain)) ?? []).toSorted((a, b) => closeness(b) - closeness(a));
    const onPage2 = all.filter(({ fingerprint }) => anyId(fingerprint.url) === anyId(pathOf(call.pageUrl)));
    const isOwn = /* @__PURE__ */ __name((one) => testKey(one.test) === testKey(test), "isOwn");
    const own = onPage2.find(isOwn) ?? all.find(isOwn);
    if (own) return this.#sightingOf(own, closeness(own) === 2);
    const circles = [
      onPage2.filter((one) => one.test.file === test.file && one.test.project === test.project),
      onPage2.filter((one) => one.test.project === test.project),
      onPage2
    ];
    const [first, ...others] = circles.find((circle) => circle.length) ?? [];
    return first && others.every((one) => agree(one, first)) ? this.#sightingOf(first, false) : void 0;
  }
  /** What a step does depends on all that the test did before it, so only the very same call has an effect to compare. */
  #sightingOf(entry, isExact) {
    const { use, fingerprint, names } = entry;
    const { effect: recalled2, background = [], code } = use;
    const sighting = { fingerprint, names, code, isExact, waitedMs: isExact ? use.waitedMs : void 0 };
    if (!recalled2 || !isExact) return sighting;
    const sequel = sequelOf(entry);
    const goesOnOtherwise = /* @__PURE__ */ __name((other) => {
      const theirs = sequel?.isInside ? sequelOf(other) : void 0;
      return !!theirs?.isInside && !!contradiction({ recalled: sequel.recalled, observed: theirs.recalled, background, isShared: false });
    }, "goesOnOtherwise");
    const isShared = (this.#stepsByPage.get(anyId(fingerprint.url)) ?? []).some(
      (other) => other.use.method === use.method && !agree(other, entry) && matchOf(recalled2, other.use.effect, background) && !goesOnOtherwise(other)
    );
    return { ...sighting, effect: { recalled: recalled2, background, isShared, sequel } };
  }
};

// src/heal/recall/replay.ts
import path4 from "node:path";
import { stripVTControlCharacters } from "node:util";

// src/runner/earlier-packages.ts
import fs3 from "node:fs";
import path3 from "node:path";
var PLAYWRIGHT_PACKAGES = ["@playwright/test", "playwright", "playwright-core"];
function installsFor({ root, directory }, commit, copy) {
  const patterns = LOCKFILES.map((name) => `:(glob)**/${name}`);
  const changed = (git(root, ["diff", "--name-only", "--no-renames", "-z", commit, "--", ...patterns]) ?? "").split("\0").filter(Boolean).map((file) => path3.join(root, path3.dirname(file)));
  const has = /* @__PURE__ */ __name((name) => (folder) => fs3.existsSync(path3.join(folder, name)), "has");
  const mapped = foldersUp(directory).filter((folder) => folder.startsWith(root) && has(".pnp.cjs")(folder));
  const folders = [...changed.filter(has("node_modules")), ...changed.filter(has(".pnp.cjs")), ...mapped];
  return [...new Set(folders.map((folder) => path3.relative(root, folder) || "."))].filter((folder) => fs3.existsSync(path3.join(copy, folder, "package.json"))).sort((a, b) => a.length - b.length).map((folder) => ({ folder, command: frozenInstallIn(path3.join(copy, folder)) }));
}
__name(installsFor, "installsFor");
function lendPlaywright({ root, directory }, copy) {
  const versionAt = /* @__PURE__ */ __name((folder) => {
    const manifest = path3.join(folder, "package.json");
    return fs3.existsSync(manifest) ? /"version"\s*:\s*"(.+?)"/.exec(fs3.readFileSync(manifest, "utf8"))?.[1] : void 0;
  }, "versionAt");
  const folders = foldersUp(directory).filter((folder) => folder.startsWith(root));
  for (const name of PLAYWRIGHT_PACKAGES) {
    const today = folders.map((folder) => path3.join(folder, "node_modules", name)).find(versionAt);
    const then = folders.map((folder) => path3.join(copy, path3.relative(root, folder), "node_modules", name)).find(versionAt);
    if (!today || !then || versionAt(today) === versionAt(then)) continue;
    if (!fs3.realpathSync(path3.dirname(then)).startsWith(copy + path3.sep)) continue;
    fs3.rmSync(then, { recursive: true });
    fs3.symlinkSync(fs3.realpathSync(today), then, "junction");
  }
}
__name(lendPlaywright, "lendPlaywright");

// src/heal/recall/replay.ts
var CannotReplay = class extends Error {
  static {
    __name(this, "CannotReplay");
  }
};
var UNATTENDED = { COREPACK_ENABLE_DOWNLOAD_PROMPT: "0", HUSKY: "0", PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD: "1" };
var SET_BASE_SETUP = "Set baseSetup in .github/restitch.yml to the command that prepares that commit's app.";
async function prepare(replaying, commit, copy) {
  const {
    suite: { repository, settings },
    runs: { budget, progress },
    redactor
  } = replaying;
  async function run(command, folder, env) {
    const options = { cwd: path4.join(copy, folder), env, shell: true, signal: budget.signal };
    const { code, output } = await runProcess(command, [], options);
    return code === 0 ? void 0 : oneLine(redactor.text(stripVTControlCharacters(output))).slice(-400);
  }
  __name(run, "run");
  copyEnvFiles(repository, copy);
  if (settings.baseSetup) {
    progress.info(`Running baseSetup: ${settings.baseSetup}`);
    const trouble = await run(settings.baseSetup, ".");
    if (trouble !== void 0) throw new CannotReplay(`baseSetup failed: ${trouble}`);
  } else {
    for (const { folder, command } of installsFor(repository, commit, copy)) {
      const where = folder === "." ? "" : ` in ${folder}`;
      if (!command) throw new CannotReplay(`it has no lockfile${where}. ${SET_BASE_SETUP}`);
      progress.info(`Installing that commit's packages${where}: ${command}`);
      const trouble = await run(command, folder, { ...UNATTENDED, NODE_ENV: void 0 });
      if (trouble !== void 0) throw new CannotReplay(`\`${command}\` failed${where}: ${trouble} ${SET_BASE_SETUP}`);
    }
    lendPlaywright(repository, copy);
  }
  linkPackages(repository.root, copy);
}
__name(prepare, "prepare");
async function recordIn(replaying, session, subjects, copy, commit) {
  const [listing, servers] = await Promise.all([
    session.list(subjects.map(({ file }) => file)),
    // A server that is up already runs today's app.
    session.startServers({ reuse: false })
  ]);
  if (!servers?.servers.length)
    throw new CannotReplay("the config has no webServer, so Restitch cannot start that commit's app.");
  const ids = new Set(subjects.map(({ listed }) => listed.id));
  const known = new Set(listing.tests.map(({ id }) => id));
  const renamedIn = new Set(subjects.filter(({ listed }) => !known.has(listed.id)).map(({ file }) => file));
  const wanted = listing.tests.filter(
    ({ id, file }) => ids.has(id) || renamedIn.has(relativeTo(copy, file)) && !replaying.suite.subjects.has(id)
  );
  if (!wanted.length) throw new CannotReplay(listing.errors[0] ?? "none of the failed tests exists there.");
  const recorder = new Recorder(replaying.redactor, new AppCode(copy, new SourceProject(diskTree(copy))));
  const tests = withPredecessors(wanted, listing.tests);
  const result = await replaying.runs.run(
    { purpose: "base", causeIds: [] },
    { tests, observer: replaying.pictures.around(recorder.observer, subjects) },
    session
  );
  if (!result) throw new CannotReplay("the budget ran out.");
  const baseline = recorder.baselineOf(result.tests, (file) => relativeTo(copy, file), commit);
  if (!baseline.tests.length) {
    const [error] = [...result.errors, ...result.tests.flatMap(({ attempts }) => attempts.at(-1)?.error ?? [])];
    const first = error ? ` The first error: ${replaying.redactor.text(error).split("\n")[0]}` : "";
    throw new CannotReplay(`${plural(tests.length, "test")} ran there, and none passed.${first}`);
  }
  return baseline;
}
__name(recordIn, "recordIn");
async function replayBase(replaying, ref, subjects) {
  const {
    suite: { repository, settings },
    runs: { session, budget }
  } = replaying;
  const commit = resolveCommit(repository.root, ref);
  const copy = commit && copyCommit(repository.root, commit);
  if (!copy) return { problem: "this checkout does not have that commit. In a shallow clone, fetch it first." };
  const there = /* @__PURE__ */ __name((file) => path4.join(copy.path, path4.relative(repository.root, file)), "there");
  let base;
  try {
    await prepare(replaying, commit, copy.path);
    const { directory, configFile } = session.project;
    const project = findPlaywright(there(directory), configFile && there(configFile));
    base = new PlaywrightSession(project, {
      args: session.args,
      privateSelectors: settings.redact.selectors,
      redactor: replaying.redactor,
      signal: budget.signal
    });
    return await recordIn(replaying, base, subjects, copy.path, commit);
  } catch (error) {
    if (error instanceof CannotReplay) return { problem: replaying.redactor.text(error.message) };
    if (!(error instanceof SetupError)) throw error;
    const isBusy = /already used/.test(error.reason);
    return {
      problem: isBusy ? "the app is running already, and that is today's version. Stop it, or use a baseline." : `${replaying.redactor.text(describeError(error)).replaceAll("\n", " ")}${settings.baseSetup ? "" : ` ${SET_BASE_SETUP}`}`
    };
  } finally {
    await base?.close();
    copy.remove();
  }
}
__name(replayBase, "replayBase");

// src/heal/recall/recall.ts
var WITHOUT = "Only the locators' own words and the app's code could be used. Run `restitch record` on a green commit to heal more.";
var NO_DIFF = "This clone is too shallow to show the app's diff: fetch two commits (`fetch-depth: 2`).";
function namesSince({ suite: { repository, source } }, green, env) {
  const code = new AppCode(repository.root, source);
  const known = green && resolveCommit(repository.root, green);
  const commit = known || guessBase(repository.root, env, code.holds);
  if (!commit) return new AppNames(code);
  const diff = diffSince(repository.root, commit);
  const [renames, hunks] = [renamesInDiff(diff, code.holds), hunksIn(diff, code.holds)];
  return new AppNames(code, { census: code.censusAt(commit), isGuess: !known, renames, hunks });
}
__name(namesSince, "namesSince");
async function recall(replaying, subjects, recorded, { base, env }) {
  const { progress } = replaying.runs;
  const baselines = [...recorded];
  const details = [];
  let memory = new Memory(baselines);
  const [newest] = recorded;
  if (newest)
    details.push(`A baseline of ${plural(memory.size, "test")}, recorded on ${newest.createdAt.slice(0, 10)}.`);
  const unknown = subjects.filter((subject) => !memory.knows(nameOf(subject)));
  if (base && unknown.length) {
    progress.step(`Replaying ${plural(unknown.length, "test")} at ${base}`);
    const replayed = await replayBase(replaying, base, unknown);
    if ("problem" in replayed) {
      details.push(`Could not replay ${base}: ${replayed.problem}`);
      progress.warn(details.at(-1));
    } else {
      details.push(`${plural(replayed.tests.length, "test")} passed in a replay at ${replayed.commit?.slice(0, 7)}.`);
      baselines.push(replayed);
      memory = new Memory(baselines);
    }
  }
  const names = namesSince(replaying, base ?? newest?.commit, env);
  const told = baselines.length ? { source: newest ? "baseline" : "base", detail: details.join(" ") } : { source: "none", detail: [details[0] ?? "There was no baseline.", WITHOUT].join(" ") };
  if (!names.hasBase && isShallow(replaying.suite.repository.root)) told.detail += ` ${NO_DIFF}`;
  return { memory, names, told };
}
__name(recall, "recall");

// src/heal/format.ts
import fs4 from "node:fs";
import path5 from "node:path";
var FORMAT_SCRIPT = `
const [job, result] = process.argv.slice(1), fs = require('node:fs');
Promise.all(JSON.parse(fs.readFileSync(job, 'utf8')).map(async ({ file, text }) => {
  const prettier = require('node:module').createRequire(file)('prettier');
  if ((await prettier.getFileInfo(file, { ignorePath: '.prettierignore' })).ignored) return null;
  return prettier.format(text, { ...(await prettier.resolveConfig(file, { editorconfig: true })), filepath: file });
}).map((formatted) => formatted.catch(() => null))).then((texts) => fs.writeFileSync(result, JSON.stringify(texts)));`;
function usesPrettier({ source, repository }) {
  const manifests = [
    "package.json",
    path5.posix.join(path5.relative(repository.root, repository.directory).replaceAll(path5.sep, "/"), "package.json")
  ];
  return manifests.some((file) => source.tree.read(file)?.includes('"prettier"'));
}
__name(usesPrettier, "usesPrettier");
async function runPrettier({ repository }, signal, texts) {
  const scratch = createTempDirectory();
  const [job, result] = [path5.join(scratch.path, "job.json"), path5.join(scratch.path, "result.json")];
  fs4.writeFileSync(
    job,
    JSON.stringify(texts.map(({ file, text }) => ({ file: path5.join(repository.root, file), text })))
  );
  await runProcess(nodeCommand(), ["--input-type=commonjs", "-e", FORMAT_SCRIPT, job, result], {
    cwd: repository.root,
    signal
  });
  const formatted = fs4.existsSync(result) ? external_exports.array(external_exports.string().nullable()).parse(JSON.parse(fs4.readFileSync(result, "utf8"))) : [];
  scratch.remove();
  return formatted;
}
__name(runPrettier, "runPrettier");
function editBetween({ file, before, after }) {
  const parts = diffLines(before, after);
  const common = /* @__PURE__ */ __name((part) => part && !part.added && !part.removed ? part.value.length : 0, "common");
  const [head, tail] = [common(parts[0]), common(parts.at(-1))];
  return { file, start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}
__name(editBetween, "editBetween");
async function formatEdits(project, book, signal) {
  if (!usesPrettier(project)) return;
  const read = /* @__PURE__ */ __name((file) => project.source.tree.read(file) ?? "", "read");
  const jobs = book.repaired.map(spellingOf).flatMap((spelling) => {
    const [change, ...more] = changesOf(spelling.edits, read);
    return change && !more.length ? [{ spelling, change }] : [];
  });
  const formatted = await runPrettier(
    project,
    signal,
    jobs.flatMap(({ change: { file, before, after } }) => [
      { file, text: before },
      { file, text: after }
    ])
  );
  for (const [index, { spelling, change }] of jobs.entries()) {
    const [before, after] = formatted.slice(2 * index);
    if (before !== change.before || !after || after === change.after) continue;
    const edit = editBetween({ ...change, after });
    const others = book.repaired.flatMap(editsOf).filter((other) => !spelling.edits.includes(other));
    const isSafe = !others.some((other) => overlaps(edit, other)) && checkChanges(project.source, [{ ...change, after }]).verdict === spelling.integrity.verdict;
    if (isSafe) spelling.edits = [edit];
  }
}
__name(formatEdits, "formatEdits");

// src/heal/probe/effect-trials.ts
var isRelabelled = /* @__PURE__ */ __name(({ repair }) => !!repair?.rules.some(({ id }) => id === "no-effect"), "isRelabelled");
function refusalFor(causes, detail) {
  const evidence = causes.find(isRepaired)?.repair.heard?.evidence;
  const nominee = evidence ? `, ${evidence.view.describe(evidence.targets[0])},` : "";
  return {
    reason: `The closest thing${nominee} was refused: ${detail}.`,
    accuses: !evidence || !new Hearing(evidence).mayBeElsewhere,
    rules: [{ id: otherEffect.id, says: "veto", detail }]
  };
}
__name(refusalFor, "refusalFor");
var EffectTrials = class {
  static {
    __name(this, "EffectTrials");
  }
  #inquiry;
  #stories;
  #steps;
  #trials = [];
  #refused = /* @__PURE__ */ new Map();
  constructor(inquiry, stories) {
    this.#inquiry = inquiry;
    this.#stories = stories;
    this.#steps = new TrialSteps(inquiry);
  }
  /** Why this test must not go on: one of its clicks was refused. */
  refusalIn({ test }) {
    return this.#refused.get(test.id);
  }
  /** How to watch a call that goes ahead, through the edits of `causes` if there are any. */
  async watch(use, page, causes) {
    if (use.kind !== "action") {
      const isOnTrial = this.#trials.some((trial) => trial.use.test.id === use.test.id && trial.causes.length > 0);
      return isOnTrial ? { after: /* @__PURE__ */ __name(() => this.#steps.look(use, page), "after") } : {};
    }
    const relabelled = this.#trials.findLast(
      (trial) => trial.use.test.id === use.test.id && trial.causes.some(isRelabelled)
    );
    const tried = causes.length ? causes : relabelled?.causes ?? [];
    const effect = recallFor(this.#inquiry, use, use.chain)?.effect;
    const onHeld = /* @__PURE__ */ __name((request) => this.#refuse(use, tried, refusalFor(tried, heldBack(request))), "onHeld");
    const { step, reaction } = await this.#steps.begin(use, page, tried.length ? { old: use, onHeld } : void 0);
    this.#trials.push({ use, causes, effect, step, onEvent: reaction.onEvent });
    return reaction;
  }
  /** The latest action of this call's test. */
  lastOf({ test }) {
    return this.#trials.findLast(({ use }) => use.test.id === test.id);
  }
  /** Call it when the run has ended. */
  conclude() {
    for (const trial of this.#trials) this.#conclude(trial);
    this.#trials = [];
    this.#steps = new TrialSteps(this.#inquiry);
    this.#refused.clear();
  }
  #conclude({ use, causes, effect, step }) {
    const tried = effect && { ...withObserved(effect, step), sequel: this.#sequelOf(use, effect) };
    const other = tried && contradiction(tried);
    if (other && causes.length) return this.#refuse(use, causes, refusalFor(causes, other));
    const changed = other ?? (tried && lostEffect(tried));
    const doubt = { id: effectChanged.id, says: "doubt", detail: `at ${use.printed}, ${changed}` };
    for (const cause of changed ? this.#stories.of(use.test.id).causes : [])
      if (cause.repair?.heard?.use !== use) demote(cause, doubt);
    for (const { repair } of causes.filter(isRepaired)) {
      if (repair.heard?.use !== use) continue;
      const judgement = tried && askJudge(use, { ...repair.heard.evidence, effect: tried });
      if (judgement && !isFavourable(judgement)) return this.#refuse(use, causes, refusalOf(judgement));
      if (judgement) Object.assign(repair, groundsOf(judgement, repair.healer));
      const gap = effect ? step.unguardedBy && `the page uses ${step.unguardedBy}` : "nothing recalls what the step sends";
      if (gap) repair.caveat = `The trial of this step could not be guarded: ${gap}.`;
    }
  }
  /** Memory hands out one object for each recorded step, so the trial of that step holds the very same. */
  #sequelOf({ test }, { sequel }) {
    if (!sequel) return void 0;
    const next = this.#trials.find(
      ({ use, effect }) => use.test.id === test.id && effect?.recalled === sequel.recalled
    );
    return { ...sequel, observed: next?.step.effect };
  }
  #refuse(use, causes, { reason, rules, accuses }) {
    if (this.#refused.has(use.test.id)) return;
    const verdict = { kind: accuses ? "app-bug" : "no-fix", evidence: `${use.printed}: ${reason}` };
    const story = this.#stories.conclude(use.test.id, verdict);
    for (const cause of causes) {
      withdraw(cause, { reason, rules });
      story.refusedAt.add(cause);
    }
    this.#refused.set(use.test.id, verdict);
  }
};

// src/heal/probe/foresight.ts
var WHOLE_NAMES = /^(class|id|testId)$/;
async function isRenamed(inquiry, use, page) {
  const names = namesOf(tokensOf(use.chain)).filter(({ kind }) => WHOLE_NAMES.test(kind));
  if (!names.length) return false;
  const { lost } = await inquiry.names.describe(
    { lost: names, newKinds: [] },
    page,
    recallFor(inquiry, use, use.chain)
  );
  return lost.some((name) => fateOf(name) === "gone" && !name.scripts.now);
}
__name(isRenamed, "isRenamed");
function asRenamed({ names }, chain) {
  const rename = /* @__PURE__ */ __name((name) => names.renames.get(name)?.to ?? name, "rename");
  return chain.map(
    (link) => typeof link.value === "string" && /^(locator|getByTestId)$/.test(link.method) ? { ...link, value: link.value.replace(/[\w-]+/g, rename) } : link
  );
}
__name(asRenamed, "asRenamed");
function foresightOf(inquiry, { use, page }, known, repairs) {
  const standIn = translate(use.chain, repairs, "to-new");
  let renamed;
  return {
    ...known,
    usualWaitMs: recallFor(inquiry, use, use.chain)?.waitedMs,
    isRenamed: /* @__PURE__ */ __name(() => renamed ??= isRenamed(inquiry, use, page), "isRenamed"),
    hasSuccessor: /* @__PURE__ */ __name(async () => isUsable(use, await page.count(asRenamed(inquiry, use.chain)).catch(() => 0)), "hasSuccessor"),
    hasStandIn: /* @__PURE__ */ __name(async () => standIn.causes.length > 0 && isUsable(use, await page.count(standIn.chain)), "hasStandIn")
  };
}
__name(foresightOf, "foresightOf");

// src/heal/probe/interactions.ts
var WAITS_FOR_THE_PAGE = /toHave(URL|Title)|waitFor(URL|Response|Request|Event|Navigation)/;
var PLAIN_CHECK = /expect\((received|value)\)/;
var Interactions = class {
  static {
    __name(this, "Interactions");
  }
  #suite;
  #stories;
  #steps;
  #stop;
  constructor(suite, stories, steps, stop) {
    this.#suite = suite;
    this.#stories = stories;
    this.#steps = steps;
    this.#stop = stop;
  }
  /** How the call goes on. */
  take(stepped) {
    return "refusal" in stepped ? this.#stop(stepped) : { substitute: stepped.chain, ...stepped.reaction };
  }
  /** The failed run did not come this far, or failed on a plain value that this call may have read. */
  mayBeBlamed({ test, kind }) {
    const { error = "", blockedBy } = this.#suite.subjects.get(test.id)?.reported ?? {};
    const isRead = kind === "read" || kind === "query";
    return this.#stories.of(test.id).causes.size > 0 || !!blockedBy || isRead && PLAIN_CHECK.test(error);
  }
  /** How the test stops, if the action before this call brought up a dialog that cannot be answered. */
  async beforeCall(use, page, isBlamed) {
    const { dialogs } = this.#steps;
    if (isBlamed && use.kind !== "action" && dialogs.mayBeAsked(use)) await calm(page);
    const stepped = await dialogs.confirm(use, page, isBlamed || this.mayBeBlamed(use));
    return stepped && "refusal" in stepped ? this.#stop(stepped) : void 0;
  }
  /** With a reaction that does not fail, a dialog has gone and the locator deserves another look. */
  async atDeadLocator(use, page) {
    const { dialogs } = this.#steps;
    const stepped = await dialogs.confirm(use, page, true) ?? (this.#hasRoom(use) ? await dialogs.dismissModal(use, page) : void 0);
    return stepped && this.take(stepped);
  }
  /** The call has its match, by `reaction` if there is one. That may still be hidden or covered. */
  async atMatch(use, page, isBlamed, reaction = {}) {
    const isOver = reaction.fail || reaction.sabotage || this.#stories.of(use.test.id).dead.has(use.printed);
    if (isOver || !this.#hasRoom(use)) return reaction;
    const chain = reaction.substitute ?? use.chain;
    const mayBeStuck = isBlamed || this.mayBeBlamed(use);
    const stepped = await this.#steps.dialogs.dismissBeforeTyping(use, page, chain) ?? (mayBeStuck ? await this.#steps.clearTheWay(use, page, chain, isBlamed) : void 0);
    return stepped ? this.atMatch(use, page, isBlamed, this.take(stepped)) : reaction;
  }
  /** A wait for an address, a response or a download does not pass through the hook, so the next call may never come. */
  async aroundAction(trial, page, reaction) {
    const { use } = trial;
    const { dialogs, trails } = this.#steps;
    await trails.follow(trial, page, reaction.substitute ?? use.chain);
    const answer = /* @__PURE__ */ __name(async () => {
      const { error = "" } = this.#suite.subjects.get(use.test.id)?.reported ?? {};
      if (WAITS_FOR_THE_PAGE.test(error)) await calm(page, () => !dialogs.awaitsEffect(use));
      return dialogs.confirm(use, page, false);
    }, "answer");
    const after = /* @__PURE__ */ __name(async (result) => {
      await reaction.after?.(result);
      const stepped = result.succeeded && dialogs.awaitsEffect(use) ? await answer().catch(() => void 0) : void 0;
      if (stepped && "refusal" in stepped) throw new Error(this.#stop(stepped).fail);
    }, "after");
    return { ...reaction, after };
  }
  #hasRoom(use) {
    return this.#steps.trails.causesAt(use).length < MAX_ADDED_STEPS;
  }
};

// src/heal/probe/page-verdict.ts
async function pageVerdict(page, { use, activity, remembered, isExpectedPage }) {
  const path6 = pathOf(use.pageUrl);
  if ((activity.status ?? 0) >= 500) return `The app answered ${path6} with status ${activity.status}.`;
  if (isExpectedPage) return void 0;
  if ((activity.status ?? 0) >= 400) return `The app answered ${path6} with status ${activity.status}.`;
  const { blank, asksForPassword } = await page.overview();
  if (blank) return `The page at ${path6} is blank.`;
  const isElsewhere = remembered ? remembered.url !== path6 : use.method !== "fill";
  if (asksForPassword && activity.redirectedFrom && isElsewhere) {
    return `The app sent the test from ${activity.redirectedFrom} to a sign-in page at ${path6}.`;
  }
  return void 0;
}
__name(pageVerdict, "pageVerdict");

// src/heal/probe/prober.ts
var OUTAGE = 3;
var Prober = class {
  static {
    __name(this, "Prober");
  }
  /** Aborts on an outage. */
  outage = new AbortController();
  /** How many locator uses the hook has reported. */
  uses = 0;
  #inquiry;
  #stories;
  #repairer;
  #interactions;
  #trials;
  /** One search at a time, so that a second test with the same cause finds the first one's repair. */
  #oneAtATime = pLimit(1);
  #visits = /* @__PURE__ */ new WeakMap();
  #used = /* @__PURE__ */ new Set();
  #brokenPages = 0;
  constructor(inquiry, stories, repairer) {
    this.#inquiry = inquiry;
    this.#stories = stories;
    this.#repairer = repairer;
    this.#interactions = new Interactions(
      inquiry.suite,
      stories,
      repairer.steps,
      (refused) => this.#refuse(refused.at, refused)
    );
    this.#trials = new EffectTrials(inquiry, stories);
  }
  /** Call it when a run has ended. */
  conclude() {
    this.#trials.conclude();
    this.#repairer.steps.trails.conclude();
  }
  observer = /* @__PURE__ */ __name(async (use, page) => {
    this.uses++;
    const refused = this.#trials.refusalIn(use);
    if (refused) return this.#stop(use, refused);
    const story = this.#stories.of(use.test.id);
    if (!this.#visits.has(story)) this.#visits.set(story, { pages: /* @__PURE__ */ new Set(), replaced: [] });
    const visit = this.#visits.get(story);
    const unanswered = await this.#interactions.beforeCall(use, page, this.#isBlamed(use, visit)).catch((error) => this.#giveUp(use, error));
    if (unanswered) return unanswered;
    const count = await page.count(use.chain).catch(() => void 0);
    if (count === void 0) return void 0;
    const takesNoMatch = use.kind === "absence" || use.kind === "query";
    if (takesNoMatch && count === 0) story.suspects.push(use);
    await this.#dropIfOriginalIsBack(use, page, visit);
    const reaction = await this.#react(use, page, count, visit).then((first) => this.#interactions.atMatch(use, page, this.#isBlamed(use, visit), first)).catch((error) => this.#giveUp(use, error));
    if (isUsable(use, count) && !reaction?.substitute) story.alive.set(use.printed, use.chain);
    const isDead = story.dead.has(use.printed);
    if (!reaction?.fail && !isDead && !takesNoMatch) {
      visit.pages.add(use.pageUrl);
      this.#brokenPages = 0;
    }
    await learnTyped(this.#inquiry.redactor, use, page, isDead ? void 0 : reaction?.substitute ?? use.chain);
    if (reaction?.fail) return reaction;
    const causes = [
      ...visit.replaced.find((one) => one.use === use)?.causes ?? [],
      ...new Set(this.#repairer.steps.trails.causesAt(use))
    ];
    story.lastLookedThrough = use.kind === "action" ? [] : causes;
    const watched = { ...reaction, ...await this.#trials.watch(use, page, causes) };
    return use.kind === "action" ? this.#interactions.aroundAction(this.#trials.lastOf(use), page, watched) : watched;
  }, "observer");
  /** The failed run says that this very locator found nothing, or something that it could not use. */
  #isBlamed(use, { replaced }) {
    const { error } = this.#inquiry.suite.subjects.get(use.test.id)?.reported ?? {};
    return error?.includes(use.printed) === true || replaced.some((one) => one.use.printed === use.printed);
  }
  #giveUp(use, error) {
    const evidence = `Restitch could not look at the page: ${messageOf(error).split("\n")[0]}`;
    return this.#stop(use, { kind: "no-fix", evidence });
  }
  async #react(use, page, count, visit) {
    if (use.kind === "absence") return void 0;
    if (use.kind === "query") {
      const isDead = count === 0 && (isKnownToBeDead(this.#inquiry, use) || await this.#wasReplaced(use, page, visit));
      const reaction = isDead ? await this.#atDeadLocator(use, page, visit) : void 0;
      return reaction?.substitute && reaction;
    }
    return isUsable(use, count) ? this.#atMisfit(use, page, visit) : this.#atDeadLocator(use, page, visit);
  }
  /** A late element makes its stand-in a wrong guess, however good it looked. */
  async #dropIfOriginalIsBack(use, page, visit) {
    for (const { use: earlier, chain, causes } of visit.replaced.slice(-3)) {
      if (earlier.pageUrl !== use.pageUrl || causes.some(({ matchesBefore }) => matchesBefore > 0)) continue;
      if (!isUsable(earlier, await page.count(earlier.chain).catch(() => 0)) || !await page.count(chain)) continue;
      const evidence = `${earlier.printed} matched again later in the test, so its element is slow rather than gone.`;
      for (const cause of causes) withdraw(cause, { reason: evidence });
      this.#stories.conclude(use.test.id, { kind: "slow", evidence });
    }
  }
  /** All that ails it is a link that this test has had replaced on this page. */
  async #wasReplaced(use, page, { replaced }) {
    if (use.kind !== "query" && replaced.some((one) => one.use.printed === use.printed)) return true;
    const known = replaced.flatMap((one) => one.use.pageUrl === use.pageUrl ? one.causes : []).filter(isRepaired);
    const { chain, causes } = translate(use.chain, known, "to-new");
    return causes.length > 0 && isUsable(use, await page.count(chain));
  }
  /** Only where the failed run says that this very locator found something that it could not use. */
  async #atMisfit(use, page, visit) {
    const mayHaveFailed = this.#isBlamed(use, visit) || !!use.picked && this.#interactions.mayBeBlamed(use);
    const isAllowed = isAllowedOrigin(use.pageUrl, this.#inquiry.suite.settings.allowedOrigins);
    const moved = mayHaveFailed && await movedColumn(this.#inquiry, use, page);
    if (moved) {
      const shifted = isAllowed && await this.#oneAtATime(() => this.#repairer.refit(use, page, moved));
      if (shifted) return this.#follow(use, visit, shifted);
      this.#stories.conclude(use.test.id, movedVerdict(use, moved));
    }
    if (!mayHaveFailed || !isAllowed || !await isMisfit(use, page, use.chain)) return void 0;
    await page.stopClock();
    const { alive } = await settle(use, page, TIMED_OUT, async () => !await isMisfit(use, page, use.chain));
    const repaired = alive ? void 0 : await this.#oneAtATime(() => this.#repairer.refit(use, page));
    return repaired && this.#follow(use, visit, repaired);
  }
  async #atDeadLocator(use, page, visit) {
    const { suite, redactor } = this.#inquiry;
    const story = this.#stories.of(use.test.id);
    if (story.dead.has(use.printed)) return { fail: `Restitch found no repair for ${use.printed}.` };
    if (use.chain.some(({ method }) => method === "or")) return void 0;
    await page.stopClock();
    const reported = suite.subjects.get(use.test.id)?.reported;
    const hasTimedOut = use.kind === "query" || reported?.locators.includes(use.printed) || use.kind === "read" && reported?.category !== "broken-locator" && !visit.replaced.length;
    const known = { hasTimedOut: hasTimedOut === true, wasReplaced: await this.#wasReplaced(use, page, visit) };
    const foresight = foresightOf(this.#inquiry, { use, page }, known, [...this.#used].filter(isRepaired));
    const settled = await settle(use, page, foresight);
    if (settled.alive) {
      story.alive.set(use.printed, use.chain);
      const evidence = `${use.printed} appeared after ${(settled.waitedMs / 1e3).toFixed(1)} s, later than the test waits.`;
      if (use.timeout && settled.waitedMs > use.timeout)
        this.#stories.conclude(use.test.id, { kind: "slow", evidence });
      return void 0;
    }
    if (!isAllowedOrigin(use.pageUrl, suite.settings.allowedOrigins)) {
      return this.#stop(use, {
        kind: "not-allowed",
        evidence: `${use.printed} is dead on a page that Restitch may not click on.`,
        nextStep: howToAllow(use.pageUrl)
      });
    }
    const trouble = await pageVerdict(page, {
      use,
      activity: settled.activity,
      remembered: recallFor(this.#inquiry, use, use.chain)?.fingerprint,
      isExpectedPage: visit.pages.has(use.pageUrl)
    });
    if (trouble) {
      if (++this.#brokenPages >= OUTAGE) this.outage.abort(trouble);
      return this.#stop(use, { kind: "app-error", evidence: trouble });
    }
    await learnCookies(redactor, page);
    const answered = await this.#interactions.atDeadLocator(use, page);
    if (answered) return answered.fail ? answered : this.#react(use, page, await page.count(use.chain), visit);
    return this.#follow(use, visit, await this.#oneAtATime(() => this.#repairer.repair(use, page)), settled);
  }
  #follow(use, visit, repaired, settled) {
    if ("stepped" in repaired) return this.#interactions.take(repaired.stepped);
    if ("refusal" in repaired) return this.#refuse(use, repaired, settled);
    visit.replaced.push({ use, ...repaired });
    for (const cause of repaired.causes) {
      this.#stories.of(use.test.id).causes.add(cause);
      this.#used.add(cause);
    }
    return { substitute: repaired.chain };
  }
  #refuse(use, { refusal: { accuses, reason, nextStep }, causes }, settled) {
    const story = this.#stories.of(use.test.id);
    for (const cause of causes) {
      story.causes.add(cause);
      story.refusedAt.add(cause);
    }
    const [failedRequest] = settled?.activity.serverErrors ?? [];
    const verdict = failedRequest ? { kind: "app-error", evidence: `${use.printed} is missing, after the app answered ${failedRequest}.` } : { kind: accuses ? "app-bug" : "no-fix", evidence: `${use.printed}: ${reason}`, nextStep };
    const stopped = this.#stop(use, verdict);
    return !settled || settled.isStill || use.timeout && settled.waitedMs >= use.timeout ? stopped : { timeout: use.timeout && use.timeout - settled.waitedMs, expectFailure: stopped.expectFailure };
  }
  #stop(use, verdict) {
    this.#stories.conclude(use.test.id, verdict).dead.add(use.printed);
    const { listing, subjects } = this.#inquiry.suite;
    const listed = subjects.get(use.test.id)?.listed;
    return {
      fail: `Restitch stopped here. ${verdict.evidence}`,
      expectFailure: !!listed && !hasDependants(listed, listing)
    };
  }
};

// src/source/negative-sites.ts
var t = __toESM(require_lib(), 1);

// src/source/absence.ts
var absentIf = /* @__PURE__ */ __name((isAbsent) => isAbsent ? "absent" : "present", "absentIf");
var isEmptyList = /* @__PURE__ */ __name((path6) => {
  const list = path6 && unwrap(path6);
  return list?.isArrayExpression() === true && !list.node.elements.length;
}, "isEmptyList");
function expectationsOf(project, use) {
  if (use.kind === "action" || use.kind === "expectation") return ["present"];
  if (use.kind === "wait") {
    const states = use.state ? possibleValues(project, use.state) : ["visible"];
    return states.map((state) => absentIf(state === "hidden" || state === "detached"));
  }
  if (use.kind !== "assertion") return [];
  const { assertion, read } = use;
  const holds2 = read ? readHoldsOnNothing(project, assertion, read) : holdsOnNothing(project, assertion);
  return holds2 ? holds2.map((each) => absentIf(each !== assertion.negated)) : ["present"];
}
__name(expectationsOf, "expectationsOf");
function holdsOnNothing(project, { matcher, args: [first] }) {
  const property = matcherNamed(matcher)?.property;
  if (property === "absence" || isEmptyList(first)) return [true];
  if (property === "count") return equalTo(project, first, 0);
  if (property !== "presence") return void 0;
  const flag = propertyValue(first, "visible") ?? propertyValue(first, "attached");
  return flag ? equalTo(project, flag, false) : [false];
}
__name(holdsOnNothing, "holdsOnNothing");
function readHoldsOnNothing(project, { matcher, args: [first] }, { method }) {
  const { kind, property, list } = callNamed(method) ?? {};
  if (kind !== "probe") return void 0;
  const isList = list === true && property !== "count";
  const answer = property === "count" ? 0 : property === "presence" ? false : property === "absence" || null;
  if (matcher === "toHaveLength") return equalTo(project, first, 0);
  if (isList) return [isEmptyList(first)];
  if (matcher === "toBeTruthy" || matcher === "toBeFalsy") return [Boolean(answer) === (matcher === "toBeTruthy")];
  if (matcher === "toBeNull") return [answer === null];
  if (/^to(Be|Equal|StrictEqual)$/.test(matcher))
    return first?.isNullLiteral() ? [answer === null] : equalTo(project, first, answer);
  return [matcher.startsWith("toBeLessThan")];
}
__name(readHoldsOnNothing, "readHoldsOnNothing");
function equalTo(project, path6, wanted) {
  const values = path6 ? possibleValues(project, path6) : [];
  return values.length ? values.map((value) => value === wanted) : [false];
}
__name(equalTo, "equalTo");

// src/source/negative-sites.ts
var MAX_JOINS = 30;
var plain = /* @__PURE__ */ __name((text) => text.replaceAll("\\", "").toLowerCase(), "plain");
function negativeSites(project, files, mentions) {
  const allowance = newAllowance();
  const holds2 = /* @__PURE__ */ __name((text) => plain(text).includes(plain(mentions)), "holds");
  const found = /* @__PURE__ */ new Map();
  const built = (mentions ? files : []).filter((file) => holds2(project.tree.read(file) ?? "")).flatMap((file) => literalsIn2(project, file, holds2)).map((literal) => linksMadeOf(project, literal, allowance));
  if (allowance.steps < 0 || !built.every((links) => links !== void 0)) return void 0;
  for (const { link, frames, purposes } of built.flat()) {
    const located = findLocatorSite(project, link, frames);
    const site = "unresolved" in located ? void 0 : located;
    const { file, line } = site ?? frames[0];
    const key = JSON.stringify([file, site?.start ?? line, link]);
    const entry = found.get(key) ?? { link, site, file, line, isAlsoPositive: false, isNegative: false };
    const expected = purposes.flatMap((purpose) => expectationsOf(project, purpose));
    entry.isNegative ||= expected.includes("absent");
    entry.isAlsoPositive ||= expected.includes("present");
    found.set(key, entry);
  }
  return [...found.values()].flatMap(({ isNegative, ...entry }) => isNegative ? [entry] : []);
}
__name(negativeSites, "negativeSites");
function literalsIn2(project, file, holds2) {
  const literals = [];
  const note = /* @__PURE__ */ __name((path6, ...texts) => {
    if (texts.some(holds2)) literals.push(path6);
  }, "note");
  project.module(file)?.program.traverse({
    StringLiteral: /* @__PURE__ */ __name((path6) => note(path6, path6.node.value), "StringLiteral"),
    RegExpLiteral: /* @__PURE__ */ __name((path6) => note(path6, path6.node.pattern), "RegExpLiteral"),
    TemplateLiteral: /* @__PURE__ */ __name((path6) => note(path6, ...path6.node.quasis.map(({ value }) => value.raw)), "TemplateLiteral")
  });
  return literals;
}
__name(literalsIn2, "literalsIn");
function joinedAt(project, { path: path6, keys }, value) {
  const parent = path6.parentPath;
  const isSum = t.isBinaryExpression(parent.node, { operator: "+" });
  if (keys.length || !(isSum || isText(parent))) return void 0;
  const parts = isSum ? ["left", "right"].map((side) => ({ hole: child(parent, side) })) : partsOf(parent);
  const texts = parts.map((part) => {
    if (!("hole" in part)) return part.text;
    const held = part.hole === path6 ? value : staticValue(project.values, part.hole);
    return typeof held === "object" ? "" : held;
  });
  return texts.join("");
}
__name(joinedAt, "joinedAt");
function linksMadeOf(project, literal, allowance) {
  const texts = [
    { from: literal, value: staticValue(project.values, literal) }
  ];
  const built = [];
  for (const { from, value, route } of texts) {
    for (const arrival of followValue(project, from, route, allowance)) {
      if (allowance.steps < 0 || texts.length > MAX_JOINS) return void 0;
      const joined = typeof value === "string" ? joinedAt(project, arrival, value) : void 0;
      if (joined === void 0) built.push(...linkAt(project, arrival, value));
      else texts.push({ from: arrival.path.parentPath, value: joined, route: arrival });
    }
  }
  return built;
}
__name(linksMadeOf, "linksMadeOf");
function linkAt(project, arrival, value) {
  const { path: path6, keys, calls } = arrival;
  const call = path6.listKey === "arguments" ? methodCall(path6.parentPath) : void 0;
  if (!call) return [];
  const frames = [call.call, ...calls.map((each) => each.call).reverse()].map(frameOf);
  const isFirst = path6.key === 0 && !keys.length;
  if (isFirst && SELECTOR_METHODS.has(call.method))
    return [{ link: { method: "locator", value }, frames, purposes: purposesOfCall(project, call, arrival) }];
  const option = keys.join(".");
  if (!builderCall(call.call) || !(isFirst || option === "name" || option === "hasText")) return [];
  const written = staticLink(project.values, call);
  const link = isFirst ? { ...written, value } : { ...written, options: { ...written.options, [option]: value } };
  return [{ link, frames, purposes: usesOfLocator(project, call.call, arrival) }];
}
__name(linkAt, "linkAt");
function frameOf(call) {
  const callee = unwrap(child(call, "callee"));
  const { line, column } = (isMember(callee) ? child(callee, "property") : callee).node.loc.start;
  return { file: moduleOf(call).file, line, column: column + 1 };
}
__name(frameOf, "frameOf");

// src/heal/unite.ts
var ownNames = /* @__PURE__ */ __name((links) => namesOf(tokensOf(links)).map(({ value }) => value), "ownNames");
function renameOf(cause) {
  const [before = [], after = []] = [cause.repair.from, spellingOf(cause).to].map(
    (one) => fillTemplate(one, /* @__PURE__ */ new Map())
  );
  const [old, now] = [ownNames(before), ownNames(after)];
  const [[from, ...lost], [to, ...gained]] = [
    old.filter((one) => !now.includes(one)),
    now.filter((one) => !old.includes(one))
  ];
  return from && to && !lost.length && !gained.length ? [from, to] : void 0;
}
__name(renameOf, "renameOf");
var keyOf2 = /* @__PURE__ */ __name((cause) => JSON.stringify([
  renameOf(cause) ?? [cause.repair.from, spellingOf(cause).to, cause.repair.scope],
  cause.repair.strength
]), "keyOf");
function echoOf(cause, link) {
  const bindings = matchTemplate(cause.repair.from, [link]);
  if (bindings) return fillTemplate(spellingOf(cause).to, bindings);
  const [from, to] = renameOf(cause) ?? [];
  if (!from || !to || !ownNames([link]).includes(from)) return void 0;
  const whole = new RegExp(`(?<![\\w-])${from.replace(/[^\w\s]/g, "\\$&")}(?![\\w-])`, "g");
  const rename = /* @__PURE__ */ __name((value) => typeof value === "string" ? value.replace(whole, () => to) : value, "rename");
  const options = link.options && Object.fromEntries(Object.entries(link.options).map(([name, one]) => [name, rename(one)]));
  return [{ ...link, value: rename(link.value), options }];
}
__name(echoOf, "echoOf");
function sitesOf({ source, subjects }, cause) {
  const [link] = fillTemplate(cause.repair.from, /* @__PURE__ */ new Map());
  const lost = cause.repair.heard?.evidence.change.lost ?? [];
  const isGone = lost.length > 0 && lost.every((name) => /^(gone|absent)$/.test(fateOf(name)));
  const specs = [...cause.testIds].flatMap((id) => subjects.get(id)?.file ?? []);
  const files = isGone ? testCodeFiles(source) : new Set(specs.flatMap((file) => [...source.importClosure(file)]));
  const mention = renameOf(cause)?.[0] ?? ownNames([link])[0] ?? (typeof link.value === "string" ? link.value : "");
  const isSame = /* @__PURE__ */ __name((other) => !!matchTemplate(cause.repair.from, [other]) || !!renameOf(cause) && ownNames([other]).some((name) => fold(name) === fold(mention)), "isSame");
  return mention ? negativeSites(source, [...files], mention)?.filter((site) => isSame(site.link)) : [];
}
__name(sitesOf, "sitesOf");
function addNegativeUses(suite, book, cause) {
  const sites = sitesOf(suite, cause);
  if (!sites) {
    const detail = "its old name is used in too many ways to find every check of its absence";
    return demote(cause, { id: "half-repair", says: "doubt", detail });
  }
  for (const { link, site, file, line } of sites) {
    const other = site && book.at(site);
    if (other === cause) cause.repair.hasNegativeUses = true;
    if (other?.repair) continue;
    const links = site && !other ? echoOf(cause, link) : void 0;
    const edits = links && site?.rewrite(links);
    const taken = book.repaired.flatMap(editsOf);
    if (!site || !links || !edits?.length || edits.some((edit) => taken.some((one) => overlaps(edit, one)))) {
      const detail = `${formatChain([link])} at ${file}:${line} checks for absence, and would go on passing whatever the app does`;
      demote(cause, { id: "half-repair", says: "doubt", detail });
      continue;
    }
    const parameters = parametersOf(link, site.parameters);
    cause.repair.echoes.push({
      place: site,
      from: templateOf([link], parameters),
      to: templateOf(links, parameters),
      edits
    });
    cause.repair.hasNegativeUses = true;
    book.alias(site, cause);
  }
}
__name(addNegativeUses, "addNegativeUses");
function uniteCauses(suite, { causes: book, stories }) {
  const leaders = /* @__PURE__ */ new Map();
  for (const cause of book.repaired.filter(({ repair }) => kindOf(repair).unites)) {
    const leader = leaders.get(keyOf2(cause));
    if (!leader) leaders.set(keyOf2(cause), cause);
    else {
      const { repair } = leader;
      const echoes = [...repair.echoes, ...formsOf(cause)];
      leader.repair = {
        ...repair,
        echoes,
        toolCalls: Math.max(repair.toolCalls, cause.repair.toolCalls),
        doubts: [...repair.doubts ?? [], ...cause.repair.doubts ?? []]
      };
      book.absorb(leader, cause);
      stories.replaceCause(cause, leader);
    }
  }
  for (const cause of leaders.values()) {
    cause.repair.spellings = [spellingOf(cause)];
    const isDead = cause.matchesBefore === 0 && spellingOf(cause).to.length > 0;
    if (isDead) addNegativeUses(suite, book, cause);
  }
}
__name(uniteCauses, "uniteCauses");

// src/heal/verify/challenge.ts
var TRIES = 2;
var TELLING = { action: 3, assertion: 3, read: 2, wait: 1, query: 1, absence: 0 };
function choose(causes, options) {
  const chosen = [];
  const offered = /* @__PURE__ */ __name((cause) => options.filter(({ passage }) => passage.causes.includes(cause)), "offered");
  for (const cause of causes.toSorted((a, b) => offered(a).length - offered(b).length)) {
    if (chosen.some(({ passage }) => passage.causes.includes(cause))) continue;
    const merit = /* @__PURE__ */ __name(({ trial, passage }) => 10 * TELLING[passage.kind] - 3 * chosen.filter((one) => one.trial === trial).length - trial.passages.length / 10, "merit");
    chosen.push(
      ...offered(cause).sort((a, b) => merit(b) - merit(a)).slice(0, 1)
    );
  }
  return chosen;
}
__name(choose, "choose");
var isNoteOnly = /* @__PURE__ */ __name(({ kind }, { repair }) => kind === "action" && repair.heard?.evidence.recall !== void 0, "isNoteOnly");
function challengeOf({ trial, passage }) {
  const [cause] = passage.causes;
  return {
    test: trial.subject.listed,
    picks: /* @__PURE__ */ __name((use) => use.kind === passage.kind && formatChain(use.chain) === passage.chain, "picks"),
    spoil: cause && kindOf(cause.repair).spoil(cause, passage),
    durationMs: trial.durationMs,
    slowestCallMs: trial.slowestCallMs,
    isNoteOnly: passage.causes.every((one) => isNoteOnly(passage, one))
  };
}
__name(challengeOf, "challengeOf");
async function challengeAbsences(listing, run, causes, trials) {
  const options = trials.filter(({ failure }) => !failure).flatMap((trial) => trial.absences.map((passage) => ({ trial, passage })));
  const chosen = choose(causes, options);
  const challenges = chosen.map(challengeOf);
  const results = await challengeTests(challenges, listing, run);
  for (const cause of causes) {
    const index = chosen.findIndex(({ passage }) => passage.causes.includes(cause));
    if (index < 0 ? !cause.repair.hasNegativeUses : results.get(challenges[index]) === "red") continue;
    setSignal(
      cause,
      "can-fail",
      false,
      "A test checks that this element is absent, and that check could not be shown to fail."
    );
  }
}
__name(challengeAbsences, "challengeAbsences");
async function challengeEdits({ listing }, progress, stage, applied, { witnesses, all }) {
  let options = witnesses.flatMap(
    (trial) => trial.passages.filter(({ kind }) => TELLING[kind] > 0).map((passage) => ({ trial, passage }))
  );
  const undecided = applied.filter(({ signals }) => !signals.has("can-fail"));
  if (undecided.length) progress.step(`Checking that the tests can still fail at ${plural(undecided.length, "edit")}`);
  for (const cause of undecided)
    setSignal(cause, "can-fail", false, "It could not be checked whether the test can still fail there.");
  const run = /* @__PURE__ */ __name((given) => stage.run("can-fail", applied, given), "run");
  for (let tries = 0; tries < TRIES; tries++) {
    const chosen = choose(
      undecided.filter(({ signals }) => !signals.get("can-fail")?.met),
      options
    );
    const challenges = chosen.map(challengeOf);
    const results = await challengeTests(challenges, listing, run);
    chosen.forEach(({ trial, passage }, index) => {
      const result = results.get(challenges[index]);
      const test = `"${trial.subject.listed.titlePath.at(-1)}"`;
      const spoilt = passage.kind === "action" ? "the action did nothing" : "the element was made wrong";
      for (const cause of passage.causes.filter(({ signals }) => !signals.get("can-fail")?.met)) {
        if (result === "red") setSignal(cause, "can-fail", true, `${test} went red when ${spoilt}.`);
        const unchecked = `${UNCHECKED_STEP}: ${test} stayed green when ${spoilt}.`;
        if (result === "survived") setSignal(cause, "can-fail", isNoteOnly(passage, cause), unchecked);
      }
    });
    options = options.filter(
      ({ trial, passage }) => !chosen.some((one) => one.trial === trial && one.passage.chain === passage.chain)
    );
  }
  await challengeAbsences(
    listing,
    run,
    undecided.filter(({ signals }) => signals.get("can-fail")?.met),
    all
  );
}
__name(challengeEdits, "challengeEdits");

// src/heal/verify/plan.ts
var GUARDED = /^(assertion-mismatch|not-actionable|app-error|flaky)$/;
var goThrough = /* @__PURE__ */ __name((chains, edits) => chains.some((chain) => translate(chain, edits, "to-new").causes.length > 0), "goThrough");
function mayWitness({ isProbed, passedProbe, causes, suspects }, cause) {
  return !isProbed || causes.has(cause) && (passedProbe || suspects.length > 0) || goThrough(
    suspects.map(({ chain }) => chain),
    [cause]
  );
}
__name(mayWitness, "mayWitness");
function needsTrial({ reported }, story, edits, inPlace) {
  if (story.healedBy) return false;
  if (!story.isProbed) return !story.verdict && (reported.category === "broken-locator" || !!reported.blockedBy);
  if (edits.some((cause) => story.refusedAt.has(cause))) return true;
  const isMended = story.passedProbe && (story.causes.size > 0 || reported.blockedBy !== void 0);
  return [...story.causes].every((cause) => inPlace.has(cause)) && (isMended || goThrough(
    story.suspects.map(({ chain }) => chain),
    edits
  ));
}
__name(needsTrial, "needsTrial");
function stillBroken(stories, healable, inPlace) {
  const [broken, open] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  for (const subject of healable.filter(({ reported }) => isBroken(reported))) {
    const { isProbed, causes } = stories.of(subject.listed.id);
    const isUntouched = causes.size > 0 && ![...causes].some((cause) => inPlace.has(cause));
    if (isProbed) (isUntouched ? broken : open).add(failureKey(subject));
  }
  return new Set([...broken].filter((key) => !open.has(key)));
}
__name(stillBroken, "stillBroken");
function reaches({ suite, memory }, subject, cause) {
  return formsOf(cause).some(({ from, edits }) => {
    if (!edits.some(({ file }) => file.endsWith(".json") || suite.source.importClosure(subject.file).has(file)))
      return false;
    const isConstant = from.every(
      ({ values }) => values.every(([, value]) => "fixed" in value || "parts" in value && value.parts.length === 1)
    );
    return !isConstant || (memory.usesLink(nameOf(subject), fillTemplate(from, /* @__PURE__ */ new Map())[0]) ?? true);
  });
}
__name(reaches, "reaches");
function bystandersOf(inquiry, passed, edits) {
  const { passingSample } = inquiry.suite.settings.heal;
  const byCause = edits.map((cause) => passed.filter((subject) => reaches(inquiry, subject, cause)));
  const inTurn = Array.from(
    { length: Math.min(passingSample, passed.length) },
    (_, index) => byCause.flatMap((tests) => tests[index] ?? [])
  );
  return [...new Set(inTurn.flat())].slice(0, passingSample);
}
__name(bystandersOf, "bystandersOf");
function planTrial(inquiry, stories, healable, { edits, proven }) {
  const causes = [...proven, ...edits];
  const inPlace = new Set(causes);
  const unreached = stillBroken(stories, healable, inPlace);
  const isReached = /* @__PURE__ */ __name((one) => stories.of(one.listed.id).isProbed || !unreached.has(failureKey(one)), "isReached");
  const failed = new Set(
    healable.filter((one) => isReached(one) && needsTrial(one, stories.of(one.listed.id), edits, inPlace))
  );
  const others = [...inquiry.suite.subjects.values()].filter(
    (one) => !failed.has(one) && !barredOrigin(inquiry.suite, one)
  );
  const open = new Set(healable);
  const isExposed = /* @__PURE__ */ __name((subject) => GUARDED.test(subject.reported.category) || isBroken(subject.reported) && !open.has(subject) ? edits.some((cause) => reaches(inquiry, subject, cause)) : goThrough([...stories.of(subject.listed.id).alive.values()], edits), "isExposed");
  const passed = others.filter(({ reported }) => reported.category === "passed");
  return {
    causes,
    failed: [...failed],
    bystanders: bystandersOf(inquiry, passed, edits),
    guards: sampleOf(others.filter((one) => one.reported.category !== "passed" && isExposed(one)))
  };
}
__name(planTrial, "planTrial");

// src/heal/verify/proofs.ts
var stands = /* @__PURE__ */ __name(({ edits }) => [...edits].every(([cause, { repair }]) => cause.repair === repair), "stands");
var DOUBTED_SINCE = {
  name: "witness",
  met: false,
  detail: "A doubt was raised about an edit that it was proven with, and no run was left to prove it again."
};
function underLaterDoubts(proof) {
  const isSure = /* @__PURE__ */ __name((signals) => [...signals.values()].every(({ met }) => met), "isSure");
  const sure = [...proof.edits.values()].filter(({ signals }) => isSure(signals));
  if (!sure.some(({ repair }) => repair?.doubts?.length)) return proof;
  for (const { signals } of sure) signals.set(DOUBTED_SINCE.name, DOUBTED_SINCE);
  return { ...proof, healed: new Map([...proof.healed].map(([id, { causes }]) => [id, { patch: "review", causes }])) };
}
__name(underLaterDoubts, "underLaterDoubts");
function isBetter(a, b) {
  const fixed = /* @__PURE__ */ __name(({ healed }) => [...healed.values()].filter(({ patch: patch2 }) => patch2 === "fix").length, "fixed");
  return (fixed(a) - fixed(b) || a.healed.size - b.healed.size) > 0;
}
__name(isBetter, "isBetter");
var Proofs = class {
  static {
    __name(this, "Proofs");
  }
  #book;
  #stories;
  #kept = [];
  constructor(book, stories) {
    this.#book = book;
    this.#stories = stories;
  }
  /** Keeps the edits that have a witness now. `reservation` is added to the signals of each. */
  keep(healed, reservation) {
    const witnessed = this.#book.repaired.filter(({ witnessIds }) => witnessIds.size > 0);
    const edits = witnessed.map((cause) => {
      const signals = new Map(cause.signals);
      if (reservation && [...signals.values()].every(({ met }) => met)) signals.set(reservation.name, reservation);
      return [cause, { repair: cause.repair, signals, witnessIds: new Set(cause.witnessIds) }];
    });
    this.#kept.push({ edits: new Map(edits), healed: new Map(healed) });
  }
  /** Puts the latest proof in force or, when the work was cut short, the best one. */
  settle(wasCutShort) {
    const candidates = (wasCutShort ? this.#kept : this.#kept.slice(-1)).filter(stands).map(underLaterDoubts);
    const proof = candidates.reduceRight(
      (best, one) => !best || isBetter(one, best) ? one : best,
      void 0
    );
    for (const cause of this.#book.all) Object.assign(cause, { witnessIds: /* @__PURE__ */ new Set() }, proof?.edits.get(cause));
    this.#stories.forgetHealing();
    this.credit(proof?.healed ?? /* @__PURE__ */ new Map());
  }
  credit(healed) {
    for (const [id, { patch: patch2, causes }] of healed) {
      const story = this.#stories.of(id);
      story.healedBy = patch2;
      for (const cause of causes) {
        story.causes.add(cause);
        cause.testIds.add(id);
      }
    }
  }
};

// src/heal/verify/watcher.ts
var GUARD_PATIENCE = 1e3;
var emptyTrace = /* @__PURE__ */ __name(() => ({
  passages: [],
  absences: [],
  touched: [],
  slowestCallMs: 0,
  hasNewBreak: false,
  missedPatch: false
}), "emptyTrace");
var Watcher = class {
  static {
    __name(this, "Watcher");
  }
  traces = /* @__PURE__ */ new Map();
  /** Edits that must not be proposed, and why. */
  objections = /* @__PURE__ */ new Map();
  #inquiry;
  #steps;
  #stories;
  #causes;
  #guards;
  #replays;
  #timedOut = /* @__PURE__ */ new Set();
  /** `root` is the repository, or the copy of it that runs. */
  constructor(inquiry, stories, { causes, guards }, root) {
    this.#replays = replaysOf({ inquiry, stories, causes, root });
    this.#inquiry = inquiry;
    this.#steps = new TrialSteps(inquiry);
    this.#stories = stories;
    this.#causes = causes;
    this.#guards = new Set(guards.map(({ listed }) => listed.id));
  }
  observer = /* @__PURE__ */ __name(async (use, page) => {
    if (!this.traces.has(use.test.id)) this.traces.set(use.test.id, emptyTrace());
    const trace = this.traces.get(use.test.id);
    const started = Date.now();
    const met = await Promise.all(this.#replays.map((replay) => replay.meet(use, page)));
    const meetings = met.filter((meeting) => meeting !== void 0);
    const causes = meetings.flatMap((meeting) => meeting.causes);
    if (causes.length && !isAllowedOrigin(use.pageUrl, this.#inquiry.suite.settings.allowedOrigins))
      return { fail: `Restitch stopped here. ${howToAllow(use.pageUrl)}` };
    trace.touched.push(...causes);
    trace.lastLookedThrough = use.kind === "action" ? [] : causes;
    const waits = use.kind !== "absence" && use.kind !== "query";
    const timeout = this.#timeoutFor(use, causes, waits);
    const isThere = causes.length > 0 && (waits ? await page.attached(use.chain, timeout) : await page.count(use.chain) > 0);
    const passages = [];
    for (const meeting of meetings) {
      const finding = await meeting.inspect(isThere);
      if (finding && "reason" in finding) {
        for (const cause of meeting.causes) this.objections.set(cause, finding);
        return { fail: `Restitch stopped here. ${finding.reason}` };
      }
      if (finding) passages.push(finding);
    }
    if (use.typed) await learnTyped(this.#inquiry.redactor, use, page, isThere ? use.chain : void 0);
    const after = /* @__PURE__ */ __name(async ({ succeeded }) => {
      if (succeeded) trace.slowestCallMs = Math.max(trace.slowestCallMs, Date.now() - started);
      const asksForNone = use.kind === "absence" || use.kind === "query" && !isThere;
      if (asksForNone && causes.length) trace.absences.push({ chain: formatChain(use.chain), kind: use.kind, causes });
      if (succeeded || !waits) trace.passages.push(...passages);
      if (succeeded || !waits || isUsable(use, await page.count(use.chain).catch(() => 0))) return;
      trace.hasNewBreak = true;
      trace.missedPatch ||= !causes.length && this.#shouldBePatched(use);
      this.#timedOut.add(use.printed);
    }, "after");
    const hasWaited = causes.length > 0 && waits && !isThere;
    const { isProbed, passedProbe } = this.#stories.of(use.test.id);
    const isLikelyRed = this.#guards.has(use.test.id) || isProbed && !passedProbe;
    const listed = isLikelyRed ? this.#inquiry.suite.subjects.get(use.test.id)?.listed : void 0;
    return {
      ...use.kind === "action" && await this.#watchStep(use, page, meetings),
      after,
      timeout: hasWaited ? 1 : timeout === use.timeout ? void 0 : timeout,
      expectFailure: listed && !hasDependants(listed, this.#inquiry.suite.listing)
    };
  }, "observer");
  async #watchStep(use, page, meetings) {
    const onHeld = /* @__PURE__ */ __name((request) => {
      const detail = heldBack(request);
      const reason = `In "${use.test.titlePath.at(-1)}" the repair leads to another control: ${detail}.`;
      for (const cause of meetings.flatMap(({ causes }) => causes))
        this.objections.set(cause, { reason, rules: [{ id: otherEffect.id, says: "veto", detail }] });
    }, "onHeld");
    return (await this.#steps.begin(use, page, meetings[0] && { ...meetings[0].guard, onHeld })).reaction;
  }
  #shouldBePatched({ test, chain }) {
    const { passedProbe, causes } = this.#stories.of(test.id);
    return passedProbe && translate(chain, this.#causes, "to-new").causes.some((cause) => causes.has(cause));
  }
  /** Waiting out a timeout that has been waited out before would teach nothing. */
  #timeoutFor(use, causes, waits) {
    const { test, printed, timeout } = use;
    const atMost = /* @__PURE__ */ __name((limit) => Math.min(timeout || Infinity, limit), "atMost");
    const failedHere = !causes.length && this.#inquiry.suite.subjects.get(test.id)?.reported.locators.includes(printed);
    if (failedHere && use.kind !== "query" && this.#guards.has(test.id)) return atMost(GUARD_PATIENCE);
    const { refusedAt, dead } = this.#stories.of(test.id);
    const isHopeless = failedHere || this.#timedOut.has(printed) || dead.has(printed) || refusedAt.size > 0 || !causes.length && this.#shouldBePatched(use);
    return waits && isHopeless ? atMost(test.expectTimeout || 5e3) : timeout;
  }
};

// src/heal/verify/trial.ts
var REPEATED_PER_EDIT = 3;
var GRACE_MS = 3e3;
var usesEdit = /* @__PURE__ */ __name(({ passages }, cause) => passages.some(({ causes }) => causes.includes(cause)), "usesEdit");
function failureOf(subject, test, errors) {
  if (test && (subject.reported.category === "passed" ? test.passed : ranGreen(test))) return void 0;
  if (test && (ranRed(test) || ranGreen(test))) return judgeFailure(test);
  const evidence = errors[0] ?? "It did not run.";
  return { category: "not-run", rule: "not-run", evidence, nextStep: "Mend the test that it waits on." };
}
__name(failureOf, "failureOf");
function toRepeat(tests) {
  const counts = /* @__PURE__ */ new Map();
  return tests.filter(({ passages }) => {
    const causes = [...new Set(passages.flatMap((passage) => passage.causes))];
    if (causes.every((cause) => (counts.get(cause) ?? 0) >= REPEATED_PER_EDIT)) return false;
    for (const cause of causes) counts.set(cause, (counts.get(cause) ?? 0) + 1);
    return true;
  });
}
__name(toRepeat, "toRepeat");
function impatient(observer, { tests }) {
  const begun = /* @__PURE__ */ new Set();
  return async (use, page) => {
    const durationMs = begun.has(use.test.id) ? void 0 : tests.get(use.test.id)?.durationMs;
    begun.add(use.test.id);
    return { ...await observer(use, page), timeLeft: durationMs && 3 * durationMs + GRACE_MS };
  };
}
__name(impatient, "impatient");
var routeOf = /* @__PURE__ */ __name(({ subject, touched }) => JSON.stringify([subject.listed.id, [...new Set(touched)].flatMap(editsOf)]), "routeOf");
var Trials = class {
  static {
    __name(this, "Trials");
  }
  #inquiry;
  #runs;
  #stories;
  #stage;
  /** By route. A pass still counts when only edits that the test never reached have come or gone since. */
  #passes = /* @__PURE__ */ new Map();
  constructor(inquiry, runs, stories, stage) {
    this.#inquiry = inquiry;
    this.#runs = runs;
    this.#stories = stories;
    this.#stage = stage;
  }
  /** Each of `edits` needs a witness. When one has none, the set will change, and nothing is repeated. */
  async hold(plan, edits) {
    const { verifyRuns } = this.#inquiry.suite.settings.heal;
    const trial = { tests: /* @__PURE__ */ new Map(), objections: /* @__PURE__ */ new Map(), isComplete: false };
    let subjects = [...plan.failed, ...plan.bystanders, ...plan.guards];
    for (let run = 0; run < verifyRuns && subjects.length; run++) {
      if (!await this.#run(plan, subjects, trial, run > 0)) return trial;
      if (trial.objections.size) break;
      if ([...trial.tests.values()].some(({ missedPatch }) => missedPatch) && this.#stage.switchToCopy())
        return this.hold(plan, edits);
      if (!await this.#retryOnFreshServers(plan, subjects, trial)) return trial;
      if (trial.objections.size) break;
      const passing = plan.failed.flatMap(({ listed }) => trial.tests.get(listed.id) ?? []).filter(({ passes }) => passes);
      if (!edits.every((cause) => passing.some((test) => usesEdit(test, cause)))) break;
      subjects = toRepeat(passing.filter(({ failure }) => !failure)).filter(({ passes }) => passes < verifyRuns).map(({ subject }) => subject);
    }
    return { ...trial, isComplete: true };
  }
  /** A test that passed a moment ago may have tripped on what it left behind. A server that we started can forget it. */
  async #retryOnFreshServers(plan, subjects, trial) {
    const tripped = subjects.filter((subject) => {
      const { failure, passes = 0, touched = [] } = trial.tests.get(subject.listed.id) ?? {};
      if (!failure || plan.guards.includes(subject)) return false;
      if (plan.bystanders.includes(subject)) return touched.length > 0;
      return passes > 0 || this.#stories.of(subject.listed.id).passedProbe;
    });
    if (!tripped.length) return true;
    this.#runs.progress.info("A test that had passed failed, so it runs again on a restarted web server");
    await this.#runs.session.stopServers();
    return this.#run(plan, tripped, trial);
  }
  async #run(plan, subjects, trial, isRepeat = false) {
    const watcher = new Watcher(this.#inquiry, this.#stories, plan, this.#stage.root);
    const tests = withPredecessors(
      subjects.map(({ listed }) => listed),
      this.#inquiry.suite.listing.tests
    );
    const reuseWorkers = isRepeat && this.#stage.hasWorkersFor(plan.causes, tests);
    const observer = reuseWorkers ? impatient(watcher.observer, trial) : watcher.observer;
    const result = await this.#stage.run("verify", plan.causes, { tests, observer, reuseWorkers });
    for (const [cause, reason] of watcher.objections) trial.objections.set(cause, reason);
    if (!result) return false;
    const ended = new Map(result.tests.map((test) => [test.id, test]));
    for (const subject of subjects) {
      const { id } = subject.listed;
      const [test, earlier, trace] = [ended.get(id), trial.tests.get(id), watcher.traces.get(id) ?? emptyTrace()];
      const failure = failureOf(subject, test, result.errors);
      const passages = trace.passages.filter(({ causes }) => causes.every((one) => this.#stage.hasLoaded(result, one)));
      const now = {
        ...trace,
        subject,
        failure,
        passages: failure && earlier ? earlier.passages : passages,
        touched: [...earlier?.touched ?? [], ...trace.touched],
        passes: (earlier?.passes ?? 0) + Number(!failure),
        durationMs: test?.attempts.at(-1)?.durationMs ?? 0
      };
      const route = routeOf(now);
      if (!earlier && !failure) now.passes += this.#passes.get(route) ?? 0;
      now.passes = Math.min(now.passes, this.#inquiry.suite.settings.heal.verifyRuns);
      this.#passes.set(route, failure ? 0 : now.passes);
      trial.tests.set(id, now);
    }
    return true;
  }
};

// src/heal/verify/verify.ts
var NOT_PROVEN_ALONE = {
  name: "witness",
  met: false,
  detail: "The budget ran out before it was proven without the edits that need review."
};
var Verifier = class {
  static {
    __name(this, "Verifier");
  }
  #inquiry;
  #book;
  #runs;
  #stories;
  #healable;
  #stage;
  #trials;
  #proofs;
  /** The repairs as the last verification left them. */
  #verified = /* @__PURE__ */ new Set();
  #healed = /* @__PURE__ */ new Map();
  #wasCutShort = false;
  constructor(inquiry, { causes, stories }, runs, healable) {
    this.#inquiry = inquiry;
    this.#book = causes;
    this.#runs = runs;
    this.#stories = stories;
    this.#healable = healable;
    this.#stage = new Stage(inquiry.suite, runs);
    this.#trials = new Trials(inquiry, runs, stories, this.#stage);
    this.#proofs = new Proofs(causes, stories);
  }
  /** Whether a repair has come or gone since the last verification. */
  get isOutOfDate() {
    const { repaired } = this.#book;
    return repaired.length !== this.#verified.size || repaired.some(({ repair }) => !this.#verified.has(repair));
  }
  async verify() {
    const book = this.#book;
    const fixes = /* @__PURE__ */ __name(() => book.repaired.filter(mayBeHigh), "fixes");
    const doubtful = /* @__PURE__ */ __name(() => book.repaired.filter((cause) => !mayBeHigh(cause)), "doubtful");
    for (const cause of book.repaired) if (!this.#verified.has(cause.repair)) cause.signals.clear();
    for (let proven = Infinity; fixes().length < proven; ) {
      this.#startAfresh();
      while (!await this.#prove("fix", fixes(), [])) ;
      proven = fixes().length;
      while (!this.#wasCutShort && !await this.#prove("review", doubtful(), fixes())) ;
      if (this.#wasCutShort) break;
    }
    this.#verified = new Set(book.repaired.map(({ repair }) => repair));
  }
  /** Leaves causes and stories with what was proven, and nothing else. */
  close() {
    const isSpent = this.#wasCutShort || this.#runs.refused > 0;
    this.#proofs.settle(this.#wasCutShort);
    for (const cause of isSpent ? this.#book.repaired.filter(({ witnessIds }) => !witnessIds.size) : []) {
      const reason = `${cause.repair.reason} It may now be ${spellingOf(cause).written}, but the proof was ${this.#runs.notRun}.`;
      cause.refusal = { reason, rules: cause.repair.rules };
    }
    this.#stage.close();
  }
  #startAfresh() {
    for (const cause of this.#book.repaired) {
      for (const name of ["witness", "repeatable"]) cause.signals.delete(name);
      cause.witnessIds.clear();
      setProposalSignals(cause, this.#inquiry.suite.source);
    }
    this.#healed = /* @__PURE__ */ new Map();
    this.#stories.forgetHealing();
  }
  /** False when the set of edits changed, and must be proven again. */
  async #prove(patch2, edits, proven) {
    for (const cause of edits) cause.witnessIds.clear();
    if (!edits.length) return this.#accept(/* @__PURE__ */ new Map());
    const plan = planTrial(this.#inquiry, this.#stories, this.#healable, { edits, proven });
    const hopeless = edits.filter(
      (cause) => !plan.failed.some(({ listed }) => mayWitness(this.#stories.of(listed.id), cause))
    );
    if (hopeless.length) return this.#dropUnwitnessed(patch2, hopeless);
    if (this.#runs.budget.exhausted("runs")) return this.#cutShort();
    const count = plan.failed.length + plan.bystanders.length + plan.guards.length;
    this.#runs.progress.enter("verify");
    this.#runs.progress.step(`Proving ${plural(edits.length, "edit")} of ${patch2}.patch on ${plural(count, "test")}`);
    const trial = await this.#trials.hold(plan, edits);
    this.#wasCutShort ||= !trial.isComplete;
    if (this.#withdrawObjected(trial, plan)) return false;
    this.#noteFailures(trial, plan);
    const passing = plan.failed.flatMap(({ listed }) => trial.tests.get(listed.id) ?? []).filter(({ passes }) => passes);
    const witnesses = /* @__PURE__ */ __name((cause) => passing.filter((test) => usesEdit(test, cause)), "witnesses");
    const unwitnessed = edits.filter((cause) => !witnesses(cause).length);
    if (unwitnessed.length) return trial.isComplete ? this.#dropUnwitnessed(patch2, unwitnessed) : this.#cutShort();
    for (const cause of plan.causes)
      if (cause.repair.doubts?.length) setProposalSignals(cause, this.#inquiry.suite.source);
    for (const cause of edits) this.#gradeWitnesses(cause, witnesses(cause), trial);
    if (patch2 === "review") return this.#accept(this.#healedAmong(passing, "review"));
    const steady = passing.filter(({ failure }) => !failure);
    const repeated = steady.filter(({ passes }) => passes >= this.#inquiry.suite.settings.heal.verifyRuns);
    if (edits.every(mayBeHigh)) await this.#challenge(edits, repeated, trial);
    if (edits.every(mayBeHigh)) return this.#accept(this.#healedAmong(steady, "fix"));
    this.#proofs.keep(this.#healedAmong(passing, "review"), NOT_PROVEN_ALONE);
    for (const cause of edits) cause.witnessIds.clear();
    return false;
  }
  /** A run that never started must not read like one that failed. */
  #gradeWitnesses(cause, witnesses, { isComplete }) {
    const { verifyRuns } = this.#inquiry.suite.settings.heal;
    const wasDoubted = cause.signals.get("repeatable")?.met === false;
    setWitnessSignals(cause, witnesses, verifyRuns);
    const passes = Math.max(...witnesses.map((test) => test.passes));
    if (isComplete || wasDoubted || passes >= verifyRuns || witnesses.some(({ failure }) => failure)) return;
    setSignal(cause, "repeatable", false, `Run ${passes + 1} of ${verifyRuns} was ${this.#runs.notRun}.`);
  }
  async #challenge(edits, witnesses, { tests }) {
    const { progress } = this.#runs;
    const refusedBefore = this.#runs.refused;
    progress.enter("can-fail");
    await challengeEdits(this.#inquiry.suite, progress, this.#stage, edits, { witnesses, all: [...tests.values()] });
    if (this.#runs.refused === refusedBefore) return;
    for (const cause of edits.filter(({ signals }) => !signals.get("can-fail")?.met))
      setSignal(cause, "can-fail", false, `The check that the test can still fail there was ${this.#runs.notRun}.`);
  }
  #accept(healed) {
    this.#healed = new Map([...healed, ...this.#healed]);
    this.#proofs.credit(this.#healed);
    this.#proofs.keep(this.#healed);
    return true;
  }
  #cutShort() {
    this.#runs.noteSpentBudget("runs");
    return this.#wasCutShort = true;
  }
  #healedAmong(passing, patch2) {
    const mended = passing.filter(({ passages, subject }) => passages.length > 0 || subject.reported.blockedBy);
    return new Map(
      mended.map(({ subject, passages }) => [
        subject.listed.id,
        { patch: patch2, causes: passages.flatMap(({ causes }) => causes) }
      ])
    );
  }
  /** Withdraws the edits that lead a test astray, or that break a passing one. True if there were any. */
  #withdrawObjected({ objections, tests }, { causes, failed, bystanders }) {
    const object = /* @__PURE__ */ __name((objected, reason) => {
      for (const cause of objected) if (!objections.has(cause)) objections.set(cause, { reason });
    }, "object");
    for (const { listed } of bystanders) {
      const { failure, touched = [] } = tests.get(listed.id) ?? {};
      if (failure) object(touched, `The edit breaks "${listed.titlePath.at(-1)}", which passed: ${failure.evidence}`);
    }
    for (const { listed } of failed) {
      const test = tests.get(listed.id);
      const { refusedAt } = this.#stories.of(listed.id);
      object(
        causes.filter((cause) => test?.passes && refusedAt.has(cause) && !test.touched.includes(cause)),
        `The edit would let "${listed.titlePath.at(-1)}" pass, and nothing showed that it finds the right element there.`
      );
    }
    for (const [cause, refusal] of objections) withdraw(cause, refusal);
    return objections.size > 0;
  }
  #noteFailures({ tests }, { failed }) {
    for (const { listed, reported } of failed) {
      const test = tests.get(listed.id);
      const story = this.#stories.of(listed.id);
      if (!test) continue;
      const conclude = /* @__PURE__ */ __name((verdict) => this.#stories.conclude(listed.id, verdict), "conclude");
      const { failure, passes, passages, hasNewBreak, touched } = test;
      if (failure && !story.isProbed && !touched.length && !reported.blockedBy) continue;
      if (passes && failure) {
        conclude({ kind: "flaky", evidence: `With the edit it passed, then failed. ${failure.evidence}` });
      } else if (passes && !passages.length && !reported.blockedBy) {
        conclude({ kind: "flaky", evidence: "It passed when it was run again, and used no edit." });
      } else if (failure && (story.isProbed || !(hasNewBreak || failure.category === "not-run"))) {
        conclude(
          verdictOnDoubtfulRead(test.lastLookedThrough ?? [], failure.evidence) ?? {
            kind: failure.category === "assertion-mismatch" ? "fails-later" : "unproven",
            evidence: `With the edit in place it fails. ${failure.evidence}`,
            nextStep: failure.nextStep
          }
        );
      }
    }
  }
  /** An edit of fix.patch may still find its witness among the tests that also need an edit of review.patch. */
  #dropUnwitnessed(patch2, causes) {
    for (const cause of causes) {
      if (patch2 === "fix") {
        setSignal(cause, "witness", false, "Its test passes only together with an edit that needs review.");
      } else {
        const reason = `${cause.repair.reason} But no test that failed there passes with the edit, so it is not proven.`;
        Object.assign(cause, { repair: void 0, refusal: { reason, rules: cause.repair.rules } });
        cause.signals.clear();
        setSignal(cause, "witness", false, "No test that failed on the old locator passes with the new one.");
      }
    }
    return false;
  }
};

// src/heal/repair.ts
var isOpen = /* @__PURE__ */ __name(({ isProbed, verdict, healedBy }) => !isProbed && !verdict && !healedBy, "isOpen");
var awaitsProof = /* @__PURE__ */ __name(({ passedProbe, verdict, healedBy }) => passedProbe && !verdict && !healedBy, "awaitsProof");
async function repairTests(inquiry, ledger, runs, repairer, failed) {
  const { stories } = ledger;
  const prober = new Prober(inquiry, stories, repairer);
  const verifier = new Verifier(inquiry, ledger, runs, failed);
  const storyOf = /* @__PURE__ */ __name(({ listed }) => stories.of(listed.id), "storyOf");
  const tried = /* @__PURE__ */ new Set();
  try {
    for (; ; ) {
      const sample = sampleOf(failed.filter((subject) => !tried.has(subject) && isOpen(storyOf(subject))));
      if (!sample.length) return;
      if (runs.budget.exhausted("runs")) return void runs.noteSpentBudget("runs");
      for (const subject of sample) tried.add(subject);
      if (!await probe(inquiry, ledger, runs, prober, sample)) return;
      shareVerdicts(stories, failed, sample);
      if (!verifier.isOutOfDate && !sample.map(storyOf).some(awaitsProof)) continue;
      await formatEdits(inquiry.suite, ledger.causes, runs.budget.signal);
      uniteCauses(inquiry.suite, ledger);
      await verifier.verify();
    }
  } finally {
    verifier.close();
  }
}
__name(repairTests, "repairTests");
function shareVerdicts(stories, failed, sample) {
  const groups = /* @__PURE__ */ new Map();
  for (const subject of sample)
    groups.set(failureKey(subject), [...groups.get(failureKey(subject)) ?? [], stories.of(subject.listed.id)]);
  for (const subject of failed) {
    const story = stories.of(subject.listed.id);
    const peers = groups.get(failureKey(subject)) ?? [];
    const isRefused = /* @__PURE__ */ __name(({ dead, causes }) => dead.has(subject.reported.locator ?? "") && ![...causes].some(({ repair }) => repair), "isRefused");
    const [first] = peers;
    if (!isOpen(story) || !first || !peers.every(isRefused)) continue;
    story.causes = new Set(first.causes);
    if (first.verdict) stories.conclude(subject.listed.id, first.verdict);
    for (const cause of story.causes) cause.testIds.add(subject.listed.id);
  }
}
__name(shareVerdicts, "shareVerdicts");

// src/heal/repairs/step/relocate.ts
var wordingOf = /* @__PURE__ */ __name(({ method, value, options }) => builderNamed(method)?.takes === "wording" ? value : options?.name, "wordingOf");
function saysTheSame({ patched }, { view, remembered }, index, context) {
  const wording = wordingOf(patched.chain.at(-1));
  const written = typeof wording === "string" ? [wording] : [];
  const old = remembered && view.alike(remembered);
  const recalled2 = old?.says(controlAround(old, remembered.targets[0])) ?? [];
  const before = recalled2.length ? recalled2 : written;
  const now = view.says(controlAround(view, index));
  const known = plainWords(`${now.join(" ")} ${context}`);
  const change = closestChange(before, now);
  const losesOnlyData = before.some((text) => plainWords(text).every((word) => known.includes(word)));
  return /^(same|case|spelling)$/.test(change) || change === "shorter" && losesOnlyData;
}
__name(saysTheSame, "saysTheSame");
async function judged(scene, opened, chain, relocation) {
  const { desk, use, page, patched } = scene;
  const isRowKnown = !relocation || patched.chain.length > 1 || wordingOf(patched.chain[0]) !== void 0;
  const judgement = await judgeOpened(desk.inquiry, use, page, opened, chain, isRowKnown);
  return judgement && (isFavourable(judgement) ? { judgement, relocation } : { refusal: refusalOf(judgement) });
}
__name(judged, "judged");
function relocationTo({ patched, site }, link, isFromPage) {
  const [slot, old, scope] = [patched.slots.at(-1), patched.chain.at(-1), patched.chain.slice(0, -1)];
  const leaving = isFromPage ? site.leaveScope() : void 0;
  const edits = isFromPage && !leaving ? slot.site?.rewriteFromPage([link]) : slot.site?.rewrite([link]);
  if (!slot.site || !edits) return void 0;
  const parameters = parametersOf(old, slot.site.parameters);
  return {
    chain: isFromPage ? [link] : [...scope, link],
    from: templateOf([old], parameters),
    to: templateOf([link], parameters),
    scope: isFromPage ? templateOf(scope, []) : void 0,
    edits: [...leaving ? [leaving] : [], ...edits]
  };
}
__name(relocationTo, "relocationTo");
async function byLinks(scene, opened, index, links, isInScope) {
  const places = isInScope && scene.patched.chain.length > 1 ? [false, true] : [false];
  const drafts = places.flatMap((isFromPage) => links.flatMap((link) => relocationTo(scene, link, isFromPage) ?? []));
  const found = await scene.page.resolve(drafts.map(({ chain }) => chain));
  const draft = drafts.find(
    (_, at) => found[at].length === 1 && found[at][0] >= 0 && opened.view.isSameControl(found[at][0], index)
  );
  return draft && judged(scene, opened, draft.chain, draft);
}
__name(byLinks, "byLinks");
async function byMatching(scene, opened, { pool, method, accepts }) {
  const {
    desk: { inquiry, book },
    use,
    page,
    patched,
    log
  } = scene;
  const found = await findBreak(inquiry, book, use, page, patched);
  if (!found?.isSubject || found.count || found.space.view.elements.length !== opened.view.elements.length)
    return void 0;
  const allowed = new Set(pool);
  const space = { ...found.space, method, view: opened.view, pool: found.space.pool.filter((one) => allowed.has(one)) };
  const broken = { ...found, space, use: { ...use, method } };
  const { nominee } = nominate(broken, inquiry.names);
  if (!nominee || !(nominee.wordFit?.level === "full" || accepts(nominee.targets[0]))) return void 0;
  const finding = await propose(inquiry, book, broken, nominee, log.note);
  if ("refusal" in finding) return finding.refusal.isVeto ? finding : void 0;
  const { chain, changes, judgement } = finding.proposal;
  const [change, ...others] = changes.values();
  if (!change || others.length) return void 0;
  const [{ to, edits }] = change.spellings;
  return { judgement, relocation: { chain, from: change.from, to, edits } };
}
__name(byMatching, "byMatching");
async function relocate(scene, opened, { isInScope, context }) {
  const {
    use,
    page,
    patched: { chain }
  } = scene;
  const { view, shown } = opened;
  const last = chain.at(-1);
  const isSame = /* @__PURE__ */ __name((index2) => saysTheSame(scene, opened, index2, context), "isSame");
  const [matches = []] = await page.resolve([chain]);
  if (isUsable(use, matches.length)) {
    const isOther = typeof wordingOf(last) === "string" && !view.isMasked && !matches.some((one) => one >= 0 && (!view.says(one).length || isSame(one)));
    return isOther || await page.layers("obstacle", chain) === "hidden" ? void 0 : judged(scene, opened, chain);
  }
  if (use.kind !== "action" || builderNamed(last.method)?.does !== "find") return void 0;
  const namesakes = shown.filter(
    (one) => /^(command|field|choice)$/.test(view.traits(one).family) && suitsCall(view.at(one), use.method) && isSame(one)
  );
  const [index, ...others] = namesakes.filter(
    (one) => !namesakes.some((outer) => outer !== one && view.contains(outer, one))
  );
  const only = others.length ? void 0 : index;
  const role = only !== void 0 && last.method === "getByRole" && view.at(only).role;
  return only !== void 0 && await byLinks(scene, opened, only, [role ? { ...last, value: role } : last], isInScope) || await byMatching(scene, opened, { pool: shown, method: use.method, accepts: isSame }) || (only === void 0 ? void 0 : byLinks(scene, opened, only, linksFor(scene, view, only), isInScope));
}
__name(relocate, "relocate");

// src/heal/repairs/step/open.ts
var MAX_OPENERS = 6;
var MAX_SUBMENUS = 2;
var CLOSE_TIMEOUT = 400;
var withHidden = /* @__PURE__ */ __name((chain) => chain.map(
  (link) => link.method === "getByRole" ? { ...link, options: { ...link.options, includeHidden: true } } : link
), "withHidden");
async function cluesOf({ desk, use, page, patched: { chain } }) {
  const scope = chain.slice(0, -1);
  const [hidden = [], scoped = []] = await page.resolve([withHidden(chain), ...scope.length ? [scope] : []]);
  const known = /* @__PURE__ */ __name((indices) => indices.filter((index) => index >= 0), "known");
  return {
    chain,
    remembered: recallFor(desk.inquiry, use, use.chain)?.fingerprint,
    scope: known(scoped),
    hidden: known(hidden)
  };
}
__name(cluesOf, "cluesOf");
async function openerAt(scene, view, index, scope) {
  const nameOf2 = /* @__PURE__ */ __name((one, inScope) => {
    const links = linksFor(scene, view, one);
    const { role: role2, attributes: attributes2 = {} } = view.at(one);
    const byRole = role2 ? [[{ method: "getByRole", value: role2 }]] : [];
    const byPopup = "aria-haspopup" in attributes2 ? [[{ method: "locator", value: "[aria-haspopup]" }]] : [];
    const own = links.map((link) => [link]);
    const inContainers = containersOf(scene, view, one).flatMap(
      (container) => [...own, ...byRole].map((chain) => [...container, ...chain])
    );
    const drafts = inScope ? [...own, ...byRole, ...byPopup] : [...own, ...inContainers];
    return firstToFind(
      scene,
      view,
      one,
      drafts.map((chain) => [inScope ?? onPage(scene), chain])
    );
  }, "nameOf");
  const isInScope = scope.length === 1 && view.contains(scope[0], index);
  const base = isInScope ? scopeOf(scene, scene.patched.chain.length - 1) : void 0;
  const named = isInScope && !base ? void 0 : await nameOf2(index, base);
  if (!named) return void 0;
  const { role, name = "", attributes = {} } = view.at(index);
  const tabs = role === "tab" ? view.ancestors(index).find((one) => view.at(one).role === "tablist") : void 0;
  const selected = tabs && view.within([tabs]).find((one) => view.at(one).attributes?.["aria-selected"] === "true");
  const row = view.ancestors(index).find((one) => isRow2(view.at(one)));
  return {
    ...named,
    isInScope,
    context: `${name} ${row === void 0 ? "" : view.at(row).text ?? ""}`,
    control: view.describe(index),
    undo: selected ? (await nameOf2(selected))?.chain : void 0,
    hasPopup: "aria-haspopup" in attributes || "popovertarget" in attributes
  };
}
__name(openerAt, "openerAt");
async function openersAmong(scene, view, ranked, scope, limit) {
  const openers = [];
  for (const index of ranked.slice(0, 3 * limit)) {
    const opener = openers.length < limit ? await openerAt(scene, view, index, scope) : void 0;
    if (opener && !await scene.page.layers("obstacle", opener.chain)) openers.push(opener);
  }
  return openers;
}
__name(openersAmong, "openersAmong");
async function close({ page }, { chain, undo, hasPopup }) {
  const isOpen2 = /* @__PURE__ */ __name(async () => (await page.layers("revealed")).shown.length > 0, "isOpen");
  if (!await isOpen2()) return;
  const toggle = undo ?? chain;
  const isReachable = await page.count(toggle) === 1 && !await page.layers("obstacle", toggle);
  if (isReachable && await page.click(toggle, CLOSE_TIMEOUT)) await calm(page);
  if (undo || !await isOpen2() || isReachable && !hasPopup) return;
  await page.pressEscape();
  await calm(page);
}
__name(close, "close");
function stepFor(scene, opener) {
  const { control, links } = opener;
  const why = `The element is not there to use until ${control} is clicked.`;
  return { does: "open", control, code: scene.site.clickOn(codeFor(scene, opener)), links: templateOf(links, []), why };
}
__name(stepFor, "stepFor");
async function tryPath(scene, path6) {
  const { desk, use, page, log } = scene;
  const opener = path6.at(-1);
  const fault = await clickSilently(scene, opener.chain);
  if (fault) {
    log.note(`${opener.control} is no way to it: ${fault}.`);
    return {};
  }
  const opened = await lookAtOpened(desk.inquiry, use, page);
  const sighted = await relocate(scene, opened, path6[0]);
  if (!sighted) log.note(`It is not behind ${opener.control}.`);
  if (!sighted || "refusal" in sighted) return { finding: sighted, opened };
  const steps = path6.map((one) => stepFor(scene, one));
  steps.at(-1).why += ` ${sighted.judgement.reason}`;
  return { finding: { steps, relocation: sighted.relocation, rules: sighted.judgement.rules } };
}
__name(tryPath, "tryPath");
async function openTheWay(scene, { room, lastActedOn, nominee }) {
  const { page } = scene;
  const view = await viewOf(scene);
  const clues = await cluesOf(scene);
  const [retried = [], nominated = []] = await page.resolve([lastActedOn ?? [], nominee ?? []]);
  const ranked = (nominee ? nominated.filter((index) => index >= 0 && maySafelyOpen(view, index)) : rankOpeners(view, [...view.elements.keys()], clues)).filter((index) => !retried.some((one) => one >= 0 && view.isSameControl(one, index)));
  const openers = await openersAmong(scene, view, ranked, clues.scope, MAX_OPENERS);
  for (const opener of openers) {
    await page.layers("beforeOpening", opener.chain);
    const { finding, opened } = await tryPath(scene, [opener]);
    if (finding) return { finding, tried: [] };
    const inner = opened && room > 1 ? rankOpeners(opened.view, opened.shown, { ...clues, scope: [], hidden: [] }) : [];
    for (const submenu of opened ? await openersAmong(scene, opened.view, inner, [], MAX_SUBMENUS) : []) {
      const deeper = await tryPath(scene, [opener, submenu]);
      if (deeper.finding) return { finding: deeper.finding, tried: [] };
    }
    await close(scene, opener);
  }
  return { tried: openers.map(({ control }) => control) };
}
__name(openTheWay, "openTheWay");

// src/heal/repairs/step/dialog-search.ts
var isInDialog = /* @__PURE__ */ __name((found) => dialogOf({ view: new PageView(found), index: found.targets[0] }) !== void 0, "isInDialog");
var DialogSearch = class {
  static {
    __name(this, "DialogSearch");
  }
  #trails;
  #chooser;
  constructor(trails, chooser) {
    this.#trails = trails;
    this.#chooser = chooser;
  }
  /** Whether a dialog that the last action brings up could be told from one that it always did. */
  mayBeAsked(use) {
    const { last } = this.#trails.of(use);
    return !!last?.from && !!last.trial.effect;
  }
  /** Whether the last action still owes a write or a navigation, for which a dialog may be on its way. */
  awaitsEffect(use) {
    return this.mayBeAsked(use) && undone(this.#trails.of(use).last.trial) !== void 0;
  }
  /** Answers a dialog that the last action did not bring up before. Unless the test `isStuck`, only for an effect that is owed. */
  async confirm(use, page, isStuck) {
    const mayBeNeeded = this.#trails.mayClick(use) && (isStuck ? this.mayBeAsked(use) : this.awaitsEffect(use));
    if (!mayBeNeeded || !await page.layers("hasNewDialog").catch(() => false)) return void 0;
    await page.stopClock();
    await calm(page);
    const last = this.#trails.of(use).last;
    const { trial } = last;
    const dialog = await this.#newDialog(page);
    if (!dialog || dialog.isForm) return void 0;
    const isOwed = this.awaitsEffect(use);
    if (!isOwed && (!isStuck || wasExpected(trial.effect, dialog) || await this.#looksInto(use, page, dialog)))
      return void 0;
    const scene = await this.#trails.sceneAt(trial.use, page, last.from);
    const label = labelOf(this.#trails.desk.inquiry, trial.use);
    const objection = await objectionTo(page, dialog, "It now opens the", label);
    if (objection) return this.#refuse(scene, trial.use, objection);
    const isDone = !isOwed && trial.effect.recalled.requests.some(({ writes }) => writes);
    const isSure = trial.causes.every(({ repair }) => repair?.steps || repair?.strength === "strong");
    if (!scene || isDone || !isSure) return void 0;
    const isUnread = !dialog.isQuestion && isOwed && dialog.buttons.length > 1;
    const named = isUnread ? await this.#chooser?.(scene, dialog, label) : void 0;
    if (!named && !(dialog.isQuestion && (isOwed || dialog.asksAbout(label)))) return void 0;
    last.from = void 0;
    const finding = await confirm(scene, dialog, trial, dialog.confirmation(label, isOwed, named));
    return this.#trails.file(scene, finding, named ? BY_MODEL : BY_MATCHING);
  }
  /** For a dead locator: a modal dialog hides the rest of the page from roles. */
  async dismissModal(use, page) {
    const chain = withHidden(use.chain);
    const isBehind = use.kind !== "query" && !isInFrame(chain) && await page.count(chain) === 1 && await page.layers("isShutOut", chain) && await page.layers("obstacle", chain) === "covered";
    return isBehind ? this.dismiss(use, page, chain) : void 0;
  }
  /** Typing does not wait for a modal dialog to go, and may be lost. It may also work, so only a known notice counts. */
  async dismissBeforeTyping(use, page, chain) {
    if (use.typed === void 0 || isInFrame(chain) || !await page.layers("isShutOut", chain)) return void 0;
    await page.stopClock();
    await calm(page);
    const dialog = await page.layers("isShutOut", chain) ? await this.#layerOver(page, chain) : void 0;
    const isNotice = dialog && !("why" in dialog.dismissal()) && !await this.#isTheTestsOwn(use, page, dialog);
    return isNotice ? this.dismiss(use, page, chain) : void 0;
  }
  /** For whatever covers the match of `chain`. */
  async dismiss(use, page, chain) {
    const dialog = this.#trails.mayClick(use) ? await this.#layerOver(page, chain) : void 0;
    if (!dialog) return void 0;
    const scene = await this.#trails.sceneAt(use, page);
    const objection = await objectionTo(page, dialog, "It is behind the") ?? await this.#isTheTestsOwn(use, page, dialog);
    if (objection) return this.#refuse(scene, use, objection);
    if (!scene || !dialog.buttons.length) return void 0;
    const named = "why" in dialog.dismissal() ? await this.#chooser?.(scene, dialog) : void 0;
    return this.#trails.file(
      scene,
      await dismiss(scene, dialog, dialog.dismissal(named)),
      named ? BY_MODEL : BY_MATCHING
    );
  }
  async #refuse(scene, at, refusal) {
    return scene ? this.#trails.file(scene, { refusal }) : { refusal, causes: [], at };
  }
  async #layerOver(page, chain) {
    const view = await viewOf({ desk: this.#trails.desk, page });
    const index = await page.layers("layerOver", chain);
    const dialog = index < 0 ? void 0 : new Dialog(view, index);
    return dialog?.prose || dialog?.buttons.length ? dialog : void 0;
  }
  async #newDialog(page) {
    const view = await viewOf({ desk: this.#trails.desk, page });
    const fresh = (await page.layers("dialogs")).filter(({ index, isNew }) => isNew && index >= 0);
    return fresh.map(({ index }) => new Dialog(view, index)).findLast(({ index, buttons }) => buttons.length > 0 || view.at(index).role !== "tooltip");
  }
  /** A dialog that the test has worked in should have gone by itself, and one that asks about its last action needs an answer. */
  async #isTheTestsOwn(use, page, dialog) {
    const { last, actedOn } = this.#trails.of(use);
    const lead = `It is behind the ${dialog.quoted}`;
    const isNew = !!last?.from && (await page.layers("dialogs")).some((open) => open.isNew && dialog.holds(open.index));
    const effect = last?.trial.effect;
    const isOwn = isNew ? !!effect && wasExpected(effect, dialog) : (await page.resolve(actedOn)).flat().some((index) => dialog.holds(index));
    if (isOwn)
      return {
        isVeto: true,
        accuses: true,
        reason: `${lead}, which the test opened or used, and which has not closed.`
      };
    const asks = isNew && dialog.isQuestion && dialog.asksAbout(labelOf(this.#trails.desk.inquiry, last.trial.use));
    const advice = effect ? "" : " With a baseline, Restitch can tell whether that is a new confirmation.";
    return asks ? { reason: `${lead}, which the step before opened.${advice}` } : void 0;
  }
  /** The call is about something in this dialog, so the test expects it. */
  async #looksInto(use, page, dialog) {
    const [matches = []] = await page.resolve([use.chain]);
    if (matches.length) return use.kind !== "absence" && matches.every((index) => dialog.holds(index));
    const remembered = recallFor(this.#trails.desk.inquiry, use, use.chain)?.fingerprint;
    if (!remembered) return false;
    const { added, text } = targetOf(remembered);
    const opener = this.#trails.of(use).last?.trial.use;
    const from = opener && recallFor(this.#trails.desk.inquiry, opener, opener.chain)?.fingerprint;
    if (from && !isInDialog(from) && isInDialog(remembered)) return true;
    return !!added && (isInDialog(remembered) || !!text && dialog.prose.includes(text));
  }
};

// src/heal/repairs/step/pick.ts
var MAX_LISTED = 8;
function opensAList(view, index) {
  const { tag, role, hidden, attributes = {} } = view.at(index);
  return tag !== "select" && !hidden && (role === "combobox" || /^(listbox|true|menu)$/.test(attributes["aria-haspopup"] ?? ""));
}
__name(opensAList, "opensAList");
async function findCombobox(scene) {
  const {
    desk: { inquiry },
    use,
    page,
    patched: { chain }
  } = scene;
  const view = await viewOf(scene);
  const opened = { view, shown: [], remembered: recallFor(inquiry, use, use.chain)?.fingerprint };
  const [[match = -1, ...others] = []] = await page.resolve([chain]);
  if (match < 0) {
    const pool = [...view.elements.keys()].filter((index) => opensAList(view, index));
    const name = opened.remembered && targetOf(opened.remembered).name;
    const accepts = /* @__PURE__ */ __name((index) => !!name && fold(view.at(index).name ?? "").includes(fold(name)), "accepts");
    return byMatching(scene, opened, { pool, method: "click", accepts });
  }
  if (others.length || ![match, ...view.within([match]), ...view.ancestors(match).slice(0, MAX_WRAPPERS)].some(
    (index) => opensAList(view, index)
  ))
    return void 0;
  const judgement = await judgeOpened(inquiry, use, page, opened, chain);
  return judgement && (isFavourable(judgement) ? { judgement } : { refusal: refusalOf(judgement) });
}
__name(findCombobox, "findCombobox");
function labelOf2({ desk, use }, view, given) {
  const sighting = recallFor(desk.inquiry, use, [...use.chain, CHOSEN_OPTION]);
  const native = view.elements.find(({ tag, attributes }) => tag === "option" && attributes?.value === given);
  const label = sighting?.isExact ? targetOf(sighting.fingerprint).text : native?.text;
  return { label: label ?? given, isKnown: !!label || use.picked?.[0]?.label !== void 0 };
}
__name(labelOf2, "labelOf");
async function wayToWrapper(page, combobox) {
  for (const outward = []; outward.length <= MAX_WRAPPERS; outward.push({ method: "locator", value: ".." }))
    if (!await page.layers("obstacle", [...combobox, ...outward])) return outward;
  return void 0;
}
__name(wayToWrapper, "wayToWrapper");
function optionsIn(view, shown) {
  const withRole = shown.filter((index) => view.at(index).role === "option" && !!view.at(index).box?.[2]);
  return withRole.length ? withRole : shown.filter((index) => view.at(index).ownsText);
}
__name(optionsIn, "optionsIn");
async function pickFromList(scene) {
  const { use, page, site, patched } = scene;
  const [picked, ...more] = use.picked ?? [];
  const given = picked?.label ?? picked?.valueOrLabel ?? picked?.value;
  const { option } = site;
  const sighted = option && given && !more.length ? await findCombobox(scene) : void 0;
  if (!option || !given || !sighted || "refusal" in sighted)
    return sighted && "refusal" in sighted ? sighted : void 0;
  const { judgement, relocation } = sighted;
  const combobox = relocation?.chain ?? patched.chain;
  const outward = await wayToWrapper(page, combobox);
  const edits = outward && site.asClick(outward);
  if (!outward || !edits) return void 0;
  await page.layers("beforeOpening", combobox);
  const fault = await clickSilently(scene, [...combobox, ...outward]);
  const lead = "It is no longer a select, but a list that opens on a click";
  if (fault) return { refusal: { reason: `${lead}, and ${fault}.` } };
  const view = await viewOf(scene);
  const options = optionsIn(
    view,
    (await page.layers("revealed")).shown.filter((index2) => index2 >= 0)
  );
  const { label, isKnown } = labelOf2(scene, view, given);
  const says = /* @__PURE__ */ __name((index2) => view.says(index2)[0] ?? "", "says");
  const hasValue = /* @__PURE__ */ __name((index2) => !isKnown && Object.entries(view.at(index2).attributes ?? {}).some(
    ([name2, value]) => /(^|-)(value|key)$/.test(name2) && value === given
  ), "hasValue");
  const index = options.find((one) => fold(says(one)) === fold(label)) ?? options.find(hasValue);
  if (index === void 0) {
    const listed = options.slice(0, MAX_LISTED).map((one) => quoted(says(one))).join(", ");
    const reason = `${lead}, and that has no option "${label}". It shows ${listed || "nothing"}.`;
    return { refusal: { reason, accuses: isKnown && options.length <= MAX_LISTED } };
  }
  const name = option.isLiteral ? says(index) : given;
  const exact = name === says(index) ? { exact: true } : void 0;
  const drafts = [
    { method: "getByRole", value: "option", options: { name, ...exact } },
    { method: "getByTitle", value: name, options: exact },
    { method: "getByText", value: name, options: exact }
  ];
  const found = await page.resolve(drafts.map((link2) => [link2]));
  const link = drafts.find(
    (_, at) => found[at].length === 1 && found[at][0] >= 0 && view.isSameControl(found[at][0], index)
  );
  if (!link) return { refusal: { reason: `${lead}. No locator finds its option "${says(index)}" by ${option.code}.` } };
  const pick = [link];
  const literal = formatChain(pick, site.quote);
  const written = option.isLiteral ? literal : literal.replace(new RegExp(`(?<=name: |\\()${escaped(formatValue(name, site.quote))}`), () => option.code);
  const step = {
    does: "pick",
    control: option.isLiteral ? view.describe(index) : `option ${option.code}`,
    code: site.clickOn(`${site.page}.${written}`),
    links: templateOf(pick, option.isLiteral ? [] : [name]),
    why: `${lead}, and has the same option. ${judgement.reason}`
  };
  return { steps: [step], relocation, edits, pick, rules: judgement.rules };
}
__name(pickFromList, "pickFromList");
var escaped = /* @__PURE__ */ __name((text) => text.replace(/[^\w\s]/g, "\\$&"), "escaped");

// src/heal/repairs/step/search.ts
var BRIEFLY = 500;
var StepSearch = class {
  static {
    __name(this, "StepSearch");
  }
  trails;
  dialogs;
  constructor(trails, chooser) {
    this.trails = trails;
    this.dialogs = new DialogSearch(trails, chooser);
  }
  /** For a locator whose match may be hidden or covered. `chain` is the one that the call is made with. */
  async clearTheWay(use, page, chain, hasTimedOut) {
    const mustShow = needsVisible(use.method) || use.method === "selectOption";
    if (!mustShow || !this.trails.mayClick(use) || isInFrame(chain) || !await page.layers("obstacle", chain))
      return void 0;
    await page.stopClock();
    if ((await this.trails.sceneAt(use, page))?.site.isForced) return void 0;
    const isClear = /* @__PURE__ */ __name(async () => {
      const obstacle = await page.layers("obstacle", chain);
      if (obstacle !== "covered") return !obstacle;
      return !callNamed(use.method)?.pointer || page.click(chain, BRIEFLY, true);
    }, "isClear");
    if ((await settle({ ...use, chain }, page, { ...TIMED_OUT, hasTimedOut }, isClear)).alive) return void 0;
    const isCovered = await page.layers("obstacle", chain) === "covered";
    const dismissed = isCovered ? await this.dialogs.dismiss(use, page, chain) : void 0;
    return dismissed ?? (await this.open(use, page)).stepped;
  }
  /** For an element that is not there to use. */
  async open(use, page, nomination) {
    const { inquiry } = this.trails.desk;
    const { last, actedOn } = this.trails.of(use);
    const mayOpen = this.trails.mayClick(use) && mayOpenFor(inquiry, use) && !(last && await openedNothing(inquiry, use, page, last.trial));
    const scene = mayOpen ? await this.trails.sceneAt(use, page) : void 0;
    if (!scene) return { tried: [] };
    await page.stopClock();
    const picked = nomination ? void 0 : await this.pick(use, page);
    if (picked) return { stepped: picked, tried: [] };
    const room = MAX_ADDED_STEPS - (this.trails.foundAt(scene)?.steps.length ?? 0);
    const { finding, tried } = await openTheWay(scene, {
      room,
      lastActedOn: actedOn.at(-1),
      nominee: nomination?.control
    });
    return { stepped: finding && await this.trails.file(scene, finding, nomination?.credit), tried };
  }
  /** For a `selectOption` that has no select to work on. */
  async pick(use, page) {
    const mayPick = use.picked && this.trails.mayClick(use) && !isInFrame(use.chain);
    const scene = mayPick ? await this.trails.sceneAt(use, page) : void 0;
    const finding = scene && await pickFromList(scene);
    return finding && this.trails.file(scene, finding);
  }
};

// src/heal/repairs/step/site.ts
function valueOf(path6) {
  const binding = path6.isIdentifier() ? path6.scope.getBinding(path6.node.name) : void 0;
  const isHeld = binding?.constant && binding.path.isVariableDeclarator() && binding.path.get("id").isIdentifier();
  const value = isHeld ? child(binding.path, "init") : void 0;
  return value?.node && builderCall(value) ? value : path6;
}
__name(valueOf, "valueOf");
var StepSite = class _StepSite {
  static {
    __name(this, "StepSite");
  }
  place;
  quote;
  /** The code of the page. */
  page;
  #call;
  #statement;
  #text;
  /** Undefined where no statement can be added: in a callback that is not async, or in code that a library runs. */
  static of({ source, repository }, callers) {
    const frames = callers.map((frame2) => ({ ...frame2, file: relativeTo(repository.root, frame2.file) }));
    const [frame] = frames.filter(({ file }) => !/^\.\.\/|(^|\/)node_modules\//.test(file));
    if (!frame || isStepCode(source, frame.file)) return void 0;
    const onLine = (source.module(frame.file)?.calls ?? []).flatMap((path6) => {
      const call2 = locatorCall(path6);
      const name = call2 && child(unwrap(child(path6, "callee")), "property").node.loc?.start;
      return call2 && name?.line === frame.line ? [{ call: call2, distance: Math.abs(name.column + 1 - frame.column) }] : [];
    });
    const call = onLine.sort((a, b) => a.distance - b.distance)[0]?.call;
    const statement = call && statementOf(call.call);
    const pageCode = call && pageOf(source, call);
    return call && statement && pageCode ? new _StepSite(call, statement, pageCode) : void 0;
  }
  constructor(call, statement, page) {
    const { file, text } = moduleOf(statement);
    const [start, end] = [statement.node.start, statement.node.end];
    this.place = { file, line: lineOf(statement), start, end, written: codeOf(statement) };
    this.quote = quoteNear(statement);
    this.page = page;
    this.#call = call;
    this.#statement = statement;
    this.#text = text;
  }
  /** The call does not wait for its element to take a click. */
  get isForced() {
    return this.#call.args.some((argument) => propertyValue(argument, "force") !== void 0);
  }
  /** The statement does nothing but await the call, so that a step after it follows the call at once. */
  get isPlain() {
    return awaitedCall(this.#statement)?.call === this.#call.call;
  }
  /** What `selectOption` picks, as it is written. */
  get option() {
    const option = this.isPlain ? optionOf(this.#call) : void 0;
    return option && { code: codeOf(option.path), isLiteral: plainString(option.path.node) !== void 0 };
  }
  /** The author's own code for the first `length` links of the use's locator. */
  scopeCode({ chain }, length) {
    let path6 = this.#call.subject;
    for (let links = chain.length; path6 && links > length; links--) path6 = builderCall(valueOf(unwrap(path6)))?.receiver;
    return path6 && codeOf(path6).replace(/\s*\n\s*(?=\.)/g, "");
  }
  /** The edit that builds the locator's last link on the page, if that link is written in the statement. */
  leaveScope() {
    const { node } = (this.#call.subject && builderCall(this.#call.subject)?.receiver) ?? {};
    return node && { file: this.place.file, start: node.start, end: node.end, text: this.page };
  }
  /** The edits that make `selectOption` a click, on its element or on the wrapper that `outward` leads to. */
  asClick(outward) {
    const { subject, args, call, method } = this.#call;
    const [{ file }, start, end] = [this.place, methodStart(this.#call), call.node.end];
    const links = outward.map((link) => `${formatChain([link], this.quote)}.`).join("");
    if (subject) return [{ file, start, end, text: `${links}click()` }];
    if (links) return void 0;
    return [
      { file, start, end: start + method.length, text: "click" },
      { file, start: args[0].node.end, end, text: ")" }
    ];
  }
  clickOn(locator) {
    return `await ${locator}.click()${this.place.written.endsWith(";") ? ";" : ""}`;
  }
  /** The edits that put statements before and after this one. */
  insert(before, after) {
    const { file, start, end } = this.place;
    const lead = this.#text.slice(this.#text.lastIndexOf("\n", start) + 1, start);
    const lineBreak = `${this.#text.includes("\r\n") ? "\r\n" : "\n"}${/^[ \t]*/.exec(lead)[0]}`;
    const lineEnd = end + (/^[ \t]*\/\/[^\r\n]*/.exec(this.#text.slice(end))?.[0].length ?? 0);
    return [
      { file, start, end: start, text: before.map((code) => code + lineBreak).join("") },
      { file, start: lineEnd, end: lineEnd, text: after.map((code) => lineBreak + code).join("") }
    ].filter(({ text }) => text);
  }
};
function pageOf({ values }, call) {
  if (!call.subject) return codeOf(call.receiver);
  const code = pageAt(values, { ...call, call: call.subject });
  if (!code?.endsWith(").page()")) return code;
  if (call.call.scope.getBinding("page")) return "page";
  const owner = thisOwner(call.call)?.owner;
  return owner && /\bthis\.page\b/.test(codeOf(owner)) ? "this.page" : void 0;
}
__name(pageOf, "pageOf");

// src/heal/repairs/step/trail.ts
var REMEMBERED_ACTIONS = 20;
var keyOf3 = /* @__PURE__ */ __name(({ site: { place } }) => `${place.file}:${place.start}`, "keyOf");
async function whereabouts(page) {
  const [callers, origins] = await Promise.all([page.callers(), page.origins()]);
  return { callers, origins };
}
__name(whereabouts, "whereabouts");
var Trails = class {
  static {
    __name(this, "Trails");
  }
  desk;
  #runs;
  #stories;
  #trails = /* @__PURE__ */ new WeakMap();
  /** The actions that a step made way for, or finished. */
  #onTrial = [];
  constructor(desk, runs, stories) {
    this.desk = desk;
    this.#runs = runs;
    this.#stories = stories;
  }
  of({ test }) {
    const story = this.#stories.of(test.id);
    if (!this.#trails.has(story)) this.#trails.set(story, { actedOn: [], found: /* @__PURE__ */ new Map(), stepped: [] });
    return this.#trails.get(story);
  }
  /** One for each step that was made for this very call. */
  causesAt(use) {
    return this.of(use).stepped.flatMap(({ at, cause }) => at === use ? [cause] : []);
  }
  /** The steps that this test has needed at the scene's statement. */
  foundAt(scene) {
    return this.of(scene.use).found.get(keyOf3(scene));
  }
  /** Call it just before each action. `chain` is the one that it is made with. */
  async follow(trial, page, chain) {
    const { use } = trial;
    const trail = this.of(use);
    trail.actedOn = [...trail.actedOn.slice(-REMEMBERED_ACTIONS), chain];
    for (const cause of this.causesAt(use)) this.#onTrial.push({ trial, cause });
    trail.last = { trial };
    if (!mayAsk(use) || isInFrame(chain)) return;
    [trail.last.from] = await Promise.all([whereabouts(page), page.layers("noteDialogs").catch(() => void 0)]);
  }
  mayClick({ pageUrl }) {
    return isAllowedOrigin(pageUrl, this.desk.inquiry.suite.settings.allowedOrigins);
  }
  /** `from` is for a call that has ended. Undefined where no step can be written. */
  async sceneAt(use, page, from) {
    const { desk } = this;
    const { callers, origins } = from ?? await whereabouts(page);
    const site = StepSite.of(desk.inquiry.suite, callers);
    const patched = patch(desk.book, slotsOf(desk.inquiry.suite, use.chain, origins));
    return site && { desk, use, page, site, patched, log: new AttemptLog(desk, { use, page }) };
  }
  async file(scene, finding, credit = BY_MATCHING) {
    const { use: at, page, patched } = scene;
    const { relocation, pick } = "refusal" in finding ? {} : finding;
    const chain = relocation?.chain ?? patched.chain;
    const filed = await fileSteps(scene, finding, { runs: this.#runs, earlier: this.foundAt(scene), credit, chain });
    if ("refusal" in filed) return { ...filed, at };
    const { cause, found } = filed;
    const trail = this.of(at);
    trail.found.set(keyOf3(scene), found);
    trail.stepped.push({ at, cause });
    if (trail.last?.trial.use === at) this.#onTrial.push({ trial: trail.last.trial, cause });
    this.#stories.of(at.test.id).causes.add(cause);
    if (!pick) return { at, cause, chain };
    const after = /* @__PURE__ */ __name(async () => {
      if (!await page.click(pick, CLICK_TIMEOUT)) throw new Error("The option took no click.");
    }, "after");
    return { at, cause, chain, reaction: { sabotage: "skip", after } };
  }
  /** Call it when the run has ended: with its step, an action must do what it did. */
  conclude() {
    for (const { trial, cause } of this.#onTrial.splice(0)) {
      const detail = trial.effect && (contradiction(withObserved(trial.effect, trial.step)) ?? undone(trial));
      if (!detail || cause.isWithdrawn) continue;
      const reason = `It can be reached by another step, but no longer does what it did: ${detail}.`;
      withdraw(cause, { reason, rules: [{ id: otherEffect.id, says: "veto", detail }] });
      const evidence = `${trial.use.printed}: ${reason}`;
      this.#stories.conclude(trial.use.test.id, { kind: "app-bug", evidence }).refusedAt.add(cause);
    }
  }
};

// src/heal/investigate.ts
var LAST_WORDS = { high: "proven", low: "needs review", none: "no fix" };
async function investigate(job, brief) {
  const { options, repository, settings, source, redactor, progress } = job;
  const { session, whole: results, baselines, out } = brief;
  const { base, signal, env = process.env } = options;
  const { maxMinutes: minutes, maxRuns, maxCauses } = settings.heal;
  const budget = new Budget({ minutes, runs: maxRuns, causes: maxCauses }, void 0, signal);
  session.endOn(budget.signal);
  progress.enter("start");
  progress.countDown(budget);
  progress.step(`${plural(brief.suspects.length, "test")} may have failed on a locator`);
  if (base) await session.stopServers();
  else session.startServers().catch(() => void 0);
  const localFile = createPathMapper(results, repository);
  const listing = await session.list([...new Set(results.tests.map(({ file }) => file))]);
  const subjects = listing.aborted ? /* @__PURE__ */ new Map() : matchSubjects(results.tests, listing, repository.root, localFile);
  const suite = { repository, settings, source, listing, subjects };
  markDependants(suite);
  const ledger = new Ledger((file) => source.tree.read(file));
  const runs = new Runs({ session, budget, progress, stop: signal }, suite, ledger);
  const model = await openModel({ settings, env, redactor, progress, disabled: !options.model });
  const open = /* @__PURE__ */ new Set([...brief.suspects, ...brief.part.filter(({ blockedBy }) => blockedBy)]);
  const failed = healableOf(suite, ledger.stories, brief.suspects).filter(({ reported }) => open.has(reported));
  progress.enter("recall");
  const pictures = new BasePictures();
  const { told, ...recalled2 } = await recall({ suite, runs, redactor, pictures }, failed, baselines, { base, env });
  const inquiry = { suite, redactor, pictures, ...recalled2 };
  const desk = { inquiry, book: ledger.causes, progress, out };
  const steps = new StepSearch(new Trails(desk, runs, ledger.stories), model && modelChooser(runs, model));
  await repairTests(
    inquiry,
    ledger,
    runs,
    new UseRepairer(desk, runs, steps, model && modelHealer(desk, runs, model)),
    failed
  );
  if (listing.aborted) {
    runs.noteSpentBudget("runs");
    await learnVariables(results, repository, options.config, redactor);
  }
  const causes = ledger.causes.all.map((cause) => causeRecord(inquiry, cause));
  for (const { id, file, line, confidence } of causes)
    progress.info(`${file}:${line}: ${LAST_WORDS[confidence]}`, { cause: { id, file, line, confidence } });
  return {
    recall: told,
    causes,
    runs: ledger.runs,
    notes: [...ledger.notes, ...model?.stopped ? [model.stopped] : []],
    usage: model?.usage.turns ? model.usage : void 0,
    stories: new Map([...subjects.values()].map(({ listed, reported }) => [reported, ledger.stories.of(listed.id)]))
  };
}
__name(investigate, "investigate");
export {
  investigate
};
