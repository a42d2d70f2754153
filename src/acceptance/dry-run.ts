// How each step reads, with no browser and no model.
import path from 'node:path';
import { loadSettings } from '../config/settings.ts';
import { silentProgress } from '../runtime/progress.ts';
import { readingsOf, type FileReading, type Reading } from '../steps/retell.ts';
import { findRepository } from '../workspace/git.ts';
import { openSecrets, type AcceptanceOptions } from './acceptance.ts';
import { isAboutAllSteps, readSetUp, type SetUp } from './preconditions.ts';
import { selectTests } from './select.ts';
import type { AcceptanceTest } from './test-file.ts';
import { roleOfPrecondition } from './test-run.ts';

const SET_UPS: Record<SetUp['kind'], string> = {
  running: 'The app answers',
  'signed-in': 'Sign in',
  'signed-out': 'Start signed out',
  credentials: 'The credentials are set',
  fixture: 'The fixture exists',
};

const readTest = ({ preconditions, steps, criteria }: AcceptanceTest): Reading[] => [
  ...preconditions.flatMap(({ text, line }) => {
    const setUp = readSetUp(text);
    return setUp ? { line, text, reads: [SET_UPS[setUp.kind]] } : readingsOf(text, roleOfPrecondition(text), line);
  }),
  ...steps.flatMap(({ action, expected, line }, index) => [
    ...readingsOf(action, 'action', line, { before: steps[index - 1]?.expected || steps[index - 1]?.action }),
    ...readingsOf(expected, 'expectation', line, {
      before: action || steps[index - 1]?.expected || steps[index - 1]?.action,
    }),
  ]),
  ...criteria.flatMap(({ text, line }) =>
    isAboutAllSteps(text) ? { line, text, reads: ['Every step passed'] } : readingsOf(text, 'expectation', line),
  ),
];

export function readTests(options: AcceptanceOptions): FileReading[] {
  const { root, directory: project } = findRepository(options.cwd);
  const fixtures = path.resolve(options.fixtures ?? path.join(project, 'tests', 'fixtures'));
  const { secrets } = openSecrets(fixtures, options.env ?? process.env, loadSettings(root), silentProgress);
  return selectTests(project, options.paths ?? [], options).map(({ file, test }) => {
    for (const { action } of test.steps) secrets.noticePasswords(action);
    for (const { text } of test.preconditions) secrets.noticePasswords(text);
    return { file, sentences: secrets.redactor.value(readTest(test)) };
  });
}
