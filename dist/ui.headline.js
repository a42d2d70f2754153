import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  OUTCOMES,
  tally,
  testsToTell
} from "./report.outcomes.js";
import {
  plural
} from "./text.markdown.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/ui/headline.ts
function withoutFailures({ runError, missingShards, shard, tests }) {
  if (runError) return "The run failed outside any test.";
  const none = `none of ${plural(tests.length, "test")} failed.`;
  if (missingShards)
    return `This is not the whole run: ${plural(missingShards.length, "shard")} sent no report. In the rest, ${none}`;
  return `Nothing to heal${shard ? ` in shard ${shard.current} of ${shard.total}` : ""}: ${none}`;
}
__name(withoutFailures, "withoutFailures");
function headline(report) {
  const told = testsToTell(report);
  if (!told.length) return withoutFailures(report);
  const counts = tally(told).map(([outcome, count]) => `${count} ${OUTCOMES[outcome].label.toLowerCase()}`);
  return `${told.length} of ${plural(report.tests.length, "test")} did not pass: ${counts.join(", ")}.`;
}
__name(headline, "headline");

export {
  headline
};
