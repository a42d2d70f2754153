import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isOwnBranch
} from "./publish.branches.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/publish/target.ts
var TESTING_EVENTS = [
  "push",
  "pull_request",
  "schedule",
  "workflow_dispatch",
  "repository_dispatch",
  "deployment",
  "deployment_status"
];
var isFork = /* @__PURE__ */ __name(({ head, base }) => head.repo?.id !== base.repo?.id, "isFork");
async function findOpenPull(github, repository, branch, source) {
  const listed = await github.listPulls(branch, "open", source.full_name.split("/")[0]);
  const pulls = listed.filter(({ head }) => head.repo?.id === source.id && head.ref === branch);
  return pulls.find(({ base }) => base.ref === repository.default_branch) ?? pulls[0];
}
__name(findOpenPull, "findOpenPull");
async function targetOfRun(github, run) {
  const repository = await github.getRepository();
  const { head_sha: sha, head_repository: source } = run;
  const branch = run.head_branch ?? "";
  const fork = source?.id !== repository.id;
  const pull = branch && source ? await findOpenPull(github, repository, branch, source) : void 0;
  const tip = fork || !branch ? pull?.head.sha : await github.getBranch(branch);
  return { repository, sha, branch, tip, fork, pull, run };
}
__name(targetOfRun, "targetOfRun");
async function targetOfCommit(github, { sha, branch, pull: number }) {
  const repository = await github.getRepository();
  if (number === void 0 && !branch) {
    throw new SetupError("Cannot tell which branch was tested.", {
      reason: "Neither a branch nor a pull request was named.",
      remedy: "Pass --branch or --pull."
    });
  }
  const pull = number === void 0 ? await findOpenPull(github, repository, branch, repository) : await github.getPull(number);
  const name = pull?.head.ref ?? branch;
  const fork = pull ? isFork(pull) : false;
  const tip = fork ? pull?.head.sha : await github.getBranch(name);
  const commit = await github.getCommit(sha);
  const isMergeOfTip = pull !== void 0 && commit.sha !== tip && commit.parents[1]?.sha === tip;
  return { repository, sha: isMergeOfTip && tip ? tip : commit.sha, branch: name, tip, fork, pull };
}
__name(targetOfCommit, "targetOfCommit");
var testsItsCommit = /* @__PURE__ */ __name(({ event, conclusion }) => TESTING_EVENTS.includes(event) && conclusion !== "cancelled" && conclusion !== "skipped", "testsItsCommit");
function reasonToIgnore({ branch, fork, pull, run }) {
  if (!fork && isOwnBranch(branch)) return "The branch is one of Restitch's own.";
  if (run && !TESTING_EVENTS.includes(run.event)) {
    return `A ${run.event} run does not say which branch it tested.`;
  }
  if (run && !testsItsCommit(run)) return `The run was ${run.conclusion}.`;
  const needsPull = fork || run?.event === "pull_request";
  return (pull ? pull.state !== "open" : needsPull) ? "The pull request is no longer open." : void 0;
}
__name(reasonToIgnore, "reasonToIgnore");

export {
  isFork,
  targetOfRun,
  targetOfCommit,
  testsItsCommit,
  reasonToIgnore
};
