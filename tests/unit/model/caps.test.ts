import { expect, test } from '@jest/globals';
import { totalTokens } from '../../../src/model/usage.ts';
import { answer, hang, together, toolCall } from '../../support/messages-server.ts';
import { tool, world } from './world.ts';

const look = (at = 'form') => toolCall('look', { at });
const never = () => new Promise(() => {});

test.each([
  ['one call a reply', look()],
  ['three calls a reply', together(look(), look(), look())],
  ['nine calls a reply', together(...Array.from({ length: 9 }, () => look()))],
  ['every call throwing', look('nothing')],
])('a model that never stops makes exactly 5 tool calls: %s', async (_, reply) => {
  const { run, looked, requests, model } = await world(() => reply);
  const result = await run();
  expect(result).toMatchObject({ status: 'out-of-budget', reason: expect.stringContaining('tool calls (5)') });
  expect([looked.length, result.usage.toolCalls]).toEqual([5, 5]);
  expect(result.transcript.filter(({ type }) => type === 'tool')).toHaveLength(5);
  expect(requests).toHaveLength(Math.ceil(5 / reply.content.length) + 1);
  expect(model.stopped).toBeUndefined();
});

test('the model can answer after its last call, and turns follow a raised cap', async () => {
  const { run } = await world(({ turn }) => (turn < 12 ? look() : answer('Save')), { perJob: { toolCalls: 12 } });
  expect(await run()).toMatchObject({ status: 'answered', usage: { toolCalls: 12, turns: 13 } });
});

test("a job's limits replace those of the settings, and the last turn is announced", async () => {
  const { run, requests } = await world(() => look());
  expect((await run({ limits: { toolCalls: 100, turns: 30, dollars: undefined } })).reason).toContain('turns (30)');
  expect(requests).toHaveLength(30);
  expect(requests[29].body.messages.at(-1).content.at(-1).text).toContain('No more turns');
});

test.each([
  ['tokens', 30_000, totalTokens],
  ['dollars', 0.2, (usage) => usage.dollars],
])('the cap on %s is never passed, by one job or by several at once', async (unit, cap, spent) => {
  const wordy = () => ({ ...look(), outputTokens: 6000 });
  const alone = await world(wordy, { perJob: { [unit]: cap } });
  const result = await alone.run();
  expect(result).toMatchObject({ status: 'out-of-budget', reason: expect.stringContaining(`job's cap on ${unit}`) });
  expect(alone.requests.at(-1)!.body.max_tokens).toBeLessThan(16_000);
  expect(alone.model.stopped).toBeUndefined();

  const shared = await world(wordy, { perRun: { [unit]: cap } });
  await Promise.all([shared.run(), shared.run(), shared.run(), shared.run()]);
  expect(shared.warnings).toEqual([expect.stringContaining(`model.perRun.${unit}`)]);
  for (const usage of [result.usage, shared.model.usage]) {
    expect(spent(usage)).toBeLessThanOrEqual(cap);
    expect(spent(usage)).toBeGreaterThan(cap / 2);
  }
});

test('what one job has set aside does not starve another', async () => {
  const { run } = await world(() => answer('Save'), { perRun: { tokens: 20_000 } });
  const results = await Promise.all([run(), run(), run()]);
  expect(results.map(({ status }) => status)).toEqual(['answered', 'answered', 'answered']);
});

test('a request that cannot fit is not sent', async () => {
  const { run, requests } = await world([]);
  expect(await run({ prompt: 'x'.repeat(50_000), limits: { tokens: 10_000 } })).toMatchObject({
    status: 'out-of-budget',
  });
  expect(requests).toEqual([]);
});

test.each(['toolCalls', 'turns'])("the run's cap on %s ends the spending for later jobs", async (unit) => {
  const { run, requests, model } = await world(() => look(), { perRun: { [unit]: 7 } });
  await run();
  await run();
  const sent = requests.length;
  expect(await run()).toMatchObject({ status: 'out-of-budget', reason: model.stopped });
  expect(model.stopped).toContain(`model.perRun.${unit}`);
  expect([model.usage[unit], requests.length]).toEqual([7, sent]);
});

test('the time caps end a request that hangs', async () => {
  const job = await world(hang);
  expect((await job.run({ limits: { minutes: 0.001 } })).reason).toContain("job's cap on minutes");
  expect(job.model.stopped).toBeUndefined();

  const whole = await world(hang, { perRun: { minutes: 0.001 } });
  expect(await whole.run()).toMatchObject({ status: 'out-of-budget' });
  expect(whole.model.stopped).toContain('model.perRun.minutes');
});

test('a signal ends a job whose tool ignores it, and no further tool starts', async () => {
  const controller = new AbortController();
  const stuck = tool(() => {
    controller.abort();
    return never();
  });
  const { run, model } = await world([together(toolCall('act'), toolCall('act'))]);
  const result = await run({ tools: [stuck], signal: controller.signal });
  expect(result).toMatchObject({ status: 'out-of-budget', usage: { toolCalls: 1, turns: 1 } });
  expect(model.stopped).toBeUndefined();
});
