// Just enough of GitHub for run n to have a report and an open pull request n. `/comments` counts what was posted.
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { strToU8, zipSync } from 'fflate';

const repository = {
  id: 1,
  full_name: 'acme/shop',
  html_url: 'https://github.localhost/acme/shop',
  default_branch: 'main',
};
const sha = 'a'.repeat(40);
const test = {
  id: 't',
  file: 'a.spec.ts',
  line: 3,
  titlePath: ['shows the total'],
  project: '',
  durationMs: 900,
  causeIds: [],
};
const report = {
  format: 'restitch-report',
  version: 1,
  id: 'bench',
  createdAt: new Date().toISOString(),
  durationMs: 1000,
  restitchVersion: '0',
  directory: '.',
  recall: { source: 'none', detail: '' },
  runError: null,
  notes: [],
  tests: [
    { ...test, category: 'assertion-mismatch', outcome: 'app-bug', evidence: 'Expected 40, got 0.', nextStep: '' },
  ],
  causes: [],
  runs: [],
};
const zip = zipSync({ 'report.json': strToU8(JSON.stringify(report)) });
const comments = new Map();

function pullsFrom(branch) {
  const number = Number(/^acme:branch-(\d+)$/.exec(branch)?.[1]);
  const end = (ref) => ({ ref, sha, repo: repository });
  const pull = {
    number,
    state: 'open',
    title: '',
    html_url: '',
    user: null,
    head: end(`branch-${number}`),
    base: end('main'),
  };
  return number ? [pull] : [];
}

async function post(number, request) {
  const comment = { id: Number(number), html_url: '', user: { login: 'restitch[bot]' }, ...(await json(request)) };
  comments.set(number, [...(comments.get(number) ?? []), comment]);
  return comment;
}

const ROUTES = [
  [/^GET \/comments$/, () => ({ pulls: comments.size, comments: [...comments.values()].flat().length })],
  [/^GET \/app$/, () => ({ slug: 'restitch' })],
  [/^GET \/app\/hook\/deliveries$/, () => []],
  [/access_tokens$/, () => ({ token: 'token', expires_at: new Date(Date.now() + 3_600_000).toISOString() })],
  [/\/acme\/shop$/, () => repository],
  [
    /\/artifacts$/,
    () => ({ artifacts: [{ id: 1, name: 'restitch-report', size_in_bytes: zip.length, expired: false }] }),
  ],
  [/\/zip$/, () => zip],
  [/\/actions\/runs$/, () => ({ workflow_runs: [] })],
  [/\/git\/ref\//, () => ({ object: { sha } })],
  [/\/pulls$/, (_, __, query) => pullsFrom(query.get('head'))],
  [/^GET .*\/issues\/(\d+)\/comments$/, (number) => comments.get(number) ?? []],
  [/^POST .*\/issues\/(\d+)\/comments$/, post],
];

async function answer(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
  const line = `${request.method} ${pathname}`;
  const [pattern, handler] = ROUTES.find(([candidate]) => candidate.test(line)) ?? [];
  const body = await handler?.(pattern.exec(line)[1], request, searchParams);
  response.writeHead(body ? 200 : 404, { 'content-type': body === zip ? 'application/zip' : 'application/json' });
  response.end(body === zip ? zip : JSON.stringify(body ?? { message: 'Not Found' }));
}

const server = http.createServer((request, response) => void answer(request, response));
server.listen(0, '127.0.0.1', () => console.log(`Listening on port ${server.address().port}.`));
