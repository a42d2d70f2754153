import { oneLine } from '../../text/markdown.ts';
import type { Plan } from '../plan/plan.ts';
import { asInPlan, GENERATOR, GENERATORS } from '../plan/variables.ts';
import type { BasicCredentials, Precondition } from '../preconditions.ts';
import type { Layout, WalkedScenario } from '../run-record.ts';
import { block, hasVariable, jsonCode, literal, paragraphs, templateCode, textCode } from './code.ts';
import { componentKinds } from './components.ts';
import { helpersFor } from './helpers.ts';
import { describeLeftovers } from './leftovers.ts';
import type { PageObjectDraft } from './page-object.ts';
import { writeSteps } from './statements.ts';

type Write = NonNullable<WalkedScenario['writes']>[number];

export interface SpecInput {
  plan: Plan;
  preconditions: Precondition[];
  walked: WalkedScenario[];
  layout: Layout;
  /** For a config that has none. */
  fallbackBaseUrl?: string;
  httpCredentials?: BasicCredentials;
  /** Texts by which a console error or a failed request is known to be harmless. */
  ignoreErrors?: string[];
}

/** Each log is filled through `note`, which leaves out what does not count. */
const LISTENERS: Record<string, string[]> = {
  consoleErrors: [
    "page.on('pageerror', (error) => note(consoleErrors, `Uncaught ${String(error)}`));",
    ...block(
      "page.on('console', (message) => {",
      ["if (message.type() === 'error') note(consoleErrors, `${message.text()} at ${message.location().url}`);"],
      '});',
    ),
  ],
  failedRequests: [
    ...block(
      "page.on('requestfailed', (request) => {",
      ['note(failedRequests, `${request.method()} ${request.url()}: ${request.failure()?.errorText}`);'],
      '});',
    ),
    ...block(
      "page.on('response', (response) => {",
      [
        'const entry = `${response.request().method()} ${response.url()}: ${response.status()}`;',
        'if (response.status() >= 400) note(failedRequests, entry);',
      ],
      '});',
    ),
  ],
};

const noteFunction = (ignored: string[] = []): string[] =>
  block(
    'function note(log: string[], entry: string): void {',
    [
      `const harmless = [${['/favicon.ico', 'ERR_ABORTED', ...ignored].map(literal).join(', ')}];`,
      'if (!harmless.some((text) => entry.includes(text))) log.push(entry);',
    ],
    '}',
  );

const comment = (text: string): string => `// ${oneLine(text)}`;

