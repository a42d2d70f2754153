import type { FileChange } from '../text/edits.ts';
import { cached, reachable } from './cache.ts';
import { ImportResolver } from './import-resolver.ts';
import { jsonReadsIn, mayReadJson, type JsonRead } from './json-reads.ts';
import { isScript, parseModule, type SourceModule } from './module.ts';
import { withChanges, type SourceTree } from './tree.ts';
import { Values } from './values.ts';

const IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?['"`]([^'"`\n]+)['"`]/g;
const COMPONENT = /\.(vue|svelte|astro|html?|mdx)$/;

/** A tree's modules and the imports between them. Nothing is parsed until it is asked for, and nothing twice. */
export class SourceProject {
  readonly tree: SourceTree;
  readonly values: Values = new Values(this);
  readonly #base: SourceProject | undefined;
  readonly #parsed = new Map<string, SourceModule | { error: string }>();
  readonly #imports = new Map<string, string[]>();
  readonly #mentions = new Map<string, string[]>();
  readonly #jsonReads = new Map<string, JsonRead[]>();
  #resolver: ImportResolver | undefined;
  #importers: Map<string, string[]> | undefined;

  constructor(tree: SourceTree, base?: SourceProject) {
    this.tree = tree;
    this.#base = base;
  }

  /** The project after edits that leave its files and imports as they are. It shares the work done on the rest. */
  withEdits(changes: FileChange[]): SourceProject {
    return new SourceProject(withChanges(this.tree, changes), this);
  }

  parse(file: string): SourceModule | { error: string } {
    return cached(this.#parsed, file, () => {
      const text = isScript(file) || file.endsWith('.json') ? this.tree.read(file) : undefined;
      if (text === undefined)
        return { error: 'It is not a readable JavaScript, TypeScript or JSON file of up to 5 MB, in UTF-8.' };
      return text === this.#base?.tree.read(file) ? this.#base.parse(file) : parseModule(file, text);
    });
  }

  /** Undefined if the file is missing or does not parse; `parse` says why. */
  module(file: string): SourceModule | undefined {
    const parsed = this.parse(file);
    return 'error' in parsed ? undefined : parsed;
  }

  resolve(specifier: string, from: string): string | undefined {
    if (this.#base) return this.#base.resolve(specifier, from);
    this.#resolver ??= new ImportResolver(this.tree);
    return this.#resolver.resolve(specifier, from);
  }

  /** The repository's files that this one imports directly, or reads as JSON. */
  importsOf(file: string): string[] {
    return cached(this.#imports, file, () => {
      const specifiers = this.module(file)?.imports.map(({ specifier }) => specifier) ?? this.mentionedSpecifiers(file);
      return this.#loadedBy(file, specifiers);
    });
  }

  /** The file, and all that it imports, directly or not. */
  importClosure(file: string): Set<string> {
    return reachable([file], (each) => this.importsOf(each));
  }

  /** What a file seems to import. It is not parsed, so this is quick, and an import in a comment counts too. */
  mentionedSpecifiers(file: string): string[] {
    return cached(this.#mentions, file, () => {
      const text = isScript(file) || COMPONENT.test(file) ? this.tree.read(file) : undefined;
      return Array.from(text?.matchAll(IMPORT) ?? [], (match) => match[1]!.replace(/\?.*/, ''));
    });
  }

  mentionedImports(file: string): string[] {
    return this.#loadedBy(file, this.mentionedSpecifiers(file));
  }

  #loadedBy(file: string, specifiers: string[]): string[] {
    const imported = specifiers.flatMap((specifier) => this.resolve(specifier, file) ?? []);
    return [...imported, ...this.jsonReadsOf(file).map((read) => read.file)];
  }

  /** The repository's JSON files that this one reads from disk and parses. */
  jsonReadsOf(file: string): JsonRead[] {
    return cached(this.#jsonReads, file, () => {
      const module = isScript(file) && mayReadJson(this.tree.read(file) ?? '') ? this.module(file) : undefined;
      return module ? jsonReadsIn(this.tree, module) : [];
    });
  }

  /** The files that seem to import this one directly. */
  importersOf(file: string): string[] {
    if (this.#base) return this.#base.importersOf(file);
    if (!this.#importers) {
      this.#importers = new Map();
      for (const importer of this.tree.list()) {
        for (const target of new Set(this.mentionedImports(importer)))
          cached(this.#importers, target, () => []).push(importer);
      }
    }
    return this.#importers.get(file) ?? [];
  }
}
