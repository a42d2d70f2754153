// Which tests there are, and where each is written.
import path from 'node:path';
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import type { ListedTest, Listing } from '../hook/protocol.ts';
import { rootOf } from '../source/call-kinds.ts';
import { moduleOf } from '../source/module.ts';
import type { SourceProject } from '../source/project.ts';
import { plainString } from '../source/syntax.ts';
import type { DeclaredTest } from '../source/test-declarations.ts';
import { changesOf, type TextEdit } from '../text/edits.ts';
import { relativeTo } from '../workspace/git.ts';
import { placeOf } from './places.ts';
import type { SuiteReader, TestReading } from './reader.ts';
import type { Place } from './report.ts';

export interface SuiteTest {
  /** From the config's test folder. */
  file: string;
  /** From the repository's root. */
  spec: string;
  titlePath: string[];
  place: Place;
  /** It prepares or clears up for other tests, and need check nothing itself. */
  isSetup: boolean;
  listed?: ListedTest;
  /** Absent when its declaration cannot be found. */
  reading?: TestReading;
}

export type RunnableTest = SuiteTest & { listed: ListedTest };

export interface Guess {
  /** Those that were read. */
  specs: string[];
  allSpecs: string[];
  tests: SuiteTest[];
  /** Playwright would list the same tests. */
  isExact: boolean;
}

/** Picks the specs to read from all that there are. */
export type Narrow = (specs: string[]) => string[];

const SPEC_NAME = /\.(spec|test)\.[cm]?[jt]sx?$/;
const OTHER_RUNNER = /^(vitest|@jest\/globals|(node|bun):test|mocha|ava)$/;
const CHOOSES_FILES = /\b(testMatch|testIgnore|grep|grepInvert|dependencies|teardown)\b|\.\.\.(?!devices\b)/;

// Unit tests are named like specs. They import another runner, or use its globals, of which Playwright has none.
const importsAnotherRunner = (project: SourceProject, file: string): boolean =>
  project.mentionedSpecifiers(file).some((specifier) => OTHER_RUNNER.test(specifier));

function usesGlobals(reader: SuiteReader, file: string): boolean {
  return reader.declarationsOf(file).tests.some(({ call }) => {
    const root = rootOf(call);
    return root.isIdentifier() && !root.scope.getBinding(root.node.name);
  });
}

/** The config's test folder, if it says so plainly and chooses files in no other way. */
function testFolderOf(project: SourceProject, config: string): { folder: string; isExact: boolean } {
  const module = project.module(config);
  const written: (string | undefined)[] = [];
  if (module) {
    t.traverseFast(module.program.node, (node) => {
      if (t.isObjectProperty(node) && t.isIdentifier(node.key, { name: 'testDir' }))
        written.push(plainString(node.value));
    });
  }
  const isPlain = module && !CHOOSES_FILES.test(module.text) && !project.importsOf(config).length;
  return {
    folder: path.posix.join(path.posix.dirname(config), (written.length === 1 && written[0]) || '.'),
    isExact: Boolean(isPlain) && written.length < 2 && !written.includes(undefined),
  };
}

/** The suite as the source alone shows it. `directory` and `config` start at the repository's root. */
export async function guessSuite(
  reader: SuiteReader,
  directory: string,
  config: string | undefined,
  narrow: Narrow,
): Promise<Guess> {
  const { project } = reader;
  const { folder, isExact } = config ? testFolderOf(project, config) : { folder: directory || '.', isExact: true };
  const inFolder = (spec: string): string => path.posix.relative(folder, spec);
  const all = project.tree
    .list()
    .filter(
      (file) => SPEC_NAME.test(file) && !inFolder(file).startsWith('../') && !importsAnotherRunner(project, file),
    );
  const candidates = narrow(all);
  await reader.prepare(candidates);
  const specs = candidates.filter((spec) => !usesGlobals(reader, spec));
  const tests = specs.flatMap((spec) =>
    reader.declarationsOf(spec).tests.map((declared) => ({
      file: inFolder(spec),
      spec,
      titlePath: declared.titlePath,
      place: placeOf(declared.call),
      isSetup: false,
      reading: reader.readTest(declared),
    })),
  );
  const imported = new Set(specs.flatMap((spec) => project.importsOf(spec)));
  const declaredElsewhere = [...imported].some((file) => reader.declarationsOf(file).tests.length > 0);
  const areTitlesExact = tests.every(({ reading }) => reading.declared.isExact);
  return { specs, allSpecs: all, tests, isExact: isExact && areTitlesExact && !declaredElsewhere && tests.length > 0 };
}

function findDeclaration(reader: SuiteReader, spec: string, { line, titlePath }: ListedTest): DeclaredTest | undefined {
  const fitsTitle = (declared: DeclaredTest): boolean => {
    const [written = '', title = ''] = [declared.titlePath.at(-1), titlePath.at(-1)];
    return written.includes('${') ? title.startsWith(written.split('${')[0]!) : written === title;
  };
  const candidatesIn = (file: string): DeclaredTest[] =>
    reader.declarationsOf(file).tests.filter((each) => placeOf(each.call).line === line && fitsTitle(each));
  return candidatesIn(spec)[0] ?? [...reader.project.importClosure(spec)].flatMap(candidatesIn)[0];
}

/** The suite as Playwright lists it. */
export async function listedSuite(
  reader: SuiteReader,
  root: string,
  listing: Listing,
  narrow: Narrow,
): Promise<RunnableTest[]> {
  const specs = new Set(narrow([...new Set(listing.tests.map(({ file }) => relativeTo(root, file)))]));
  await reader.prepare([...specs]);
  const setupProjects = new Set(listing.projects.flatMap(({ dependencies, teardown }) => [...dependencies, teardown]));
  const wanted = listing.tests.filter(({ file }) => specs.has(relativeTo(root, file)));
  return wanted.map((listed) => {
    const spec = relativeTo(root, listed.file);
    const declared = findDeclaration(reader, spec, listed);
    return {
      file: relativeTo(listing.rootDir, listed.file),
      spec,
      titlePath: listed.titlePath,
      place: declared ? placeOf(declared.call) : { file: spec, line: listed.line, column: 1 },
      isSetup: setupProjects.has(listed.project),
      listed,
      reading: declared && reader.readTest(declared),
    };
  });
}

/** Edits that take out each `.only`, which would keep every other test from running. No position moves. */
export function focusRemovals(reader: SuiteReader, specs: string[]): TextEdit[] {
  return specs.flatMap((file) =>
    reader.declarationsOf(file).focuses.map((only) => {
      const { text } = moduleOf(only);
      const [start, end] = [only.parentPath!.get('object') as NodePath, only.parentPath!].map(({ node }) => node.end!);
      return { file, start: start!, end: end!, text: text.slice(start, end).replace(/\S/g, ' ') };
    }),
  );
}

export function overlayOf(root: string, { tree }: SourceProject, edits: TextEdit[]): Record<string, string> {
  const changes = changesOf(edits, (file) => tree.read(file) ?? '');
  return Object.fromEntries(changes.map(({ file, after }) => [path.join(root, file), after]));
}
