// What an agent can do: read and search the repository, write test code, and run the gates. There is no shell.
import path from 'node:path';
import { z } from 'zod';
import { toLf } from '../../config/text-file.ts';
import { defineTool, fenceUntrusted, type Tool } from '../../model/model.ts';
import { diskTree, type SourceTree } from '../../source/tree.ts';
import { truncate } from '../../text/markdown.ts';
import { relativeTo } from '../../workspace/git.ts';
import { layoutOf, type Context } from '../context.ts';
import { codeGates } from '../gates/code.ts';
import { runGate } from '../gates/run.ts';
import { isWritable } from '../layout.ts';
import { lostCode } from '../ownership.ts';

const MAX_LINES = 400;
const MAX_RESULTS = 100;
const MAX_FILE_LENGTH = 200_000;
/** Hidden files and folders (.env, .auth, .npmrc), keys and saved logins. */
const PRIVATE = /(^|\/)\.|\.(env|pem|key|p12|pfx)$|(credentials?|secrets?|storage-?state|auth)\.(json|ya?ml|txt)$/i;
/** How the redactor marks what it took out. */
const PLACEHOLDER = /\$\{([A-Z][A-Z\d]*(?:_[A-Za-z\d]+)*)\}/g;

const filePath = z.string().min(1).describe("From the project's folder, with forward slashes.");

function readingTools({ sandbox, redactor }: Context): Tool[] {
  const fromRoot = (file: string): string => relativeTo(sandbox.root, path.resolve(sandbox.directory, file));
  const fromProject = (file: string): string => relativeTo(sandbox.directory, path.join(sandbox.root, file));
  const filesIn = (tree: SourceTree, folder: string): string[] => {
    const prefix = fromRoot(folder);
    return tree.list().filter((file) => !PRIVATE.test(file) && (!prefix || `${file}/`.startsWith(`${prefix}/`)));
  };
  const listed = (lines: string[], source: string): string => {
    const more = lines.length > MAX_RESULTS ? `\n… and ${lines.length - MAX_RESULTS} more` : '';
    return lines.length ? fenceUntrusted(lines.slice(0, MAX_RESULTS).join('\n') + more, source) : 'Nothing was found.';
  };
  const folder = filePath.default('.');
  return [
    defineTool({
      name: 'read_file',
      description: `Reads up to ${MAX_LINES} lines of a file of the tests or of the app's source.`,
      input: z.object({ path: filePath, fromLine: z.int().min(1).default(1) }),
      run({ path: file, fromLine }) {
        const text = PRIVATE.test(fromRoot(file)) ? undefined : diskTree(sandbox.root).read(fromRoot(file));
        if (text === undefined) throw new Error(`${file} is not a source file of this repository.`);
        const lines = redactor.text(text).split('\n');
        const part = truncate(lines.slice(fromLine - 1, fromLine - 1 + MAX_LINES).join('\n'), MAX_FILE_LENGTH / 4);
        return `${fenceUntrusted(part, file)}\nThe file has ${lines.length} lines.`;
      },
    }),
    defineTool({
      name: 'list_files',
      description: 'Lists the files under a folder.',
      input: z.object({ folder }),
      run: (input) => listed(filesIn(diskTree(sandbox.root), input.folder).map(fromProject), 'files'),
    }),
    defineTool({
      name: 'search',
      description: 'Finds the lines that hold a text, in any letter case, in the files under a folder.',
      input: z.object({ text: z.string().min(2), folder }),
      run(input) {
        const tree = diskTree(sandbox.root);
        const holds = (text: string): boolean => text.toLowerCase().includes(input.text.toLowerCase());
        const hits = filesIn(tree, input.folder)
          .filter((file) => holds(tree.read(file) ?? ''))
          .flatMap((file) =>
            redactor
              .text(tree.read(file) ?? '')
              .split('\n')
              .flatMap((line, index) =>
                holds(line) ? `${fromProject(file)}:${index + 1}: ${truncate(line.trim(), 200)}` : [],
              ),
          );
        return listed(hits, 'search');
      },
    }),
  ];
}

function assertNoPlaceholders(text: string, current: string): void {
  const known = new Set(current.split(/\r?\n/));
  for (const line of text.split(/\r?\n/).filter((each) => !known.has(each))) {
    for (const [placeholder, name] of line.matchAll(PLACEHOLDER)) {
      if (new RegExp(String.raw`\b(const|let|import)\b[^=;]*\b${name}\b`).test(text)) continue;
      throw new Error(`Refused: ${placeholder} stands for a hidden secret. Leave that line as it is, with edit_file.`);
    }
  }
}

function writingTools(context: Context): Tool[] {
  const { sandbox, state } = context;
  const layout = layoutOf(context);
  const checked = (given: string): string => {
    const file = relativeTo(sandbox.directory, path.resolve(sandbox.directory, given));
    if (!isWritable(layout, file) || !sandbox.holds(file)) {
      throw new Error(`Refused: ${given} is not test code in ${layout.testDir} or ${layout.pageObjectDir}.`);
    }
    if (file === layout.spec ? state.draftSpec === undefined : state.command === 'write-test') {
      throw new Error(`Refused: ${given} is not part of this job.`);
    }
    if (file !== layout.spec && /\.(spec|test|setup|teardown)\.\w+$/.test(file)) {
      throw new Error(`Refused: the only test file of this plan is ${layout.spec}.`);
    }
    return file;
  };
  const write = (file: string, typed: string): string => {
    const current = sandbox.read(file) ?? '';
    const text = current.includes('\r\n') ? typed.replace(/\r?\n/g, '\r\n') : typed;
    assertNoPlaceholders(text, current);
    const lost = file === layout.spec ? undefined : lostCode(file, sandbox.original(file) ?? '', text);
    if (lost) throw new Error(`Refused: that changes ${lost} of ${file}, which a person wrote. Only add lines.`);
    sandbox.write(file, text);
    return `Wrote ${file}.`;
  };
  const code = z.string().max(MAX_FILE_LENGTH);
  return [
    defineTool({
      name: 'write_file',
      description: 'Creates a file of test code, or replaces one that this run created.',
      input: z.object({ path: filePath, text: code }),
      run: (input) => write(checked(input.path), input.text),
    }),
    defineTool({
      name: 'edit_file',
      description: 'Replaces a text that occurs exactly once in a file.',
      input: z.object({ path: filePath, old: code.min(1), new: code }),
      run(input) {
        const file = checked(input.path);
        const parts = toLf(sandbox.read(file) ?? '').split(input.old);
        if (parts.length !== 2) throw new Error(`The text occurs ${parts.length - 1} times in ${file}.`);
        return write(file, parts.join(input.new));
      },
    }),
  ];
}

function gateTool(context: Context): Tool {
  return defineTool({
    name: 'run_gates',
    description: 'Runs lint, the type check and the structural checks on the files of this run, and the spec if asked.',
    input: z.object({ runSpec: z.boolean().default(false) }),
    async run({ runSpec }) {
      const gates = await codeGates(context);
      const canRun = context.state.draftSpec !== undefined && gates.every(({ status }) => status !== 'failed');
      if (runSpec && canRun) gates.push((await runGate(context)).gate);
      const lines = gates.map(({ name, status, detail }) => `${name}: ${status}\n${detail}`);
      return fenceUntrusted(lines.join('\n\n') || 'No file has changed.', 'gates');
    },
  });
}

export const agentTools = (context: Context): Tool[] => [
  ...readingTools(context),
  ...writingTools(context),
  gateTool(context),
];
