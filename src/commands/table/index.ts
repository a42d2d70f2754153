import type { SlashCommand } from '../command.ts';
import { acceptance } from './acceptance.ts';
import { apply } from './apply.ts';
import { audit } from './audit.ts';
import { generate } from './generate.ts';
import { heal } from './heal.ts';
import { help } from './help.ts';
import { ignore } from './ignore.ts';
import { pipeline } from './pipeline.ts';
import { status } from './status.ts';

/** In the order of `/restitch help`. */
export const COMMANDS: readonly SlashCommand[] = [
  heal,
  apply,
  ignore,
  generate,
  acceptance,
  audit,
  pipeline,
  status,
  help,
];
