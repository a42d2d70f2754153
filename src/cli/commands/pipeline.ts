import type { Command } from 'commander';

export function addPipelineCommand(_program: Command): void {}
