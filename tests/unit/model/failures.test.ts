import { expect, test } from '@jest/globals';
import { parseSettings } from '../../../src/config/settings.ts';
import { chooseEndpoint } from '../../../src/model/endpoint.ts';
import { openModel } from '../../../src/model/model.ts';
import { costOf, priceOf } from '../../../src/model/usage.ts';
import { Redactor } from '../../../src/redaction/redact.ts';
import { answer, cutOff, hang, httpError, refusal, text, toolCall } from '../../support/messages-server.ts';
import { serve, world } from './world.ts';

test.each<any>([
  ['429', httpError(429), 3, /rate limiting/],
  ['529', httpError(529), 3, /overloaded/],
  ['an unknown model', httpError(404), 1, /model\.name/],
  ['400', httpError(400, 'Bad\nsk-ant-scripted-server-key'), 1, /400: Bad \$\{ANTHROPIC_API_KEY\}$/],
  ['a new stop reason', { ...answer('x'), stopReason: 'pause_turn' }, 1, /pause_turn/],
  ['a reply from something else', { kind: 'http', status: 200, body: { ok: true } }, 1, /not a Messages API reply/],
])('%s gives one line and stops the spending', async (_, reply, sent, line) => {
  const { run, requests, model, warnings, looked } = await world(() => reply);
  const result = await run();
  expect(result.status).toBe('service-failure');
  expect(result.reason).toMatch(line);
  expect(result.transcript.at(-1)).toEqual({ type: 'note', text: result.reason });
  expect(await run()).toMatchObject({ status: result.status, reason: result.reason, usage: { turns: 0 } });
  expect([model.stopped, warnings, requests.length, looked]).toEqual([result.reason, [result.reason], sent, []]);
});

test.each<any>([
  ['a refusal', refusal(), 1, /refused/],
  ['a cut-off call', cutOff(toolCall('look', { at: 'fo' })), 1, /cut off/],
  ['no tool call', text('I think it is Save.'), 2, /called no tool/],
  ['an empty reply', { ...refusal(), stopReason: 'end_turn' }, 2, /called no tool/],
])('%s ends that job, and the next is asked', async (_, reply, sent, line) => {
  const { run, model, looked } = await world([...Array.from({ length: sent }, () => reply), answer('Save')]);
  const result = await run();
  expect(result).toMatchObject({ status: 'no-answer', reason: expect.stringMatching(line), usage: { turns: sent } });
  expect(await run()).toMatchObject({ status: 'answered', answer: 'Save' });
  expect([model.stopped, looked]).toEqual([undefined, []]);
});

test.each([
  ['claude-sonnet-5-5', 1e6, 2 + 2.5 + 0.2 + 10],
  ['claude-opus-5-5', 1e6, 4 + 5 + 0.2 + 20],
  ['claude-fable-5-1', 1e6, 10 + 12.5 + 0.25 + 50],
  ['claude-haiku-5-5', 1e4, (0.1 + 0.125 + 0.01 + 0.5) / 100],
  ['claude-haiku-5-5', 1e5, (0.5 + 0.625 + 0.05 + 2.5) / 10],
])('%s is priced as published, at %d tokens of each kind', (name, each, dollars) => {
  const tokens = { inputTokens: each, cacheWriteTokens: each, cacheReadTokens: each, outputTokens: each };
  expect(costOf(tokens, priceOf(parseSettings(`model: { name: ${name} }`).model))).toBeCloseTo(dollars, 6);
});

test('a bad key is named, and tried once', async () => {
  const { run, requests } = await world([], {}, { ANTHROPIC_API_KEY: 'wrong-key' });
  expect((await run()).reason).toMatch(/401.*ANTHROPIC_API_KEY/);
  expect(requests).toHaveLength(1);
});

test('a request that timed out is not repeated', async () => {
  const { run, requests } = await world(hang, { timeoutSeconds: 0.1 });
  expect(await run()).toMatchObject({ status: 'service-failure', reason: expect.stringContaining('within 0.1 s') });
  expect(requests.length).toBeLessThanOrEqual(1);
});

test('a service that is down is named', async () => {
  const { run, server } = await world([], { retries: 0 });
  await server.close();
  expect((await run()).reason).toContain(`Cannot reach the model service at ${new URL(server.url).host}`);
});

test('a short outage and one reply in prose are survived', async () => {
  const { run, warnings } = await world([httpError(529), text('Save, I think.'), answer('Save')]);
  expect(await run()).toMatchObject({ status: 'answered' });
  expect(warnings).toEqual([]);
});

test('with no key, a blank key or --no-model there is no model', async () => {
  const { env } = await serve([]);
  const options = { settings: parseSettings(''), redactor: new Redactor() };
  expect(await openModel({ ...options, env: { ...env, ANTHROPIC_API_KEY: undefined } })).toBeUndefined();
  expect(await openModel({ ...options, env: { ...env, ANTHROPIC_API_KEY: ' ' } })).toBeUndefined();
  expect(await openModel({ ...options, env, disabled: true })).toBeUndefined();
});

test('the settings file alone cannot send the key to another machine', () => {
  const gateway = 'https://gateway.example.com/llm';
  expect(chooseEndpoint(undefined, {})).toEqual({ url: 'https://api.anthropic.com' });
  expect(chooseEndpoint(gateway, {})).toEqual({ refusal: expect.stringContaining('RESTITCH_MODEL_HOSTS') });
  expect(chooseEndpoint('https://localhost@127.0.0.1.example.com', {})).toHaveProperty('refusal');
  const listed = { RESTITCH_MODEL_HOSTS: 'a.example.com, Gateway.example.com' };
  expect(chooseEndpoint(gateway, listed)).toEqual({ url: gateway });
  expect(chooseEndpoint('http://gateway.example.com', listed)).toHaveProperty('refusal');
  expect(chooseEndpoint(gateway, { ANTHROPIC_BASE_URL: 'http://proxy:1' })).toEqual({ url: 'http://proxy:1' });
});

test('a loopback baseUrl is used, and an unusable one stops the model without failing the command', async () => {
  const gateway = await serve([answer('Save')]);
  const local = await world([], { baseUrl: gateway.url }, { ANTHROPIC_BASE_URL: '' });
  expect(await local.run()).toMatchObject({ answer: 'Save' });

  const broken = await world([], {}, { ANTHROPIC_BASE_URL: 'gateway' });
  expect(broken.model.stopped).toContain('ANTHROPIC_BASE_URL is not a URL');
  expect(await broken.run()).toMatchObject({ status: 'service-failure', usage: { turns: 0 } });
});

test('empty headings in the settings mean the defaults', () => {
  expect(parseSettings('model:\n  perJob:\n  perRun:\n  prices:\n')).toEqual(parseSettings(''));
});
