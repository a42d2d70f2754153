import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { parseSettings } from '../../../src/config/settings.ts';
import { sealReports } from '../../../src/pipeline/seal.ts';
import { Redactor } from '../../../src/redaction/redact.ts';
import { projectRedactor } from '../../../src/workspace/redactor.ts';
import { tempDirectory } from '../../support/project.ts';

const VALUE = 'b6f1c2d94e7a48d0a3';

test.each(['X-XSRF-TOKEN', 'x-csrf-token', 'X-Amz-Security-Token', 'X-Api-Key', 'Proxy-Authorization'])(
  'the header %s is hidden in a log, in data and in a trace alike',
  async (name) => {
    const redactor = new Redactor();
    const [from, to] = [tempDirectory({ 'a.network': JSON.stringify({ name, value: VALUE }) }), tempDirectory()];
    await sealReports(from, to, redactor);
    const shown = [
      redactor.text(`${name}: ${VALUE}`),
      JSON.stringify(redactor.value({ [name]: VALUE })),
      fs.readFileSync(path.join(to, 'a.network'), 'utf8'),
    ];
    expect(shown.filter((text) => text.includes(VALUE))).toEqual([]);
  },
);

test("knows the secrets of the project's .env files as people save them, and not those of a template", () => {
  const root = tempDirectory({
    '.env': '\uFEFFROOT_TOKEN=at-the-root\r\n',
    'web/.env.staging': '# Staging\n\nexport ADMIN_PASSWORD="two words #1"\nTENANT=acme-42 # ours\nHOST=staging.test\n',
    'web/e2e/ci.env': "DATABASE_URL='postgres://shop:hunter-22@db/shop'\n",
    'web/.env.example': 'API_KEY=your-key\n',
  });
  const settings = parseSettings('redact: { env: [TENANT] }');
  const redactor = projectRedactor({ root, directory: path.join(root, 'web') }, settings, {});
  expect(redactor.text('at-the-root, two words #1, acme-42, hunter-22, staging.test, your-key')).toBe(
    '${ROOT_TOKEN}, ${ADMIN_PASSWORD}, ${TENANT}, ${DATABASE_URL_PASSWORD}, staging.test, your-key',
  );
});
