import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  EFFECT_DOUBTS,
  LOOK_DOUBTS,
  RENAME_DOUBTS,
  SELECTIVITY_DOUBTS,
  anyIn,
  asksAboutTrouble,
  bearerOf,
  cameWithStep,
  carrierOf,
  closeRival,
  closestChange,
  contentOf,
  contradiction,
  dialogOf,
  fateOf,
  furthest,
  headingOver,
  homeLeft,
  isDialog,
  isFullyKnown,
  isNewInCode,
  isReversed,
  isTelling,
  isUnder,
  keptPurpose,
  labelsOf,
  likeness,
  matchOf,
  matchOfSequel,
  mayBeRelabelled,
  missingDeed,
  namesTrouble,
  onlyTextChanged,
  opensSameForm,
  sameSetting,
  saysTheSame,
  shiftOf,
  shutOut,
  spell,
  variablePart
} from "./identity.similarity.js";
import {
  familyOf
} from "./identity.view.js";
import {
  CONTENT,
  DESTRUCTIVE,
  HOME,
  NEGATIONS,
  RANKING,
  SENTENCE_WORDS,
  STAND_INS,
  TIES,
  WRAPPER,
  WordBag,
  closestWording,
  coverage,
  fold,
  isDistinctive,
  isNumber,
  spaced,
  stemmed,
  wordsOf
} from "./identity.words.js";
import {
  isGeneratedId,
  isStateClass
} from "./identity.stability.js";
import {
  groupBy
} from "./runtime.group-by.js";
import {
  callNamed,
  needsVisible,
  propertyOf,
  worksOn
} from "./locator.methods.js";
import {
  truncate
} from "./text.markdown.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/identity/vetoes/other-effect.ts
var otherEffect = {
  id: "other-effect",
  accuses: "if-alone",
  // With its old wording, a control that does nothing is still that control, and the test judges it.
  check: /* @__PURE__ */ __name(({ isReworded, evidence: { effect } }) => effect && (contradiction(effect) ?? (isReworded && missingDeed(effect))), "check")
};

// src/identity/row.ts
var isRow = /* @__PURE__ */ __name(({ tag, role }) => /^(tr|li|article)$/.test(tag) || /^(row|listitem|article)$/.test(role ?? ""), "isRow");
var rowOf = /* @__PURE__ */ __name(({ view, index }) => view.ancestors(index).find((one) => isRow(view.at(one))), "rowOf");
function unitAmong({ view, index }, twins) {
  const shared = new Set(twins.flatMap((twin) => twin === index ? [] : view.ancestors(twin)));
  return shared.size ? view.ancestors(index).findLast((one) => !shared.has(one)) : void 0;
}
__name(unitAmong, "unitAmong");
function wordsBeside({ view, index }, unit) {
  const own = view.read(view.at(index).text);
  return unit === void 0 ? [] : view.read(view.at(unit).text).filter((word) => !own.includes(word));
}
__name(wordsBeside, "wordsBeside");
function twinsOf({ view, index }, lookalikes) {
  const [own, element] = [view.traits(index), view.at(index)];
  return lookalikes.filter((other) => {
    const { tag, classes, icon } = view.at(other.index);
    if (icon !== element.icon) return false;
    return own.wordings.length && !view.isMasked ? closestWording(own.wordings, view.traits(other.index).wordings) === "same" : tag === element.tag && classes?.[0] === element.classes?.[0];
  });
}
__name(twinsOf, "twinsOf");
function twinsToday({ view, index }) {
  const { tag, name, text, classes, icon } = view.at(index);
  const isTwin = /* @__PURE__ */ __name((other) => other.tag === tag && other.classes?.[0] === classes?.[0] && other.icon === icon && (view.isMasked || (other.name ?? other.text) === (name ?? text)), "isTwin");
  return view.elements.flatMap(
    (other, one) => one !== index && isTwin(other) && !view.isSameControl(index, one) ? [one] : []
  );
}
__name(twinsToday, "twinsToday");
var tellingAmong = /* @__PURE__ */ __name((words2, others) => words2.filter((word) => others.filter((other) => other.includes(word)).length <= others.length * HOME.rowsWithWord), "tellingAmong");
function marksOf({ view }, unit, telling) {
  const attributes = unit === void 0 ? {} : view.at(unit).attributes ?? {};
  const namesRow = /* @__PURE__ */ __name((value) => view.read(value).some((word) => word.length > 2 && telling.includes(word)), "namesRow");
  return Object.entries(attributes).flatMap(
    ([name, value]) => /^(id|data-.+)$/.test(name) && namesRow(value) ? [`${name}=${value}`] : []
  );
}
__name(marksOf, "marksOf");
function rowKeyOf(old, twins) {
  const everyone = [old, ...twins].map(({ index }) => index);
  const wordsOfRow = /* @__PURE__ */ __name((one) => wordsBeside(one, unitAmong(one, everyone)), "wordsOfRow");
  const words2 = wordsOfRow(old);
  const telling = tellingAmong(words2, twins.map(wordsOfRow));
  const marksOfRow = /* @__PURE__ */ __name((one) => marksOf(one, unitAmong(one, everyone), telling), "marksOfRow");
  const shared = new Set(twins.flatMap(marksOfRow));
  return { words: words2, telling, marks: marksOfRow(old).filter((mark) => !shared.has(mark)) };
}
__name(rowKeyOf, "rowKeyOf");
function shareOfRow({ telling: key }, now) {
  const words2 = key.length ? wordsBeside(now, unitAmong(now, twinsToday(now)) ?? rowOf(now)) : [];
  return words2.length ? coverage(key, new WordBag([words2])) : void 0;
}
__name(shareOfRow, "shareOfRow");
function twinInRow({ words: words2, telling, marks }, { view, index }) {
  const all = telling.length ? [index, ...twinsToday({ view, index })] : [];
  const holders = groupBy(
    all.flatMap((one) => view.ancestors(one)),
    (ancestor) => ancestor
  );
  const rows = all.map((one) => {
    const unit = view.ancestors(one).findLast((ancestor) => holders.get(ancestor)?.length === 1);
    return { one, unit, says: wordsBeside({ view, index: one }, unit) };
  });
  const covers = /* @__PURE__ */ __name((some, by) => coverage(some, new WordBag([by])) >= HOME.sameRow, "covers");
  const [row, ...more] = rows.filter(({ says }) => covers(telling, says));
  if (!row || more.length || rows.length === 1) return void 0;
  if (marksOf({ view, index }, row.unit, telling).some((mark) => marks.includes(mark))) return row.one;
  const others = rows.filter((other) => other !== row).map(({ says }) => says);
  return covers(tellingAmong(row.says, others), words2) ? row.one : void 0;
}
__name(twinInRow, "twinInRow");

