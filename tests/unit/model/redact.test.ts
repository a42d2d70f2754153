import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SetupError } from '../../../src/config/errors.ts';
import { Redactor, resolvePlaceholders } from '../../../src/redaction/redact.ts';

function knowing(secrets) {
  const redactor = new Redactor();
  for (const [name, secret] of Object.entries<string>(secrets)) redactor.add(secret, name);
  return redactor;
}

test.each(
  `GITHUB_TOKEN PGPASSWORD DB_PWD E2E_PASS STRIPE_KEY AWS_SECRET_ACCESS_KEY INPUT_ANTHROPIC-API-KEY SENTRY_DSN
   SLACK_WEBHOOK_URL npm_config__authToken apiKey ADMIN_PASSWORD_2 SECRET_KEY_BASE`.split(/\s+/),
)('%s is a secret', (name) => {
  expect(Redactor.fromEnvironment({ [name]: '/Zq8/hunter2' }).text('a /Zq8/hunter2 b')).toBe(`a \${${name}} b`);
});

test.each([
  ['PWD', 'project-folder'],
  ['OLDPWD', 'project-folder'],
  ['KEYBOARD_LAYOUT', 'german'],
  ['GIT_AUTHOR_NAME', 'Somebody'],
  ['TOKENIZERS_PARALLELISM', 'sometimes'],
  ['BYPASS', 'checkout'],
  ['CACHE_KEY', 'node-modules'],
  ['MAX_THINKING_TOKENS', '100000'],
  ['TOKEN_URL', 'https://example.com/token'],
  ['PASSWORD_LABEL', 'Your password'],
  ['USE_TOKEN', 'true'],
  ['SECRET', 'abc'],
  ['POSTGRES_PASSWORD', 'postgres'],
  ['GOOGLE_APPLICATION_CREDENTIALS', '/home/runner/key.json'],
  ['SSH_KEY', 'C:\\Users\\ci\\key'],
])('%s=%s is not', (name, value) => {
  expect(Redactor.fromEnvironment({ [name]: value }).text(value)).toBe(value);
});

test('a listed variable is secret whatever it looks like, and so is the password in a URL', () => {
  const env = { PIN: '4711', DATABASE_URL: 'postgres://app:hunter22@db/shop' };
  expect(Redactor.fromEnvironment(env, ['pin']).text('4711 hunter22 shop')).toBe(
    '${PIN} ${DATABASE_URL_PASSWORD} shop',
  );
});

test.each([
  `a&b <"c'> é\\`,
  "a%26b%20%3C%22c'%3E%20%C3%A9%5C",
  'a%26b+%3c%22c%27%3e+%c3%a9%5c',
  `a&b <\\"c'> é\\\\`,
  `a&b <"c\\'> é\\\\`,
  `a\\u0026b \\u003c\\"c'\\u003e é\\\\`,
  `a&amp;b &lt;"c'&gt; é\\`,
  'a&amp;b &lt;&quot;c&#39;&gt; é\\',
])('a secret is found when it is spelled %s', (spelling) => {
  expect(knowing({ P: `a&b <"c'> é\\` }).text(`(${spelling})`)).toBe('(${P})');
});

test('the longest secret wins, overlapping ones both go, and placeholders stay whole', () => {
  const redactor = knowing({ SHORT: 'abcd', LONG: 'abcdefgh', NEXT: 'ghijkl', PASSWORD: 'WORD', FLAG: 'true' });
  const once = redactor.text('abcdefgh abcd abcdefghijkl WORD true');
  expect(once).toBe('${LONG} ${SHORT} ${LONG}${NEXT} ${PASSWORD} true');
  expect(redactor.text(once)).toBe(once);
});

const paint = (code, text) => `\x1b[${code}m${text}\x1b[39m`;

