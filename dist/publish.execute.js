import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  formatComment
} from "./publish.text.comment.js";
import {
  LEFT_ALONE,
  MOVED,
  formatMarker,
  isOlderThan,
  ownMarked,
  plan,
  proposeFiles,
  sameText,
  untilSettled
} from "./vendor.tar.js";
import {
  GitHubError,
  isRefusal
} from "./github.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/publish/execute.ts
async function deliver(github, { healPull: draft, delivery }, attempt) {
  const asPatch = /* @__PURE__ */ __name((reason) => ({ delivery: { by: "patch", reason } }), "asPatch");
  if (!draft) return { delivery };
  if (await github.getBranch(draft.base) !== draft.commit.parent) return asPatch(MOVED);
  const result = await attempt(() => proposeFiles(github, draft));
  if (result instanceof GitHubError)
    return asPatch(`GitHub refused the pull request: ${result.reason} ${result.remedy}`);
  if (result.status === "left-alone") return asPatch(LEFT_ALONE);
  const { number, html_url: url, labels } = result.pull;
  const missing = draft.labels.filter(
    (label) => !labels.some(({ name }) => name.toLowerCase() === label.toLowerCase())
  );
  if (missing.length) await attempt(() => github.addLabels(number, missing));
  return {
    delivery: { by: "pull", pull: number },
    healPull: { number, url, causeIds: draft.causeIds, status: result.status }
  };
}
__name(deliver, "deliver");
async function keepComment(github, { comment, summary }, text) {
  if (!comment) return void 0;
  const body = `${formatMarker("summary", comment.marker)}
${text}`;
  const [shown] = await ownMarked(github, "summary", await github.listComments(comment.pull));
  if (shown && (sameText(shown.item.body, body) || isOlderThan(shown.marker, summary.target))) {
    return { id: shown.item.id, url: shown.item.html_url, status: "unchanged" };
  }
  const written = await (shown ? github.updateComment(shown.item.id, body) : github.createComment(comment.pull, body));
  return { id: written.id, url: written.html_url, status: shown ? "updated" : "created" };
}
__name(keepComment, "keepComment");
async function execute(github, planned) {
  if (planned.skipped !== void 0) return { skipped: planned.skipped, refusals: [] };
  const refusals = [];
  const attempt = /* @__PURE__ */ __name((work) => work().catch((error) => {
    if (!isRefusal(error, 403, 404, 409, 422)) throw error;
    refusals.push(error);
    return error;
  }), "attempt");
  const { delivery, healPull } = await deliver(github, planned, attempt);
  const close = /* @__PURE__ */ __name(async ({ number, body }) => await attempt(() => github.updatePull(number, { state: "closed", body })) instanceof GitHubError ? void 0 : number, "close");
  const retired = planned.retire && await close(planned.retire);
  const retiredMoved = [];
  for (const moved of planned.healPull && !healPull ? [] : planned.retireMoved) {
    if (await close(moved)) retiredMoved.push(moved.number);
  }
  const text = formatComment(planned.summary, delivery);
  const comment = await untilSettled(github, () => keepComment(github, planned, text));
  return { text, healPull, retired, ...retiredMoved.length > 0 && { retiredMoved }, comment, refusals };
}
__name(execute, "execute");
async function publish(github, options) {
  return execute(github, await plan(github, options));
}
__name(publish, "publish");

export {
  execute,
  publish
};