// src/identity/ranking.ts
function suitsCall(element, method) {
  const family = familyOf(element);
  if (method === "frame") return family === "frame";
  switch (worksOn(method)) {
    case "field":
      return family === "field" || family === "choice";
    case "choice":
      return family === "choice" || element.tag === "label";
    case "select":
      return element.tag === "select";
    case "file":
      return element.attributes?.type === "file";
    default:
      return element.tag !== "html";
  }
}
__name(suitsCall, "suitsCall");
function controlAround(view, index) {
  const isControl = /* @__PURE__ */ __name((one) => view.traits(one).family === "command" && view.traits(one).wordings.length > 0, "isControl");
  const around = [index, ...view.ancestors(index).slice(0, WRAPPER.depth - 1)];
  return around.find((one) => isControl(one) && view.isSameControl(one, index)) ?? index;
}
__name(controlAround, "controlAround");
var Ranking = class {
  static {
    __name(this, "Ranking");
  }
  old;
  /** The other members of a remembered list. */
  fellows;
  lookalikes;
  twins;
  order;
  #rowKey;
  #isInRow = /* @__PURE__ */ new Map();
  #view;
  constructor(recall, view, pool, method) {
    const before = view.alike(recall);
    const seen = /* @__PURE__ */ __name((index) => ({
      view: before,
      index: callNamed(method)?.pointer ? controlAround(before, index) : index
    }), "seen");
    const [first, ...fellows] = recall.targets.map(seen);
    this.old = first;
    this.fellows = fellows;
    this.lookalikes = recall.lookalikes.map(seen).filter(({ index }) => !before.isSameControl(index, first.index));
    this.twins = twinsOf(this.old, this.lookalikes);
    this.#rowKey = rowKeyOf(this.old, this.twins);
    this.#view = view;
    this.order = pool.filter((index) => suitsCall(view.at(index), method)).map((index) => ({ index, ...likeness(this.old, { view, index }) })).sort((a, b) => b.score - a.score);
    const [best] = this.order;
    const [fittest] = this.order.slice(0, RANKING.rivals).filter(({ index, score }) => score > best.score - WRAPPER.margin && view.isSameControl(best.index, index)).sort((a, b) => (b.kind ?? 0) - (a.kind ?? 0));
    this.#putFirst(fittest?.index);
    this.#putFirst(fittest && twinInRow(this.#rowKey, { view, index: fittest.index }));
  }
  /** Only its row told the old element from its twins, and this one alone of its own twins is in that row. */
  isInItsRow(nominee) {
    if (!this.#isInRow.has(nominee))
      this.#isInRow.set(nominee, twinInRow(this.#rowKey, { view: this.#view, index: nominee }) === nominee);
    return this.#isInRow.get(nominee);
  }
  /** The best other elements, less the same control, its twins in other rows, and what the old page had as well. */
  rivalsOf(nominee, isList) {
    const view = this.#view;
    const known = [...this.lookalikes, ...isList ? this.fellows : []];
    const inOtherRows = new Set(this.isInItsRow(nominee) ? twinsToday({ view, index: nominee }) : []);
    return this.order.slice(0, RANKING.rivals).filter(({ index, score }) => {
      if (view.isSameControl(nominee, index) || view.at(index).hidden && !view.at(nominee).hidden) return false;
      if (inOtherRows.has(index) || isList && view.areFellows(nominee, index)) return false;
      return !known.some((other) => likeness(other, { view, index }).score > score);
    });
  }
  #putFirst(index) {
    const at = this.order.findIndex((one) => one.index === index);
    if (at > 0) this.order.unshift(...this.order.splice(at, 1));
  }
};
var rankings = /* @__PURE__ */ new WeakMap();
function rank(recall, view, pool, method) {
  const [known, key] = [rankings.get(pool), [recall, view, method]];
  if (known?.key.every((part, at) => part === key[at])) return known.ranking;
  const ranking = new Ranking(recall, view, pool, method);
  rankings.set(pool, { key, ranking });
  return ranking;
}
__name(rank, "rank");

