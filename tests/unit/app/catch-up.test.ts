import { expect, test } from '@jest/globals';
import { catchUp } from '../../../app/catch-up.ts';
import { GitHubApi } from '../../../src/github/api.ts';

const triesOf = (guid, minutesAgo, status_code = 400) =>
  minutesAgo.map((minutes) => ({
    guid,
    status_code,
    event: 'workflow_run',
    action: 'completed',
    delivered_at: new Date(Date.now() - minutes * 60_000).toISOString(),
  }));

test('a delivery that keeps failing is rested, and asked for again however often it failed before', async () => {
  const deliveries = [
    ...triesOf('stored', [1], 200),
    ...triesOf('stored', [11]),
    ...triesOf('failing now', [2, 12, 22, 32]),
    ...triesOf('never stored', [40], 202),
    ...triesOf('failed yesterday', Array(20).fill(24 * 60)),
  ].map((delivery, id) => ({ ...delivery, id }));
  const asked = [];
  const request = async (route, { id }) => {
    if (route.startsWith('POST')) asked.push(deliveries[id].guid);
    return { status: 200, headers: {}, data: deliveries };
  };
  await catchUp(new GitHubApi({ request }), 0, new AbortController().signal);
  expect(asked).toEqual(['failed yesterday', 'never stored']);
});
