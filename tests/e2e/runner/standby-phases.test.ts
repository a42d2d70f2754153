import { expect, test } from '@jest/globals';
import { findPlaywright } from '../../../src/runner/installation.ts';
import { PlaywrightSession } from '../../../src/runner/session.ts';
import { inlineProject } from '../../support/project.ts';

// Playwright refuses to load a test where it sees this.
delete process.env.JEST_WORKER_ID;

const specOf = (title) => `import { test } from '@playwright/test';\ntest('${title}', () => {});\n`;

test('workers that stand by hold up no test that the run was asked for', async () => {
  const { directory } = inlineProject({
    'playwright.config.ts': `export default { workers: 1, projects: [
      { name: 'guest', testMatch: 'guest.spec.ts' },
      { name: 'setup', testMatch: 'setup.spec.ts', teardown: 'cleanup' },
      { name: 'member', testMatch: 'member.spec.ts', dependencies: ['setup'] },
      { name: 'cleanup', testMatch: 'cleanup.spec.ts' },
    ] };`,
    ...Object.fromEntries(
      ['guest', 'setup', 'member', 'cleanup'].map((name) => [`tests/${name}.spec.ts`, specOf(name)]),
    ),
  });
  const session = new PlaywrightSession(findPlaywright(directory));
  try {
    const listing = await session.list();
    async function passedOf(...projects) {
      const tests = listing.tests.filter(({ project }) => projects.includes(project));
      const result = await session.run({ tests, keepWorkers: true });
      return projects.filter((name) => result.tests.some(({ project, passed }) => project === name && passed));
    }
    expect([await passedOf('member', 'cleanup'), await passedOf('guest', 'setup')]).toEqual([
      ['member', 'cleanup'],
      ['guest', 'setup'],
    ]);
    await passedOf('member');
    const tests = listing.tests.filter(({ project }) => project === 'member');
    expect(session.workersFor({ tests })).toMatchObject({ hasSetup: true });
  } finally {
    await session.close();
  }
});