// src/identity/look.ts
function tiesBetween(old, now, lookalikes, likeness2) {
  const [before, after] = [old.view.traits(old.index), now.view.traits(now.index)];
  const others = lookalikes.map(({ view, index }) => view.traits(index));
  const hook = [...before.hooks].find(
    ([attribute, value]) => after.hooks.get(attribute) === value && !others.some(({ hooks }) => hooks.get(attribute) === value)
  );
  const isTelling2 = /* @__PURE__ */ __name((word) => isDistinctive(word) && others.filter(({ words: words2 }) => words2.has(word)).length <= others.length * TIES.lookalikesWithWord && now.view.frequency(word) <= Math.max(TIES.rareWord, now.view.elements.length / TIES.rareWord), "isTelling");
  const oldWords = before.wordings.length && !after.wordings.length ? before.words : before.identifiers;
  const { near = 0, caption = 0, place = 0, icon = 0, path = 0 } = likeness2;
  const arrivals = old.view.isMasked && old.view.at(old.index).added ? now.view.arrivals : [];
  return {
    hook: hook?.[0],
    words: [...oldWords.words].filter((word) => isTelling2(word) && after.words.has(word)).length,
    near: near >= TIES.near || caption >= TIES.caption,
    arrival: arrivals.length > 0 && arrivals.every((index) => now.view.contains(now.index, index)),
    place: place >= (icon >= TIES.icon ? TIES.placeOfIcon : TIES.place) || path >= TIES.path
  };
}
__name(tiesBetween, "tiesBetween");
function wordingsOf({ view, index }) {
  const { wordings, icon } = view.traits(index);
  return icon.words.size ? wordings.filter((words2) => !words2.every(isNumber)) : wordings;
}
__name(wordingsOf, "wordingsOf");
function tieOf(old, now, { hook, words: words2, near, place, arrival }, likeness2) {
  const { family } = old.view.traits(old.index);
  const [before, after] = [wordingsOf(old), wordingsOf(now)];
  const isKin = family === now.view.traits(now.index).family;
  if (hook || before.length > 0 && saysTheSame(old, now)) return "strong";
  const sharesWords = closestWording(before, after) !== "different";
  if (before.length && !old.view.isMasked && family !== "container") {
    if (isKin && family !== "text" && (near || place || words2 > 0)) return "strong";
    return words2 > 0 || sharesWords || near && place ? "weak" : "none";
  }
  const isCommand = family === "command" && !old.view.isMasked;
  const shared = words2 + Number(sharesWords);
  const hasStrangeLabel = !before.length && !old.view.isMasked && (likeness2.wording ?? 1) < TIES.gainedLabel;
  const hasOwnCaption = likeness2.caption === 1 && isKin;
  const isStrong = shared > 0 && (near || place || arrival || shared > 1) || near && (place || family === "field" || hasOwnCaption) && !isCommand;
  if (isStrong) return hasStrangeLabel && family !== "field" ? "weak" : "strong";
  return shared > 0 || near || arrival || place && !isCommand ? "weak" : "none";
}
__name(tieOf, "tieOf");
function lookOf(old, now, lookalikes, likeness2) {
  const ties = tiesBetween(old, now, lookalikes, likeness2);
  const { near = 0, place, path = 0, containers = 0, icon = 0 } = likeness2;
  const facts = [
    ties.hook && `the same ${ties.hook}`,
    wordingsOf(old).length > 0 && saysTheSame(old, now) && "the same wording",
    ties.words && "the same distinctive words in its attributes",
    icon >= TIES.icon && "the same icon",
    ties.near && "the same text around it",
    ties.place && "the same place on the page",
    ties.arrival && "the same step that brings it up",
    containers >= TIES.containers && "the same containers"
  ].filter((fact) => typeof fact === "string");
  const lostItsNames = old.view.traits(old.index).hooks.size > 0 && !ties.hook;
  const isInPlace = lostItsNames ? ties.near || ties.place : near >= HOME.near || ties.place || (place === void 0 ? path >= HOME.path : place >= HOME.place);
  const isNamedAlike = !!ties.hook || ties.words > 0 && !lostItsNames;
  return {
    tie: tieOf(old, now, ties, likeness2),
    facts,
    isAtHome: isInPlace || containers >= HOME.containers && isNamedAlike,
    keptCaption: Math.max(likeness2.caption ?? 0, likeness2.near ?? 1) >= HOME.near,
    keptHook: !!ties.hook,
    isSameControl: !!ties.hook || ties.words > 0 && (ties.near || ties.place)
  };
}
__name(lookOf, "lookOf");

