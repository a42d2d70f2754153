import { expect, test } from '@jest/globals';
import { Redactor } from '../../../src/redaction/redact.ts';
import { Secrets } from '../../../src/steps/secrets.ts';

function afterReading(text) {
  const secrets = new Secrets({}, new Redactor());
  secrets.noticePasswords(text);
  return secrets.redactor.text(text);
}

test.each([
  'Sign in as Ada with the password `hunter2x`',
  "An account exists whose password is 'hunter2x'",
  'Quickly type "hunter2x" into the "Password" field',
  'Use “hunter2x” as the new password and look around',
  'Somehow fill the password field with "hunter2x"',
])('a password is hidden even where the grammar cannot read the sentence: %s', (text) => {
  expect(afterReading(text)).not.toContain('hunter2x');
});

test('the words around a password are left alone', () => {
  const text = 'Click "Show" for the password. Click "Forgot password" and "Help".';
  expect(afterReading(text)).toBe(text);
});
