import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  CONTENT,
  DESTRUCTIVE,
  EFFECT,
  FEATURE_WEIGHTS,
  KIND,
  LIKENESS,
  OPPOSITES,
  RANKING,
  SENTENCE_WORDS,
  SPELLING_MIN_LENGTH,
  TROUBLE,
  WIDER_BY_WORDS,
  WordBag,
  contentWords,
  coverage,
  fold,
  isDistinctive,
  isNumber,
  overlap,
  plainWords,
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
  require_mod
} from "./vendor.fastest-levenshtein.js";
import {
  plural
} from "./text.markdown.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/identity/effect.ts
var describeRequest = /* @__PURE__ */ __name(({ method, path: path2, operation }) => `${method} ${path2}${operation ? ` (${operation})` : ""}`, "describeRequest");
var sameTarget = /* @__PURE__ */ __name((a, b) => describeRequest(a) === describeRequest(b), "sameTarget");
var differing = /* @__PURE__ */ __name((a = {}, b = {}) => Object.keys(a).find((field) => Object.hasOwn(b, field) && !!a[field] && !!b[field] && a[field] !== b[field]), "differing");
var flipped = /* @__PURE__ */ __name((a, b) => differing(a.switches, b.switches) ?? differing(a.lists, b.lists), "flipped");
var isIdentical = /* @__PURE__ */ __name((a, b) => sameTarget(a, b) && (!a.isOfPage || !!b.isOfPage) && a.fields.join() === b.fields.join() && Object.entries(a.switches ?? {}).every(
  ([field, digest]) => b.switches?.[field] === digest && a.lists?.[field] === b.lists?.[field]
) && Object.entries(a.typed ?? {}).every(([field, ordinal]) => b.typed?.[field] === ordinal), "isIdentical");
var isAsset = /* @__PURE__ */ __name(({ writes, path: path2 }) => !writes && /icon.*\.svg$|\.(woff2?|ttf|css|m?js|wasm)$/i.test(path2), "isAsset");
function isKnownAs(request, known) {
  const { writes, path: path2, isOfPage, typed = {} } = request;
  const hasNewText = Object.entries(typed).some(([field, ordinal]) => known.typed?.[field] !== ordinal);
  const isSearch = !writes && hasNewText && (!!isOfPage || !path2.includes(":id"));
  return sameTarget(known, request) && !isSearch;
}
__name(isKnownAs, "isKnownAs");
var ownRequests = /* @__PURE__ */ __name(({ requests }, known) => requests.filter((request) => !isAsset(request) && !known.some((one) => isKnownAs(request, one))), "ownRequests");
function unexpectedWrite({ recalled, background }, request) {
  if (!request.writes || background.some((one) => sameTarget(one, request) && !flipped(one, request))) return void 0;
  const known = recalled.requests.filter((one) => sameTarget(one, request));
  if (known.some((one) => !flipped(one, request))) return void 0;
  const field = known[0] && flipped(known[0], request);
  return `${describeRequest(request)}${field ? ` with another "${field}"` : ""}`;
}
__name(unexpectedWrite, "unexpectedWrite");
function contradiction(effect) {
  const { recalled, observed } = effect;
  const write = observed?.requests.map((request) => unexpectedWrite(effect, request)).find(Boolean);
  if (write) {
    const writes = recalled.requests.filter(({ writes: isWrite }) => isWrite).map(describeRequest);
    return `it sends ${write}, where the step sent ${writes.join(", ") || "no write"}`;
  }
  const [was, now] = [recalled.destination, observed?.destination];
  if (!was || !now) return void 0;
  if (!sameTarget(was, now)) return `it leads to ${now.path}, where the step led to ${was.path}`;
  return flipped(was, now) && `it leads to ${now.path} with another "${flipped(was, now)}"`;
}
__name(contradiction, "contradiction");
function telling(effect, background) {
  const own = ownRequests(effect, background);
  return own.some(({ writes }) => writes) ? own.filter(({ writes }) => writes) : own;
}
__name(telling, "telling");
var isEmpty = /* @__PURE__ */ __name((effect, background = []) => !telling(effect, background).length && !effect.destination && !effect.appeared.length && !effect.narrowed, "isEmpty");
var isTelling = /* @__PURE__ */ __name((effect) => !!effect && !effect.isShared && !isEmpty(effect.recalled, effect.background), "isTelling");
function isFilledOtherwise(recalled, observed) {
  const [was, is] = [new Map(recalled.filled), new Map(observed.filled)];
  const fields = [...was.keys()].filter((field) => is.has(field));
  const isEmptied = fields.some((field) => was.get(field)) && !fields.some((field) => is.get(field));
  return isEmptied || fields.filter((field) => was.get(field) !== is.get(field)).length > fields.length * EFFECT.filled;
}
__name(isFilledOtherwise, "isFilledOtherwise");
function sameDisclosed(recalled, observed, kind2) {
  const signs = recalled.disclosed?.filter((sign) => sign.startsWith(kind2)) ?? [];
  return signs.every((sign) => observed.disclosed?.includes(sign)) ? signs[0]?.slice(`${kind2}: `.length) : void 0;
}
__name(sameDisclosed, "sameDisclosed");
function bringsUpAlike(effect) {
  const { recalled, observed, sequel } = effect;
  if (!observed) return false;
  const isSameForm = !!sequel?.isInside && !!matchOfSequel(effect)?.isComplete;
  return recalled.appeared.some((sign) => observed.appeared.includes(sign)) || isSameForm && !!sameDisclosed(recalled, observed, "title");
}
__name(bringsUpAlike, "bringsUpAlike");
function lostEffect(effect) {
  const { recalled, observed, background } = effect;
  if (!observed) return void 0;
  const match = matchOf(recalled, observed, background);
  const isSameTrip = match?.by === "destination" && match.isComplete;
  const own = ownRequests(recalled, background).filter(
    (request) => request.writes || !isSameTrip || observed.requests.some((one) => sameTarget(one, request))
  );
  const isSent = /* @__PURE__ */ __name((request) => observed.requests.some((one) => isIdentical(request, one)), "isSent");
  const missing = own.find((request) => !isSent(request));
  if (missing) return `the step no longer sends ${describeRequest(missing)} as it did`;
  const orderOf = /* @__PURE__ */ __name((requests) => requests.filter((request) => request.writes && own.some((one) => isIdentical(one, request))).map(describeRequest).join(), "orderOf");
  if (orderOf(own) !== orderOf(observed.requests)) return "the step sends its writes in another order";
  if (recalled.destination && !observed.destination) return `the step no longer leads to ${recalled.destination.path}`;
  if (observed.destination && !recalled.destination) return `the step now leads to ${observed.destination.path}`;
  if (recalled.asks && !observed.asks) return "the step no longer asks for confirmation";
  if (isFilledOtherwise(recalled, observed)) return "the form that the step opens is not filled in as it was";
  const download = recalled.appeared.find((sign) => sign.startsWith("download:") && !observed.appeared.includes(sign));
  if (download) return "the step no longer downloads what it did";
  const isOther = !match?.isComplete && observed.appeared.length > 0 && recalled.appeared.length > 0 && !bringsUpAlike(effect);
  return isOther ? "the step brings up something else" : void 0;
}
__name(lostEffect, "lostEffect");
function missingDeed({ recalled, observed, background }) {
  if (!observed) return void 0;
  const downloads = /* @__PURE__ */ __name(({ appeared }) => appeared.some((sign) => sign.startsWith("download:")), "downloads");
  if (downloads(recalled) && !downloads(observed)) return "it downloads nothing, and the step did";
  const write = telling(recalled, background).find(({ writes }) => writes);
  return write && !observed.requests.some(({ writes }) => writes) ? `it does not send ${describeRequest(write)}` : void 0;
}
__name(missingDeed, "missingDeed");
var unknownParts = /* @__PURE__ */ __name(({ path: path2, isOfPage, fields, switches = {}, lists = {}, typed = {} }) => [
  ...path2.split("/").filter((part) => part === ":id" && !isOfPage),
  ...fields.filter((field) => lists[field] === "" || !Object.hasOwn(switches, field) && !Object.hasOwn(typed, field))
], "unknownParts");
var isFullyKnown = /* @__PURE__ */ __name((request) => !unknownParts(request).length, "isFullyKnown");
function namesOneRecord(request) {
  const unknown = unknownParts(request);
  return unknown.length <= 1 && unknown.every((part) => /(^|[:._-])(uu)?id$|[a-z]I[dD]$/.test(part));
}
__name(namesOneRecord, "namesOneRecord");
function matchOfSequel({ sequel, background }) {
  const match = sequel?.observed && matchOf(sequel.recalled, sequel.observed, background);
  return match?.by === "write" ? match : void 0;
}
__name(matchOfSequel, "matchOfSequel");
function matchOf(recalled, observed, background = []) {
  const requests = telling(recalled, background);
  const [first] = requests;
  const known = [...recalled.requests, ...background];
  const { destination, appeared, narrowed } = recalled;
  const isTrip = !!destination && !first?.writes;
  if (ownRequests(observed, known).some(({ writes }) => writes || !isTrip)) return void 0;
  const isSent = requests.every((request) => observed.requests.some((one) => isIdentical(request, one)));
  if (first?.writes)
    return isSent ? {
      by: "write",
      isComplete: requests.every(isFullyKnown),
      isAboutOneRecord: requests.every(namesOneRecord),
      fact: `sends the same ${describeRequest(first)}`
    } : void 0;
  if (destination) {
    const isSame = observed.destination && isIdentical(destination, observed.destination);
    return isSame ? { by: "destination", isComplete: isFullyKnown(destination), fact: `leads to the same ${destination.path}` } : void 0;
  }
  const again = appeared.filter((sign) => observed.appeared.includes(sign));
  if (again.length < appeared.length * EFFECT.appeared || !isSent || isFilledOtherwise(recalled, observed))
    return void 0;
  if (first) return { by: "read", fact: `sends the same ${describeRequest(first)}` };
  if (narrowed && narrowed === observed.narrowed && !narrowed.endsWith(" to 1"))
    return { by: "narrowed", fact: `shortens a list from the same ${narrowed} items` };
  if (again[0]) return { by: "appeared", fact: `brings up the same ${again[0].replace(/: (.*)/s, ' "$1"')}` };
  const panel = sameDisclosed(recalled, observed, "panel") ?? "";
  return plainWords(panel).length > SENTENCE_WORDS ? { by: "appeared", fact: "opens a panel with the same text" } : void 0;
}
__name(matchOf, "matchOf");

