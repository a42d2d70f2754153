import type { Command } from 'commander';

export function addHealCommand(_program: Command): void {}
