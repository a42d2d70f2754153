import type { Command } from 'commander';

export function addSkillsCommand(_program: Command): void {}