// src/identity/wording.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var TEXT_CHANGES = ["same", "case", "spelling", "longer", "shorter", "swapped", "other"];
var isRespelt = /* @__PURE__ */ __name((a, b) => a === b || Math.min(a.length, b.length) >= SPELLING_MIN_LENGTH && a[0] === b[0] && new RegExp("^\\p{Script=Latin}+$", "u").test(a + b) && (0, import_fastest_levenshtein.distance)(a, b) === 1, "isRespelt");
var signsOf = /* @__PURE__ */ __name((text) => text.normalize("NFKC").match(/[\p{S}%]|(?<![\p{L}\d])-(?=\d|$)|(?<=\d)[.,](?=\d)/gu) ?? [], "signsOf");
var bare = /* @__PURE__ */ __name((text) => fold(text).replace(new RegExp("[\\s:*.!]+$|[\\s-]+(?=\\p{L})", "gu"), ""), "bare");
function changeBetween(before, after) {
  if (before === after) return "same";
  const [old, now] = [plainWords(before), plainWords(after)];
  const isMinus = /* @__PURE__ */ __name((sign) => /[-−]/.test(sign), "isMinus");
  const [had, has] = [signsOf(before), signsOf(after)];
  const keepsSigns = had.every((sign) => has.includes(sign)) && had.some(isMinus) === has.some(isMinus);
  if (old.length && bare(before) === bare(after)) return "case";
  const isParallel = keepsSigns && old.join() !== now.join() && old.length > 0 && old.length === now.length;
  if (isParallel && old.every((word, at) => isRespelt(word, now[at]))) return "spelling";
  const kept = old.filter((word) => now.includes(word));
  if (!kept.length) return "other";
  if (kept.length === old.length) return keepsSigns && now.length > old.length ? "longer" : "swapped";
  return now.every((word) => old.includes(word)) ? "shorter" : "swapped";
}
__name(changeBetween, "changeBetween");
function closestChange(before, after) {
  const changes = before.flatMap((one) => after.map((other) => changeBetween(one, other)));
  return TEXT_CHANGES.find((change) => changes.includes(change)) ?? "other";
}
__name(closestChange, "closestChange");
function differsInOneWord(before, after) {
  const [old, now] = [plainWords(before), plainWords(after)];
  return old.length > 1 && old.length === now.length && old.filter((word, at) => word !== now[at]).length === 1;
}
__name(differsInOneWord, "differsInOneWord");
var furthest = /* @__PURE__ */ __name((changes) => TEXT_CHANGES.findLast((change) => changes.includes(change)) ?? "same", "furthest");
function labelsOf({ view, index }) {
  const words = view.isMasked ? view.traits(index).wordings : view.says(index).map((text) => [...plainWords(text), ...text.match(new RegExp("\\p{Sc}", "gu")) ?? []]);
  return words.map((all) => all.filter((word) => !isNumber(word)).join(" ")).filter(Boolean);
}
__name(labelsOf, "labelsOf");
var saysTheSame = /* @__PURE__ */ __name((old, now) => closestChange(labelsOf(old), labelsOf(now)) === "same", "saysTheSame");

// src/identity/place.ts
var isDialog = /* @__PURE__ */ __name(({ tag, role, classes = [] }) => /(^|-)(dialog|modal)$/.test(tag) || role === "dialog" || role === "alertdialog" || classes.some((name) => /(^|[-_])(modal|dialog)$/i.test(name)), "isDialog");
var dialogOf = /* @__PURE__ */ __name(({ view, index }) => [index, ...view.ancestors(index)].find((one) => isDialog(view.at(one))), "dialogOf");
function headingOver({ view, index }) {
  const own = view.at(index).text;
  const heading = view.ancestors(index).map((one) => view.at(one).heading).find((text) => text && text !== own && view.read(text).length);
  return heading && view.read(heading).join(" ");
}
__name(headingOver, "headingOver");
function isUnder({ view, index }, heading) {
  const has = /* @__PURE__ */ __name((one) => view.read(view.at(one).heading).join(" ") === heading, "has");
  const nearest = view.ancestors(index).filter((one) => view.at(one).heading);
  const at = nearest.findIndex(has);
  const isOfSibling = /* @__PURE__ */ __name((wrapper) => view.elements.some(
    ({ parent, tag, classes }, one) => parent === wrapper && has(one) && nearest.some(
      (own) => own !== one && view.at(own).parent === wrapper && view.at(own).tag === tag && view.at(own).classes?.[0] === classes?.[0]
    )
  ), "isOfSibling");
  return at >= 0 && !isOfSibling(nearest[at]);
}
__name(isUnder, "isUnder");
function homeLeft(old, { view, index }) {
  for (const ancestor of old.view.ancestors(old.index)) {
    for (const [attribute, value] of old.view.traits(ancestor).hooks) {
      const homes = [...view.elements.keys()].filter((one) => view.at(one).attributes?.[attribute] === value);
      if (homes.length) return homes.some((one) => view.contains(one, index)) ? void 0 : `[${attribute}=${value}]`;
    }
  }
  return void 0;
}
__name(homeLeft, "homeLeft");
function keptItsBox(old, now) {
  const [before, after] = [old, now].map(
    ({ view, index }) => [index, ...view.ancestors(index)].map((one) => [...view.traits(one).hooks].join()).find(Boolean)
  );
  return before !== void 0 && before === after;
}
__name(keptItsBox, "keptItsBox");