// Each § is where the secret stands.
test.each([
  ['https://ci:§@example.com/a', 'p@ss'],
  ['https://§@example.com/a', 'a1'.repeat(12)],
  ['/cb?page=2&amp;access_token=§&next=/', 'abc.def'],
  ['/cb?code=§#top', 'a1'.repeat(12)],
  ['  - Authorization: Basic §\n  - accept: */*', 'dXNlcjpwdw=='],
  ['{"authorization":"Bearer §","a":1}', 'abc123'],
  ['x-api-key: §', 'a1'.repeat(8)],
  ['cookie: §\nhost: shop', 'sid=abc; theme="dark"'],
  ['{"set-cookie": "§", "a": 1}', 'sid=abc; HttpOnly'],
  ['{"newPassword":"§"}', 'a\\"b'],
  ['jwt § end', `eyJ${'a'.repeat(20)}.eyJ${'b'.repeat(20)}.c-c_c`],
  ['use § now', `ghp_${'a1'.repeat(18)}`],
  ['use § now', `sk-ant-api03-${'a1'.repeat(18)}`],
  ['use § now', `AKIA${'A1'.repeat(8)}`],
  ['key: § end', '-----BEGIN RSA PRIVATE KEY-----\nProc-Type: 4\n\nMIIB\n-----END RSA PRIVATE KEY-----'],
  ['cut § ...', '-----BEGIN PRIVATE KEY-----\nMIIB\nAAAA'],
  ["  5 | await page.getByLabel('Password').fill('§');\n  6 | await page.getByLabel('Name').fill('Ann');", "it\\'s"],
  ["await page.fill('#password', '§'); await page.fill('#name', 'Ann');", 'hunter2'],
  ["await page.fill('#password', '§', { force: true });", 'hunter2'],
  ['await this.passwordInput.pressSequentially("§", { delay: 5 });', 'hunter2'],
  ["  4 | await page\n> 5 |   .getByLabel('Password')\n    |    ^\n  6 |   .fill('§');", 'hunter2'],
  [`page${paint(33, '.')}getByLabel(${paint(32, "'Password'")})${paint(33, '.')}fill(${paint(32, "'§'")})`, 'hunter2'],
  [
    `Call log:\n  - waiting for locator('#p')\n    - locator resolved to <input type="password"/>\n\x1b[2m    - fill("§")\x1b[22m`,
    'hunter2',
  ],
  [`Fill "§" getByLabel('Password')`, 'hunter2'],
  ['<input value="§" type="password"><input value="Ann">', 'a>b'],
  ['- textbox "Password" [active] [ref=e5]: §\n- button "Go"', 'hunter2'],
])('an unknown secret is found in %j', (template, secret) => {
  const expected = template.replace('§', '${REDACTED}');
  expect(new Redactor().text(template.replace('§', secret))).toBe(expected);
  expect(new Redactor().text(expected)).toBe(expected);
});

test.each([
  'http://localhost:3000/@vite/client?code=SAVE10&key=price',
  'http://localhost:3000?email=ann@example.com',
  'ssh://git@example.com/shop.git',
  'Cookie: chocolate chip. Authorization: required. Bearer bonds.',
  '<div class="sk-circle-bounce-animation-delay-extra-long">',
  'page.goto(`/reset?token=${token}`)',
  "await page.getByLabel('Password').fill(process.env.PASSWORD);",
  "await page.getByLabel('Password').fill('${PASSWORD}');",
  "await page.getByLabel('Password').fill('');",
  "await passwordForm.fill('#password', password);",
  "await page.getByText('Forgot password').click()\nawait page.getByLabel('Email').fill('ann@example.com')",
  `- waiting for getByLabel('Password')\n- waiting for getByLabel('Name')\n  - fill("Ann")`,
  '- textbox "Password":\n  - /placeholder: Required',
])('a look-alike is left alone: %j', (text) => {
  expect(new Redactor().text(text)).toBe(text);
});

test('a secret of megabytes is hidden like any other', () => {
  expect(new Redactor().text(`/a?token=${'a'.repeat(10_000_000)}&b`)).toBe('/a?token=${REDACTED}&b');
});

test('a known secret keeps its name where its shape would also give it away', () => {
  expect(knowing({ PW: 'hunter2' }).text("password.fill('hunter2')")).toBe("password.fill('${PW}')");
});

test('data is copied with its strings redacted and its secret fields hidden', () => {
  const data = { list: ['a hunter2', 1, null], headers: { Cookie: 'sid=1', accept: 'text/html' }, password: 'hunter2' };
  expect(knowing({ PW: 'hunter2' }).value(data)).toEqual({
    list: ['a ${PW}', 1, null],
    headers: { Cookie: '${REDACTED}', accept: 'text/html' },
    password: '${PW}',
  });
  expect(data.password).toBe('hunter2');
  expect(new Redactor().value(undefined)).toBeUndefined();
});

test('any secret in any text is hidden, and comes back at the moment of typing', () => {
  const secrets = fc.string({ minLength: 6, unit: 'grapheme' }).map((text) => `§${text}§`);
  fc.assert(
    fc.property(secrets, fc.lorem(), (secret, words) => {
      const redacted = knowing({ S: secret }).text(`${words} ${secret} ${words}`);
      expect(redacted).toBe(`${words} \${S} ${words}`);
      expect(resolvePlaceholders(redacted, { S: secret })).toBe(`${words} ${secret} ${words}`);
    }),
    { seed: 4 },
  );
});

test('placeholders are filled once, and one that cannot be filled is named', () => {
  expect(resolvePlaceholders('${A} costs $5 ${ }', { A: '${B}$&' })).toBe('${B}$& costs $5 ${ }');
  for (const name of ['MISSING', 'EMPTY', 'REDACTED', 'constructor']) {
    const resolve = () => resolvePlaceholders(`\${${name}}`, { EMPTY: '' });
    expect(resolve).toThrow(SetupError);
    expect(resolve).toThrow(name);
  }
});
