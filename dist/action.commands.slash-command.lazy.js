import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Reply,
  answerCommand,
  findRunFor,
  finishReply,
  getDetailedRun,
  receiveCommand,
  requestIn
} from "./publish.apply.js";
import {
  describeResult
} from "./publish.text.account.js";
import {
  connectJob
} from "./action.github.js";
import {
  readJob
} from "./action.job.js";
import {
  actionProgress
} from "./action.log.js";
import "./github.client.js";
import "./vendor.octokit.plugin-rest-endpoint-methods.js";
import {
  publish
} from "./publish.execute.js";
import "./publish.text.comment.js";
import {
  readSettings
} from "./vendor.tar.js";
import "./publish.text.parts.js";
import {
  readRunReports
} from "./publish.run-reports.js";
import "./publish.outcomes.js";
import "./publish.artifact-name.js";
import {
  GitHubError
} from "./github.errors.js";
import {
  targetOfRun
} from "./publish.target.js";
import "./publish.branches.js";
import "./publish.limits.js";
import "./history.storable.js";
import "./report.merge.js";
import "./vendor.zip.js.zip.js.js";
import "./vendor.zip.js.zip.js.2.js";
import "./report.outcomes.js";
import "./report.heal-report.js";
import "./report.value-change.js";
import "./source.flow.js";
import "./vendor.postcss-selector-parser.js";
import "./vendor.util-deprecate.js";
import "./source.values.js";
import "./vendor.json5.js";
import "./source.tree.js";
import "./source.cache.js";
import "./vendor.babel.traverse.js";
import "./report.command-result.js";
import "./report.stored.js";
import "./runtime.progress.js";
import "./vendor.fastest-levenshtein.js";
import "./runtime.group-by.js";
import "./locator.attributes.js";
import "./locator.chain.js";
import "./vendor.picomatch.js";
import "./locator.methods.js";
import "./text.edits.js";
import "./vendor.diff.js";
import "./vendor.actions.http-client.js";
import "./vendor.undici.js";
import "./runner.arguments.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./report.transcript.js";
import "./text.markdown.js";
import "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import "./text.digest.js";
import "./config.text-file.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/commands/follow.ts
import { setTimeout } from "node:timers/promises";
var FIRST_POLL_MS = 250;
var SLOWEST_POLL_MS = 3e4;
async function watchRun({ deadline, progress }, look) {
  let run2;
  for (let pause = FIRST_POLL_MS; ; pause = Math.min(pause * 2, SLOWEST_POLL_MS)) {
    try {
      run2 = await look();
    } catch (error) {
      if (!(error instanceof GitHubError && (error.transient || error.status === 404))) throw error;
    }
    if (run2?.status === "completed" || Date.now() >= deadline) return run2;
    progress.info(`The run is ${run2?.status?.replace("_", " ") ?? "not listed yet"}`);
    await setTimeout(pause);
  }
}
__name(watchRun, "watchRun");
async function followDispatch(watch, id) {
  const { github, request, workflow, waitMinutes } = watch;
  const run2 = await watchRun(watch, () => id ? getDetailedRun(github, id) : findRunFor(github, workflow, request));
  if (run2?.status === "completed") {
    await finishReply(watch, request, run2);
    return;
  }
  const reply = await Reply.to(github, request.issue, request.commentId);
  if (reply.state?.stage !== "waiting") return;
  const subject = run2 ? `[The run](${run2.html_url}) had not ended` : "The run had not appeared";
  await reply.write(
    `${subject} when \`commands.waitMinutes\` (${waitMinutes}) ran out, so its result is not shown here.`,
    reply.state
  );
}
__name(followDispatch, "followDispatch");
async function followRerun(watch, { id, attempt }) {
  const { github, waitMinutes, progress } = watch;
  const run2 = await watchRun(watch, async () => {
    const latest = await getDetailedRun(github, id);
    return latest.run_attempt >= attempt ? latest : void 0;
  });
  if (run2?.status !== "completed") {
    return progress.warn(`Run ${id} outlasted commands.waitMinutes (${waitMinutes}), so it was not published.`);
  }
  const { reports, ...rest } = await readRunReports(github, run2);
  const target = await targetOfRun(github, run2);
  const result = await publish(github, { target, reports: reports.map(({ report }) => report), ...rest, progress });
  for (const line of describeResult(result)) progress.step(line);
}
__name(followRerun, "followRerun");
async function followCommand(services, request, { stage, run: run2, reruns = [] }, progress) {
  if (stage !== "waiting" && !reruns.length) return;
  const { github } = services;
  const { commands } = await readSettings(github, await github.getRepository());
  const watch = { ...services, ...commands, request, progress, deadline: Date.now() + commands.waitMinutes * 6e4 };
  progress.step("Waiting for the run that the command started");
  if (stage === "waiting") await followDispatch(watch, run2);
  for (const rerun of reruns) await followRerun(watch, rerun);
}
__name(followCommand, "followCommand");

// action/commands/slash-command.ts
async function run() {
  const job = readJob();
  if (job.eventName !== "issue_comment") {
    throw new SetupError("There is no comment to answer.", {
      reason: `This workflow was started by ${job.eventName || "no event"}.`,
      remedy: "Run the slash-command step on issue_comment, as in examples/workflows/slash-commands.yml."
    });
  }
  const request = requestIn(job.event);
  if (!request) return actionProgress.step("This is not a new comment from a person with a /restitch command.");
  const github = connectJob(job);
  if (!await receiveCommand(github, request)) return actionProgress.step("The comment has been deleted.");
  const reply = await answerCommand({ github }, request);
  if (reply) await followCommand({ github }, request, reply, actionProgress);
  actionProgress.step(`Answered ${request.commentUrl}`);
}
__name(run, "run");
export {
  run
};
