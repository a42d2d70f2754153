export { default as pipelineRunbook } from './runbook.md';

/** Where each coding agent looks for a project's skills. */
export const SKILL_FOLDERS = { claude: '.claude/skills', codex: '.agents/skills' };
