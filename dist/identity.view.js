import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  PREFIX,
  WRAPPER,
  WordBag,
  contentWords,
  isNumber,
  wordsOf
} from "./identity.words.js";
import {
  isGeneratedId,
  isHashedClass,
  isNamingAttribute,
  readablePartOf
} from "./identity.stability.js";
import {
  groupBy
} from "./runtime.group-by.js";
import {
  TEST_ID_ATTRIBUTE,
  WORDING_ATTRIBUTES
} from "./locator.attributes.js";
import {
  truncate
} from "./text.markdown.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/identity/view.ts
function familyOf({ tag, role = "", attributes = {}, pointer, ownsText }) {
  if (/^(checkbox|radio|switch)$/.test(role)) return "choice";
  if (/^(button|link|tab|option|menuitem\w*|treeitem)$/.test(role) || /^(a|button|summary)$/.test(tag))
    return "command";
  const editable = "contenteditable" in attributes && attributes.contenteditable !== "false";
  if (/^(input|select|textarea)$/.test(tag) || /^(spinbutton|slider)$/.test(role) || editable) return "field";
  if (/^i?frame$/.test(tag)) return "frame";
  if (/^(img|svg|canvas|video)$/.test(tag)) return "image";
  if (pointer && tag !== "label" && role !== "combobox") return "command";
  return ownsText ? "text" : "container";
}
__name(familyOf, "familyOf");
function masker(mask) {
  const patterns = mask.flatMap((value) => {
    if (typeof value !== "string") return [new RegExp(value.regex, `${value.flags.replace(/[gy]/g, "")}g`)];
    const parts = value.match(/[\p{L}\p{N}]+/gu);
    return parts ? [new RegExp(`(?<![a-z\\d])${parts.join("[^\\p{L}\\p{N}]*")}(?![a-z\\d])`, "giu")] : [];
  });
  return (text) => patterns.reduce((rest, pattern) => rest.replace(pattern, " "), text);
}
__name(masker, "masker");
var PageView = class _PageView {
  static {
    __name(this, "PageView");
  }
  elements;
  mask;
  ownNames;
  isMasked;
  #maskText;
  #maskIdentifier;
  #traits = /* @__PURE__ */ new Map();
  #arrivals;
  #frequencies;
  #classesByPrefix;
  /** `ownNames` are the identifiers in the dead locator. */
  constructor({ elements }, mask = [], ownNames = []) {
    this.mask = mask;
    this.ownNames = ownNames;
    this.elements = elements;
    this.isMasked = mask.length > 0;
    this.#maskText = masker(mask);
    const plain = mask.filter((value) => typeof value === "string" || /^[\w\s^$-]+$/.test(value.regex));
    const known = new Set(ownNames.flatMap(wordsOf));
    const isKnown = /* @__PURE__ */ __name((value) => wordsOf(typeof value === "string" ? value : value.regex).every((word) => known.has(word)), "isKnown");
    this.#maskIdentifier = masker(plain.filter((value) => !isKnown(value)));
  }
  /** Another page, seen through the same mask. */
  alike(snapshot) {
    return new _PageView(snapshot, this.mask, this.ownNames);
  }
  /** The texts that the test's last action brought up. */
  get arrivals() {
    return this.#arrivals ??= this.elements.flatMap(
      ({ added, ownsText, hidden }, index) => added && ownsText && !hidden ? [index] : []
    );
  }
  at(index) {
    return this.elements[index];
  }
  /** Nearest first. */
  ancestors(index) {
    const found = [];
    for (let parent = this.at(index).parent; parent >= 0; parent = this.at(parent).parent) found.push(parent);
    return found;
  }
  contains(outer, inner) {
    let index = inner;
    while (index > outer) index = this.at(index).parent;
    return index === outer;
  }
  /** The elements inside any of `scopes`. */
  within(scopes) {
    const open = new Set(scopes);
    const inside = [];
    this.elements.forEach(({ parent }, index) => {
      if (!open.has(parent)) return;
      open.add(index);
      inside.push(index);
    });
    return inside;
  }
  /** One wraps the other and adds nothing that a person would see, like a button and its label. */
  isSameControl(a, b) {
    if (a === b) return true;
    if (!this.contains(a, b) && !this.contains(b, a)) return false;
    const [one, other] = [this.at(a), this.at(b)];
    const area = /* @__PURE__ */ __name(({ box }) => box ? box[2] * box[3] : 0, "area");
    const [outer, inner] = a < b ? [one, other] : [other, one];
    const isClose = Math.abs(this.ancestors(a).length - this.ancestors(b).length) <= WRAPPER.depth;
    const isIcon = !inner.text && /^(i|svg|img|use|path)$/.test(inner.tag);
    const fillsIt = Math.min(area(inner), area(outer)) > WRAPPER.fills * Math.max(area(inner), area(outer));
    return isClose && (outer.text === inner.text || isIcon || fillsIt);
  }
  /** They could be members of one list. */
  areFellows(a, b) {
    return this.at(a).tag === this.at(b).tag && this.ancestors(a).length === this.ancestors(b).length;
  }
  /** A text's words, less the masked values. */
  read(text) {
    return text ? contentWords(this.#maskText(text)) : [];
  }
  /** Each thing that it says, as written. */
  says(index) {
    const { tag, name, text, attributes = {} } = this.at(index);
    const all = [name, tag === "select" ? void 0 : text, ...WORDING_ATTRIBUTES.map((one) => attributes[one])];
    return [...new Set(all)].filter((one) => !!one);
  }
  /** Whether writing this into a locator would put an expected value there. */
  reveals(text) {
    return this.#maskIdentifier(text) !== text;
  }
  traits(index) {
    let traits = this.#traits.get(index);
    if (!traits) this.#traits.set(index, traits = this.#derive(index));
    return traits;
  }
  /** How many elements have this word in their identifiers. */
  frequency(word) {
    if (!this.#frequencies) {
      const counts = this.#frequencies = /* @__PURE__ */ new Map();
      for (const index of this.elements.keys()) {
        for (const one of this.traits(index).identifiers.words) counts.set(one, (counts.get(one) ?? 0) + 1);
      }
    }
    return this.#frequencies.get(word) ?? 0;
  }
  isLibraryPrefix(word) {
    this.#classesByPrefix ??= groupBy(
      [...new Set(this.elements.flatMap(({ classes }) => classes ?? []))],
      (name) => wordsOf(name)[0]
    );
    return word.length <= PREFIX.length && (this.#classesByPrefix.get(word)?.length ?? 0) >= PREFIX.classes;
  }
  /** For people: `button "Pay now" [data-testid=pay]`. */
  describe(index) {
    const { tag, role, name, text, classes = [] } = this.at(index);
    const [hook] = this.traits(index).hooks;
    const mark = hook ? `[${hook[0]}=${hook[1]}]` : classes.filter((one) => !isHashedClass(one)).slice(0, 2).map((one) => `.${one}`).join("");
    const says = name ?? text;
    return [role ?? tag, says && `"${truncate(says, 50)}"`, truncate(mark, 60)].filter(Boolean).join(" ");
  }
  #derive(index) {
    const element = this.at(index);
    const { attributes = {}, classes = [], icon, near, caption } = element;
    const hooks = /* @__PURE__ */ new Map();
    const names = classes.flatMap((one) => isHashedClass(one) ? readablePartOf(one) ?? [] : one).filter((one) => !/margin|padding/.test(one));
    for (const [attribute, value] of Object.entries(attributes)) {
      const isNaming = attribute === "id" ? value !== "" && !isGeneratedId(value) : isNamingAttribute(attribute, value);
      const isHook = TEST_ID_ATTRIBUTE.test(attribute) || /^(id|name|href|formaction)$/.test(attribute);
      if (isNaming && isHook && !this.reveals(value)) hooks.set(attribute, value);
      if (attribute === "id" || isNaming)
        names.push(attribute.startsWith("data-") && !isHook ? `${attribute} ${value}` : value);
    }
    const split = /* @__PURE__ */ __name((identifier) => wordsOf(this.#maskIdentifier(identifier)).filter((word) => !isNumber(word)), "split");
    const identifiers = [...names, icon ?? ""].map(split);
    const asCounter = /* @__PURE__ */ __name((words) => icon && words.every(isNumber) ? ["0"] : words, "asCounter");
    const wordings = this.says(index).map((one) => this.read(one)).filter((words) => words.length).map(asCounter);
    return {
      family: familyOf(element),
      wordings,
      identifiers: new WordBag(identifiers),
      words: new WordBag([...identifiers, ...wordings.filter((words) => words.length <= 12)]),
      near: new WordBag([this.read(near)]),
      caption: new WordBag([this.read(caption)]),
      icon: new WordBag([wordsOf(icon ?? "")]),
      hooks
    };
  }
};

export {
  familyOf,
  PageView
};
