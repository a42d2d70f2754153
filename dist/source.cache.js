import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/source/cache.ts
function cached(cache, key, compute) {
  const known = cache.get(key);
  if (known !== void 0 || cache.has(key)) return known;
  const value = compute();
  cache.set(key, value);
  return value;
}
__name(cached, "cached");
function reachable(start, next) {
  const found = new Set(start);
  for (const item of found) for (const following of next(item)) found.add(following);
  return found;
}
__name(reachable, "reachable");

export {
  cached,
  reachable
};
