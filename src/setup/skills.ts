// Puts our skills where coding agents look for them.
import fs from 'node:fs';
import path from 'node:path';
import { toLf } from '../config/text-file.ts';
import { pipelineRunbook, SKILL_FOLDERS } from '../pipeline/skill.ts';
import { writeFileAtomically } from '../runtime/write-file.ts';
import { digest } from '../text/digest.ts';
import { findRepository } from '../workspace/git.ts';
import conventions from './skills/conventions.md';
import runbook from './skills/runbook.md';
import writingSteps from './skills/writing-steps.md';

const FILES = {
  'playwright-conventions/SKILL.md': conventions,
  'restitch/SKILL.md': runbook,
  'restitch/writing-steps.md': writingSteps,
  'restitch/pipelines.md': pipelineRunbook.replace(/^---\r?\n[\s\S]*?\n---\s*/, ''),
};

export interface SkillOptions {
  cwd: string;
  agent: keyof typeof SKILL_FOLDERS | 'all';
  /** Overwrite copies that were edited. */
  force?: boolean;
}

export interface InstalledFile {
  /** From the project's folder. */
  file: string;
  /** `kept`: it was edited, and is left as it is. */
  result: 'created' | 'updated' | 'unchanged' | 'kept' | 'overwritten';
}

const STAMP = /\n<!-- Installed by Restitch \(v1 ([\da-f]{16})\)[^\n]*-->$/;

/** What git or an editor does to a file on its own is no edit. */
const normalise = (text: string): string => toLf(text).trim();

const hashOf = (text: string): string => digest(normalise(text), 16);

/** The hash lets a later release tell its own older text from a copy that someone has changed. */
const stamped = (text: string): string =>
  `${normalise(text)}\n\n<!-- Installed by Restitch (v1 ${hashOf(text)}). An edited copy is not overwritten. -->\n`;

function resultFor(file: string, wanted: string, force: boolean): InstalledFile['result'] {
  if (!fs.existsSync(file)) return 'created';
  const present = normalise(fs.readFileSync(file, 'utf8'));
  if (present === normalise(wanted)) return 'unchanged';
  if (STAMP.exec(present)?.[1] === hashOf(present.replace(STAMP, ''))) return 'updated';
  return force ? 'overwritten' : 'kept';
}

export function installSkills({ cwd, agent, force = false }: SkillOptions): InstalledFile[] {
  const { directory } = findRepository(cwd);
  return (agent === 'all' ? Object.values(SKILL_FOLDERS) : [SKILL_FOLDERS[agent]]).flatMap((folder) =>
    Object.entries(FILES).map(([name, text]) => {
      const [file, wanted] = [`${folder}/${name}`, stamped(text)];
      const result = resultFor(path.join(directory, file), wanted, force);
      if (result !== 'kept' && result !== 'unchanged') writeFileAtomically(path.join(directory, file), wanted);
      return { file, result };
    }),
  );
}