// src/identity/hearing.ts
function recalledOf({ recall, view, pool, use }, now) {
  if (!recall) return void 0;
  const ranking = rank(recall, view, pool ?? [now.index], use.isSubject ? use.method : "");
  const { old, fellows, lookalikes, twins } = ranking;
  const alike = likeness(old, now);
  return {
    old,
    members: [old, ...fellows],
    lookalikes,
    twins,
    isInItsRow: ranking.isInItsRow(now.index),
    score: alike.score,
    look: lookOf(old, now, lookalikes, alike),
    rivals: ranking.rivalsOf(now.index, use.isList && recall.count > 1)
  };
}
__name(recalledOf, "recalledOf");
function isSaidAgain(old, { elements }) {
  const { added, text = "" } = old.view.at(old.index);
  const isMessage = !!added && text.split(" ").length >= SENTENCE_WORDS;
  return isMessage && elements.some((one) => one.ownsText && !one.hidden && one.text === text);
}
__name(isSaidAgain, "isSaidAgain");
var Hearing = class {
  static {
    __name(this, "Hearing");
  }
  evidence;
  view;
  now;
  family;
  recalled;
  /** The test asks only whether the locator matches, or how often, so the locator is the claim. */
  isClaim;
  /** The lost names that the element no longer has. */
  dead;
  /** The gained names that the remembered element did not have. */
  fresh;
  /** How far what it says has changed. */
  rewording;
  sameEffect;
  /** How a later request shows that a field or a switch sets what it did. */
  sameSetting;
  constructor(evidence) {
    const { view, targets, use, change } = evidence;
    const isClicked = use.isSubject && callNamed(use.method)?.pointer;
    this.evidence = evidence;
    this.view = view;
    this.now = { view, index: isClicked ? controlAround(view, targets[0]) : targets[0] };
    this.family = view.traits(this.now.index).family;
    this.recalled = recalledOf(evidence, this.now);
    this.isClaim = /^(presence|absence|count)$/.test(propertyOf(use.method) ?? "") || use.method.startsWith("querySelector");
    this.dead = change.lost.filter((name) => bearerOf({ view, index: targets[0] }, name) === void 0);
    const old = this.recalled?.old;
    this.fresh = (change.gained ?? []).filter((name) => !old || bearerOf(old, name) === void 0);
    this.rewording = this.#rewording();
    this.sameEffect = this.#sameEffect();
    this.sameSetting = sameSetting(this);
  }
  get deadWordings() {
    return this.dead.filter(({ kind }) => kind === "wording");
  }
  get isReworded() {
    return this.rewording !== "same" && this.rewording !== "case";
  }
  /** Something besides its look shows that it is the element: what it does, or a rename that leads to it alone. */
  get isCorroborated() {
    const { level, rivals = [] } = this.evidence.wordFit ?? {};
    const isNamed = level === "full" && !rivals.length && !this.isReworded && !this.evidence.change.hasMoved;
    const isLongShot = this.lead < RANKING.tie || this.recalled?.look.tie === "none";
    const isShown = isLongShot ? this.isWhole(this.sameEffect) : !!this.sameEffect;
    return isShown || !!this.sameSetting || opensSameForm(this) || isNamed && this.dead.every((name) => this.wasRenamed(name));
  }
  /** No part of a write or a destination is unknown, but perhaps the id of the record in whose row the nominee is. */
  isWhole(match) {
    const { recalled, now } = this;
    if (match?.isComplete) return true;
    if (!match?.isAboutOneRecord || !recalled?.isInItsRow) return false;
    const objectOf = /* @__PURE__ */ __name((seen) => labelsOf(seen)[0]?.split(" ").slice(1).join(" "), "objectOf");
    return objectOf(recalled.old) === objectOf(now);
  }
  /** Its name is not in the app's code as it was, and the page has another element of its kind that the old page lacked. */
  get mayBeElsewhere() {
    const { view, now, recalled, dead } = this;
    if (recalled && isSaidAgain(recalled.old, view)) return true;
    if (!recalled || !dead.length || dead.some((name) => /^(unchanged|present)$/.test(fateOf(name)))) return false;
    if (this.evidence.hasOtherNewcomer) return true;
    const { old, rivals } = recalled;
    const arrivals = old.view.at(old.index).added ? view.arrivals.filter((one) => !view.contains(now.index, one)) : [];
    const { family } = old.view.traits(old.index);
    return [...rivals.map(({ index }) => index), ...arrivals].some((index) => view.traits(index).family === family);
  }
  /** Its own effect is recalled, so a guarded trial shows whether it is the element, or has shown that it is. */
  get standsTrial() {
    const { effect } = this.evidence;
    return isTelling(effect) && (!effect.observed || !!this.sameEffect);
  }
  /** By how much it is more like the old element than its closest rival is. */
  get lead() {
    const [rival] = this.recalled?.rivals ?? [];
    return rival ? this.recalled.score - rival.score : 1;
  }
  /** Whether someone changed this name: the old one went, and a new one came. */
  wasRenamed(name) {
    const fate = fateOf(name);
    const { gained = [], newKinds } = this.evidence.change;
    if (name.fixedPart && !gained.some(({ value }) => spaced(value).includes(spaced(variablePart(name))))) return false;
    if (fate === "absent") return gained.some((one) => one.source.now > 0);
    if (fate !== "gone" && fate !== "fewer") return false;
    if (this.fresh.some(isNewInCode)) return true;
    return fate === "gone" && !this.isClaim && (this.fresh.length === 0 || newKinds.length > 0);
  }
  #sameEffect() {
    const {
      view,
      now,
      family,
      evidence: { effect }
    } = this;
    const match = effect?.observed && !effect.isShared ? matchOf(effect.recalled, effect.observed, effect.background) : void 0;
    const isForm = /* @__PURE__ */ __name((index) => view.at(index).tag === "form" || view.at(index).role === "search", "isForm");
    const isSearch = family === "field" || family === "command" && view.ancestors(now.index).some(isForm);
    return match?.by === "narrowed" && !isSearch ? void 0 : match;
  }
  #rewording() {
    const { view, now, recalled } = this;
    const around = view.ancestors(now.index).flatMap((one) => view.at(one).name ?? view.at(one).heading ?? []);
    const said = this.deadWordings.map(
      ({ value, isOwn }) => closestChange([value], isOwn ? view.says(now.index) : around)
    );
    const old = recalled?.old;
    const isLabelled = old && wordingsOf(old).length > 0 && old.view.traits(old.index).family !== "container";
    const isCompared = isLabelled && !view.isMasked && labelsOf(old).length > 0;
    return furthest([...said, ...isCompared ? [closestChange(labelsOf(old), labelsOf(now))] : []]);
  }
};

