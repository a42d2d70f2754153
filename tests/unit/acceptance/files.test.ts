import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { loginVariables, parseCredentials, readCredentials } from '../../../src/acceptance/credentials.ts';
import { renderJunit } from '../../../src/acceptance/junit.ts';
import { acceptanceResultSchema } from '../../../src/acceptance/results.ts';
import { SavedSteps, savedStepsSchema } from '../../../src/acceptance/saved-steps.ts';
import { selectTests } from '../../../src/acceptance/select.ts';
import { renderSummary, toCommandResult } from '../../../src/acceptance/summary.ts';
import { parseTest, readTest } from '../../../src/acceptance/test-file.ts';
import { describeError, SetupError } from '../../../src/config/errors.ts';
import { repositoryRoot, tempDirectory } from '../../support/project.ts';

const CLEAN = `# Test: Sign in
## Metadata
- **Priority**: critical            (critical | high | medium | low)
- **Area**: auth
- **Requires Auth**: yes
- **Estimated Duration**: fast
## Preconditions
- Application is running at \`http://localhost:3000\`
## Steps
### Step 1: Open the form
**Action**: Type "2*3*4 <b>" into the Sum field.
**Expected**: A heading reads "Welcome back".
## Success Criteria
- No console errors were logged
## Notes
**Action**: none, this is a note.
`;

const saved = (name, content) => path.join(tempDirectory({ [name]: content }), name);
const withoutLines = (value) => JSON.parse(JSON.stringify(value, (key, item) => (key === 'line' ? undefined : item)));

function failure(read) {
  try {
    read();
  } catch (error) {
    return describeError(error);
  }
  return 'no error';
}

