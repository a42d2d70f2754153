import type { Command } from 'commander';

export function addGenerateCommand(_program: Command): void {}