/** Whether the code, outside its plain strings, uses a name. */
export function uses(lines: string[], name: string): boolean {
  const code = lines.map((line) => line.replace(/'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|^\s*\/\/.*/g, '')).join('\n');
  return new RegExp(String.raw`(?<![\w./\\*])${name}[.()]`).test(code);
}

/** A title is plain text, so a variable is named without the braces that would make it look like a hole. */
export const stepTitle = (title: string): string => title.replace(/\$\{(\w+)\}/g, '$$$1');

const stepBlock = (title: string, lines: string[]): string[] =>
  block(`await test.step(${literal(stepTitle(title))}, async () => {`, lines, '});');

function tagOption(tags: (string | undefined)[]): string {
  const names = tags.flatMap((tag) => (tag ? `@${tag.replace(/^@/, '').replace(/\s+/g, '-')}` : []));
  return names.length ? `{ tag: [${[...new Set(names)].map(literal).join(', ')}] }, ` : '';
}

function requestBlock({ title, request }: Extract<Precondition, { request: unknown }>): string[] {
  const options = jsonCode({ headers: request.headers, data: request.body });
  const args = [textCode(request.path), ...(options === '{}' ? [] : [options])].join(', ');
  return stepBlock(title.replaceAll('${plan_', '${'), [
    `const response = await page.request.${request.method.toLowerCase()}(${args});`,
    'await expect(response).toBeOK();',
  ]);
}

/** A function, because an unset variable that was read while the file loads would stop the whole suite. */
const credentialsOption = ({ username, password }: BasicCredentials): string[] => [
  'httpCredentials: ({ httpCredentials }, use) =>',
  `  use({ ...httpCredentials, username: ${textCode(username)}, password: ${textCode(password)} }),`,
];

function variableCode(template: string): string {
  if (!template.match(GENERATOR)) return textCode(template);
  const pieces = template.split(GENERATOR).flatMap((piece, index) => {
    if (index % 2) return [GENERATORS[piece]!.code];
    return hasVariable(piece) ? ['', textCode(piece), ''] : [piece];
  });
  return templateCode(pieces);
}

/** How many steps every scenario starts with. They run in `beforeEach`. */
function sharedSteps(walked: WalkedScenario[]): number {
  const [first] = walked;
  const differs = (index: number): boolean =>
    walked.some(({ steps }) => !steps[index]?.isBackground || steps[index].title !== first?.steps[index]?.title);
  let count = 0;
  while (first && !differs(count)) count++;
  return count;
}

/** The spec below its imports. */
export function writeSpecBody(input: SpecInput, draft: PageObjectDraft, fixtures: string[]): string[] {
  const { plan, preconditions, walked, layout } = input;
  const callback = (lines: string[]): string => {
    const wanted = ['page', ...fixtures].filter((name) => uses(lines, name));
    const isAsync = lines.some((line) => line.startsWith('await'));
    return `${isAsync ? 'async ' : ''}(${wanted.length ? `{ ${wanted.join(', ')} }` : ''}) => {`;
  };
  const played = walked.flatMap(({ steps }) => steps.flatMap((step) => step.played));
  const components = componentKinds(played);
  const addresses = played.flatMap(({ operation }) =>
    'do' in operation && operation.do === 'open' ? operation.url : [],
  );
  const isSetUp = ({ method, path, values }: Write): boolean =>
    !values.length &&
    preconditions.some(
      (each) => 'request' in each && each.request.method === method && asInPlan(each.request.path) === path,
    );
  const write = (scenario: WalkedScenario | undefined, ...range: [number, number?]): string[][] =>
    (scenario ? writeSteps(scenario, range, { draft, layout, components, addresses }) : []).map(
      ({ titles: [first = '', ...more], lines }) =>
        stepBlock(first, [...more.map((title) => comment(stepTitle(title))), ...lines]),
    );
  const shared = sharedSteps(walked);
  // The tests come first, since their titles give the best names to the methods that a background uses too.
  const tests = walked.map((scenario) => {
    const lines = paragraphs(...write(scenario, shared));
    const leftovers = describeLeftovers({ writes: scenario.writes?.filter((each) => !isSetUp(each)) });
    const opening = `test(${literal(scenario.title)}, ${tagOption(scenario.tags)}${callback(lines)}`;
    return [...(leftovers ? [comment(leftovers)] : []), ...block(opening, lines, '});')];
  });
  let signIns = 0;
  const setUp = preconditions.flatMap((each) =>
    'request' in each ? [requestBlock(each)] : write(walked[0], signIns, ++signIns),
  );
  const background = write(walked[0], signIns, shared);

  const all = [...setUp, ...background, ...tests].flat();
  const variables = Object.entries(plan.variables).filter(([name]) =>
    all.some((line) => line.includes(`data.${name}`)),
  );
  const logs = Object.keys(LISTENERS).filter((name) => uses(all, name));
  const declarations = [
    ...(variables.length ? [`let data: { ${variables.map(([name]) => `${name}: string`).join('; ')} };`] : []),
    ...logs.map((name) => `let ${name}: string[];`),
  ];
  const values = variables.map(([name, template]) => `${name}: ${variableCode(template)}`);
  const leftBySetUp = describeLeftovers({ writes: walked[0]?.writes?.filter(isSetUp) });
  const before = paragraphs(
    values.length ? [`data = { ${values.join(', ')} };`] : [],
    ...logs.map((name) => [`${name} = [];`, ...LISTENERS[name]!]),
    ...setUp,
    ...background,
  );
  const { fallbackBaseUrl, httpCredentials } = input;
  const options = [
    ...(fallbackBaseUrl ? [`baseURL: ({ baseURL }, use) => use(baseURL ?? ${textCode(fallbackBaseUrl)}),`] : []),
    ...(httpCredentials ? credentialsOption(httpCredentials) : []),
  ];
  const title = plan.suite === plan.feature ? plan.suite : `${plan.suite}: ${plan.feature}`;
  const suite = paragraphs(
    options.length ? block('test.use({', options, '});') : [],
    declarations,
    before.length
      ? [...(leftBySetUp ? [comment(leftBySetUp)] : []), ...block(`test.beforeEach(${callback(before)}`, before, '});')]
      : [],
    ...tests,
  );
  const helpers = [...(logs.length ? [noteFunction(input.ignoreErrors)] : []), ...helpersFor(suite)];
  const tags = tagOption([plan.id, plan.priority, ...plan.tags]);
  return paragraphs(block(`test.describe(${literal(title)}, ${tags}() => {`, suite, '});'), ...helpers);
}
