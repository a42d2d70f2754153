import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isTreePath
} from "./source.tree.js";
import {
  escapeText,
  inlineCode,
  table,
  truncate
} from "./text.markdown.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/publish/text/parts.ts
import path from "node:path";

// src/publish/paths.ts
var isPlainPath = /* @__PURE__ */ __name((file) => file.length < 1e3 && !/[\p{Cc}\p{Cs}]/u.test(file) && isTreePath(file), "isPlainPath");

// src/publish/text/parts.ts
var prose = /* @__PURE__ */ __name((text, maxLength = 400) => escapeText(truncate(text, maxLength)), "prose");
var code = /* @__PURE__ */ __name((text) => inlineCode(truncate(text, 300)), "code");
var shortSha = /* @__PURE__ */ __name((sha) => inlineCode(sha.slice(0, 7)), "shortSha");
var runLink = /* @__PURE__ */ __name(({ run }) => run ? ` [Run](${run.html_url})` : "", "runLink");
function linkTo({ repository, sha }, label, file, line) {
  if (!isPlainPath(file)) return prose(label, 200);
  const address = encodeURI(file).replace(/[#?()'*~@&]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `[${prose(label, 200)}](${repository.html_url}/blob/${sha}/${address}#L${line})`;
}
__name(linkTo, "linkTo");
var placeLink = /* @__PURE__ */ __name((target, { file, line }) => linkTo(target, `${path.posix.basename(file)}:${line}`, file, line), "placeLink");
var titleOf = /* @__PURE__ */ __name(({ titlePath }) => titlePath.join(" \u203A "), "titleOf");
function whatFits(items, room, lengthOf) {
  let used = 0;
  const overflow = items.findIndex((item) => (used += lengthOf(item)) > room);
  return overflow < 0 ? items : items.slice(0, overflow);
}
__name(whatFits, "whatFits");
var omitted = /* @__PURE__ */ __name((count) => count > 0 ? `And ${count} more, in the report.` : "", "omitted");
var paragraphs = /* @__PURE__ */ __name((...blocks) => blocks.filter(Boolean).join("\n\n"), "paragraphs");
function fittedTable(header, rows, room) {
  const shown = whatFits(rows, room, (row) => table(row, []).length);
  return paragraphs(shown.length > 0 && table(header, shown), omitted(rows.length - shown.length));
}
__name(fittedTable, "fittedTable");
function fittedBlocks(blocks, room) {
  const shown = whatFits(blocks, room, (block) => block.length + 2);
  return paragraphs(...shown, omitted(blocks.length - shown.length));
}
__name(fittedBlocks, "fittedBlocks");

export {
  isPlainPath,
  prose,
  code,
  shortSha,
  runLink,
  linkTo,
  placeLink,
  titleOf,
  whatFits,
  paragraphs,
  fittedTable,
  fittedBlocks
};