// src/identity/rename.ts
function fateOf({ source, scripts, isGuess }) {
  const lessLoaded = scripts.now < (scripts.before ?? 0);
  if (source.before) {
    if (source.now < source.before) return source.now ? "fewer" : "gone";
    return isGuess || lessLoaded ? "present" : "unchanged";
  }
  if (source.now) return "present";
  if (lessLoaded) return scripts.now ? "fewer" : "gone";
  if (scripts.now) return scripts.before && scripts.isSameCode ? "unchanged" : "present";
  return source.before === void 0 || isGuess ? "absent" : "unknown";
}
__name(fateOf, "fateOf");
function isNewInCode({ source, scripts }) {
  return source.now ? source.now > (source.before ?? 0) : scripts.now > 0 && !scripts.isSameCode;
}
__name(isNewInCode, "isNewInCode");
var variablePart = /* @__PURE__ */ __name(({ value, fixedPart = "" }) => value.slice(fixedPart.length).trim(), "variablePart");
function spell({ kind: kind2, attribute, value }) {
  if (kind2 === "class") return `.${value}`;
  if (kind2 === "id") return `#${value}`;
  return kind2 === "attribute" ? `[${attribute}="${value}"]` : `"${value}"`;
}
__name(spell, "spell");
function bearerOf({ view, index }, name) {
  const { kind: kind2, attribute, value, isOwn } = name;
  const around = view.ancestors(index);
  const places = [index, ...isOwn ? around.filter((one) => view.isSameControl(one, index)) : around];
  return places.find((one) => {
    const { classes = [], attributes = {}, icon: icon2 = "", heading = "" } = view.at(one);
    if (kind2 === "wording")
      return [...view.says(one), ...isOwn ? [] : [heading]].some((text) => fold(text) === fold(value));
    if (kind2 === "class")
      return classes.some((one2) => one2 === value || readablePartOf(one2) === value) || one === index && icon2.split(" ").includes(value);
    if (kind2 === "attributeName") return value in attributes;
    return attribute && kind2 === "attribute" ? fold(attributes[attribute] ?? "") === fold(value) : Object.values(attributes).includes(value);
  });
}
__name(bearerOf, "bearerOf");
function cameWithStep(seen, name) {
  const bearer = name.kind === "wording" ? void 0 : bearerOf(seen, name);
  if (bearer === void 0) return void 0;
  const { changed = [], added = false } = seen.view.at(bearer);
  const key = { class: `.${name.value}`, id: "id", attributeName: name.value }[name.kind] ?? name.attribute;
  return added || changed.includes(key ?? "");
}
__name(cameWithStep, "cameWithStep");

// src/identity/content.ts
var shownBy = /* @__PURE__ */ __name(({ view, index }) => {
  const { text, name, tag } = view.at(index);
  const shown = (tag === "select" ? name : text ?? name) ?? "";
  return [...plainWords(shown), ...signsOf(shown)];
}, "shownBy");
function contentOf({ isClaim, recalled, view, evidence }) {
  const { isSubject, isList, isOtherCall } = evidence.use;
  if (!isClaim || !recalled || !isSubject || isOtherCall || isList && evidence.count === void 0) return void 0;
  const before = recalled.members.flatMap(shownBy);
  const after = evidence.targets.flatMap((index) => shownBy({ view, index }));
  const shown = new Set(after);
  const kept = before.length ? before.filter((word) => shown.has(word)).length / before.length : Number(!after.length);
  return { before, after, kept };
}
__name(contentOf, "contentOf");

// src/identity/meaning.ts
var anyIn = /* @__PURE__ */ __name((words, group) => [...words].some((word) => group.has(word)), "anyIn");
function meaningOf({ view, index }) {
  const { wordings, words, identifiers: identifiers2 } = view.traits(index);
  return view.isMasked ? { said: /* @__PURE__ */ new Set(), all: identifiers2.words } : { said: new Set(wordings.flat()), all: words.words };
}
__name(meaningOf, "meaningOf");
function shiftOf({ recalled, now, evidence, isReworded }) {
  const { lost: names } = evidence.change;
  const before = recalled ? meaningOf(recalled.old) : {
    said: new Set(
      names.flatMap(({ kind: kind2, value, isOwn }) => kind2 === "wording" && isOwn ? contentWords(value) : [])
    ),
    all: new Set(names.flatMap(({ value }) => wordsOf(value)))
  };
  const after = { ...meaningOf(now), ...!isReworded && before.said.size > 0 && { said: before.said } };
  const [old, today] = before.said.size && after.said.size ? [before.said, after.said] : [before.all, after.all];
  return {
    before,
    after,
    lost: [...old].filter((word) => !today.has(word)),
    gained: [...today].filter((word) => !old.has(word))
  };
}
__name(shiftOf, "shiftOf");
var newcomerOf = /* @__PURE__ */ __name(({ before, after }, list) => [...after.all].find((word) => list.has(word) && !before.all.has(word)), "newcomerOf");
var trouble = stemmed(TROUBLE);
var colours = stemmed(["danger", "warning"]);
var errors = new Set([...trouble].filter((word) => !colours.has(word)));
function namesTrouble(hearing) {
  const shift = shiftOf(hearing);
  const isNew = newcomerOf(shift, hearing.isClaim && hearing.family !== "command" ? trouble : errors) !== void 0;
  return isNew && !anyIn(shift.before.all, trouble);
}
__name(namesTrouble, "namesTrouble");
function asksAboutTrouble(hearing) {
  const { view, now, family } = hearing;
  const isAsking = family === "field" && view.says(now.index).every((text) => text.endsWith("?"));
  return isAsking && !anyIn(view.traits(now.index).identifiers.words, errors) && namesTrouble(hearing);
}
__name(asksAboutTrouble, "asksAboutTrouble");
var opposites = OPPOSITES.map(([one, other]) => [stemmed(one), stemmed(other)]);
function isReversed({ lost, gained }) {
  const undoes = /* @__PURE__ */ __name((a, b) => /^(un|de|dis|in)$/.test(a.slice(0, -b.length)) && a.endsWith(b), "undoes");
  return lost.some((one) => gained.some((other) => undoes(one, other) || undoes(other, one))) || opposites.some(
    ([one, other]) => anyIn(lost, one) && anyIn(gained, other) || anyIn(lost, other) && anyIn(gained, one)
  );
}
__name(isReversed, "isReversed");
function mayBeRelabelled({ evidence, recalled, family, lead }) {
  if (!recalled?.look.isSameControl || lead < RANKING.clearLead) return false;
  return evidence.use.isAction && (family === "command" || family === "choice");
}
__name(mayBeRelabelled, "mayBeRelabelled");

