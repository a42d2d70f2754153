import fs from 'node:fs';
import path from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { z } from 'zod';
import { describeError } from '../../../src/config/errors.ts';
import { carriedOutputs } from '../../../src/pipeline/boundary.ts';
import { diagnose } from '../../../src/pipeline/diagnose.ts';
import { pathPattern } from '../../../src/pipeline/harness/executors/page-activity.ts';
import { summariseEndpoints } from '../../../src/pipeline/harness/monitor.ts';
import { StageLoop } from '../../../src/pipeline/harness/stage-loop.ts';
import { loadStage } from '../../../src/pipeline/harness/stages.ts';
import { initialSummary } from '../../../src/pipeline/project/plan.ts';
import { sealReports } from '../../../src/pipeline/seal.ts';
import { createRedactor, storedValues } from '../../../src/pipeline/secrets.ts';
import { readInput, readSummary } from '../../../src/pipeline/store.ts';
import { repositoryRoot, tempDirectory } from '../../support/project.ts';

const goneSession = {
  handles: {},
  screenshot: () => Promise.reject(new Error('gone')),
  source: () => Promise.reject(new Error('gone')),
  place: () => Promise.reject(new Error('gone')),
};

async function runStages(...specs) {
  const stages = specs.map(
    ({ run = () => {}, checks = {}, timeoutMs = 60_000, resumeBoundary = false, ...contract }, index) => ({
      reference: { name: `s${index}`, stage: `s${index}`, timeoutMs, resumeBoundary },
      definition: { contract: { output: z.any(), ...contract }, run },
      checks: Object.entries(checks).map(([name, check]) => ({ set: 'default', name, check })),
    }),
  );
  const input = {
    version: 1,
    pipeline: 'flow',
    stages: Object.fromEntries(stages.map(({ reference }) => [reference.name, {}])),
  };
  const directory = tempDirectory({ 'input.json': JSON.stringify(input) });
  const pipeline = { id: 'flow', executor: 'appium', stages: stages.map(({ reference }) => reference) };
  const plan = { project: directory, pipeline, config: { name: 'dev' }, parameters: {}, input, secretNames: [] };
  const run = { plan, directory, summary: initialSummary(plan, 'id'), context: {} };
  await new StageLoop(run, goneSession).run(stages).catch(() => {});
  const json = (file) => JSON.parse(fs.readFileSync(path.join(directory, file), 'utf8'));
  return { directory, summary: readSummary(directory), json };
}

const throwing = (message) => () => {
  throw new Error(message);
};

test.each([
  [
    'an output that breaks the contract',
    { output: z.object({ id: z.string() }), run: () => ({ id: 1 }) },
    'contract',
    /id: /,
  ],
  ['a context that lacks a value', { context: z.object({ id: z.string() }) }, 'contract', /run context.*id: /],
  ['an output that JSON would change', { run: () => ({ at: new Date() }) }, 'contract', /"at" is not plain JSON/],
  ['an output that is not an object', { run: () => 'A-1' }, 'contract', /must be an object/],
  ['a stage that never ends', { timeoutMs: 10, run: () => new Promise(() => {}) }, 'timeout', /did not finish/],
  ['an app that is down', { run: throwing('page.goto: net::ERR_CONNECTION_REFUSED') }, 'environment', /REFUSED/],
  ['a slip in the stage', { run: throwing('x is not a function') }, 'stage-code', /not a function/],
])('%s fails its stage, and stops the run', async (_, stage, category, message) => {
  const { summary, json } = await runStages(stage, {});
  expect(summary).toMatchObject({ status: 'failed', stages: [{ status: 'failed' }, { status: 'pending' }] });
  expect(json('stages/01-s0/error.json')).toMatchObject({ category, message: expect.stringMatching(message) });
});

test('every check runs, and the first that fails is the failure of the stage', async () => {
  const { summary, json } = await runStages({ checks: { a: () => false, b: () => true, c: throwing('wrong') } });
  expect(summary.failure).toMatchObject({ category: 'check', check: 'default: a' });
  expect(json('stages/01-s0/checks.json').map(({ status }) => status)).toEqual(['failed', 'passed', 'failed']);
});

test('a check that finds no match or no rows fails, and one that returns nothing passes', async () => {
  const { json } = await runStages({ checks: { a: () => 'new'.match(/paid/), b: () => [].length, c: () => {} } });
  expect(json('stages/01-s0/checks.json').map(({ status }) => status)).toEqual(['failed', 'failed', 'passed']);
});