// src/identity/grounds.ts
var GAPS = [
  {
    id: "no-tie",
    check(hearing) {
      const { recalled, evidence, isReworded, deadWordings } = hearing;
      if (!recalled) return (evidence.wordFit?.level ?? "full") === "none" && "it bears no trace of the old locator";
      const { look, score } = recalled;
      const isStranger = isReworded && hearing.rewording === "other" && !look.isSameControl && !evidence.effect && !evidence.breaksTie && deadWordings.length > 0 && !deadWordings.every((name) => /^(gone|fewer|absent)$/.test(fateOf(name)));
      const hasItsWords = (evidence.wordFit?.level ?? "none") !== "none";
      const isFaint = score < RANKING.least;
      const isUnlike = look.tie === "none" ? isFaint || !hearing.standsTrial : isFaint && !evidence.effect;
      const isUntied = isUnlike && !hasItsWords || isStranger;
      return isUntied && "nothing ties it to the element that the test found before";
    }
  },
  {
    id: "tie",
    check({ recalled, evidence: { wordFit, breaksTie, leavesTie }, view, now, lead, standsTrial }) {
      const isNamed = wordFit?.level === "full" && !wordFit.rivals.length;
      const isTwin = /* @__PURE__ */ __name((index) => closestChange(view.says(index), view.says(now.index)) === "same", "isTwin");
      const isToldApart = /* @__PURE__ */ __name((index) => standsTrial && !leavesTie && !isTwin(index) || lead > -RANKING.tie && (isNamed || !!breaksTie && !isTwin(index)), "isToldApart");
      const closest = lead < RANKING.tie ? recalled.rivals.filter(({ score }) => recalled.score - score < RANKING.tie) : [];
      const rival = (recalled ? closest.map(({ index }) => index) : wordFit?.rivals ?? []).find(
        (one) => !isToldApart(one)
      );
      return rival !== void 0 && `${view.describe(rival)} fits as well`;
    }
  },
  {
    // It was nominated for its new words, which is worth a trial and nothing more.
    id: "unproven",
    check: /* @__PURE__ */ __name(({ evidence, standsTrial }) => !!evidence.isNewcomer && !standsTrial && "it does not show that it does what the old element did", "check")
  }
];
var GROUNDS = [
  {
    id: "look",
    check({ recalled, evidence }) {
      if (recalled) return recalled.look.facts.length ? `has ${recalled.look.facts.join(", ")}` : "resembles it";
      const { facts = [] } = evidence.wordFit ?? {};
      return facts.length ? `has ${facts.join(", and ")}` : "fits the locator inside its scope";
    }
  },
  {
    id: "rename",
    check(hearing) {
      const facts = hearing.dead.filter((name) => hearing.wasRenamed(name)).map(
        (name) => name.successor ? `the diff at ${name.successor.place} puts "${name.successor.value}" in place of ${spell(name)}` : `${spell(name)} is ${fateOf(name) === "fewer" ? "used less in" : "gone from"} the app's code`
      );
      return facts.join(", and ");
    }
  },
  {
    id: "effect",
    check(hearing) {
      const purpose = hearing.isReworded ? keptPurpose(hearing) : void 0;
      if (hearing.sameEffect) return `it ${hearing.sameEffect.fact}`;
      if (hearing.sameSetting) return hearing.sameSetting;
      if (opensSameForm(hearing)) return `what it opens ${matchOfSequel(hearing.evidence.effect).fact}`;
      return purpose ? `it has the same ${purpose}` : onlyTextChanged(hearing) && "only its text changed there";
    }
  },
  {
    id: "selectivity",
    check(hearing) {
      const { recall, count } = hearing.evidence;
      const isSame = (contentOf(hearing)?.kept ?? 0) >= CONTENT.same && recall?.count === count;
      return isSame && "it matches as many elements as before, with the same content";
    }
  }
];

// src/identity/vetoes/condition-dropped.ts
var conditionDropped = {
  id: "condition-dropped",
  accuses: "never",
  check({ isClaim, dead, fresh, recalled, now, evidence: { change, use } }) {
    if (!change.gained) return void 0;
    const isState = /* @__PURE__ */ __name((name) => name.kind === "class" && isStateClass(name.value) && !use.isAction || !!recalled && !recalled.old.view.at(recalled.old.index).added && cameWithStep(recalled.old, name) === true, "isState");
    const conditions = isClaim ? change.lost : dead.filter(isState);
    const old = recalled?.old;
    const hasNewKind = change.newKinds.some(
      (kind) => !old || ![old.view.at(old.index).tag, old.view.at(old.index).role].includes(kind)
    );
    const isRewritten = /* @__PURE__ */ __name((name) => bearerOf(now, name) !== void 0 && change.gained.some(({ value }) => fold(value) === fold(name.value)), "isRewritten");
    const [dropped] = conditions.filter((name) => !isRewritten(name));
    if (isClaim && change.losesOpaque) return "a part of the claim that Restitch cannot read would be replaced";
    if (!dropped || fresh.length || hasNewKind && !isState(dropped)) return void 0;
    return `nothing on it takes the place of ${spell(dropped)}, which is part of what the test checks`;
  }
};

// src/identity/vetoes/destructive.ts
var words = stemmed(DESTRUCTIVE);
var destructive = {
  id: "destructive",
  accuses: "if-tied",
  check(hearing) {
    const { before, gained } = shiftOf(hearing);
    const isNew = anyIn(gained, words) && !anyIn(before.all, words);
    const isRelabelled = hearing.isReworded || !hearing.recalled && before.said.size === 0;
    return hearing.family === "command" && isRelabelled && isNew && "it is destructive, and the old one was not";
  }
};

// src/identity/vetoes/disabled.ts
function isDisabled({ view, index }) {
  const { attributes = {} } = view.at(index);
  return "disabled" in attributes || attributes["aria-disabled"] === "true";
}
__name(isDisabled, "isDisabled");
var disabled = {
  id: "disabled",
  accuses: "if-tied",
  check: /* @__PURE__ */ __name(({ isClaim, now, recalled }) => isClaim && !!recalled && isDisabled(now) && !isDisabled(recalled.old) && "it is disabled now", "check")
};

// src/identity/vetoes/hidden.ts
var hidden = {
  id: "hidden",
  accuses: "if-known",
  check({ view, now, recalled, evidence: { use } }) {
    if (!view.at(now.index).hidden) return void 0;
    if (recalled) return !recalled.old.view.at(recalled.old.index).hidden && "it is hidden now";
    return use.isSubject && needsVisible(use.method) && "it is hidden";
  }
};

// src/identity/vetoes/left-scope.ts
var leftScope = {
  id: "left-scope",
  accuses: "never",
  check({ view, now, evidence: { change, use } }) {
    const isPopup = /* @__PURE__ */ __name((index) => isDialog(view.at(index)) || /^(listbox|menu)$/.test(view.at(index).role ?? ""), "isPopup");
    const isInPopup = [now.index, ...view.ancestors(now.index)].some(isPopup);
    return !!change.hasMoved && !use.isAction && !isInPopup && "it is outside the scope in which the test checks for it";
  }
};