// src/identity/narrowing.ts
var trouble2 = stemmed(TROUBLE);
var destructive = stemmed(DESTRUCTIVE);
var isLive = /* @__PURE__ */ __name(({ role = "", attributes = {} }) => /^(alert|alertdialog|status|log)$/.test(role) || /^(polite|assertive)$/.test(attributes["aria-live"] ?? ""), "isLive");
function isMessage({ view }, index) {
  const { words, family } = view.traits(index);
  if (family !== "text" && family !== "container") return false;
  return !!view.at(index).added || [index, ...view.ancestors(index)].some((one) => isLive(view.at(one))) || anyIn(words.words, trouble2);
}
__name(isMessage, "isMessage");
function sectionOf({ view }, index) {
  const named = view.ancestors(index).find((one) => view.at(one).name ?? /^(nav|header|footer)$/.test(view.at(one).tag));
  return [headingOver({ view, index }), named].join();
}
__name(sectionOf, "sectionOf");
function isFellow({ view, now, recalled }, index) {
  const memberOf = /* @__PURE__ */ __name((one) => [one, ...view.ancestors(one)].find((at) => /^(tr|li|article)$/.test(view.at(at).tag)) ?? one, "memberOf");
  const [own, other] = [memberOf(now.index), memberOf(index)];
  const isSibling = own !== other && view.at(own).parent === view.at(other).parent && view.at(own).tag === view.at(other).tag;
  const wasLeftOut = recalled?.lookalikes.some(
    (old) => old.view.at(old.index).tag === view.at(index).tag && closestChange(old.view.says(old.index), view.says(index)) === "same"
  );
  return view.areFellows(index, now.index) && (isSibling || !!wasLeftOut);
}
__name(isFellow, "isFellow");
function kindOfShutOut(hearing, index) {
  const { view, now, family } = hearing;
  if (view.isSameControl(index, now.index)) return "harmless";
  if (view.at(index).hidden) {
    const isTwin = !view.says(index).length || closestChange(view.says(index), view.says(now.index)) === "same";
    return isTwin && view.traits(index).family !== "field" ? "harmless" : "unknown";
  }
  if (!view.says(index).length && isLive(view.at(index)) && !view.at(index).added && !view.at(index).icon)
    return "harmless";
  if (!view.says(index).length) return isFellow(hearing, index) ? "fellow" : "unknown";
  const isCopy = view.traits(index).family === family && closestChange(view.says(index), view.says(now.index)) === "same" && sectionOf(hearing, index) === sectionOf(hearing, now.index);
  if (isCopy) return "copy";
  if (isMessage(hearing, index)) return "message";
  if (hearing.evidence.use.isAction && view.traits(index).family === "command") {
    const isBeside = sectionOf(hearing, index) === sectionOf(hearing, now.index);
    const isExplained = !!hearing.sameEffect && !anyIn(view.traits(index).words.words, destructive);
    return isBeside && !isExplained ? "unknown" : "harmless";
  }
  return isFellow(hearing, index) ? "fellow" : "unknown";
}
__name(kindOfShutOut, "kindOfShutOut");
var shutOut = /* @__PURE__ */ __name((hearing, kind2) => (hearing.evidence.shutOut ?? []).filter((index) => kindOfShutOut(hearing, index) === kind2), "shutOut");

// src/identity/similarity.ts
var import_fastest_levenshtein2 = __toESM(require_mod(), 1);
var LANDMARK = /^(header|footer|nav|main|aside|form|dialog)$/;
var spelling = /* @__PURE__ */ __name((a, b) => 1 - (0, import_fastest_levenshtein2.distance)(a, b) / Math.max(a.length, b.length, 1), "spelling");
var sharesRoot = /* @__PURE__ */ __name((a, b) => Math.min(a.length, b.length) >= SPELLING_MIN_LENGTH && a.slice(0, SPELLING_MIN_LENGTH) === b.slice(0, SPELLING_MIN_LENGTH), "sharesRoot");
var from = /* @__PURE__ */ __name((floor, share) => floor + (1 - floor) * share, "from");
var bothWays = /* @__PURE__ */ __name((kept, known) => LIKENESS.kept * kept + (1 - LIKENESS.kept) * known, "bothWays");
function rarityIn(view) {
  return (word) => {
    const frequency = view.frequency(word);
    return (isDistinctive(word) ? 1 : LIKENESS.structuralWord) * (view.isLibraryPrefix(word) ? LIKENESS.libraryPrefix : 1) * (frequency ? 1 / (1 + Math.log(frequency) / 2) : LIKENESS.vanishedWord);
  };
}
__name(rarityIn, "rarityIn");
function wording(old, now) {
  const [before, after] = [old.view.traits(old.index), now.view.traits(now.index)];
  if (!before.wordings.length) {
    if (old.view.isMasked || !after.wordings.length) return void 0;
    return from(LIKENESS.gainedLabel, Math.max(...after.wordings.map((words) => coverage(words, before.identifiers))));
  }
  const compare = /* @__PURE__ */ __name((a, b) => {
    if (old.view.isMasked) return coverage(a, new WordBag([b]));
    const shared = overlap(new WordBag([a]), new WordBag([b])) ** LIKENESS.partialPower;
    const isAligned = shared === 1 || a[0] === b[0] || a.at(-1) === b.at(-1);
    if (shared > 0) return isAligned ? shared : LIKENESS.reordered * shared;
    const inflected = a.filter((word) => b.some((other) => sharesRoot(word, other))).length / a.length;
    const respelt = a.length > 3 ? 0 : 2 * spelling(a.join(" "), b.join(" ")) - 1;
    return Math.max(LIKENESS.inflected * inflected, respelt);
  }, "compare");
  const pairs = before.wordings.flatMap((a) => after.wordings.map((b) => compare(a, b)));
  if (pairs.length) return Math.max(...pairs);
  return (old.view.isMasked ? 0 : LIKENESS.lostLabel) + LIKENESS.labelInIdentifiers * coverage(before.wordings[0], after.identifiers);
}
__name(wording, "wording");
function hooks(old, now) {
  const [before, after] = [old.view.traits(old.index).hooks, now.view.traits(now.index).hooks];
  if (!before.size) return void 0;
  const wrappers = now.view.ancestors(now.index).slice(0, 2).map((index) => now.view.traits(index).hooks);
  const isInWrapper = now.view.traits(now.index).family === "command" && wrappers.some((outer) => [...before].some(([name, value]) => outer.get(name) === value));
  if (isInWrapper) return LIKENESS.hookOnWrapper;
  if (!after.size) return LIKENESS.lostHooks;
  const bag = /* @__PURE__ */ __name((value) => new WordBag([wordsOf(value.replace(/^https?:\/\/(www\.)?|\.[a-z]+\.(com|org|net|io)\b/g, ""))]), "bag");
  const scores = [...before].map(([attribute, value]) => {
    const other = after.get(attribute);
    if (other === value) return 1;
    return Math.max(
      0,
      ...[...after.values()].map(
        (one) => LIKENESS.alikeHook * overlap(bag(value), bag(one), rarityIn(now.view)) ** LIKENESS.partialPower
      )
    );
  });
  return (Math.max(...scores) + scores.reduce((sum, score) => sum + score) / scores.length) / 2;
}
__name(hooks, "hooks");
function identifiers(old, now) {
  const [before, after] = [old.view.traits(old.index), now.view.traits(now.index)];
  if (!before.identifiers.words.size) return void 0;
  const [rarityThen, rarityNow] = [rarityIn(old.view), rarityIn(now.view)];
  const rarity = /* @__PURE__ */ __name((word) => rarityThen(word) * rarityNow(word), "rarity");
  const names = old.view.isMasked && !before.wordings.length ? after.identifiers : after.words;
  const rarest = Math.max(0, ...[...before.identifiers.words].filter((word) => names.has(word)).map(rarity));
  const shared = bothWays(
    coverage(before.identifiers.words, names, rarity),
    coverage(after.identifiers.words, before.words, rarity)
  );
  return Math.max(shared, (shared + rarest) / 2);
}
__name(identifiers, "identifiers");
function kind(old, now) {
  const [before, after] = [old.view.at(old.index), now.view.at(now.index)];
  const sameFamily = old.view.traits(old.index).family === now.view.traits(now.index).family;
  const sameType = before.attributes?.type === after.attributes?.type;
  return KIND.family * Number(sameFamily) + KIND.role * Number(before.role === after.role) + KIND.tag * Number(before.tag === after.tag) + KIND.type * Number(sameType);
}
__name(kind, "kind");
function icon(old, now) {
  const [before, after] = [old.view.traits(old.index).icon, now.view.traits(now.index).icon];
  if (!before.words.size) return void 0;
  return after.words.size ? from(LIKENESS.anyIcon, overlap(before, after, rarityIn(now.view))) : 0;
}
__name(icon, "icon");
function options(old, now) {
  const offers = /* @__PURE__ */ __name(({ view, index }) => new WordBag([view.at(index).tag === "select" ? view.read(view.at(index).text) : []]), "offers");
  return offers(old).words.size ? overlap(offers(old), offers(now)) : void 0;
}
__name(options, "options");
function near(old, now) {
  const [before, after] = [old.view.traits(old.index).near, now.view.traits(now.index).near];
  if (!before.words.size) return void 0;
  return old.view.isMasked ? coverage(before.words, after) : overlap(before, after);
}
__name(near, "near");
function caption(old, now) {
  const [before, after] = [old.view.traits(old.index).caption, now.view.traits(now.index)];
  if (!old.view.isMasked || !before.words.size) return void 0;
  return Math.max(
    overlap(before, after.caption),
    overlap(before, after.near),
    LIKENESS.captionInIdentifiers * coverage(before.words, after.identifiers),
    LIKENESS.captionAmongOthers * coverage(before.words, after.near)
  );
}
__name(caption, "caption");
function isSameArea(old, now) {
  const { tag, classes = [] } = old.view.at(old.index);
  return tag === "textarea" && classes.some((one) => isNamingClass(one) && now.view.at(now.index).classes?.includes(one));
}
__name(isSameArea, "isSameArea");
function isWider(old, now) {
  const words = /* @__PURE__ */ __name(({ view, index }) => view.read(view.at(index).text).length, "words");
  const isWrapped = !!old.view.at(old.index).ownsText && !isSameArea(old, now) && !now.view.at(now.index).ownsText;
  return old.view.isMasked && isWrapped && words(now) > words(old) + WIDER_BY_WORDS;
}
__name(isWider, "isWider");
function perElement(derive) {
  const caches = /* @__PURE__ */ new WeakMap();
  return (seen) => {
    if (!caches.has(seen.view)) caches.set(seen.view, /* @__PURE__ */ new Map());
    const cache = caches.get(seen.view);
    if (!cache.has(seen.index)) cache.set(seen.index, derive(seen));
    return cache.get(seen.index);
  };
}
__name(perElement, "perElement");
var wordsAround = perElement(({ view, index }) => {
  const weights = /* @__PURE__ */ new Map();
  (index < 0 ? [] : [index, ...view.ancestors(index)]).forEach((ancestor, depth) => {
    const { role, tag, heading, name } = view.at(ancestor);
    if (tag === "body" || tag === "html") return;
    const { identifiers: named, hooks: hooked } = view.traits(ancestor);
    const telling2 = [...view.read(heading ?? name), ...[...hooked.values()].flatMap(wordsOf)];
    for (const word of [...named.words, ...wordsOf(LANDMARK.test(tag) ? tag : role ?? ""), ...telling2]) {
      const weight = (telling2.includes(word) ? LIKENESS.containerName : 1) / (1 + depth / LIKENESS.containerFade);
      weights.set(word, Math.max(weights.get(word) ?? 0, weight));
    }
  });
  return { weights, bag: new WordBag([...weights.keys()].map((word) => [word])) };
});
var surroundings = /* @__PURE__ */ __name(({ view, index }) => wordsAround({ view, index: view.at(index).parent }), "surroundings");
function containers(old, now) {
  const [before, after] = [surroundings(old), surroundings(now)];
  if (!before.weights.size) return void 0;
  const rarity = rarityIn(now.view);
  const weighted = /* @__PURE__ */ __name(({ weights }) => (word) => rarity(word) * (weights.get(word) ?? 0), "weighted");
  return bothWays(
    coverage(before.weights.keys(), after.bag, weighted(before)),
    coverage(after.weights.keys(), before.bag, weighted(after))
  );
}
__name(containers, "containers");
function place(old, now) {
  const [before, after] = [old.view.at(old.index).box, now.view.at(now.index).box];
  if (!before) return void 0;
  if (!after) return 0;
  const apart = Math.hypot(before[0] - after[0], before[1] - after[1]);
  const ratio = /* @__PURE__ */ __name((a, b) => Math.min(a, b) / Math.max(a, b, 1), "ratio");
  const size = old.view.isMasked ? ratio(before[3], after[3]) : (ratio(before[2], after[2]) + ratio(before[3], after[3])) / 2;
  return LIKENESS.position / (1 + apart / LIKENESS.halfwayPixels) + (1 - LIKENESS.position) * size;
}
__name(place, "place");
var code = /* @__PURE__ */ __name((text) => String.fromCharCode(Array.from(text).reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 5e4, 7)), "code");
var route = perElement(({ view, index }) => {
  const { tag, position, parent } = view.at(index);
  return (parent < 0 ? "" : route({ view, index: parent })) + code(tag) + code(`${tag}${position}`);
});
var path = /* @__PURE__ */ __name((old, now) => spelling(route(old), route(now)), "path");
var FEATURES = { wording, hooks, identifiers, kind, icon, options, near, caption, containers, place, path };
function likeness(old, now) {
  const result = { score: 0 };
  let total = 0;
  for (const feature of Object.keys(FEATURES)) {
    const value = FEATURES[feature](old, now);
    if (value === void 0) continue;
    result[feature] = value;
    result.score += FEATURE_WEIGHTS[feature] * value;
    total += FEATURE_WEIGHTS[feature];
  }
  result.score /= total;
  const [before, after] = [old.view.at(old.index), now.view.at(now.index)];
  if (after.hidden && !before.hidden) result.score *= LIKENESS.hidden;
  if (isWider(old, now)) result.score *= LIKENESS.wider;
  if (old.view.isMasked && before.added && !after.added && now.view.arrivals.length)
    result.score *= LIKENESS.thereBefore;
  return result;
}
__name(likeness, "likeness");

