// A plan: YAML front matter, then Gherkin.
import { compile } from '@cucumber/gherkin';
import { IdGenerator, PickleStepType, type Feature, type Pickle, type PickleStep } from '@cucumber/messages';
import { distance } from 'fastest-levenshtein';
import { MEGABYTE, readTextFile } from '../../config/text-file.ts';
import { parseYaml } from '../../config/yaml.ts';
import type { StepRole } from '../../steps/grammar/read.ts';
import { straightenQuotes } from '../../steps/grammar/sentences.ts';
import { frontMatterSchema, type FrontMatter } from './front-matter.ts';
import { mistake, parseGherkin } from './gherkin.ts';
import { sentencesFor } from './tables.ts';
import { straightenYaml, toLines } from './typed-yaml.ts';
import { variableReference } from './variables.ts';

const MAX_SCENARIOS = 200;
const MAX_STEPS = 20_000;

export interface PlanStep {
  line: number;
  /** As written, with its keyword. */
  title: string;
  /** What is walked: one sentence a line, with variables as `${…}`. */
  text: string;
  role: StepRole;
  /** It is a `When`, or an `And` after one: the behaviour under test. */
  isEvent: boolean;
  isBackground: boolean;
}

export interface Scenario {
  title: string;
  line: number;
  tags: string[];
  steps: PlanStep[];
}

export interface Plan extends FrontMatter {
  suite: string;
  feature: string;
  component: string;
  /** The line of `setup:`. */
  setupLine: number;
  scenarios: Scenario[];
}

type Node = { line: number; keyword: string; isBackground?: boolean; cells?: string[] };

function nodesOf(feature: Feature, file: string): Map<string, Node> {
  const nodes = new Map<string, Node>();
  for (const { background, scenario } of feature.children.flatMap((child) => child.rule?.children ?? [child])) {
    for (const { id, location, keyword } of (background ?? scenario)?.steps ?? []) {
      nodes.set(id, { line: location.line, keyword, isBackground: !!background });
    }
    if (!scenario) continue;
    const { id, location, keyword, steps, examples } = scenario;
    const rows = examples.flatMap(({ tableBody }) => tableBody);
    if (!steps.length) throw mistake(file, location.line, `${keyword}: it has no steps.`);
    if (!rows.length && (examples.length || /outline/i.test(keyword))) {
      throw mistake(file, location.line, 'Examples: an outline needs a table with a header and at least one row.');
    }
    nodes.set(id, { line: location.line, keyword });
    for (const row of rows) {
      nodes.set(row.id, { line: row.location.line, keyword: '', cells: row.cells.map(({ value }) => value) });
    }
  }
  return nodes;
}

/** Counted before the outlines are written out, which multiplies their steps by their rows. */
function assertWithinLimits(feature: Feature, file: string, line: number): void {
  const children = feature.children.flatMap((child) => child.rule?.children ?? [child]);
  const shared = children.reduce((sum, { background }) => sum + (background?.steps.length ?? 0), 0);
  let [scenarios, steps] = [0, 0];
  for (const scenario of children.flatMap((child) => child.scenario ?? [])) {
    const rows = scenario.examples.reduce((sum, { tableBody }) => sum + tableBody.length, 0) || 1;
    scenarios += rows;
    steps += rows * (shared + scenario.steps.length);
  }
  if (scenarios > MAX_SCENARIOS)
    throw mistake(file, line, `Scenario: there are more than ${MAX_SCENARIOS}. Split the plan.`);
  if (steps > MAX_STEPS)
    throw mistake(file, line, `Scenario: they have more than ${MAX_STEPS} steps in all. Split the plan.`);
}

class ScenarioReader {
  readonly #file: string;
  readonly #nodes: Map<string, Node>;
  readonly #variables: Record<string, string>;
  readonly #titles = new Set<string>();

  constructor(file: string, feature: Feature, variables: Record<string, string>) {
    this.#file = file;
    this.#nodes = nodesOf(feature, file);
    this.#variables = variables;
  }

