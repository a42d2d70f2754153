import { expect, jest, test } from '@jest/globals';
import { Probot, ProbotOctokit } from 'probot';
import { webhookListener } from '../../../app/webhooks.ts';
import { listen } from '../../../src/dashboard/listen.ts';

test('only a signed delivery is stored, and an unsigned one is not copied into the log', async () => {
  const Octokit = ProbotOctokit.defaults((options) => ({ ...options, throttle: { enabled: false } }));
  const probot = await new Probot({ Octokit, githubToken: 'unused', secret: 'secret', logLevel: 'fatal' }).ready();
  const [onError, add] = [jest.fn(), jest.fn(async () => {})];
  probot.onError(onError);
  const server = await listen(await webhookListener(probot, { add }), { port: 0, host: '127.0.0.1' });
  const body = JSON.stringify({
    action: 'closed',
    installation: { id: 1 },
    repository: { id: 1, full_name: 'acme/shop' },
    pull_request: { number: 1, head: { ref: 'restitch/heal/main' } },
  });
  const statuses = [];
  for (const signature of ['', 'sha256=wrong', await probot.webhooks.sign('{}'), await probot.webhooks.sign(body)]) {
    const headers = {
      'content-type': 'application/json',
      'x-github-event': 'pull_request',
      'x-github-delivery': 'one',
      'x-hub-signature-256': signature,
    };
    const url = `http://127.0.0.1:${server.port}${probot.webhookPath}`;
    statuses.push((await fetch(url, { method: 'POST', headers, body })).status);
  }
  await server.close();
  expect(statuses).toEqual([400, 400, 400, 200]);
  expect(add).toHaveBeenCalledTimes(1);
  // Probot's own error handler is what logs a payload.
  expect(onError).not.toHaveBeenCalled();
});
