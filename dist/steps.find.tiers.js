import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isWording
} from "./steps.operation.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/steps/find/wording.ts
var escapeRegExp = /* @__PURE__ */ __name((text) => text.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&"), "escapeRegExp");
var loosely = /* @__PURE__ */ __name((text) => escapeRegExp(text.trim()).replace(/\s+/g, "\\s*").replace(/['’]/g, "['\u2019]").replace(/["“”]/g, '["\u201C\u201D]'), "loosely");
var caseBlind = /* @__PURE__ */ __name((regex) => ({ regex, flags: "i" }), "caseBlind");
function opening(text) {
  if (/^[$€£¥]?\d/.test(text)) return /^\d/.test(text) ? String.raw`(?<!\d[.,]|^-|\s-)\b` : "(?<!-)";
  return /^\w/.test(text) ? String.raw`\b` : text.startsWith("${") ? String.raw`(?<!\w)` : "";
}
__name(opening, "opening");
function closing(text) {
  if (/\d$/.test(text)) return String.raw`\b(?!,\d|\.\d*[1-9])`;
  return /\w$/.test(text) ? String.raw`\b` : text.endsWith("}") ? String.raw`(?!\w)` : "";
}
__name(closing, "closing");
var containing = /* @__PURE__ */ __name((text) => caseBlind(opening(text) + loosely(text) + closing(text)), "containing");
var startingWith = /* @__PURE__ */ __name((text) => caseBlind(String.raw`^\W*${loosely(text)}${closing(text)}`), "startingWith");
function ornamented(text) {
  if (/[^\x20-\x7e]/.test(text) || !/[a-z]/i.test(text)) return caseBlind(String.raw`^\s*${loosely(text)}[\s*:]*$`);
  return caseBlind(String.raw`^\W*${loosely(text)}${/\d$/.test(text) ? "\\W" : "[\\W\\d]"}*$`);
}
__name(ornamented, "ornamented");
var labelling = /* @__PURE__ */ __name((text) => caseBlind(String.raw`^\s*${loosely(text)}\s*(:\s*\S|\W*\d)`), "labelling");
var entire = /* @__PURE__ */ __name((text) => caseBlind(String.raw`^\s*${loosely(text)}\s*$`), "entire");
var BUILDERS = { containing, entire, ornamented, startingWith, labelling };
var OPENINGS = /^(?:\^\\[Ws]\*|\(\?<![^)]*\))?(?:\\b)?/;
var CLOSINGS = /(?:\\b(?:\(\?!.*\))?|\(\?!\\w\)|(?:\[\\W\\d\]|\\W|\[\\s\*:\]|\\s)\*\$|\\s\*\(:.*\))$/;
function wordsBehind(pattern) {
  const words = pattern.regex.replace(OPENINGS, "").replace(CLOSINGS, "").replace(/\\s\*|\[(['"])[’“”]+\]|\\(.)/g, (_, quote, escaped) => quote ?? escaped ?? " ");
  const how = Object.keys(BUILDERS).find(
    (name) => BUILDERS[name](words).regex === pattern.regex
  );
  return how && { how, words };
}
__name(wordsBehind, "wordsBehind");
var toRegExp = /* @__PURE__ */ __name(({ regex, flags }) => new RegExp(regex, flags), "toRegExp");
var says = /* @__PURE__ */ __name((text, phrase) => new RegExp(String.raw`(?<!\b(?:not|no|never) |n['’]t )${containing(phrase).regex}`, "i").test(text), "says");
var withoutNoun = /* @__PURE__ */ __name((name) => new RegExp("^\\p{L}+ ([\\p{Lu}\\d#].*)$", "u").exec(name)?.[1], "withoutNoun");
var isSameText = /* @__PURE__ */ __name((text, expected) => toRegExp(caseBlind(`^${loosely(expected)}$`)).test(text.trim()), "isSameText");
var withoutLabel = /* @__PURE__ */ __name((text, label) => text.replace(toRegExp(caseBlind(String.raw`^\s*${loosely(label)}\s*:?`)), ""), "withoutLabel");

// src/steps/find/kinds.ts
var FIELDS = ["textbox", "searchbox", "combobox", "spinbutton"];
var CLICKABLE = ["button", "link", "tab", "menuitem", "option", "checkbox", "radio", "switch"];
var ROLES = {
  button: ["button"],
  link: ["link"],
  field: FIELDS,
  checkbox: ["checkbox", "switch"],
  radio: ["radio"],
  dropdown: ["combobox", "listbox"],
  option: ["option", "radio", "checkbox", "menuitem"],
  tab: ["tab"],
  "menu item": ["menuitem"],
  heading: ["heading"],
  image: ["img"],
  navigation: ["navigation"],
  header: ["banner"],
  footer: ["contentinfo"],
  sidebar: ["complementary"],
  main: ["main"],
  dialog: ["dialog", "alertdialog"],
  menu: ["menu"],
  form: ["form", "search"],
  section: ["region", "group", "tabpanel", "form", "table", "list", "dialog", "navigation", "complementary"],
  table: ["table", "grid"],
  list: ["list", "listbox"],
  cell: ["cell", "gridcell"],
  item: ["listitem"],
  card: ["article"]
};
var MARKUP = {
  header: "header",
  footer: "footer",
  sidebar: "#sidebar, .sidebar",
  dialog: ".modal",
  menu: "nav",
  form: "form",
  card: ".card"
};

// src/steps/find/tiers.ts
var tier = /* @__PURE__ */ __name((...chains) => ({ chains }), "tier");
var css = /* @__PURE__ */ __name((selector) => ({ method: "locator", value: selector }), "css");
var exactly = /* @__PURE__ */ __name((name) => typeof name === "string" ? { exact: true } : {}, "exactly");
var has = /* @__PURE__ */ __name((...chain) => ({ method: "filter", options: { has: { chain } } }), "has");
var hasText = /* @__PURE__ */ __name((pattern) => ({ method: "filter", options: { hasText: pattern } }), "hasText");
var and = /* @__PURE__ */ __name((selector) => ({ method: "and", value: { chain: [css(selector)] } }), "and");
var by = /* @__PURE__ */ __name((method, name) => ({
  method,
  value: name,
  ...typeof name === "string" && { options: { exact: true } }
}), "by");
var role = /* @__PURE__ */ __name((value, name) => ({
  method: "getByRole",
  value,
  ...name && { options: { name, ...exactly(name) } }
}), "role");
var roles = /* @__PURE__ */ __name((names, name) => tier(...names.map((value) => [role(value, name)])), "roles");
var partial = /* @__PURE__ */ __name((found) => ({ ...found, partial: true }), "partial");
var closely = /* @__PURE__ */ __name((name) => [name, ornamented(name)], "closely");
var OTHER_TEST_IDS = ["data-test", "data-test-id", "data-qa", "data-cy"];
var INPUTS = "input, textarea, select, [contenteditable]";
var FILE_INPUT = "input[type=file]";
var HEADINGS = ".//h1|.//h2|.//h3|.//h4|.//h5|.//h6";
var TROUBLE = "error|invalid|incorrect|wrong|fail|required|missing|denied|must|please (?:enter|fill|select|choose|try)|sorry|unable|not\\b|n.t\\b";
var messages = /* @__PURE__ */ __name((pattern) => tier(...["alert", "status"].map((name) => [role(name), hasText({ regex: pattern, flags: "i" })])), "messages");
function namelessTiers(kind, purpose) {
  if (purpose === "upload") return [tier([css(FILE_INPUT)])];
  if (kind === "main heading") return [tier([{ ...role("heading"), options: { level: 1 } }])];
  if (kind === "message") return [messages("\\S")];
  if (kind === "row") return ["cell", "gridcell"].map((cell) => tier([role("row"), has(role(cell))]));
  if (kind === "section") return [];
  const markup = MARKUP[kind];
  return [
    ...kind === "heading" && purpose === "read" ? namelessTiers("main heading", purpose) : [],
    ...kind === "list" ? [tier([role("main"), role("list")])] : [],
    ...kind === "form" ? [] : [roles(kind === "field" && purpose === "tick" ? ["checkbox"] : ROLES[kind] ?? [])],
    ...kind === "item" ? namelessTiers("row", purpose) : [],
    ...markup ? [tier([css(markup)])] : []
  ];
}
__name(namelessTiers, "namelessTiers");
function identifierTiers(name) {
  if (!/^[a-z][a-z\d -]*$/i.test(name)) return [];
  const words = name.toLowerCase().split(/[ -]+/);
  const slug = words.join("-");
  return [
    tier([{ method: "getByTestId", value: slug }]),
    tier([{ method: "getByTestId", value: { regex: `^${words.join("[-_]?")}$`, flags: "i" } }]),
    tier(...OTHER_TEST_IDS.map((attribute) => [css(`[${attribute}="${slug}"]`)])),
    tier([css(`#${slug}`)]),
    tier([css(`.${slug}`)])
  ];
}
__name(identifierTiers, "identifierTiers");
var textTiers = /* @__PURE__ */ __name((name) => [
  tier([by("getByText", name)]),
  { chains: [[by("getByText", containing(name))]], needs: "phrase" },
  // Markup can glue words together that the layout keeps apart.
  { chains: [[{ method: "getByText", value: name }]], needs: "phrase" }
], "textTiers");
var valueTier = /* @__PURE__ */ __name((needs) => ({ ...roles(["textbox", "spinbutton"]), needs }), "valueTier");
var selectorTiers = /* @__PURE__ */ __name((name) => /^(?:[a-z]*(?:[#.][a-z_][\w-]*|\[[\w-]+(?:=["']?[\w -]+["']?)?\])+)(?:(?: | > )[\w#.-]+)*$/i.test(name) ? [tier([css(name)])] : [], "selectorTiers");
function fieldTiers(name, fieldRoles) {
  const isText = fieldRoles.includes("textbox");
  const tags = isText ? "self::input or self::textarea or self::select" : "self::select";
  const after = css(`xpath=following-sibling::*[1]/descendant-or-self::*[${tags}]`);
  const word = /^[\w-]+$/.test(name) && isText ? name.toLowerCase() : void 0;
  return [
    ...closely(name).map((close) => roles(fieldRoles, close)),
    ...isText ? closely(name).map((close) => tier([by("getByPlaceholder", close)])) : [],
    ...isText ? [tier([by("getByLabel", ornamented(name)), and(INPUTS)])] : [],
    ...fieldRoles.includes("combobox") ? [tier([by("getByText", ornamented(name)), after])] : [],
    roles(fieldRoles, startingWith(name)),
    ...word ? [tier([css(`input[name="${word}" i]`)])] : [],
    ...selectorTiers(name),
    partial(roles(fieldRoles, containing(name))),
    ...word && /^(?:email|password|search)$/.test(word) ? [tier([css(`input[type=${word}]`)])] : []
  ];
}
__name(fieldTiers, "fieldTiers");
function controlTiers(target, name, own) {
  const alike = CLICKABLE.slice(0, 4).filter((other) => !own.includes(other));
  const either = [...own, ...alike];
  const isSubmit = !isWording(target) && name === "submit";
  return [
    ...closely(name).map((close) => roles(own, close)),
    ...closely(name).map((close) => roles(alike, close)),
    tier(...own.map((value) => [role(value), has(by("getByText", name))])),
    { chains: [[by("getByText", ornamented(name))]], needs: "pointer" },
    partial(roles(either, startingWith(name))),
    ...isWording(target) ? [] : [partial({ ...roles(either, containing(name)), needs: "phrase" })],
    ...isSubmit ? [tier([css(`${target.within ? "" : "form "}button:not([type]), [type=submit]`)])] : []
  ];
}
__name(controlTiers, "controlTiers");
function holderTiers(name, holders) {
  return [name, containing(name)].flatMap(
    (text) => holders.map((holder) => ({ chains: [[holder, has(by("getByText", text))]], innermost: true }))
  );
}
__name(holderTiers, "holderTiers");
var recordTiers = /* @__PURE__ */ __name((name, only) => holderTiers(name, only?.map((each) => role(each)) ?? [role("row"), role("listitem"), role("article"), css(".card")]), "recordTiers");
var pageTiers = /* @__PURE__ */ __name((name) => closely(name).map((close) => ({ chains: [[role("article"), has(role("heading", close))]], innermost: true })), "pageTiers");
function areaTiers(kind, name) {
  const own = ROLES[kind] ?? [];
  const heading = role("heading", ornamented(name));
  const holders = kind === "section" ? [css("section, article, aside, form")] : own.map((value) => role(value));
  const tags = { table: "self::table", list: "self::ul or self::ol", form: "self::form" }[kind];
  const following = `xpath=following-sibling::*[1]${tags ? `/descendant-or-self::*[${tags}]` : ""}`;
  return [
    ...closely(name).map((close) => roles(own, close)),
    { chains: holders.map((holder) => [holder, has(heading)]), innermost: true },
    roles(own, containing(name)),
    ...identifierTiers(`${name} ${kind}`),
    ...identifierTiers(name),
    ...kind === "section" ? [tier([heading, css(`xpath=parent::*[not(self::body)][count(${HEADINGS})=1]`)])] : [],
    ...tags || kind === "section" ? [tier([heading, css(following)])] : [],
    ...kind === "dialog" ? holderTiers(name, holders) : []
  ];
}
__name(areaTiers, "areaTiers");
function messageTiers(name, purpose) {
  const isTrouble = /^(?:error|warning|validation)$/i.test(name);
  const isGood = /^(?:success|confirmation)$/i.test(name);
  const filled = hasText({ regex: "\\S", flags: "" });
  return [
    // When its words are checked, they tell an error from a success.
    ...purpose === "read" && (isTrouble || isGood) ? [messages("\\S")] : [],
    ...isTrouble ? [messages(TROUBLE)] : [],
    ...[...identifierTiers(`${name} message`), ...identifierTiers(name)].map(
      ({ chains }) => tier(...chains.map((chain) => [...chain, filled]))
    ),
    ...isGood ? [partial(messages(`^(?![^]*(?:${TROUBLE}))[^]*\\S`))] : []
  ];
}
__name(messageTiers, "messageTiers");
var valueTiers = /* @__PURE__ */ __name((name) => [
  ...closely(name).map((close) => tier([by("getByLabel", close)])),
  ...identifierTiers(name),
  tier([by("getByText", ornamented(name)), and("dt, th, td"), css("xpath=following-sibling::*[1]")]),
  tier([by("getByText", labelling(name))]),
  ...fieldTiers(name, FIELDS),
  roles(CLICKABLE, ornamented(name))
], "valueTiers");
function kindlessTiers(target, name, purpose) {
  if (purpose === "enter") return fieldTiers(name, FIELDS);
  if (purpose === "read") return valueTiers(name);
  if (purpose === "see") {
    if (target.reported) return textTiers(name);
    if (!isWording(target)) return [...identifierTiers(name), roles(["heading", "region"], ornamented(name))];
    return [...textTiers(name), tier([by("getByPlaceholder", name)], [by("getByAltText", name)])];
  }
  const controls = purpose === "inspect" ? [...CLICKABLE, ...FIELDS] : CLICKABLE;
  return [
    ...closely(name).map((close) => roles(controls, close)),
    ...purpose === "click" ? [roles(FIELDS, name), ...closely(name).map((text) => tier([by("getByText", text)]))] : [],
    tier([by("getByTitle", name)], [by("getByAltText", name)]),
    // A record is named by any part of its text.
    ...target.hint && target.quoted ? textTiers(name).map((found) => ({ ...found, inRecord: true })) : [],
    ...selectorTiers(name),
    partial(roles(controls, startingWith(name))),
    ...isWording(target) ? [] : identifierTiers(name)
  ];
}
__name(kindlessTiers, "kindlessTiers");
function otherTestIds([link, more]) {
  if (link?.method !== "getByTestId" || more) return [];
  return [tier(...OTHER_TEST_IDS.map((attribute) => [css(`[${attribute}=${JSON.stringify(link.value)}]`)]))];
}
__name(otherTestIds, "otherTestIds");
function tiersFor(target, purpose) {
  const { name, kind, locator } = target;
  if (locator) return [tier(locator), ...otherTestIds(locator)];
  if (!name && kind === "item" && (target.hint || target.alongside)) return [];
  if (!name) return kind ? namelessTiers(kind, purpose) : [];
  if (purpose === "upload") {
    const labelled = [...closely(name), containing(name)].map((label) => [by("getByLabel", label), and(FILE_INPUT)]);
    return [...labelled.map((chain) => tier(chain)), ...controlTiers(target, name, ["button"])];
  }
  if (purpose === "tick" || kind === "checkbox" || kind === "radio") {
    return fieldTiers(
      name,
      kind === "radio" ? ["radio"] : ["checkbox", "switch", ...kind === "checkbox" ? [] : ["radio"]]
    );
  }
  switch (kind) {
    case void 0:
      return kindlessTiers(target, name, purpose);
    case "field":
      return [...fieldTiers(name, FIELDS), ...purpose === "enter" ? [] : [roles(["checkbox"], ornamented(name))]];
    case "dropdown":
      return [...fieldTiers(name, ["combobox", "listbox"]), roles(["button"], ornamented(name))];
    case "button":
    case "link":
    case "tab":
    case "menu item":
    case "option":
      return controlTiers(target, name, ROLES[kind] ?? []);
    case "heading":
      return [roles(["heading"], name), { ...roles(["heading"], containing(name)), needs: "phrase" }];
    case "main heading":
      return [{ chains: [[{ ...role("heading"), options: { level: 1, name: containing(name) } }]], needs: "phrase" }];
    case "image":
    case "cell":
      return [
        ...[name, containing(name)].map((close) => roles(ROLES[kind] ?? [], close)),
        ...isWording(target) ? [] : identifierTiers(name)
      ];
    case "page":
      if (target.hint && purpose !== "click") return [];
      return purpose === "click" ? controlTiers(target, name, ["link"]) : closely(name).map((close) => roles(["heading"], close));
    case "message":
      return messageTiers(name, purpose);
    case "row":
    case "item":
    case "card":
    case "surroundings":
      return recordTiers(name);
    case "menu":
      return purpose === "click" ? controlTiers(target, name, ["button"]) : areaTiers(kind, name);
    default:
      return [...purpose === "click" ? controlTiers(target, name, ["button"]) : [], ...areaTiers(kind, name)];
  }
}
__name(tiersFor, "tiersFor");

export {
  escapeRegExp,
  containing,
  ornamented,
  entire,
  wordsBehind,
  says,
  withoutNoun,
  isSameText,
  withoutLabel,
  TROUBLE,
  textTiers,
  valueTier,
  recordTiers,
  pageTiers,
  tiersFor
};