// src/identity/doubts/selectivity.ts
function hasGainedWords({ recalled, now, view }) {
  const hasWords = /* @__PURE__ */ __name(({ view: page, index }) => page.read(page.at(index).text?.replace(new RegExp("\\p{S}", "gu"), " ")).some((one) => !isNumber(one)), "hasWords");
  return !!recalled && view.isMasked && !hasWords(recalled.old) && hasWords(now) && !isSameArea(recalled.old, now);
}
__name(hasGainedWords, "hasGainedWords");
var SELECTIVITY_DOUBTS = [
  {
    id: "claim-not-recalled",
    check: /* @__PURE__ */ __name(({ isClaim, recalled }) => isClaim && !recalled && "the locator is what the test checks, and nothing recalls what it matched", "check")
  },
  {
    id: "other-count",
    check({ evidence: { recall, count, use } }) {
      if (!recall || count === void 0 || count === recall.count || !use.isList && count === 1) return void 0;
      return `it has ${plural(count, "match", "matches")}, and the old locator had ${recall.count}`;
    }
  },
  {
    id: "content-changed",
    check(hearing) {
      const content = contentOf(hearing);
      const old = hearing.recalled?.old;
      const isRelabelled = hearing.view.isMasked && old && labelsOf(old).length > 0 && labelsOf(hearing.now).length > 0 && /^(swapped|other)$/.test(closestChange(labelsOf(old), labelsOf(hearing.now)));
      if (!content)
        return (isRelabelled || hasGainedWords(hearing)) && !hearing.evidence.use.isOtherCall && "what it shows beside the expected value has changed";
      const { before, after, kept } = content;
      const grew = !hearing.evidence.use.isList && before.length < after.length * CONTENT.same;
      const [was, is] = [old.view.at(old.index), hearing.view.at(hearing.now.index)];
      const isOtherThing = !before.length && (was.tag !== is.tag || !was.icon !== !is.icon);
      return (isOtherThing || kept < 1 || grew) && "what it shows has changed";
    }
  },
  {
    id: "narrowed",
    check(hearing) {
      if (!hearing.evidence.shutOut?.length) return void 0;
      if (!hearing.recalled) return "the old locator matches several elements, and nothing recalls which was meant";
      const [other] = ["copy", "fellow", "unknown"].flatMap((kind2) => shutOut(hearing, kind2));
      return other !== void 0 && `the old locator now also matches ${hearing.view.describe(other)}`;
    }
  },
  {
    id: "other-position",
    check: /* @__PURE__ */ __name(({ evidence: { change } }) => change.isRepositioned && "it is in another position, and the order may be what the test checks", "check")
  },
  {
    id: "unread-call",
    check: /* @__PURE__ */ __name(({ evidence: { use } }) => use.unread && `this version of Playwright does not show ${use.unread}`, "check")
  }
];

