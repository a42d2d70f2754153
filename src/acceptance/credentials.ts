import fs from 'node:fs';
import { SetupError } from '../config/errors.ts';
import { MEGABYTE, readTextFile } from '../config/text-file.ts';

export const CREDENTIALS_FILE = 'test-credentials.env';

const ASSIGNMENT = /^(?:export\s+)?([a-z_]\w*)\s*=\s*(.*)$/i;
const QUOTED = /^(?:["“”](.*?)["“”]|['‘’](.*?)['‘’])(?:\s+#.*)?$/;

/**
 * `NAME=value` lines, with names in upper case. Node's own reader is not used because it passes over a malformed line,
 * and cuts a password at its `#`.
 */
export function parseCredentials(text: string, file: string): Record<string, string> {
  const variables = new Map<string, string>();
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = raw.trim();
    if (!line || line.startsWith('#')) continue;
    // The line itself is never shown: it may hold the password.
    const fault = (reason: string): SetupError =>
      new SetupError(`Cannot read the credentials at ${file}:${index + 1}.`, {
        reason: `Line ${index + 1} ${reason}.`,
        remedy: 'Write one NAME=value on each line, and start a comment with #.',
      });
    const [, written, rest = ''] = ASSIGNMENT.exec(line) ?? [];
    if (!written) throw fault('is not of the form NAME=value');
    const quoted = QUOTED.exec(rest);
    if (!quoted && /^["'“”‘’]/.test(rest)) throw fault('opens a quote and does not close it');
    const [name, value] = [written.toUpperCase(), quoted?.[1] ?? quoted?.[2] ?? rest.replace(/\s#.*$/, '').trim()];
    if ((variables.get(name) ?? value) !== value) throw fault(`gives ${name} a second value`);
    variables.set(name, value);
  }
  return Object.fromEntries(variables);
}

export function readCredentials(file: string): Record<string, string> {
  if (!fs.existsSync(file)) return {};
  return parseCredentials(readTextFile(file, { what: 'the credentials', maxBytes: MEGABYTE }), file);
}

/** Everything in the file is secret, whatever it is called, except who the user is and where the app is. */
export const secretNames = (credentials: Record<string, string>): string[] =>
  Object.keys(credentials).filter(
    (name) => !/(?:^|_)(?:USER|USERNAME|NAME|EMAIL|LOGIN|ROLE|URL|HOST|PORT)$/.test(name),
  );

export interface LoginVariables {
  user?: string;
  password?: string;
}

/** The names of the variables to sign in with: the documented ones, or the only ones of their kind in the file. */
export function loginVariables(variables: NodeJS.ProcessEnv, inFile: string[]): LoginVariables {
  const choose = (known: string[], pattern: RegExp): string | undefined => {
    const others = inFile.filter((name) => pattern.test(name));
    return known.find((name) => variables[name]) ?? (others.length === 1 ? others[0] : undefined);
  };
  return {
    user: choose(
      ['TEST_USERNAME', 'TEST_USER', 'TEST_EMAIL', 'TEST_USER_EMAIL'],
      /(?:^|_)(?:USER|USERNAME|EMAIL|LOGIN)$/,
    ),
    password: choose(['TEST_PASSWORD', 'TEST_USER_PASSWORD'], /(?:^|_)PASS(?:WORD)?$/),
  };
}
