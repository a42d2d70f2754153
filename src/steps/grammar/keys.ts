import { quotedValue, type Context } from './rules.ts';

const NAMED = ['Enter', 'Escape', 'Tab', 'Space', 'Backspace', 'Delete', 'Home', 'End', 'PageUp', 'PageDown'];
const MODIFIERS = ['Control', 'Shift', 'Alt', 'Meta'];
const KEYS = new Map<string, string>([
  ...[...NAMED, ...MODIFIERS].map((key): [string, string] => [key.toLowerCase(), key]),
  ...['Up', 'Down', 'Left', 'Right'].flatMap((way) =>
    [way, `arrow${way}`, `${way}arrow`].map((name): [string, string] => [name.toLowerCase(), `Arrow${way}`]),
  ),
  ...Object.entries({ return: 'Enter', esc: 'Escape', spacebar: 'Space', del: 'Delete', option: 'Alt' }),
  ...Object.entries({ ctrl: 'ControlOrMeta', cmd: 'ControlOrMeta', command: 'ControlOrMeta' }),
]);

/** Without the word "key", these are as likely to be a button's label. */
const ALSO_LABELS = /^(?:delete|home|end|up|down|left|right|option|control|command|\w)$/i;

/** "the Enter key", "Ctrl+A" or "down arrow" as Playwright names it. */
export function readKey(phrase: string, context: Context): string | undefined {
  const [, words = '', suffix] = /^(?:the )?(.+?)( key| keys| on the keyboard)?$/i.exec(phrase) ?? [];
  const name = quotedValue(words, context) ?? words;
  if (!suffix && ALSO_LABELS.test(name)) return undefined;
  const keys = name.split(/\s*[+-]\s*/).map((part) => {
    if (/^f(?:[1-9]|1[0-2])$/i.test(part)) return part.toUpperCase();
    return /^\w$/.test(part) ? part.toLowerCase() : KEYS.get(part.toLowerCase().replaceAll(' ', ''));
  });
  return keys.every(Boolean) ? keys.join('+') : undefined;
}