// src/identity/sequel.ts
function carrierOf({
  recalled: { typedAs },
  sequel
}) {
  const carriers = (sequel?.recalled.requests ?? []).flatMap(
    (request) => Object.entries(request.typed ?? {}).flatMap(([field, ordinal]) => ordinal === typedAs ? { request, field } : [])
  );
  return carriers.at(0);
}
__name(carrierOf, "carrierOf");
function sameField(effect) {
  const carrier = carrierOf(effect);
  return carrier && effect.sequel?.observed?.requests.some((one) => isIdentical(carrier.request, one)) ? `its text is sent in the same "${carrier.field}" of ${describeRequest(carrier.request)}` : void 0;
}
__name(sameField, "sameField");
function sameFlag(effect, old, now) {
  const says = /* @__PURE__ */ __name(({ view, index }, word) => view.traits(index).wordings.some((words) => words.includes(word)), "says");
  const isNamed = /* @__PURE__ */ __name((flag2) => {
    const words = wordsOf(flag2).filter((word) => isDistinctive(word) && says(old, word));
    return words.length > 0 && words.every((word) => says(now, word));
  }, "isNamed");
  const flag = (effect.sequel?.recalled.requests ?? []).flatMap(({ switches = {} }) => Object.keys(switches)).find(isNamed);
  return flag && matchOfSequel(effect)?.isComplete ? `the test goes on to send the same "${flag}"` : void 0;
}
__name(sameFlag, "sameFlag");
function sameBox(effect, old, now) {
  const [was, is] = [old, now].map(({ view, index }) => view.at(index).attributes ?? {});
  const { name } = was;
  const isSameBox = was.type === "checkbox" && ["type", "name", "id", "value"].every((one) => was[one] === is[one]);
  const isSent = (effect.sequel?.recalled.requests ?? []).some(
    ({ switches = {} }) => Object.hasOwn(switches, name ?? "")
  );
  return isSameBox && isSent && matchOfSequel(effect)?.isComplete ? `it has the same name, and the test goes on to send the same "${name}"` : void 0;
}
__name(sameBox, "sameBox");
function opensSameForm(hearing) {
  const { effect } = hearing.evidence;
  if (!effect?.observed || !effect.sequel?.isInside || effect.isShared || hearing.family !== "command") return false;
  const { recalled, observed, background } = effect;
  const writes = [recalled, observed].some((one) => ownRequests(one, background).some((request) => request.writes));
  const opensAlike = recalled.destination ? hearing.sameEffect?.by === "destination" : bringsUpAlike(effect);
  return !writes && opensAlike && hearing.isWhole(matchOfSequel(effect));
}
__name(opensSameForm, "opensSameForm");
function sameSetting({ evidence: { effect }, family, rewording, recalled, now }) {
  if (!effect || !recalled) return void 0;
  if (family === "field") return sameField(effect);
  const isShortened = family === "choice" && rewording === "shorter" && now.view.at(now.index).role !== "radio";
  return (isShortened ? sameFlag(effect, recalled.old, now) : void 0) ?? sameBox(effect, recalled.old, now);
}
__name(sameSetting, "sameSetting");

// src/identity/purpose.ts
var namesPanel = /* @__PURE__ */ __name((id) => isNamingAttribute("aria-controls", id) && !/\d/.test(id) && new RegExp("\\p{L}{3}", "u").test(id.replace(/tabs?|panel?|content|one|two|three|first|second|third/gi, "")), "namesPanel");
function optionOf({ attributes: { type, name, value = "" } = {} }) {
  const isNamed = type === "radio" && !!name && new RegExp("^\\p{L}[\\p{L}_-]{2,}$", "u").test(value) && !/^(yes|true|false|off)$/i.test(value);
  return isNamed ? `${name}=${value}` : void 0;
}
__name(optionOf, "optionOf");
var WRITTEN_ON = {
  command: ["href", "aria-controls"],
  field: ["name", "id"],
  frame: ["name", "id"],
  choice: ["value"]
};
function hookOf({ view, index }, attribute) {
  const value = view.at(index).attributes?.[attribute];
  if (attribute === "id" && !wordsOf(value ?? "").some(isDistinctive)) return void 0;
  if (attribute === "value") return optionOf(view.at(index));
  if (attribute === "aria-controls")
    return view.at(index).role === "tab" && namesPanel(value ?? "") ? value : void 0;
  const isQuery = attribute === "href" && /\?\w+=/.test(value ?? "") && !view.reveals(value);
  return isQuery ? value : view.traits(index).hooks.get(attribute);
}
__name(hookOf, "hookOf");
function ownHook({ recalled }, attribute) {
  const value = recalled && hookOf(recalled.old, attribute);
  return recalled?.lookalikes.some((other) => hookOf(other, attribute) === value) ? void 0 : value;
}
__name(ownHook, "ownHook");
function keptPurpose(hearing) {
  const { now, family, deadWordings } = hearing;
  if (deadWordings.some(({ isOwn }) => !isOwn)) return void 0;
  const { effect } = hearing.evidence;
  const isTried = family === "command" && !!effect?.observed && effect.recalled.appeared.length > 0;
  if (isTried && !matchOf(effect.recalled, effect.observed, effect.background)) return void 0;
  return WRITTEN_ON[family]?.find(
    (one) => hookOf(now, one) !== void 0 && hookOf(now, one) === ownHook(hearing, one)
  );
}
__name(keptPurpose, "keptPurpose");
function isNavigationEntry({ view, index }) {
  const isNavigation = /* @__PURE__ */ __name((one) => /^(nav|aside)$/.test(view.at(one).tag) || /^(navigation|menubar|tablist)$/.test(view.at(one).role ?? ""), "isNavigation");
  const { role = "", added } = view.at(index);
  return /^(link|menuitem|tab)$/.test(role) && !added && view.ancestors(index).some(isNavigation);
}
__name(isNavigationEntry, "isNavigationEntry");
function isPlainLink(hearing) {
  const { sameEffect, evidence, recalled, now } = hearing;
  if (!evidence.effect) return !!keptPurpose(hearing);
  if (keptPurpose(hearing) === "aria-controls" && !evidence.effect.recalled.destination) return true;
  const isKin = !!keptPurpose(hearing) || !!recalled && [recalled.old, now].every(isNavigationEntry) || hearing.rewording !== "other" && ownHook(hearing, "href") !== void 0;
  return isKin && sameEffect?.by === "destination" && !!sameEffect.isComplete;
}
__name(isPlainLink, "isPlainLink");
var submitsByAddress = /* @__PURE__ */ __name(({ sameEffect, evidence: { effect } }) => sameEffect?.by === "destination" && !!sameEffect.isComplete && !!effect?.recalled.submits, "submitsByAddress");
var isSameAction = /* @__PURE__ */ __name((hearing) => hearing.sameEffect?.by === "write" ? hearing.isWhole(hearing.sameEffect) : isPlainLink(hearing) || submitsByAddress(hearing) || opensSameForm(hearing), "isSameAction");

