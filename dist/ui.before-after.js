import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  rerunCommand
} from "./ui.commands.js";
import {
  Fragment,
  jsxDEV
} from "./vendor.hono.2.js";
import {
  OUTCOMES,
  nextStepOf,
  outcomeOf
} from "./report.outcomes.js";
import {
  isWaived
} from "./report.heal-report.js";
import {
  EFFECT_DOUBTS,
  LOOK_DOUBTS,
  RENAME_DOUBTS,
  SELECTIVITY_DOUBTS
} from "./identity.similarity.js";
import {
  parsePatch
} from "./vendor.diff.js";
import {
  plural,
  truncate
} from "./text.markdown.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/ui/format.ts
var [SECOND, MINUTE, HOUR, DAY] = [1e3, 6e4, 36e5, 864e5];
function formatPercent(share) {
  if (share > 0.999 && share < 1) return ">99.9%";
  return share > 0 && share < 1e-3 ? "<0.1%" : `${Math.round(share * 1e3) / 10}%`;
}
__name(formatPercent, "formatPercent");
function formatDollars(dollars) {
  if (dollars > 0 && dollars < 1e-3) return "<$0.001";
  return `$${dollars.toFixed(dollars > 0 && dollars < 0.1 ? 3 : 2)}`;
}
__name(formatDollars, "formatDollars");
var formatCost = /* @__PURE__ */ __name((dollars) => dollars === null ? "Unknown" : formatDollars(dollars), "formatCost");
function formatDuration(ms) {
  if (ms < SECOND) return `${Math.round(ms)} ms`;
  if (ms < 10 * SECOND) return `${(ms / SECOND).toFixed(1)} s`;
  const seconds = Math.round(ms / SECOND);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
__name(formatDuration, "formatDuration");
var formatDay = /* @__PURE__ */ __name((day) => new Date(day).toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" }), "formatDay");
function formatAge(time) {
  const age = Date.now() - time.getTime();
  if (age < MINUTE) return "just now";
  if (age < HOUR) return `${Math.floor(age / MINUTE)} min ago`;
  if (age < DAY) return `${plural(Math.floor(age / HOUR), "hour")} ago`;
  return age < 14 * DAY ? `${plural(Math.floor(age / DAY), "day")} ago` : time.toISOString().slice(0, 10);
}
__name(formatAge, "formatAge");

// src/ui/basics.tsx
var TERMS = {
  ...OUTCOMES,
  proposed: { label: "Proposed", tone: "plain" },
  vetoed: { label: "Vetoed", tone: "bad" },
  "no-fix": { label: "Nothing found", tone: "plain" },
  error: { label: "Error", tone: "bad" },
  high: { label: "High confidence", tone: "good" },
  low: { label: "Low confidence", tone: "warn" },
  none: { label: "No proven repair", tone: "plain" },
  step: { label: "Added step", tone: "info" },
  matching: { label: "Matching", tone: "plain" },
  model: { label: "Claude", tone: "info" }
};
var nameOf = /* @__PURE__ */ __name((term) => TERMS[term].label, "nameOf");
var Badge = /* @__PURE__ */ __name(({ of }) => /* @__PURE__ */ jsxDEV("span", { class: `badge ${TERMS[of].tone}`, children: nameOf(of) }), "Badge");
var ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#0f766e"/>
<path d="M8 20l4-8M14 20l4-8M20 20l4-8" stroke="#fff" stroke-width="2.6" stroke-linecap="round"/></svg>`;
var Sentence = /* @__PURE__ */ __name(({ text }) => /* @__PURE__ */ jsxDEV(Fragment, { children: text.split(/`([^`]+)`/).map((part, index) => index % 2 ? /* @__PURE__ */ jsxDEV("code", { children: part }) : part) }), "Sentence");
var Age = /* @__PURE__ */ __name(({ of }) => /* @__PURE__ */ jsxDEV("time", { datetime: of.toISOString(), title: of.toUTCString(), children: formatAge(of) }), "Age");
var Bar = /* @__PURE__ */ __name(({ share }) => /* @__PURE__ */ jsxDEV("svg", { class: "bar", "aria-hidden": "true", children: /* @__PURE__ */ jsxDEV("rect", { width: `${Math.round(Math.min(Math.max(share, 0), 1) * 100)}%`, height: "100%", rx: "3" }) }), "Bar");
var Card = /* @__PURE__ */ __name(({ title, aside, children }) => /* @__PURE__ */ jsxDEV("section", { class: "card", children: [
  /* @__PURE__ */ jsxDEV("header", { children: [
    /* @__PURE__ */ jsxDEV("h2", { children: title }),
    aside && /* @__PURE__ */ jsxDEV("span", { class: "muted", children: aside })
  ] }),
  children
] }), "Card");
var Empty = /* @__PURE__ */ __name(({ children }) => /* @__PURE__ */ jsxDEV("p", { class: "empty", children }), "Empty");
var Code = /* @__PURE__ */ __name(({ text }) => /* @__PURE__ */ jsxDEV("pre", { tabindex: 0, children: text }), "Code");
var DIFF_CLASSES = { "+": "added", "-": "removed", "@": "place" };
var Diff = /* @__PURE__ */ __name(({ text }) => /* @__PURE__ */ jsxDEV("pre", { class: "diff", children: text.split("\n").map((line) => /* @__PURE__ */ jsxDEV("span", { class: DIFF_CLASSES[line.charAt(0)], children: line.replace(/^@@ /, "").trimEnd() || " " })) }), "Diff");
var Facts = /* @__PURE__ */ __name(({ of }) => /* @__PURE__ */ jsxDEV("dl", { class: "facts", children: Object.entries(of).filter(([, value]) => value || value === 0).map(([name, value]) => /* @__PURE__ */ jsxDEV("div", { children: [
  /* @__PURE__ */ jsxDEV("dt", { children: name }),
  /* @__PURE__ */ jsxDEV("dd", { children: value })
] })) }), "Facts");

