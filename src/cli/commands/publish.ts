import type { Command } from 'commander';

export function addPublishCommand(_program: Command): void {}