// src/identity/vetoes/name-unchanged.ts
var nameUnchanged = {
  id: "name-unchanged",
  accuses: "always",
  check({ dead, evidence: { hintsAtRename, lacksData } }) {
    const name = dead.find((one) => !one.fixedPart && fateOf(one) === "unchanged");
    const inference = hintsAtRename && !lacksData ? "although its own test id is new there" : "so the page is in another state";
    return name && `${spell(name)} is as present as ever in the app's code, ${inference}`;
  }
};

// src/identity/vetoes/negated.ts
var negations = stemmed(NEGATIONS);
var negated = {
  id: "negated",
  accuses: "if-tied",
  check(hearing) {
    const { before, after } = shiftOf(hearing);
    if (!before.said.size || !after.said.size) return void 0;
    return anyIn(before.said, negations) !== anyIn(after.said, negations) && "one of the two is negated";
  }
};

// src/identity/vetoes/old-lookalike.ts
var familyOf2 = /* @__PURE__ */ __name(({ view, index }) => view.traits(index).family, "familyOf");
function isStillThere(old, now) {
  const { view } = now;
  const { tag, text } = old.view.at(old.index);
  if (view.isMasked || !text || familyOf2(old) !== "command" || view.at(now.index).text === text) return false;
  return view.elements.some(
    (one, index) => one.tag === tag && one.text === text && !one.hidden && !view.isSameControl(index, now.index)
  );
}
__name(isStillThere, "isStillThere");
var oldLookalike = {
  id: "old-lookalike",
  accuses: "if-alone",
  check({ recalled, now }) {
    if (!recalled) return void 0;
    const { old, lookalikes, twins, isInItsRow, score } = recalled;
    const candidates = isInItsRow ? lookalikes.filter((one) => !twins.includes(one)) : lookalikes;
    const couldBe = /* @__PURE__ */ __name((other2) => familyOf2(other2) === familyOf2(now) || familyOf2(old) !== familyOf2(now) || likeness(other2, now).wording === 1, "couldBe");
    const other = candidates.find(
      (one) => likeness(one, now).score >= score && couldBe(one) && !isStillThere(one, now)
    );
    return other && `it is the old page's ${other.view.describe(other.index)}, another element`;
  }
};

// src/identity/vetoes/opposite.ts
var opposite = {
  id: "opposite",
  accuses: "if-tied",
  check: /* @__PURE__ */ __name((hearing) => isReversed(shiftOf(hearing)) && !mayBeRelabelled(hearing) && "it means the opposite", "check")
};

// src/identity/vetoes/other-content.ts
var otherContent = {
  id: "other-content",
  accuses: "if-tied",
  check(hearing) {
    const { isClaim, family, deadWordings, rewording, recalled } = hearing;
    if (!hearing.evidence.use.isAction && GAPS.some((gap) => gap.id === "no-tie" && gap.check(hearing)))
      return void 0;
    const content = contentOf(hearing);
    if (content) return content.kept < CONTENT.other && "it shows other content";
    const isMessage = family === "text" || isClaim && family !== "field";
    const isOther = rewording === "other" || rewording === "swapped" && !recalled;
    return isMessage && isOther && deadWordings.some(({ isOwn }) => isOwn) && "it says something else";
  }
};

// src/identity/vetoes/other-data.ts
var otherData = {
  id: "other-data",
  accuses: "if-tied",
  check: /* @__PURE__ */ __name(({ evidence }) => !!evidence.lacksData && "it does not have the text or data that the locator selects by", "check")
};

// src/identity/vetoes/other-dialog.ts
var otherDialog = {
  id: "other-dialog",
  accuses: "if-alone",
  check({ recalled, now, view }) {
    if (!recalled || dialogOf(recalled.old) === void 0) return void 0;
    if (dialogOf(now) === void 0) {
      const hasOpenDialog = view.elements.some((element) => isDialog(element) && !element.hidden);
      return (hasOpenDialog || recalled.twins.length > 0) && "it is outside the dialog that held the old one";
    }
    const [before, after] = [headingOver(recalled.old), headingOver(now)];
    if (!before || !after || isUnder(now, before)) return void 0;
    return !before.split(" ").some((word) => after.split(" ").includes(word)) && "it sits in another dialog";
  }
};

// src/identity/vetoes/other-field.ts
var otherField = {
  id: "other-field",
  // A new field with a new label may be the old one, renamed twice over.
  accuses: "never",
  check({ recalled, view, now, family, isReworded, sameSetting: sameSetting2, evidence: { effect } }) {
    if (!recalled || !isReworded || family !== "field" && family !== "choice") return void 0;
    const carrier = family === "field" && effect ? carrierOf(effect) : void 0;
    if (carrier && isFullyKnown(carrier.request) && (sameSetting2 || !effect?.observed)) return void 0;
    const [before, after] = [recalled.old.view.traits(recalled.old.index), view.traits(now.index)].map(
      ({ hooks }) => hooks.get("name")
    );
    return !!before && !!after && before !== after && `it is the field "${after}", and the old one was "${before}"`;
  }
};

// src/identity/vetoes/other-heir.ts
var otherHeir = {
  id: "other-heir",
  accuses: "always",
  check({ dead, fresh, now, evidence: { use } }) {
    const gained = new Set(fresh.flatMap(({ value }) => wordsOf(value)));
    for (const name of fresh.length ? dead : []) {
      const old = wordsOf(name.value);
      const missing = old.filter((word) => !gained.has(word));
      const isCloser = /* @__PURE__ */ __name((value) => {
        const words2 = wordsOf(value);
        const isBetween = words2.every((word) => gained.has(word) || old.includes(word));
        if (missing.length && old.every((word) => words2.includes(word))) return !use.isAction;
        return isBetween && words2.some((word) => missing.includes(word)) && words2.some((word) => gained.has(word));
      }, "isCloser");
      const heirs = [...(name.heirs ?? []).filter(isCloser), ...name.successor ? [name.successor.value] : []];
      const isShown = /* @__PURE__ */ __name((value) => bearerOf(now, { ...name, value, isOwn: false }) !== void 0 || // A template may add to a text.
      name.kind === "wording" && now.view.says(now.index).some((text) => spaced(text).includes(spaced(value))), "isShown");
      if (heirs.length && !heirs.some(isShown) && !fresh.some(({ value }) => heirs.includes(value)))
        return `the app's code now has "${heirs[0]}" for ${spell(name)}, and this is not it`;
    }
    return void 0;
  }
};

