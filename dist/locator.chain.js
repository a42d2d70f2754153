import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/locator/chain.ts
var isPattern = /* @__PURE__ */ __name((value) => typeof value === "object" && "regex" in value, "isPattern");
var isNested = /* @__PURE__ */ __name((value) => typeof value === "object" && "chain" in value, "isNested");
function escapeForQuote(text, quote) {
  const escaped = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll(quote, `\\${quote}`);
  return quote === "`" ? escaped.replaceAll("${", "\\${") : escaped;
}
__name(escapeForQuote, "escapeForQuote");
function formatValue(value, quote = "'") {
  if (typeof value === "string") return `${quote}${escapeForQuote(value, quote)}${quote}`;
  if (isPattern(value)) return String(new RegExp(value.regex, value.flags));
  return isNested(value) ? `page.${formatChain(value.chain, quote)}` : String(value);
}
__name(formatValue, "formatValue");
function formatChain(chain, quote = "'") {
  const calls = chain.map(({ method, value, options = {} }) => {
    const fields = Object.entries(options).map(([name, option]) => `${name}: ${formatValue(option, quote)}`);
    const args = value === void 0 ? [] : [formatValue(value, quote)];
    if (fields.length) args.push(`{ ${fields.join(", ")} }`);
    return `${method}(${args.join(", ")})`;
  });
  return calls.join(".");
}
__name(formatChain, "formatChain");

export {
  isPattern,
  isNested,
  escapeForQuote,
  formatValue,
  formatChain
};
