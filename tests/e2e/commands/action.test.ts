// Slash commands without the App: the bundled Action on issue_comment.
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { runAction, runPublisher } from '../../support/action.ts';
import { addCommandRoutes, commentEvent, endDispatchedRun, repliesTo } from '../../support/fake-github-commands.ts';
import { startFakeGitHub } from '../../support/fake-github/index.ts';
import { addBrokenPull, PROJECT_FILES, SPEC_FILE } from '../../support/history-reports.ts';
import { repositoryRoot } from '../../support/project.ts';
import { until } from '../../support/until.ts';

test('the Action applies a proposal, and waits for a dispatched run to complete its reply', async () => {
  const fake = await startFakeGitHub();
  addCommandRoutes(fake);
  const workflow = fs.readFileSync(`${repositoryRoot}/examples/workflows/restitch-run.yml`);
  const repo = fake.addRepository({ files: { ...PROJECT_FILES, '.github/workflows/restitch-run.yml': workflow } });
  const { pull, run: tested } = addBrokenPull(repo);
  await runPublisher({ fake, repo, tested });
  const answer = (event) => {
    const run = repo.addRun({ event: 'issue_comment', workflow_id: 50, status: 'in_progress', conclusion: null });
    return runAction({
      fake,
      repo,
      run,
      event,
      inputs: { command: 'slash-command' },
      job: ['slash-commands.yml', 'answer'],
    });
  };
  const bodiesFor = (event) => repliesTo(repo, event).map(({ body }) => body);

  const apply = commentEvent(repo, pull.number, '/restitch apply');
  expect(await answer(apply)).toMatchObject({ code: 0, annotations: [] });
  expect([apply.comment.reacted, bodiesFor(apply)]).toEqual([['eyes'], [expect.stringContaining('Committed `c-pay`')]]);
  expect(repo.read('feature', SPEC_FILE)).toContain("'pay-now'");

  const audit = commentEvent(repo, pull.number, '/restitch audit');
  const answering = answer(audit);
  const dispatched = await until('the dispatch', () => repo.runs.find(({ event }) => event === 'workflow_dispatch'));
  await until('the Action has seen it waiting', () =>
    fake.requests.some(({ path, status }) => status && path.endsWith(`/runs/${dispatched.id}`)),
  );
  endDispatchedRun(repo, dispatched, 'failure', { passed: false, headline: '1 test has a finding.' });
  expect(await answering).toMatchObject({ code: 0, annotations: [] });
  expect(bodiesFor(audit)).toEqual([expect.stringMatching(/`audit` failed at[^]*1 test has a finding/)]);
});
