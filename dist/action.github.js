import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  actionProgress
} from "./action.log.js";
import {
  connect
} from "./github.client.js";
import {
  badInput,
  secretInput
} from "./vendor.actions.http-client.js";
import {
  __name
} from "./vendor.esbuild.js";

// action/github.ts
function connectJob({ repository }) {
  const token = secretInput("github-token", "GITHUB_TOKEN");
  if (!token) throw badInput("github-token", "It is empty. Leave it out to use the token of the workflow.");
  return connect({ token, repository, progress: actionProgress });
}
__name(connectJob, "connectJob");

export {
  connectJob
};
