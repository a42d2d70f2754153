import { randomUUID } from 'node:crypto';

/** What a variable's value may hold to be unique: its value during the walk, and the code that makes it in a test. */
export const GENERATORS: Record<string, { make: () => string; code: string }> = {
  uuid4: { make: randomUUID, code: 'randomUUID()' },
  uuid: { make: randomUUID, code: 'randomUUID()' },
  random: { make: () => randomUUID().slice(0, 8), code: 'randomUUID().slice(0, 8)' },
  timestamp: { make: () => String(Date.now()), code: 'Date.now()' },
};

export const GENERATOR = new RegExp(`<(${Object.keys(GENERATORS).join('|')})>`, 'g');

/** Steps carry a plan's variable as `${plan_name}`, which keeps it apart from the environment's. */
export const VARIABLE_PREFIX = 'plan_';

export const variableReference = (name: string): string => `\${${VARIABLE_PREFIX}${name}}`;

/** A message names a variable as the plan does. */
export const asInPlan = (text: string): string => text.replace(/\$\{plan_(\w+)\}/g, '<$1>');

export const freshValue = (template: string): string =>
  template.replace(GENERATOR, (_, name: string) => GENERATORS[name]!.make());