  read(pickle: Pickle): Scenario {
    const [node, row] = pickle.astNodeIds.map((id) => this.#nodes.get(id));
    const line = (row ?? node)?.line ?? 1;
    const name = straightenQuotes(pickle.name).trim();
    if (!name) throw mistake(this.#file, line, 'Scenario: give it a name.');
    const isNamedByRow = !row?.cells || row.cells.some((cell) => cell && name.includes(cell));
    const cells = straightenQuotes(row?.cells?.join(', ') ?? '');
    const title = row && (!isNamedByRow || this.#titles.has(name)) ? `${name} (${cells})` : name;
    if (this.#titles.has(title)) throw mistake(this.#file, line, `Scenario: "${title}" is there twice.`);
    this.#titles.add(title);
    const steps = pickle.steps.map((step) => this.#readStep(step));
    return { title, line, tags: pickle.tags.map((tag) => tag.name), steps };
  }

  #readStep(step: PickleStep): PlanStep {
    const { line, keyword, isBackground = false } = this.#nodes.get(step.astNodeIds[0] ?? '')!;
    const written = straightenQuotes(step.text);
    const role = step.type === PickleStepType.OUTCOME ? 'expectation' : 'action';
    const text = this.#withArgument(written, step, role, line).replace(/<(\w+)>/g, (slot, name: string) => {
      if (Object.hasOwn(this.#variables, name)) return variableReference(name);
      const meant = Object.keys(this.#variables).find((known) => name.length > 2 && distance(known, name) <= 2);
      if (meant) throw mistake(this.#file, line, `variables: there is no ${slot}. Is it <${meant}>?`);
      return slot;
    });
    const isEvent = step.type === PickleStepType.ACTION;
    return { line, title: `${keyword}${written}`, text, role, isEvent, isBackground };
  }

  #withArgument(text: string, { argument }: PickleStep, role: StepRole, line: number): string {
    if (argument?.docString) {
      const name = `text${Object.keys(this.#variables).length + 1}Line${line}`;
      this.#variables[name] = argument.docString.content;
      return `${text.replace(/\s*:$/, '')} "<${name}>"`;
    }
    const rows = argument?.dataTable?.rows.map(({ cells }) => cells.map(({ value }) => straightenQuotes(value)));
    if (!rows) return text;
    const sentences = sentencesFor(text, rows, role);
    if (sentences?.length) return sentences.join('\n');
    throw mistake(this.#file, line, 'table: the step does not say how to use it. Write its columns as <column>.');
  }
}

export function parsePlan(text: string, file: string): Plan {
  const lines = toLines(text);
  const isFence = (line: string): boolean => /^(-{3,}|—-?)\s*$/.test(line);
  const opensFields = (next: string[]): boolean =>
    /^\s*\w+ ?:/.test(next.find((line) => /^\s*[^\s#]/.test(line)) ?? '');
  const start = lines.findIndex((line, at) => isFence(line) && opensFields(lines.slice(at + 1, at + 20)));
  const end = lines.findIndex((line, at) => at > start && isFence(line));
  if (start < 0 || end < 0) {
    throw mistake(file, Math.max(1, start + 1), 'front matter: put it between two `---` lines, with at least an `id`.');
  }
  const front = parseYaml(straightenYaml(lines.slice(start + 1, end).join('\n')), frontMatterSchema, {
    file,
    firstLine: start + 2,
    remedy: 'docs/guides/generate.md in Restitch describes plans.',
  });
  const body = lines.map((line, at) => (at > end && !isFence(line) ? line : ''));
  const document = parseGherkin(body, end + 1, file);
  if (document.feature) assertWithinLimits(document.feature, file, end + 1);
  const pickles = compile(document, file, IdGenerator.incrementing());
  const reader = document.feature && new ScenarioReader(file, document.feature, front.variables);
  if (!reader || !pickles.length) throw mistake(file, end + 1, 'Scenario: the plan has none.');
  const scenarios = pickles.map((pickle) => reader.read(pickle));
  const unchecked = scenarios.find(({ steps }) => !steps.some(({ role }) => role === 'expectation'));
  if (unchecked) throw mistake(file, unchecked.line, 'Scenario: it has no `Then` step, so it would check nothing.');
  const feature = front.feature ?? (document.feature?.name || front.suite) ?? front.id;
  return {
    ...front,
    feature,
    suite: front.suite ?? feature,
    component: front.component ?? (feature.toLowerCase().match(/[\p{L}\d]+/gu) ?? ['app']).join('-'),
    setupLine: lines.findIndex((line, at) => at > start && line.startsWith('setup')) + 1,
    scenarios,
  };
}

export const readPlan = (file: string): Plan =>
  parsePlan(readTextFile(file, { what: 'the plan', maxBytes: MEGABYTE }), file);