test.each([
  ['check: { default: {} }', /"check" is not one of/],
  ['checks: () => false', /"checks" must be an object/],
  ['contract: { input: any, output: any, contex: any }', /"contex" is not one of/],
])('a stage with %s is refused, because it would check nothing', async (part, message) => {
  const source = `const any = { '~standard': { validate() {} } };
    export default { executor: 'appium', contract: { input: any, output: any }, run() {}, ${part} };`;
  const file = path.join(tempDirectory({ 'stage.mjs': source }), 'stage.mjs');
  expect(await loadStage('stage', file).catch(describeError)).toMatch(message);
});

test('a credential in an output is not stored, and is marked as lost unless its variable brings it back', () => {
  const env = jest.replaceProperty(process, 'env', { BUYER: 'Quill & Vane' });
  const output = { name: 'for Quill & Vane', url: '/?u=Quill%20%26%20Vane', accessToken: 'k7', token: 'T-1' };
  expect(storedValues(output, createRedactor({ secretNames: ['BUYER'] }))).toEqual({
    name: 'for ${BUYER}',
    url: '/?u=${REDACTED}',
    accessToken: '${REDACTED}',
    token: 'T-1',
  });
  env.restore();
});

test("a trace keeps no credential that is in a request's or a response's body", async () => {
  const body = JSON.stringify({ id: 'quill-7731', access_token: 'issued-just-now', total: 'kept' });
  const from = tempDirectory({ 'trace.zip': zipSync({ 'resources/1.json': strToU8(body) }) });
  const to = tempDirectory();
  const redactor = createRedactor({ secretNames: [] });
  redactor.add('quill-7731', 'BUYER');
  await sealReports(from, to, redactor);
  const sealed = unzipSync(new Uint8Array(fs.readFileSync(path.join(to, 'trace.zip'))))['resources/1.json'];
  expect(JSON.parse(strFromU8(sealed))).toEqual({ id: '${BUYER}', access_token: '${REDACTED}', total: 'kept' });
});

test('a stage changes the context only through its output, and any Standard Schema is a contract', async () => {
  const output = { '~standard': { validate: async (value) => ({ value: { id: value.id * 2 } }) } };
  const { summary, json } = await runStages(
    { output, run: () => ({ id: 2 }) },
    { run: ({ context }) => void (context.id = 0) },
    {},
  );
  expect(summary.status).toBe('passed');
  expect(json('stages/03-s2/context.json')).toEqual({ id: 4 });
});

test('a run resumes at the nearest boundary, or before a secret that was not kept', async () => {
  const carried = async (second) => {
    const boundary = { resumeBoundary: true };
    const failing = { run: throwing('no') };
    return carriedOutputs(
      await runStages({ run: () => ({ id: 1 }) }, { ...boundary, run: () => second }, boundary, failing, boundary),
    );
  };
  expect(await carried({ name: 'x' })).toEqual([{ id: 1 }, { name: 'x' }]);
  expect(await carried({ cookie: 'session=abcdef' })).toEqual([{ id: 1 }]);
  expect(await carried({ textFromThePage: '${PATH}' })).toEqual([{ id: 1 }]);
  expect(carriedOutputs(await runStages({}, { run: throwing('no') }))).toEqual([]);
});

test('P90 and P95 are by method and path, with ids folded together', () => {
  const calls = Array.from({ length: 20 }, (_, index) => ({
    method: 'GET',
    path: pathPattern(`http://app/api/v2/orders/${index}?key=x`),
    status: index === 0 ? 500 : 200,
    durationMs: (20 - index) * 10,
  }));
  expect(summariseEndpoints([...calls, { method: 'POST', path: '/api/v2/orders/:id' }])).toEqual([
    { method: 'GET', path: '/api/v2/orders/:id', calls: 20, failed: 1, p90Ms: 180, p95Ms: 190 },
    { method: 'POST', path: '/api/v2/orders/:id', calls: 1, failed: 0 },
  ]);
});

test('a run that was stored in format 1 opens', () => {
  const run = path.join(repositoryRoot, 'tests/fixtures/formats/pipeline-run-v1');
  const diagnosis = diagnose({ cwd: tempDirectory({ 'pipelines/.keep': '' }), runId: run });
  expect(diagnosis).toMatchObject({ stage: 'orders/approve', category: 'locator', resumeAt: 'orders/review' });
  expect(readInput(run).stages['orders/ship']).toEqual({ carrier: 'Post' });
});