// src/ui/cause-diff.ts
var MAX_PATCH_LENGTH = 5e5;
var MAX_SEARCHES = 1e3;
var MAX_DIFF_LENGTH = 2e4;
function changesInHunk(file, hunk) {
  const lines = hunk.lines.filter((line) => !line.startsWith("\\"));
  const oldLines = lines.filter((line) => !line.startsWith("+")).map((line) => ` ${line.slice(1)}`);
  const changeAt = /* @__PURE__ */ __name((at, removed, added) => {
    const before = oldLines.slice(Math.max(0, at - 1), at);
    const after = oldLines.slice(at + removed.length, at + removed.length + 1);
    const line = hunk.oldStart + at;
    const text = [`@@ ${file}:${line - before.length}`, ...before, ...removed, ...added, ...after].join("\n");
    return { file, line, removed: removed.join("\n"), added: added.join("\n"), text };
  }, "changeAt");
  const marks = lines.map((line) => line[0] ?? " ").join("");
  let addedSoFar = 0;
  return [...marks.matchAll(/-+\+*|\++/g)].flatMap(({ 0: { length }, index }) => {
    const block = lines.slice(index, index + length);
    const removed = block.filter((line) => line.startsWith("-"));
    const added = block.slice(removed.length);
    const at = index - addedSoFar;
    addedSoFar += added.length;
    return removed.length === added.length ? removed.map((line, offset) => changeAt(at + offset, [line], [added[offset]])) : [changeAt(at, removed, added)];
  });
}
__name(changesInHunk, "changesInHunk");
function changesIn(patch) {
  try {
    return parsePatch(patch).flatMap(
      ({ newFileName = "", hunks }) => hunks.flatMap((hunk) => changesInHunk(newFileName.replace(/^b\//, ""), hunk))
    );
  } catch {
    return [];
  }
}
__name(changesIn, "changesIn");
function changesOf({ was, now = "", line, edits }, changes) {
  const files = new Set(edits.map(({ file }) => file));
  const nearby = changes.filter(({ file }) => files.has(file));
  const whole = nearby.filter(({ removed, added }) => removed.includes(was) && added.includes(now));
  if (whole.length) return whole;
  const start = edits[0].text.trim().split(/\r?\n/, 1)[0];
  return nearby.filter(({ added }) => added.includes(start)).sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line)).slice(0, edits.length);
}
__name(changesOf, "changesOf");
function diffFinder(patches) {
  let room = MAX_PATCH_LENGTH;
  const changes = [...new Set(patches)].filter((patch) => (room -= patch.length) >= 0).flatMap(changesIn);
  let searches = 0;
  return (cause) => {
    const { file, line, was, now, edits } = cause;
    if (now === void 0 || !edits.length) return "";
    const found = searches++ < MAX_SEARCHES ? changesOf(cause, changes) : [];
    const texts = [...new Set(found.map(({ text }) => text))];
    return truncate(
      texts.join("\n") || [`@@ ${file}:${line}`, was.replace(/^/gm, "-"), now.replace(/^/gm, "+")].join("\n"),
      MAX_DIFF_LENGTH
    );
  };
}
__name(diffFinder, "diffFinder");

// src/ui/styles/base.css
var base_default = ":root {\n  color-scheme: light dark;\n  --page: light-dark(#f6f7f8, #0e1215);\n  --card: light-dark(#ffffff, #161c20);\n  --inset: light-dark(#f4f6f7, #0f1418);\n  --line: light-dark(#e0e4e7, #29333a);\n  --edge: light-dark(#b9c1c7, #46545e);\n  --text: light-dark(#172026, #e6ebee);\n  --muted: light-dark(#5a6872, #9aa8b2);\n  --accent: light-dark(#0f766e, #4fd1c0);\n  --plot: light-dark(#1aa394, #2fb5a4);\n  --good: light-dark(#146c39, #6fdc9b);\n  --warn: light-dark(#8a5300, #f3c163);\n  --bad: light-dark(#b4232c, #ff9a9a);\n  --info: light-dark(#5341c4, #b8adff);\n  --gutter: max(1rem, (100% - 74rem) / 2);\n}\n\n/* Type and controls */\n* {\n  box-sizing: border-box;\n}\nbody {\n  margin: 0;\n  background: var(--page);\n  color: var(--text);\n  font:\n    0.9375rem/1.5 -apple-system,\n    BlinkMacSystemFont,\n    'Segoe UI',\n    Roboto,\n    'Noto Sans',\n    'Liberation Sans',\n    sans-serif;\n  overflow-wrap: break-word;\n}\nh1,\nh2,\nh3,\np,\nol,\nul,\ndl,\ndd,\npre {\n  margin: 0;\n  padding: 0;\n}\nol,\nul {\n  list-style: none;\n}\nh1 {\n  font-size: 1.625rem;\n  line-height: 1.25;\n  letter-spacing: -0.02em;\n}\nh1 code {\n  font-size: 0.8em;\n}\nh2 {\n  font-size: 0.9375rem;\n}\nh3 {\n  margin-top: 0.75rem;\n  color: var(--muted);\n  font-size: 0.8125rem;\n}\ncode,\npre {\n  font-family: ui-monospace, 'SF Mono', Consolas, 'DejaVu Sans Mono', monospace;\n  font-size: 0.9em;\n}\nsmall {\n  display: block;\n  color: var(--muted);\n  font-size: 0.8125rem;\n}\na {\n  color: var(--accent);\n  text-decoration: none;\n}\na:hover {\n  text-decoration: underline;\n}\n:focus-visible {\n  outline: 2px solid var(--accent);\n  outline-offset: 2px;\n}\nlabel {\n  display: grid;\n  gap: 0.25rem;\n  color: var(--muted);\n  font-size: 0.8125rem;\n}\ninput,\nselect,\nbutton,\n.button {\n  height: 2.375rem;\n  padding: 0 0.75rem;\n  border: 1px solid var(--edge);\n  border-radius: 0.5rem;\n  background: var(--card);\n  color: var(--text);\n  font: inherit;\n  font-size: 0.875rem;\n}\nbutton,\n.button {\n  display: inline-flex;\n  align-items: center;\n  justify-content: center;\n  border-color: transparent;\n  background: var(--accent);\n  color: var(--card);\n  font-weight: 600;\n  cursor: pointer;\n}\n.quiet {\n  border-color: var(--line);\n  background: var(--card);\n  color: var(--text);\n  font-weight: 500;\n}\n.quiet:hover {\n  border-color: var(--edge);\n  text-decoration: none;\n}\nsummary {\n  color: var(--muted);\n  font-size: 0.875rem;\n  cursor: pointer;\n}\nsummary code {\n  color: var(--text);\n  font-weight: 600;\n}\npre {\n  max-height: 24rem;\n  padding: 0.75rem;\n  overflow: auto;\n  border: 1px solid var(--line);\n  border-radius: 0.5rem;\n  background: var(--inset);\n  font-size: 0.8125rem;\n  white-space: pre-wrap;\n  overflow-wrap: anywhere;\n}\ndetails > pre,\ndetails > .frame {\n  margin-top: 0.5rem;\n}\n.muted {\n  color: var(--muted);\n}\n.lead {\n  min-width: 0;\n  overflow-wrap: anywhere;\n}\n.lead > a {\n  font-weight: 600;\n}\n.number {\n  text-align: right;\n  white-space: nowrap;\n  font-variant-numeric: tabular-nums;\n}\n.fit {\n  white-space: nowrap;\n}\n.line {\n  display: block;\n}\n.narrow {\n  display: none;\n}\n\n/* States */\n.badge,\n.mark {\n  border-radius: 1rem;\n  background: color-mix(in srgb, currentcolor 11%, transparent);\n  font-size: 0.75rem;\n  font-weight: 600;\n}\n.badge {\n  display: inline-block;\n  padding: 0.125rem 0.625rem;\n  white-space: nowrap;\n}\n.mark {\n  display: grid;\n  flex: none;\n  place-items: center;\n  width: 1.375rem;\n  height: 1.375rem;\n}\n.good {\n  color: var(--good);\n}\n.warn {\n  color: var(--warn);\n}\n.bad {\n  color: var(--bad);\n}\n.info {\n  color: var(--info);\n}\n.plain {\n  color: var(--muted);\n}\n\n@media (max-width: 44rem) {\n  .wide {\n    display: none;\n  }\n  .narrow {\n    display: block;\n  }\n}\n";

// src/ui/styles/cards.css
var cards_default = ".card {\n  overflow: hidden;\n  border: 1px solid var(--line);\n  border-radius: 0.75rem;\n  background: var(--card);\n}\n.card > header {\n  display: flex;\n  align-items: baseline;\n  justify-content: space-between;\n  gap: 1rem;\n  padding: 0.75rem 1.125rem;\n  border-bottom: 1px solid var(--line);\n}\n.card > header h2 {\n  flex: none;\n}\n.card > header > .muted {\n  overflow: hidden;\n  margin: -4px;\n  padding: 4px;\n  font-size: 0.8125rem;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.body,\n.rows > li {\n  padding: 0.75rem 1.125rem;\n}\ndiv.body > * + *,\n.rows:not(.ranking) > li:not(.split) > * + * {\n  margin-top: 0.5rem;\n}\n.rows > li + li,\ntd {\n  border-top: 1px solid var(--line);\n}\n.split {\n  display: flex;\n  align-items: baseline;\n  justify-content: space-between;\n  gap: 1rem;\n}\n.actions {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0.5rem;\n}\n.empty {\n  padding: 2rem 1.125rem;\n  color: var(--muted);\n  text-align: center;\n}\n.callout {\n  padding: 0.75rem 1.125rem;\n  border: 1px solid var(--line);\n  border-left: 3px solid var(--tone, var(--accent));\n  border-radius: 0.5rem;\n  background: var(--card);\n  white-space: pre-wrap;\n}\n.notice {\n  display: grid;\n  gap: 1rem;\n  width: min(28rem, 100%);\n  margin: 10vh auto 0;\n  padding: 2rem;\n}\ntable {\n  width: 100%;\n  border-collapse: collapse;\n}\nth,\ntd {\n  padding: 0.625rem 1.125rem;\n}\nth {\n  color: var(--muted);\n  font-size: 0.8125rem;\n  font-weight: 500;\n  text-align: left;\n}\ntd.lead {\n  width: 100%;\n}\ntd.run {\n  min-width: 11rem;\n  overflow-wrap: anywhere;\n}\ntbody tr:hover,\nli:target {\n  background: var(--inset);\n}\n.facts {\n  padding: 0.625rem 1.125rem;\n  font-size: 0.875rem;\n}\n.facts div {\n  display: flex;\n  justify-content: space-between;\n  gap: 1rem;\n  padding: 0.25rem 0;\n}\n.facts dt {\n  flex: none;\n  color: var(--muted);\n}\n.facts dd {\n  text-align: right;\n  overflow-wrap: anywhere;\n}\n.filters {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: end;\n  gap: 0.625rem;\n}\n.filters a {\n  line-height: 2.375rem;\n}\n.pager {\n  display: flex;\n}\n.pager [rel='next'] {\n  margin-left: auto;\n}\n.segments {\n  display: flex;\n  padding: 3px;\n  border: 1px solid var(--line);\n  border-radius: 0.625rem;\n  background: var(--card);\n}\n.segments a {\n  padding: 0.3125rem 0.75rem;\n  border-radius: 0.4375rem;\n  color: var(--muted);\n  font-size: 0.875rem;\n}\n.segments [aria-current] {\n  background: color-mix(in srgb, var(--accent) 10%, transparent);\n  color: var(--accent);\n  font-weight: 600;\n}\n.diff {\n  max-height: none;\n  padding: 0;\n}\n.diff span {\n  display: block;\n  padding: 0 0.75rem 0 2.25rem;\n  text-indent: -1.5rem;\n}\n.diff .place {\n  padding-block: 0.25rem;\n  border-bottom: 1px solid var(--line);\n  color: var(--muted);\n}\n.diff .added {\n  background: color-mix(in srgb, var(--good) 13%, transparent);\n  color: var(--good);\n}\n.diff .removed {\n  background: color-mix(in srgb, var(--bad) 11%, transparent);\n  color: var(--bad);\n}\n\n@media (max-width: 44rem) {\n  .filters {\n    width: 100%;\n  }\n  .filters label {\n    flex: 1;\n  }\n  .filters input,\n  .filters select {\n    width: 100%;\n    min-width: 6rem;\n    font-size: 1rem;\n  }\n  li.split {\n    flex-wrap: wrap;\n    gap: 0 1rem;\n  }\n  th + th,\n  td + td {\n    padding-left: 0;\n  }\n}\n";

// src/ui/styles/frame.css
var frame_default = ".skip {\n  position: absolute;\n  top: -4rem;\n  left: 0.5rem;\n  padding: 0.5rem 1rem;\n  border-radius: 0.5rem;\n  background: var(--card);\n}\n.skip:focus {\n  top: 0.5rem;\n}\n.masthead {\n  display: flex;\n  align-items: center;\n  gap: 0 0.875rem;\n  padding: 0 var(--gutter);\n  border-bottom: 1px solid var(--line);\n  background: var(--card);\n}\n.brand {\n  display: flex;\n  align-items: center;\n  gap: 0.5rem;\n  height: 3.5rem;\n  color: var(--text);\n  font-size: 1.0625rem;\n  font-weight: 700;\n  letter-spacing: -0.01em;\n}\n.repository {\n  overflow: hidden;\n  padding-left: 0.875rem;\n  border-left: 1px solid var(--line);\n  color: var(--muted);\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.masthead nav {\n  display: flex;\n  align-self: stretch;\n  margin-left: 1rem;\n}\n.masthead nav a {\n  display: grid;\n  place-items: center;\n  min-height: 2.75rem;\n  margin-bottom: -1px;\n  padding: 0 0.875rem;\n  border-bottom: 2px solid transparent;\n  color: var(--muted);\n  font-weight: 500;\n  outline-offset: -4px;\n  text-decoration: none;\n}\n.masthead nav a:hover,\n.masthead nav [aria-current] {\n  color: var(--text);\n}\n.masthead nav [aria-current] {\n  border-color: var(--accent);\n}\n.account {\n  display: flex;\n  align-items: center;\n  gap: 0.75rem;\n  margin-left: auto;\n  white-space: nowrap;\n}\nmain,\n.stack {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  align-content: start;\n  gap: 1rem;\n}\nmain {\n  padding: 1.75rem var(--gutter) 4rem;\n}\nmain:focus-visible {\n  outline: none;\n}\n.heading {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: end;\n  justify-content: space-between;\n  gap: 1rem;\n  margin-bottom: 0.25rem;\n  overflow-wrap: anywhere;\n}\n.heading p {\n  margin-top: 0.375rem;\n}\n.heading .badge {\n  margin-right: 0.375rem;\n}\n.with-aside,\n.halves,\n.charts {\n  display: grid;\n  gap: 1rem;\n}\n.with-aside {\n  grid-template-columns: minmax(0, 1fr) 22rem;\n}\n.halves {\n  grid-template-columns: repeat(2, minmax(0, 1fr));\n}\n.charts {\n  grid-template-columns: repeat(4, minmax(0, 1fr));\n}\n\n@media (max-width: 60rem) {\n  .with-aside,\n  .halves {\n    grid-template-columns: minmax(0, 1fr);\n  }\n  .charts {\n    grid-template-columns: repeat(2, minmax(0, 1fr));\n  }\n}\n\n@media (max-width: 44rem) {\n  .masthead {\n    flex-wrap: wrap;\n  }\n  .repository,\n  .masthead nav a {\n    flex: 1;\n  }\n  .masthead nav {\n    order: 1;\n    width: 100%;\n    margin: 0;\n  }\n}\n";

// src/ui/styles/review.css
var review_default = ".is-good {\n  --tone: var(--good);\n}\n.is-warn {\n  --tone: var(--warn);\n}\n.is-bad {\n  --tone: var(--bad);\n}\n.is-info {\n  --tone: var(--info);\n}\n.tally {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0.5rem;\n  margin-top: 0.625rem;\n}\n.tally .badge {\n  padding: 0.25rem 0.75rem;\n  font-size: 0.875rem;\n}\n.matter {\n  border-left: 4px solid var(--tone);\n  scroll-margin-top: 1rem;\n}\n.matter > header h2 {\n  flex: initial;\n  font-size: 1.0625rem;\n}\n.matter > div.body > * + * {\n  margin-top: 0.75rem;\n}\n.matter > div.body > h3 + *,\n.test + .test {\n  margin-top: 0.25rem;\n}\n.next {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 0.375rem;\n}\n.card > .next {\n  padding: 0.75rem 1.125rem;\n  border-top: 1px solid var(--line);\n  background: color-mix(in srgb, var(--tone, var(--muted)) 5%, transparent);\n}\n.command {\n  padding-block: 0.5rem;\n  background: var(--card);\n  user-select: all;\n}\n.points > li {\n  display: flex;\n  gap: 0.625rem;\n  padding-top: 0.375rem;\n}\n.points summary {\n  color: inherit;\n  font-size: inherit;\n  list-style: none;\n}\n.points summary::after {\n  content: ' \u25B8';\n  color: var(--muted);\n}\n.points [open] > summary::after {\n  content: ' \u25BE';\n}\nsection > h3:first-child {\n  margin-top: 0;\n}\n\n/* Before and after */\nfigure {\n  margin: 0;\n}\nfigcaption,\n.compared thead th {\n  color: var(--muted);\n  font-size: 0.8125rem;\n  font-weight: 600;\n}\n.before-after > :only-child,\n.before-after > figure + figure + div {\n  grid-column: 1 / -1;\n}\n.picture {\n  display: block;\n  width: 100%;\n  margin-top: 0.25rem;\n  border: 1px solid var(--line);\n  border-radius: 0.5rem;\n}\n.whole {\n  margin-top: 0.25rem;\n}\n.compared {\n  table-layout: fixed;\n  font-size: 0.875rem;\n}\n.compared :is(th, td) {\n  padding: 0.3125rem 0.5rem 0.3125rem 0;\n  vertical-align: baseline;\n  overflow-wrap: anywhere;\n}\n.compared thead :is(th, td) {\n  padding-top: 0;\n  border: 0;\n}\n.compared thead td {\n  width: 4.25rem;\n}\n.compared tbody th {\n  border-top: 1px solid var(--line);\n}\n.value:not(:last-child)::after {\n  content: ' \xB7 ';\n  color: var(--muted);\n}\n.was {\n  --tone: var(--bad);\n}\n.now {\n  --tone: var(--good);\n}\nmark {\n  border-radius: 0.1875rem;\n  background: color-mix(in srgb, var(--tone) 13%, transparent);\n  color: var(--tone);\n}\n\n@media (max-width: 44rem) {\n  .matter > header {\n    flex-direction: column-reverse;\n    gap: 0.375rem;\n  }\n}\n";

// src/ui/styles/index.ts
var sharedStyle = [base_default, frame_default, cards_default, review_default].join("\n");

// src/ui/tests.tsx
var TestName = /* @__PURE__ */ __name(({ test }) => /* @__PURE__ */ jsxDEV("div", { class: "split test", children: [
  /* @__PURE__ */ jsxDEV("span", { class: "lead", children: [
    /* @__PURE__ */ jsxDEV("strong", { children: test.titlePath.join(" \u203A ") }),
    /* @__PURE__ */ jsxDEV("small", { children: [`${test.file}:${test.line}`, test.project].filter(Boolean).join(" \xB7 ") })
  ] }),
  /* @__PURE__ */ jsxDEV(Badge, { of: outcomeOf(test) })
] }), "TestName");
var NextStep = /* @__PURE__ */ __name(({ text, command, children }) => /* @__PURE__ */ jsxDEV("div", { class: "next", children: [
  /* @__PURE__ */ jsxDEV("p", { children: [
    /* @__PURE__ */ jsxDEV("strong", { children: "Next:" }),
    " ",
    /* @__PURE__ */ jsxDEV(Sentence, { text })
  ] }),
  command && /* @__PURE__ */ jsxDEV("pre", { class: "command", children: command }),
  children
] }), "NextStep");
var TestNextStep = /* @__PURE__ */ __name(({
  test,
  directory,
  children
}) => {
  const isRerun = ["app-bug", "unfixed", "flaky"].includes(test.outcome);
  const text = nextStepOf(test);
  return text ? /* @__PURE__ */ jsxDEV(NextStep, { text, command: isRerun ? rerunCommand(test, directory) : void 0, children }) : null;
}, "TestNextStep");
var RunNotice = /* @__PURE__ */ __name(({ of }) => /* @__PURE__ */ jsxDEV("p", { class: `callout is-${OUTCOMES[of].tone}`, children: [
  /* @__PURE__ */ jsxDEV("strong", { children: [
    OUTCOMES[of].label,
    "."
  ] }),
  " ",
  OUTCOMES[of].nextStep
] }), "RunNotice");
var RunNotices = /* @__PURE__ */ __name(({ error, isIncomplete }) => /* @__PURE__ */ jsxDEV(Fragment, { children: [
  error !== void 0 && /* @__PURE__ */ jsxDEV(RunNotice, { of: "run-error" }),
  error && /* @__PURE__ */ jsxDEV(Code, { text: error }),
  isIncomplete && /* @__PURE__ */ jsxDEV(RunNotice, { of: "incomplete" })
] }), "RunNotices");
var Failure = /* @__PURE__ */ __name(({ test: { change, error } }) => /* @__PURE__ */ jsxDEV(Fragment, { children: [
  change?.diff && /* @__PURE__ */ jsxDEV(Diff, { text: `@@ Expected (\u2212) and received (+)
${change.diff}` }),
  error && /* @__PURE__ */ jsxDEV("details", { children: [
    /* @__PURE__ */ jsxDEV("summary", { children: "Playwright's error" }),
    /* @__PURE__ */ jsxDEV(Code, { text: error })
  ] })
] }), "Failure");

// src/ui/added-steps.tsx
var PURPOSES = {
  open: "to open it",
  pick: "to pick it from the list",
  confirm: "to confirm",
  dismiss: "to dismiss what is in the way"
};
var AddedSteps = /* @__PURE__ */ __name(({ steps = [] }) => /* @__PURE__ */ jsxDEV(Fragment, { children: steps.map(({ does, control }) => /* @__PURE__ */ jsxDEV("p", { children: [
  /* @__PURE__ */ jsxDEV(Badge, { of: "step" }),
  " Click ",
  /* @__PURE__ */ jsxDEV("strong", { children: control }),
  " ",
  PURPOSES[does],
  "."
] })) }), "AddedSteps");

// src/ui/before-after.tsx
var CLOSE_UP = { width: 560, height: 250, margin: 40 };
function viewBoxOf({ picture, box }) {
  const span = /* @__PURE__ */ __name((start, size, least, whole) => {
    const shown = Math.min(whole, Math.max(least, size + 2 * CLOSE_UP.margin));
    return [Math.min(Math.max(start + size / 2 - shown / 2, 0), whole - shown), shown];
  }, "span");
  const [x, width] = span(box.x, box.width, CLOSE_UP.width, picture.width);
  const [y, height] = span(box.y, box.height, CLOSE_UP.height, picture.height);
  return [x, y, width, height].map(Math.round).join(" ");
}
__name(viewBoxOf, "viewBoxOf");
var Outline = /* @__PURE__ */ __name(({ x, y, width, height }) => /* @__PURE__ */ jsxDEV("rect", { x: x - 2.5, y: y - 2.5, width: width + 5, height: height + 5, fill: "none", stroke: "#e11d74", "stroke-width": "3" }), "Outline");
var CloseUp = /* @__PURE__ */ __name(({ id, source, focus, isBare }) => {
  const { width, height } = focus.picture;
  return /* @__PURE__ */ jsxDEV(Fragment, { children: [
    /* @__PURE__ */ jsxDEV("svg", { class: "picture", viewBox: viewBoxOf(focus), role: "img", "aria-label": "A close-up of the page", children: /* @__PURE__ */ jsxDEV("g", { id, children: [
      /* @__PURE__ */ jsxDEV("image", { href: source, width, height }),
      isBare && /* @__PURE__ */ jsxDEV(Outline, { ...focus.box })
    ] }) }),
    /* @__PURE__ */ jsxDEV("details", { class: "whole", children: [
      /* @__PURE__ */ jsxDEV("summary", { children: "The whole page" }),
      /* @__PURE__ */ jsxDEV("svg", { class: "picture", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "The whole page", children: /* @__PURE__ */ jsxDEV("use", { href: `#${id}` }) })
    ] })
  ] });
}, "CloseUp");
var Picture = /* @__PURE__ */ __name((props) => /* @__PURE__ */ jsxDEV("figure", { children: [
  /* @__PURE__ */ jsxDEV("figcaption", { children: props.caption }),
  props.focus ? /* @__PURE__ */ jsxDEV(CloseUp, { ...props, focus: props.focus }) : (
    // A browser opens no data URL from a link.
    /* @__PURE__ */ jsxDEV("a", { href: props.source.startsWith("data:") ? void 0 : props.source, children: /* @__PURE__ */ jsxDEV("img", { class: "picture", src: props.source, alt: "The page at that step" }) })
  )
] }), "Picture");
var ROWS = {
  Element: /* @__PURE__ */ __name(({ kind }) => [kind], "Element"),
  Says: /* @__PURE__ */ __name(({ says }) => says ? [says] : [], "Says"),
  Marks: /* @__PURE__ */ __name(({ marks }) => marks, "Marks"),
  Near: /* @__PURE__ */ __name(({ near }) => near ? [near] : [], "Near"),
  Within: /* @__PURE__ */ __name(({ within }) => within, "Within"),
  Matches: /* @__PURE__ */ __name(({ count }) => [String(count)], "Matches")
};
var AS_CODE = ["Element", "Marks"];
var Values = /* @__PURE__ */ __name(({ row, own, other }) => /* @__PURE__ */ jsxDEV(Fragment, { children: [
  own.map((value) => {
    const shown = AS_CODE.includes(row) ? /* @__PURE__ */ jsxDEV("code", { children: value }) : value;
    return /* @__PURE__ */ jsxDEV("span", { class: "value", children: other && !other.includes(value) ? /* @__PURE__ */ jsxDEV("mark", { children: shown }) : shown });
  }),
  !own.length && "\u2013"
] }), "Values");
var FactTable = /* @__PURE__ */ __name(({ before, after }) => {
  const rows = Object.entries(ROWS).map(([row, read]) => ({ row, was: before && read(before), now: after && read(after) })).filter(({ was, now }) => was?.length || now?.length);
  return /* @__PURE__ */ jsxDEV("table", { class: "compared", children: [
    /* @__PURE__ */ jsxDEV("thead", { children: /* @__PURE__ */ jsxDEV("tr", { children: [
      /* @__PURE__ */ jsxDEV("td", {}),
      before && /* @__PURE__ */ jsxDEV("th", { scope: "col", children: "When the test last passed" }),
      after && /* @__PURE__ */ jsxDEV("th", { scope: "col", children: "Now" })
    ] }) }),
    /* @__PURE__ */ jsxDEV("tbody", { children: rows.map(({ row, was, now }) => /* @__PURE__ */ jsxDEV("tr", { children: [
      /* @__PURE__ */ jsxDEV("th", { scope: "row", children: row }),
      was && /* @__PURE__ */ jsxDEV("td", { class: "was", children: /* @__PURE__ */ jsxDEV(Values, { row, own: was, other: now }) }),
      now && /* @__PURE__ */ jsxDEV("td", { class: "now", children: /* @__PURE__ */ jsxDEV(Values, { row, own: now, other: was }) })
    ] })) })
  ] });
}, "FactTable");
var BeforeAfter = /* @__PURE__ */ __name(({ id, attempt, pictures, kind }) => {
  const { before, focus, focusBefore } = attempt;
  const after = kind === "step" ? void 0 : attempt.after;
  const earlier = pictures.before && /* @__PURE__ */ jsxDEV(Picture, { caption: "Before, on the page", id: `${id}-before`, source: pictures.before, focus: focusBefore, isBare: true });
  const today = pictures.after && /* @__PURE__ */ jsxDEV(Picture, { caption: "Now, on the page", id: `${id}-after`, source: pictures.after, focus: focus ?? focusBefore });
  const facts = /* @__PURE__ */ jsxDEV("div", { children: [
    (before ?? after) && /* @__PURE__ */ jsxDEV(FactTable, { before, after }),
    !before && /* @__PURE__ */ jsxDEV("p", { class: "muted", children: "Nothing is recalled of the element that the test found before." })
  ] });
  return /* @__PURE__ */ jsxDEV("div", { class: "before-after halves", children: [
    earlier || facts,
    today,
    earlier && facts
  ] });
}, "BeforeAfter");

// src/ui/evidence.tsx
var KINDS = [
  { ground: "look", name: "Look", doubts: LOOK_DOUBTS, missing: "Not compared with the element of before." },
  { ground: "rename", name: "Rename", doubts: RENAME_DOUBTS, missing: "No rename was found in the app's code." },
  { ground: "effect", name: "Effect", doubts: EFFECT_DOUBTS, missing: "Nothing shows that using it does the same." },
  {
    ground: "selectivity",
    name: "Selectivity",
    doubts: SELECTIVITY_DOUBTS,
    missing: "Nothing shows that it matches the same content."
  }
];
var SIGNAL_NAMES = {
  witness: "A failed test now passes",
  integrity: "It passes the integrity check",
  "match-count": "The right number of matches",
  "can-fail": "The test can still fail",
  "tool-calls": "Few tool calls",
  identity: "It is the same element",
  repeatable: "It passes again",
  agreement: "Shards and browsers agree"
};
var MARKS = {
  Met: ["good", "\u2713"],
  "In doubt": ["warn", "?"],
  "Not met": ["bad", "\u2715"],
  Missing: ["plain", "\u2013"]
};
var Points = /* @__PURE__ */ __name(({ title, points }) => /* @__PURE__ */ jsxDEV("section", { children: [
  /* @__PURE__ */ jsxDEV("h3", { children: title }),
  /* @__PURE__ */ jsxDEV("ul", { class: "points", children: points.map(({ mark, name, detail, isFolded }) => /* @__PURE__ */ jsxDEV("li", { children: [
    /* @__PURE__ */ jsxDEV("span", { class: `mark ${MARKS[mark][0]}`, role: "img", "aria-label": mark, children: MARKS[mark][1] }),
    isFolded ? /* @__PURE__ */ jsxDEV("details", { class: "lead", children: [
      /* @__PURE__ */ jsxDEV("summary", { children: name }),
      /* @__PURE__ */ jsxDEV("small", { children: detail })
    ] }) : /* @__PURE__ */ jsxDEV("span", { class: "lead", children: [
      name,
      /* @__PURE__ */ jsxDEV("small", { children: detail })
    ] })
  ] })) })
] }), "Points");
function sentenceOf({ id, says, detail }) {
  const clause = id === "look" ? `it ${detail}` : detail;
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}${says === "doubt" ? ` (${id})` : ""}.`;
}
__name(sentenceOf, "sentenceOf");
function pointsOf(rules) {
  const alone = /* @__PURE__ */ __name((rule) => ({
    mark: rule.says === "veto" ? "Not met" : "In doubt",
    name: rule.says === "veto" ? `Veto: ${rule.id}` : "Another doubt",
    detail: sentenceOf(rule)
  }), "alone");
  if (rules.some(({ says }) => says === "veto" || says === "gap")) return rules.map(alone);
  const kindOf = /* @__PURE__ */ __name((rule) => KINDS.find(({ ground, doubts }) => ground === rule.id || doubts.some(({ id }) => id === rule.id)), "kindOf");
  const isSure = rules.every(({ says }) => says === "ground");
  const byKind = KINDS.map((kind) => {
    const heard = rules.filter((rule) => kindOf(rule) === kind);
    if (!heard.length)
      return { mark: "Missing", name: kind.name, detail: isSure ? "None, and none was needed." : kind.missing };
    const mark = heard.some(({ says }) => says === "doubt") ? "In doubt" : "Met";
    return { mark, name: kind.name, detail: heard.map(sentenceOf).join(" ") };
  });
  return [...byKind, ...rules.filter((rule) => !kindOf(rule)).map(alone)];
}
__name(pointsOf, "pointsOf");
function pointOfSignal(signal) {
  const { name, met, detail } = signal;
  if (isWaived(signal)) return { mark: "Missing", name: "The test does not check this step", detail };
  return { mark: met ? "Met" : "Not met", name: SIGNAL_NAMES[name], detail, isFolded: met };
}
__name(pointOfSignal, "pointOfSignal");
var Evidence = /* @__PURE__ */ __name(({ cause: { rules = [], signals } }) => /* @__PURE__ */ jsxDEV(Fragment, { children: [
  rules.length > 0 && /* @__PURE__ */ jsxDEV(Points, { title: "Is it the same element?", points: pointsOf(rules) }),
  signals.length > 0 && /* @__PURE__ */ jsxDEV(
    Points,
    {
      title: "What was checked",
      points: signals.toSorted((a, b) => Number(a.met) - Number(b.met)).map(pointOfSignal)
    }
  )
] }), "Evidence");

export {
  formatPercent,
  formatDollars,
  formatCost,
  formatDuration,
  formatDay,
  nameOf,
  Badge,
  ICON,
  Sentence,
  Age,
  Bar,
  Card,
  Empty,
  Code,
  Diff,
  Facts,
  diffFinder,
  sharedStyle,
  TestName,
  NextStep,
  TestNextStep,
  RunNotices,
  Failure,
  AddedSteps,
  BeforeAfter,
  Evidence
};