// src/identity/vetoes/other-number.ts
var numbersIn = /* @__PURE__ */ __name((text) => text.match(/(?<![\p{L}\d])\d+(?![a-z\d])/giu) ?? [], "numbersIn");
var holdsData = /* @__PURE__ */ __name(({ kind, value, isOwn }) => isOwn && (kind === "wording" || kind === "testId" || kind === "attribute" || kind === "id" && !isGeneratedId(value)), "holdsData");
var otherNumber = {
  id: "other-number",
  accuses: "always",
  check({ dead, view, now, family }) {
    const { attributes = {} } = view.at(now.index);
    const isOther = /* @__PURE__ */ __name((name) => {
      const texts = name.kind === "wording" ? view.says(now.index) : Object.values(attributes);
      const shown = texts.flatMap(numbersIn);
      return shown.length > 0 && numbersIn(name.value).some((number) => !shown.includes(number));
    }, "isOther");
    return family !== "frame" && dead.filter(holdsData).some(isOther) && "it shows another number";
  }
};

// src/identity/vetoes/other-row.ts
function inAnotherRow(old, now, twins) {
  if (twins.length) return (shareOfRow(rowKeyOf(old, twins), now) ?? 1) < HOME.rowWords;
  const [before, after] = [wordsBeside(old, rowOf(old)), wordsBeside(now, rowOf(now))];
  const [row, own] = [old.view.at(rowOf(old) ?? old.index).text, old.view.at(old.index).text];
  return !(own && row?.startsWith(own)) && before.length > 0 && after.length > 0 && coverage(before, new WordBag([after])) === 0;
}
__name(inAnotherRow, "inAnotherRow");
var otherRow = {
  id: "other-row",
  accuses: "if-alone",
  check: /* @__PURE__ */ __name(({ recalled, now }) => !!recalled && inAnotherRow(recalled.old, now, recalled.twins) && "it sits in another row", "check")
};

// src/identity/vetoes/other-section.ts
function placeOf(old, now) {
  const { view } = now;
  const around = view.ancestors(now.index);
  const card = around.find((one) => isRow(view.at(one))) ?? around.find((one) => view.at(one).heading && view.at(one).repeated);
  const title = card === void 0 ? [] : view.read(view.at(card).heading);
  const cells = wordsBeside(old, rowOf(old));
  const isOwnTitle = title.length > 0 && title.every((word) => cells.includes(word));
  return isOwnTitle && title.join(" ") !== headingOver(old) ? { view, index: view.at(card).parent } : now;
}
__name(placeOf, "placeOf");
var otherSection = {
  id: "other-section",
  accuses: "if-alone",
  check({ recalled, now, view }) {
    if (!recalled) return void 0;
    const { old, twins } = recalled;
    const place = placeOf(old, now);
    const [before, after] = [headingOver(old), headingOver(place)];
    if (before && after && !isUnder(place, before)) {
      const isStillThere2 = view.elements.some(
        ({ heading }, one) => heading && !view.contains(one, now.index) && view.read(heading).join(" ") === before
      );
      if (isStillThere2 || twins.some((twin) => headingOver(twin) === after)) return "it sits under another heading";
    }
    const home = twins.length ? homeLeft(old, now) : void 0;
    return home && `it is outside ${home}, which held the old one`;
  }
};