describe('a test file', () => {
  test('is read whole', () => {
    expect(parseTest(CLEAN, 'a.md')).toEqual({
      title: 'Sign in',
      priority: 'critical',
      areas: ['auth'],
      requiresAuth: true,
      duration: 'fast',
      preconditions: [{ line: 8, text: 'Application is running at `http://localhost:3000`' }],
      steps: [
        {
          line: 10,
          title: 'Open the form',
          action: 'Type "2*3*4 <b>" into the Sum field.',
          expected: 'A heading reads "Welcome back".',
        },
      ],
      criteria: [{ line: 14, text: 'No console errors were logged' }],
      ignored: [],
    });
  });

  test.each(
    Object.entries({
      'a BOM and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
      'curly quotes': (text) => text.replace(/"([^"]*)"/g, '“$1”'),
      'other letter case': (text) =>
        text.replace(/\*\*[\w ]+\*\*|^## .*|critical|auth$|yes|Step 1/gm, (s) => s.toUpperCase()),
      'the colon inside the bold': (text) => text.replaceAll('**:', ':**'),
      'no bold': (text) => text.replaceAll('**', ''),
      'blank lines and trailing spaces': (text) => text.replaceAll('\n', '  \n\n'),
      'labels in a list': (text) => text.replace(/^\*\*/gm, '* **'),
      'both labels on one line': (text) => text.replace('\n**Expected', ' **Expected'),
      'wrapped lines': (text) => text.replace(' into the', '\ninto the').replace(' were logged', '\n  were logged'),
      'the text under its label': (text) => text.replace('**Expected**: ', '**Expected**:\n\n- '),
      'a title and a comment on top': (text) => `# QA handbook\n<!-- draft -->\n\nSome words.\n\n${text}`,
      'deeper headings': (text) => text.replace(/^#/gm, '##'),
      'no space after the hashes': (text) => text.replace(/^(##+) /gm, '$1'),
      'task boxes': (text) => text.replace('- No console', '- [ ] No console'),
      'a table of metadata': (text) =>
        text
          .replace(/^- \*\*(.*)\*\*: (\w+).*$/gm, '| $1 | $2 |')
          .replace('Metadata\n', '$&| Field | Value |\n| - | - |\n'),
    }),
  )('with %s gives the same test', (_, vary) => {
    expect(withoutLines(readTest(saved('a.md', vary(CLEAN))))).toEqual(withoutLines(parseTest(CLEAN, 'a.md')));
  });

  test('needs only its steps', () => {
    expect(parseTest('### Step 1\nAction: Reload', 'a.md').steps).toMatchObject([{ action: 'Reload' }]);
  });

  test.each([
    [3, 'critical  ', 'urgent  '],
    [5, 'Requires Auth', 'Requres Auth'],
    [12, '**Expected**', '**Expceted**'],
    [12, 'A heading reads "Welcome back".', ''],
    [11, '**Action**: Type', 'Type'],
    [13, '## Success Criteria', '## Sucess Criteria'],
    [13, '## Success Criteria', '**Action**: Reload'],
    [10, '### Step 1: Open the form\n', ''],
    [10, '### Step 1', '### Step 0: Empty\n### Step 1'],
    [13, '## Success Criteria', '# Test: Another'],
    [13, '## Success Criteria', '```\n## Success Criteria'],
    [4, '- **Area**', `${'> '.repeat(30)}x`],
  ])('names line %i when "%s" is malformed', (line, from, to) => {
    expect(failure(() => parseTest(CLEAN.replace(from, to), 'a.md'))).toContain(`a.md:${line}.`);
  });

  test('is either read or refused with a line, whatever its lines', () => {
    const line = fc.oneof(fc.constantFrom(...CLEAN.split('\n')), fc.string());
    fc.assert(
      fc.property(fc.array(line, { maxLength: 20 }), (lines) => {
        try {
          return parseTest(lines.join('\n'), 'a.md').steps.every(({ action, expected }) => action || expected);
        } catch (error) {
          return error instanceof SetupError && /a\.md:\d+/.test(error.message);
        }
      }),
      { seed: 3, numRuns: 200 },
    );
  });
});

test('tests are taken in file-name order, and filtered by priority and area', () => {
  const project = tempDirectory({
    'tests/integration/10-b.md': CLEAN,
    'tests/integration/2-a.md': CLEAN.replace('critical ', 'low ').replace('auth\n', 'cart, Auth\n'),
    'tests/integration/README.md': 'About these tests.',
  });
  const names = (filters) => selectTests(project, [], filters).map(({ file }) => path.basename(file));
  expect(names({})).toEqual(['2-a.md', '10-b.md']);
  expect(names({ priorities: ['Critical', 'high'] })).toEqual(['10-b.md']);
  expect(names({ areas: ['cart'] })).toEqual(['2-a.md']);
  expect(failure(() => names({ areas: ['cart'], priorities: ['high'] }))).toContain('No acceptance test matches');
});

describe('a credentials file', () => {
  const expected = { TEST_USERNAME: 'a@example.com', TEST_PASSWORD: 'p#w=1' };

  test.each([
    'TEST_USERNAME=a@example.com\nTEST_PASSWORD=p#w=1\n',
    '\ufeff# Staging\r\n\r\ntest_username = “a@example.com”\r\nexport Test_Password=‘p#w=1’ # rotated\r\n',
  ])('gives the same values however it was saved', (text) => {
    expect(readCredentials(saved('a.env', text))).toEqual(expected);
  });

  test.each(['hunter2', 'B="hunter2', 'A=hunter2'])('names a malformed line without showing it: %s', (line) => {
    const message = failure(() => parseCredentials(`A=1\n${line}`, 'a.env'));
    expect(message).toContain('a.env:2.');
    expect(message).not.toContain('hunter2');
  });

  test('is not guessed from when it has several users', () => {
    expect(loginVariables({}, ['SHOP_EMAIL', 'SHOP_PASSWORD'])).toEqual({
      user: 'SHOP_EMAIL',
      password: 'SHOP_PASSWORD',
    });
    expect(loginVariables({}, ['A_USER', 'B_USER']).user).toBeUndefined();
  });
});

const sample = (name) => JSON.parse(fs.readFileSync(path.join(repositoryRoot, 'tests/fixtures/formats', name), 'utf8'));

test('version 1 of the stored formats opens', () => {
  expect(Object.keys(savedStepsSchema.parse(sample('saved-steps-v1.json')).steps)).not.toEqual([]);
  expect(acceptanceResultSchema.parse(sample('acceptance-v1.json')).totals.failed).toBe(1);
});

test('saved steps from a later release are passed over with the reason, and never replaced', () => {
  const text = '{ "format": "restitch-saved-steps", "version": 2 }';
  const [file, warnings] = [saved('a.json', text), []];
  const steps = new SavedSteps(file, { refresh: false, progress: { warn: (line) => warnings.push(line) } as never });
  steps.remember(steps.recall('Reload', 'action'), [{ by: 'grammar', operations: [] }]);
  steps.write();
  expect([warnings, fs.readFileSync(file, 'utf8')]).toEqual([[expect.stringContaining('A newer Restitch')], text]);
});

test('text from the page stays text in the summary and in JUnit', () => {
  const result = sample('acceptance-v1.json');
  result.tests[0].steps.find(({ status }) => status === 'failed').observed = '<img src=x> [a](b) \u0001</failure>';
  expect(renderSummary(result)).toContain('&lt;img src=x&gt; \\[a\\](b)');
  expect(renderJunit(result)).toContain('&#60;img src=x&#62; [a](b) &#60;/failure&#62;');
  expect(toCommandResult(result)).toMatchObject({ passed: false, rows: [expect.arrayContaining(['failed'])] });
});
