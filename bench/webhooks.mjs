// 1,000 deliveries, 50 at a time, each a failed run to store and comment on. All must be processed, and the slowest 1%
// of acknowledgements may take five times those of a bare Probot handler with one insert.
import { createHmac, generateKeyPairSync, randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { cli, connect, databaseKind, percentile, runBenchmark, scratchDatabase, startNode } from './app/common.mjs';

const DELIVERIES = 1000;
const WARM_UP = 200;
const AT_ONCE = 50;
const MAX_RATIO = 5;
const GIVE_UP_MS = 15 * 60_000;
const SECRET = 'bench-secret';
const LISTENING = /Listening on port (\d+)\./;

const beside = (name) => fileURLToPath(new URL(`app/${name}`, import.meta.url));
const urlOf = ({ match }) => `http://127.0.0.1:${match[1]}`;

function delivery(id, conclusion) {
  const repository = { id: 1, full_name: 'acme/shop', name: 'shop', owner: { login: 'acme' } };
  const run = {
    id,
    run_attempt: 1,
    workflow_id: 1,
    event: 'pull_request',
    status: 'completed',
    conclusion,
    html_url: '',
  };
  const head = { head_sha: 'a'.repeat(40), head_branch: `branch-${id}`, head_repository: repository };
  const workflow_run = { ...run, ...head, repository, updated_at: new Date().toISOString() };
  const body = JSON.stringify({ action: 'completed', installation: { id: 1 }, repository, workflow_run });
  const headers = {
    'content-type': 'application/json',
    'x-github-event': 'workflow_run',
    'x-github-delivery': randomUUID(),
    'x-hub-signature-256': `sha256=${createHmac('sha256', SECRET).update(body).digest('hex')}`,
  };
  return { method: 'POST', headers, body };
}

async function sendAll(server, count, conclusion) {
  const waiting = Array.from({ length: count }, (_, index) => delivery(index + 1, conclusion));
  const times = [];
  async function send() {
    for (let next; (next = waiting.shift());) {
      const start = performance.now();
      const response = await fetch(`${urlOf(server)}/api/github/webhooks`, next);
      const text = await response.text();
      if (response.status !== 200) throw new Error(`A delivery got ${response.status}: ${text}`);
      times.push(performance.now() - start);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, send));
  return times;
}

async function slowestAcknowledgement(name, server) {
  // Otherwise the slowest would be the first, which open the connections and warm the code. These hold nothing to publish.
  await sendAll(server, WARM_UP, 'cancelled');
  const times = await sendAll(server, DELIVERIES, 'failure');
  console.log(
    `${name.padEnd(12)} median ${percentile(times, 0.5).toFixed(0)} ms, 99th percentile ${percentile(times, 0.99).toFixed(0)} ms`,
  );
  return percentile(times, 0.99);
}

await runBenchmark(async () => {
  const github = await startNode([beside('github-stub.mjs')], {}, LISTENING);
  const PRIVATE_KEY = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
    type: 'pkcs8',
    format: 'pem',
  });
  const env = {
    APP_ID: '1',
    PRIVATE_KEY,
    WEBHOOK_SECRET: SECRET,
    GITHUB_API_URL: urlOf(github),
    HOST: '127.0.0.1',
    PORT: '0',
  };
  console.log(`${DELIVERIES} deliveries, ${AT_ONCE} at a time, on ${databaseKind}`);

  const bare = await startNode([beside('bare-probot.mjs')], { ...env, ...(await scratchDatabase()) }, LISTENING);
  const baseline = await slowestAcknowledgement('bare Probot', bare);
  await bare.stop();

  const storage = await scratchDatabase();
  const app = await startNode([cli, 'serve'], { ...env, ...storage }, LISTENING);
  const start = performance.now();
  const ratio = (await slowestAcknowledgement('Restitch', app)) / baseline;
  console.log(`Ratio at the 99th percentile: ${ratio.toFixed(2)} (at most ${MAX_RATIO})`);

  const readPosted = async () => (await fetch(`${urlOf(github)}/comments`)).json();
  while ((await readPosted()).pulls < DELIVERIES && performance.now() - start < GIVE_UP_MS) await setTimeout(250);
  const seconds = (performance.now() - start) / 1000;
  await app.stop();
  const { pulls, comments } = await readPosted();
  const database = await connect(storage);
  const [{ runs }] = (await database.query('select count(*)::int as runs from restitch.runs')).rows;
  await database.close();
  console.log(
    `Processed in ${seconds.toFixed(0)} s: ${runs} runs stored, ${comments} comments on ${pulls} pull requests`,
  );
  return ratio < MAX_RATIO && [runs, comments, pulls].every((count) => count === DELIVERIES);
});
