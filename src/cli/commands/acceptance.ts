import type { Command } from 'commander';

export function addAcceptanceCommand(_program: Command): void {}
