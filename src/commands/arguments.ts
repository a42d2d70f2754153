// Arguments become a workflow's inputs. They are held to characters that are harmless even in a careless `run:` line.
import { parseArgs } from 'node:util';
import { code } from '../publish/text/parts.ts';
import { UsageError } from './command.ts';

export interface Rule {
  pattern: RegExp;
  /** Completes "… is not ". */
  expected: string;
}

export const NAME: Rule = { pattern: /^\w[\w.-]{0,63}$/, expected: 'a name of letters, digits, dots and hyphens' };

export const PATH: Rule = {
  pattern: /^(?![-/])(?!(?:.*\/)?\.\.(?:\/|$))[\p{L}\p{M}\p{N}_./@+-]{1,200}$/u,
  expected: 'a path inside the repository, without spaces or wildcards',
};

interface Grammar<Flag extends string> {
  words?: Rule & { max: number };
  flags?: Record<Flag, Rule>;
}

interface Arguments<Flag extends string> {
  words: string[];
  flags: Partial<Record<Flag, string>>;
}

function checked(value: string, { pattern, expected }: Rule): string {
  if (!pattern.test(value)) throw new UsageError(`${code(value)} is not ${expected}.`);
  return value;
}

export function readArguments<Flag extends string = never>(args: string[], grammar: Grammar<Flag>): Arguments<Flag> {
  const rules = new Map<string, Rule>(Object.entries(grammar.flags ?? {}));
  const options = Object.fromEntries([...rules.keys()].map((name) => [name, { type: 'string' as const }]));
  const read: Arguments<Flag> = { words: [], flags: {} };
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') {
      if (!grammar.words || read.words.length === grammar.words.max)
        throw new UsageError(`${code(token.value)} is one argument too many.`);
      read.words.push(checked(token.value, grammar.words));
    } else if (token.kind === 'option') {
      const name = token.name as Flag;
      const rule = rules.get(name);
      if (!rule) throw new UsageError(`There is no option ${code(token.rawName)}.`);
      if (token.value === undefined || read.flags[name])
        throw new UsageError(`${code(token.rawName)} takes one value.`);
      read.flags[name] = checked(token.value, rule);
    }
  }
  return read;
}
