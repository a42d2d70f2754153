import { generateKeyPairSync } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { readConfig } from '../../../app/config.ts';
import { EVENTS } from '../../../app/jobs.ts';
import { describeError } from '../../../src/config/errors.ts';
import { repositoryRoot, tempDirectory } from '../../support/project.ts';

const read = (file) => fs.readFileSync(path.join(repositoryRoot, file), 'utf8');
const pem = generateKeyPairSync('rsa', { modulusLength: 2048 })
  .privateKey.export({ type: 'pkcs1', format: 'pem' })
  .toString();
const ENV = { APP_ID: '1', PRIVATE_KEY: pem, WEBHOOK_SECRET: 'secret' };

function refusalOf(env) {
  try {
    readConfig({ ...ENV, ...env });
  } catch (error) {
    return describeError(error);
  }
}

test.each([
  [{ WEBHOOK_SECRET: undefined }, 'WEBHOOK_SECRET is not set'],
  [{ WEBHOOK_SECRET: ' ' }, 'WEBHOOK_SECRET is not set'],
  [{ APP_ID: 'Iv1.abc' }, 'APP_ID must be the number'],
  [{ PRIVATE_KEY: pem.slice(0, 200) }, 'PRIVATE_KEY does not hold a private key'],
  [{ PORT: '70000' }, 'PORT must be'],
  [{ RESTITCH_RETENTION_DAYS: '-1' }, 'RESTITCH_RETENTION_DAYS must be'],
  [{ RESTITCH_DASHBOARD_TOKEN: 'short' }, 'at least 16 characters'],
  [{ GITHUB_CLIENT_ID: 'id' }, 'Only one of'],
])('refuses to start, and says why (%#)', (env, reason) => {
  expect(refusalOf(env)).toContain(reason);
  expect(refusalOf(env)).not.toContain(pem.slice(40, 80));
});

test('takes the private key in each form that hosts store it in', () => {
  const file = path.join(tempDirectory({ 'app.pem': `\ufeff${pem.replaceAll('\n', '\r\n')}` }), 'app.pem');
  const forms = [
    { PRIVATE_KEY: pem.replaceAll('\n', '\\n') },
    { PRIVATE_KEY: btoa(pem) },
    { PRIVATE_KEY: '', PRIVATE_KEY_PATH: file },
  ];
  for (const form of forms) expect(readConfig({ ...ENV, ...form }).privateKey).toBe(readConfig(ENV).privateKey);
});

test('signs in at the GitHub whose API it uses', () => {
  const serverOf = (env) =>
    readConfig({ ...ENV, GITHUB_CLIENT_ID: 'id', GITHUB_CLIENT_SECRET: 's', ...env }).dashboard.oauth.serverUrl;
  expect([serverOf({}), serverOf({ GHE_HOST: 'git.example' })]).toEqual(['https://github.com', 'https://git.example']);
});

test("the manifest asks for the events that the App handles, and the set-up page's link for the same", () => {
  const manifest = parse(read('app/app.yml'));
  expect(new Set(manifest.default_events)).toEqual(new Set(EVENTS.map((event) => event.split('.')[0])));
  const query = new URL(/https:\/\/github\.com\/settings\/apps\/new[^)\s]+/.exec(read('docs/guides/app.md'))[0])
    .searchParams;
  expect(query.getAll('events[]')).toEqual(manifest.default_events);
  expect(Object.fromEntries([...query].filter(([, value]) => /^(read|write)$/.test(value)))).toEqual(
    manifest.default_permissions,
  );
});