// src/identity/vetoes/raw-text.ts
var BROKEN_VALUE = /\b(undefined|null|NaN)\b|\[object \w+\]|\{\{.*\}\}|translation missing|%[sd]\b|[$%]\{|\{\w+\}|\uFFFD|[ÂÃ][\u0080-\u00BF]/;
var TRANSLATION_KEY = /^([a-z][\w-]*([.:][a-zA-Z][\w-]*)+|[a-zA-Z]+(_[a-zA-Z]+)+)$/;
var ADDRESS_OR_FILE = /\.(com|org|net|io|dev|pdf|png|jpe?g|csv|txt|zip|json|js|ts|md|html)$/;
var MAX_LABEL_LENGTH = 80;
var isRaw = /* @__PURE__ */ __name((text) => BROKEN_VALUE.test(text) || TRANSLATION_KEY.test(text) && !ADDRESS_OR_FILE.test(text), "isRaw");
var rawText = {
  id: "raw-text",
  accuses: "always",
  check({ view, now, recalled, evidence }) {
    const { name, text, attributes } = view.at(now.index);
    const raw = [name, text, attributes?.placeholder].find(
      (one) => one && (one.length < MAX_LABEL_LENGTH || !!view.at(now.index).ownsText) && isRaw(one)
    );
    const said = recalled ? recalled.old.view.says(recalled.old.index) : evidence.change.lost.flatMap(({ kind, value }) => kind === "wording" ? value : []);
    if (!raw || view.isMasked || said.some(isRaw)) return void 0;
    return `it shows "${raw}", which looks like a raw translation key or a missing value`;
  }
};

// src/identity/vetoes/reports-error.ts
var reportsError = {
  id: "reports-error",
  accuses: "always",
  check: /* @__PURE__ */ __name((hearing) => namesTrouble(hearing) && !asksAboutTrouble(hearing) && "it reports an error where there was none", "check")
};

// src/identity/vetoes/same-template.ts
var sameTemplate = {
  id: "same-template",
  accuses: "always",
  check({ dead, view, now, evidence: { use } }) {
    const { classes = [], attributes = {} } = view.at(now.index);
    const own = [...view.says(now.index), ...classes, ...Object.values(attributes)];
    const name = dead.find(
      (one) => one.fixedPart !== void 0 && fateOf(one) === "unchanged" && !(use.isAction && one.kind === "class") && own.some((text) => text.startsWith(one.fixedPart))
    );
    return name && `the app's code still makes ${spell(name)}, and has filled in another value here`;
  }
};

// src/identity/vetoes/shown-twice.ts
var shownTwice = {
  id: "shown-twice",
  accuses: "always",
  check(hearing) {
    const { view, now, evidence } = hearing;
    const isBeside = shutOut(hearing, "copy").some((index) => view.areFellows(index, now.index));
    if (evidence.use.isAction) return void 0;
    const [fellow] = shutOut(hearing, "fellow");
    return isBeside ? "the page shows it twice" : fellow !== void 0 && `what the test checks now holds of ${view.describe(fellow)} too`;
  }
};

// src/identity/vetoes/shuts-out-message.ts
var MAX_QUOTE_LENGTH = 120;
var shutsOutMessage = {
  id: "shuts-out-message",
  accuses: "always",
  check(hearing) {
    const quotes = shutOut(hearing, "message").map(
      (index) => `"${truncate(hearing.view.says(index)[0], MAX_QUOTE_LENGTH)}"`
    );
    return quotes.length > 0 && `the old locator now also matches a new message, ${quotes.slice(0, 3).join(" and ")}`;
  }
};

// src/identity/vetoes/stand-in.ts
var standIns = stemmed(STAND_INS);
var standIn = {
  id: "stand-in",
  accuses: "always",
  check({ fresh, recalled, view, now, evidence: { change } }) {
    const { text } = view.at(now.index);
    if (text && text === recalled?.old.view.at(recalled.old.index).text) return void 0;
    if (change.lost.some(({ value }) => anyIn(wordsOf(value), standIns))) return void 0;
    const name = fresh.find(({ kind, value }) => kind !== "wording" && anyIn(wordsOf(value), standIns));
    return name && `${spell(name)} names something that stands in for the real thing`;
  }
};

// src/identity/vetoes/true-before-step.ts
var trueBeforeStep = {
  id: "true-before-step",
  accuses: "always",
  check({ recalled, dead, fresh, now, evidence: { use } }) {
    const name = recalled && !use.isAction ? dead.find((one) => cameWithStep(recalled.old, one)) : void 0;
    const answers = fresh.map((one) => cameWithStep(now, one));
    if (!name || answers.includes(true) || !answers.includes(false)) return void 0;
    const wasToggled = !recalled.old.view.at(recalled.old.index).added;
    return wasToggled && `${spell(name)} came with the step before, and ${spell(fresh[0])} was there without it`;
  }
};

// src/identity/vetoes/index.ts
var VETOES = [
  shutsOutMessage,
  shownTwice,
  oldLookalike,
  hidden,
  rawText,
  otherDialog,
  otherRow,
  otherSection,
  otherData,
  otherNumber,
  nameUnchanged,
  sameTemplate,
  reportsError,
  standIn,
  opposite,
  negated,
  destructive,
  otherField,
  disabled,
  otherContent,
  otherHeir,
  trueBeforeStep,
  conditionDropped,
  leftScope,
  otherEffect
];

// src/identity/judge.ts
var DOUBTS = [...LOOK_DOUBTS, ...RENAME_DOUBTS, ...EFFECT_DOUBTS, ...SELECTIVITY_DOUBTS];
var sentence = /* @__PURE__ */ __name((clause) => `${clause[0].toUpperCase()}${clause.slice(1)}.`, "sentence");
function judge(evidence) {
  const hearing = new Hearing(evidence);
  const hear = /* @__PURE__ */ __name((rules, says) => rules.flatMap((rule) => {
    const detail = rule.check(hearing);
    return detail ? [{ id: rule.id, says, detail }] : [];
  }), "hear");
  const nominee = hearing.view.describe(hearing.now.index);
  const was = hearing.recalled?.old.view.describe(hearing.recalled.old.index);
  const gaps = hear(GAPS, "gap");
  const vetoes = hear(VETOES, "veto");
  if (vetoes[0]) {
    const holds = {
      always: true,
      never: false,
      "if-tied": !!was && !gaps.length && !closeRival.check(hearing) && !hearing.mayBeElsewhere,
      "if-alone": !hearing.mayBeElsewhere,
      "if-known": !!was || evidence.wordFit?.level === "full"
    };
    const accuses = !evidence.hintsAtRename && VETOES.some((veto) => holds[veto.accuses] && vetoes.some(({ id }) => id === veto.id));
    const lead = was && accuses && !evidence.shutOut?.length ? `${was} is gone. ` : "";
    const reason2 = `${lead}The closest thing, ${nominee}, was refused: ${vetoes[0].detail}.`;
    return { verdict: "refused", accuses, rules: vetoes, reason: reason2 };
  }
  if (gaps[0]) {
    const reason2 = `The closest thing${was ? ` to ${was}` : ""} is ${nominee}, but ${gaps[0].detail}.`;
    return { verdict: "unfounded", accuses: false, rules: gaps, reason: reason2 };
  }
  const [doubts, grounds] = [hear(DOUBTS, "doubt"), hear(GROUNDS, "ground")];
  const [look, ...others] = grounds.map(({ detail }) => detail);
  const reason = [
    was ? `When the test last passed this was ${was}. Today's ${nominee} ${look}.` : `${nominee} ${look}.`,
    ...others.map(sentence),
    ...doubts.length ? [`But ${doubts.map(({ detail }) => detail).join(", and ")}.`] : []
  ].join(" ");
  return { verdict: doubts.length ? "weak" : "strong", accuses: false, rules: [...doubts, ...grounds], reason };
}
__name(judge, "judge");

export {
  isRow,
  suitsCall,
  controlAround,
  rank,
  Hearing,
  otherEffect,
  judge
};