// src/identity/doubts/effect.ts
function onlyTextChanged({ deadWordings, fresh, evidence: { effect } }) {
  const isPaired = /* @__PURE__ */ __name(({ successor }) => !!successor?.isAlone && fresh.some(({ value }) => value === successor.value), "isPaired");
  return (!effect || isEmpty(effect.recalled, effect.background)) && deadWordings.length > 0 && deadWordings.every(isPaired);
}
__name(onlyTextChanged, "onlyTextChanged");
var needsEffect = /* @__PURE__ */ __name(({ isReworded, rewording }) => isReworded && rewording !== "spelling", "needsEffect");
var isShown = /* @__PURE__ */ __name((hearing) => !!hearing.sameEffect || !!hearing.sameSetting || !!keptPurpose(hearing) || opensSameForm(hearing), "isShown");
var COMMANDS = /^(button|link|tab|menuitem)$/;
var TEXT_FIELDS = /^(textbox|searchbox)$/;
var ON_OR_OFF = /^(checkbox|switch)$/;
var LAYOUT = /^(cell|gridcell|row|listitem|definition|paragraph|article|)$/;
function otherRole({ recalled, view, now, evidence: { change, use } }) {
  const { role, tag, text } = view.at(now.index);
  const old = recalled?.old.view.at(recalled.old.index);
  const was = old ? old.role : change.lostRole;
  if (!was || was === role || !use.isSubject) return void 0;
  if (view.isMasked && !role && old?.attributes?.readonly !== void 0 && isSameArea(recalled.old, now))
    return void 0;
  const is = role === "combobox" && tag === "input" && use.method === "fill" ? "textbox" : role;
  const groups = use.isAction ? [COMMANDS, TEXT_FIELDS, ON_OR_OFF] : [TEXT_FIELDS, ...old && old.text === text ? [LAYOUT] : []];
  const isKin = groups.some((group) => group.test(was) && group.test(is ?? ""));
  return isKin ? void 0 : `its role was ${was}, and is ${role ?? "none"} now`;
}
__name(otherRole, "otherRole");
var effectChanged = {
  id: "effect-changed",
  check: /* @__PURE__ */ __name(({ evidence: { effect } }) => effect && lostEffect(effect), "check")
};
var EFFECT_DOUBTS = [
  effectChanged,
  {
    // A radio button that became a check box, or a button that became a `div`, works in the test and not for people.
    id: "other-role",
    check: otherRole
  },
  {
    id: "other-input",
    check({ recalled, view, now, family, sameSetting: sameSetting2, evidence: { use } }) {
      if (!recalled || family !== "field" && family !== "choice") return void 0;
      const [old, today] = [recalled.old.view.at(recalled.old.index), view.at(now.index)];
      if (use.isAction && old.tag !== today.tag) return `it was a <${old.tag}>, and is a <${today.tag}> now`;
      const [before, after] = [old.attributes?.name, today.attributes?.name];
      const isRenamed = !!before && !!after && before !== after && !isGeneratedId(before);
      return isRenamed && !sameSetting2 && `its value goes to "${after}", and went to "${before}"`;
    }
  },
  {
    id: "no-effect",
    check: /* @__PURE__ */ __name((hearing) => needsEffect(hearing) && !isShown(hearing) && !(hearing.evidence.use.isAction && onlyTextChanged(hearing)) && "its wording changed, and nothing shows that it does what it did", "check")
  },
  {
    id: "nameless",
    check: /* @__PURE__ */ __name(({ isReworded, view, now }) => isReworded && !view.says(now.index).length && "it has lost its name", "check")
  },
  {
    // "Weight in kg" and "Weight in lb" are both called `weight`.
    id: "other-unit",
    check: /* @__PURE__ */ __name(({ family, rewording, deadWordings, view, now }) => family === "field" && rewording === "swapped" && deadWordings.some(({ value }) => view.says(now.index).some((text) => differsInOneWord(value, text))) && "it may ask for another value under the same name", "check")
  },
  {
    // "Pay monthly" and "Pay yearly" open the same page. So do "Save" and "Save and publish".
    id: "other-option",
    check(hearing) {
      const { rewording, sameEffect, family } = hearing;
      const onlyLeads = rewording === "other" && sameEffect?.by === "destination" && !keptPurpose(hearing);
      const isOption = family === "command" && (/^(swapped|longer|shorter)$/.test(rewording) || onlyLeads);
      return isOption && !isSameAction(hearing) && "it may be another option of the same action";
    }
  },
  {
    // The lists of opposite and destructive words, which could have refused it, are English.
    id: "unknown-language",
    check: /* @__PURE__ */ __name((hearing) => hearing.isReworded && !isShown(hearing) && !/^en\b/i.test(hearing.view.elements[0]?.attributes?.lang ?? "") && "the page does not say that it is in English, the one language in which Restitch can tell opposites", "check")
  }
];

// src/identity/doubts/look.ts
var STATE_FLAG = /^(aria-(invalid|busy|disabled)|readonly|required|checked|multiple|maxlength|minlength|min|max|step|pattern)$/;
var STATE_VALUE = /^(aria-(checked|selected|pressed|expanded|current|sort)|data-(state|status)|type|value|href|src|formaction)$/;
var anyNumber = /* @__PURE__ */ __name((value) => value.replace(/\d{5,}|[\da-f]{8,}|(?<=[/=])\d+(?=$|[/?&])/gi, "0"), "anyNumber");
var isOutOfSight = /* @__PURE__ */ __name(({ box }) => !!box && (box[0] + box[2] < 0 || box[1] + box[3] < 0 || box[2] * box[3] <= 1), "isOutOfSight");
var figuresOf = /* @__PURE__ */ __name(({ name, text, icon: icon2 }) => icon2 ? "" : [...(name ?? text)?.match(/\d+/g) ?? [], ...signsOf(name ?? text ?? "")].join(), "figuresOf");
var closeRival = {
  id: "close-rival",
  check: /* @__PURE__ */ __name(({ lead, isCorroborated }) => lead < RANKING.clearLead && !isCorroborated && "another element comes close", "check")
};
var LOOK_DOUBTS = [
  closeRival,
  {
    id: "much-changed",
    check: /* @__PURE__ */ __name(({ recalled, isCorroborated }) => !!recalled && recalled.score < RANKING.strong && !isCorroborated && "much about it changed", "check")
  },
  {
    id: "left-home",
    check({ recalled, now, isCorroborated, evidence }) {
      if (evidence.change.hasMoved && recalled && keptItsBox(recalled.old, now)) return void 0;
      const home = recalled && !recalled.look.isSameControl && !isCorroborated ? homeLeft(recalled.old, now) : void 0;
      return home && `it is outside ${home}, which held the old one`;
    }
  },
  {
    id: "new-surroundings",
    check: /* @__PURE__ */ __name(({ recalled, isCorroborated }) => !!recalled && !recalled.look.isAtHome && !recalled.isInItsRow && !isCorroborated && "everything around it is new", "check")
  },
  {
    id: "weak-tie",
    check: /* @__PURE__ */ __name(({ recalled, isCorroborated }) => !!recalled && recalled.look.tie !== "strong" && !isCorroborated && "nothing that names it was kept", "check")
  },
  {
    id: "other-state",
    check({ recalled, view, now, evidence }) {
      if (!recalled || evidence.use.isOtherCall) return void 0;
      const [before = {}, after = {}] = [recalled.old.view.at(recalled.old.index), view.at(now.index)].map(
        ({ attributes }) => attributes
      );
      const isSameTag = recalled.old.view.at(recalled.old.index).tag === view.at(now.index).tag;
      const stateOf = /* @__PURE__ */ __name((value) => value === "" ? "true" : value ?? "false", "stateOf");
      const differs = /* @__PURE__ */ __name((name2) => STATE_FLAG.test(name2) ? isSameTag && stateOf(before[name2]) !== stateOf(after[name2]) : STATE_VALUE.test(name2) && before[name2] !== "#" && ![before[name2], after[name2]].every((one) => name2 === "type" && /^(text|search)$/.test(one ?? "")) && name2 in before && name2 in after && anyNumber(before[name2]) !== anyNumber(after[name2]), "differs");
      const name = Object.keys({ ...before, ...after }).find(differs);
      const [was, is] = [recalled.old.view.at(recalled.old.index), view.at(now.index)];
      if (isOutOfSight(is) && !isOutOfSight(was)) return "it is out of sight now";
      if (evidence.use.isAction && view.traits(now.index).family === "command" && figuresOf(was) !== figuresOf(is))
        return "it shows another number or sign";
      return name && `its ${name} has changed`;
    }
  },
  {
    // A box that holds several texts contains the expected one wherever in it that stands.
    id: "wider-subject",
    check: /* @__PURE__ */ __name(({ recalled, now }) => !!recalled && isWider(recalled.old, now) && "it holds more than the old text did", "check")
  },
  {
    id: "reversed-label",
    check: /* @__PURE__ */ __name((hearing) => isReversed(shiftOf(hearing)) && "it says the opposite of what it did", "check")
  },
  {
    id: "names-trouble",
    check: /* @__PURE__ */ __name((hearing) => asksAboutTrouble(hearing) && "its new label speaks of something wrong", "check")
  },
  {
    id: "partial-words",
    check: /* @__PURE__ */ __name(({ recalled, evidence }) => !recalled && evidence.wordFit?.level !== "full" && "it has only a part of the locator's words", "check")
  },
  {
    // With nothing remembered, `add-backpack-mini` may have been there all along, beside `add-backpack`.
    id: "extra-words",
    check({ recalled, dead, fresh, view, now, evidence }) {
      if (recalled || !dead.length || dead.some(({ successor }) => successor)) return void 0;
      const around = view.ancestors(now.index).filter((one) => !view.at(one).repeated && !view.isSameControl(one, now.index));
      const known = new WordBag([
        ...evidence.change.lost.map(({ value }) => wordsOf(value)),
        ...around.map((one) => [...view.traits(one).identifiers.words]),
        view.read(view.at(around.findLast((one) => view.at(one).heading) ?? 0).heading),
        wordsOf(`${view.at(now.index).tag} ${view.at(now.index).role ?? ""}`)
      ]);
      const extra = fresh.flatMap(({ value }) => wordsOf(value)).find((word) => isDistinctive(word) && !known.has(word));
      return extra && "its new name has a word that the old one lacked";
    }
  }
];

// src/identity/doubts/rename.ts
function needsRename({ recalled, isReworded, family, evidence }, name) {
  if (name.kind === "wording") return isReworded && !(family === "frame" && recalled?.look.isSameControl);
  return !recalled || !evidence.use.isAction || name.kind === "attribute" || name.fixedPart !== void 0;
}
__name(needsRename, "needsRename");
function isSwapped({ fresh, recalled, isClaim, view: today, now: seen }, { value }) {
  const [old, now] = [wordsOf(value), fresh.flatMap((one) => wordsOf(one.value))];
  const view = recalled?.old.view;
  const isPrefix = /* @__PURE__ */ __name((word) => word === old[0] && old.length > 1 && !!view && view.ancestors(recalled.old.index).filter((one) => view.traits(one).identifiers.has(word)).length > 1, "isPrefix");
  const [hasLost, hasGained] = [
    old.some((word) => !now.includes(word) && !isPrefix(word)),
    now.some((word) => !old.includes(word))
  ];
  if (isClaim && fresh.length) return hasLost || hasGained && !today.says(seen.index).length;
  return hasLost && hasGained;
}
__name(isSwapped, "isSwapped");
function picksAmongSiblings({ old, lookalikes }, { value }) {
  const { parent, tag, text, classes = [] } = old.view.at(old.index);
  return lookalikes.some(({ view, index }) => {
    const other = view.at(index);
    return other.parent === parent && other.tag === tag && // An empty sibling with nothing in common is a spacer.
    (!other.text === !text || classes.length > 1) && classes.every((one) => one === value || other.classes?.includes(one));
  });
}
__name(picksAmongSiblings, "picksAmongSiblings");
function qualifies({ view, now }, { value }) {
  return (view.at(now.index).classes ?? []).some((one) => one !== value && view.ownNames.includes(one));
}
__name(qualifies, "qualifies");
function isToldApart(hearing, name) {
  const { isClaim, sameEffect, recalled, view, now } = hearing;
  const { use } = hearing.evidence;
  const { wordings, icon: icon2 } = view.traits(now.index);
  if (use.isAction) {
    const old = recalled?.old.view.at(recalled.old.index);
    const isWordless = view.traits(now.index).family === "command" && !wordings.length;
    if (sameEffect?.by === "destination") return !!sameEffect.isComplete;
    if (recalled && name.kind === "class" && name.isOwn && !sameEffect && fateOf(name) === "fewer") return false;
    return !isWordless || !!sameEffect || icon2.words.size > 0 && old?.icon === view.at(now.index).icon;
  }
  const isToggled = !!recalled && !recalled.old.view.at(recalled.old.index).added && cameWithStep(recalled.old, name) === true;
  const isFilter = name.kind === "class" && name.isOwn && (qualifies(hearing, name) || !!recalled && picksAmongSiblings(recalled, name));
  if (!isClaim && !isToggled && !isFilter) {
    const { text } = view.at(now.index);
    const isSameText = !!text && text === recalled?.old.view.at(recalled.old.index).text;
    const isSameSentence = isSameText && text.split(" ").length >= SENTENCE_WORDS;
    const isPlaced = !recalled || recalled.look.keptCaption || recalled.look.keptHook || isSameSentence;
    return isPlaced && (isSameText && name.kind !== "class" || view.mask.every((one) => typeof one === "string"));
  }
  return wordsOf(name.value).some((word) => wordings.some((words) => words.includes(word)));
}
__name(isToldApart, "isToldApart");
var RENAME_DOUBTS = [
  {
    // A page has one element with an id, so code that still names it has lost that element.
    id: "name-still-there",
    check({ dead, evidence: { use } }) {
      const isThere = /* @__PURE__ */ __name((name2) => fateOf(name2) === "present" || (!use.isAction || name2.kind === "id") && fateOf(name2) === "fewer", "isThere");
      const name = dead.find(isThere);
      return name && `${spell(name)} is still in the app's code`;
    }
  },
  {
    id: "no-rename",
    check(hearing) {
      const name = hearing.dead.find((one) => needsRename(hearing, one) && !hearing.wasRenamed(one));
      if (name) return `nothing in the app's code shows that ${spell(name)} was renamed`;
      const { change, use } = hearing.evidence;
      if (change.tagAsClass && !(hearing.recalled && use.isAction))
        return `nothing in the app's code shows that <${change.tagAsClass}> was renamed`;
      const isRecast = hearing.isClaim && !hearing.dead.length && hearing.evidence.change.newKinds.length > 0;
      return isRecast && "the test checks for one kind of element, and this is another";
    }
  },
  {
    // A commit that ships the wrong status is a perfect rename.
    id: "attribute-value",
    check({ dead, sameEffect, sameSetting: sameSetting2, evidence: { use } }) {
      const matters = /* @__PURE__ */ __name(({ attribute = "" }) => !use.isAction || !sameEffect && !sameSetting2 && /^(name|href|formaction|for|type|value)$/.test(attribute), "matters");
      const name = dead.find((one) => one.kind === "attribute" && matters(one));
      return name && `${spell(name)} may be what the test is about`;
    }
  },
  {
    // `.parcel.shipped` is `.parcel.returned` now, and `.parcel` holds of both.
    id: "class-dropped",
    check({ dead, fresh, recalled, view, now, evidence: { use, change } }) {
      const name = dead.find(({ kind: kind2, isOwn }) => kind2 === "class" && isOwn);
      if (!name || !recalled || use.isAction || !change.gained || fresh.length) return void 0;
      const { classes: before = [] } = recalled.old.view.at(recalled.old.index);
      const { classes: after = [] } = view.at(now.index);
      return after.some((one) => before.includes(one)) && `it has lost ${spell(name)}, which may have told its state`;
    }
  },
  {
    // `.dot-online` → `.dot-offline`, or `.alert-success` → `.alert-info`, is as good a rename as any.
    id: "other-name",
    check(hearing) {
      const name = hearing.dead.find(
        (one) => one.kind !== "wording" && one.kind !== "attributeName" && isSwapped(hearing, one) && !isToldApart(hearing, one)
      );
      return name && `only its name tells which it is, and the words of ${spell(name)} have changed`;
    }
  }
];

export {
  ownRequests,
  unexpectedWrite,
  contradiction,
  isTelling,
  lostEffect,
  missingDeed,
  isFullyKnown,
  matchOfSequel,
  matchOf,
  carrierOf,
  opensSameForm,
  sameSetting,
  keptPurpose,
  likeness,
  closestChange,
  furthest,
  labelsOf,
  saysTheSame,
  onlyTextChanged,
  effectChanged,
  EFFECT_DOUBTS,
  anyIn,
  shiftOf,
  namesTrouble,
  asksAboutTrouble,
  isReversed,
  mayBeRelabelled,
  isDialog,
  dialogOf,
  headingOver,
  isUnder,
  homeLeft,
  closeRival,
  LOOK_DOUBTS,
  fateOf,
  isNewInCode,
  variablePart,
  spell,
  bearerOf,
  cameWithStep,
  RENAME_DOUBTS,
  contentOf,
  shutOut,
  SELECTIVITY_DOUBTS
};
