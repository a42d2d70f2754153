// Finds the file behind an import as Playwright's loader does, from the tree alone: there may be no node_modules.
import { posix } from 'node:path';
import JSON5 from 'json5';
import { resolveExports, resolveImports, type PathConditions, type PathConditionsMap } from 'resolve-pkg-maps';
import { z } from 'zod';
import { cached } from './cache.ts';
import type { SourceTree } from './tree.ts';

const EXTENSIONS = ['.js', '.ts', '.jsx', '.tsx', '.mjs', '.mts', '.cjs', '.cts', '.json'];
const CONDITIONS = [['import', 'node'], ['require', 'node'], ['source'], ['types']];

const lenient = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined);

const manifestSchema = z.object({
  name: lenient(z.string()),
  main: lenient(z.string()),
  exports: z.custom<PathConditions>().optional(),
  imports: z.custom<PathConditionsMap>().optional(),
});

const tsconfigSchema = z.object({
  extends: lenient(z.union([z.string(), z.array(z.string())])),
  references: lenient(z.array(z.object({ path: z.string() }))),
  compilerOptions: lenient(
    z.object({ baseUrl: lenient(z.string()), paths: lenient(z.record(z.string(), z.array(z.string()))) }),
  ),
});

interface Aliases {
  baseUrl?: string;
  paths?: { folder: string; patterns: Record<string, string[]> };
}

export function foldersAbove(file: string): string[] {
  const folder = posix.dirname(file);
  return folder === file ? [] : [folder, ...foldersAbove(folder)];
}

/** The targets of the `paths` patterns that fit, longest prefix first. */
function aliasTargets(specifier: string, { baseUrl, paths }: Aliases): string[] {
  const fitting = Object.entries(paths?.patterns ?? {}).flatMap(([pattern, targets]) => {
    const [prefix = '', suffix] = pattern.split('*');
    const fits =
      suffix === undefined ? specifier === prefix : specifier.startsWith(prefix) && specifier.endsWith(suffix);
    const star = specifier.slice(prefix.length, specifier.length - (suffix?.length ?? 0));
    return fits ? [{ rank: prefix.length, targets: targets.map((target) => target.split('*').join(star)) }] : [];
  });
  const targets = fitting.sort((a, b) => b.rank - a.rank).flatMap((match) => match.targets);
  const mapped = targets.map((target) => posix.join(baseUrl ?? paths?.folder ?? '.', target));
  return baseUrl === undefined ? mapped : [...mapped, posix.join(baseUrl, specifier)];
}

function mapTargets(resolve: (conditions: string[]) => string[]): string[] {
  return CONDITIONS.flatMap((conditions) => {
    try {
      return resolve(conditions);
    } catch {
      return []; // The map has no entry under these conditions.
    }
  });
}

export class ImportResolver {
  readonly #tree: SourceTree;
  readonly #files: Set<string>;
  readonly #documents = new Map<string, unknown>();
  readonly #aliases = new Map<string, Aliases>();
  readonly #resolved = new Map<string, string | undefined>();
  #packages: Map<string | undefined, string[]> | undefined;

  constructor(tree: SourceTree) {
    this.#tree = tree;
    this.#files = new Set(tree.list());
  }

  /** Undefined for a package that is not in the repository. */
  resolve(specifier: string, from: string): string | undefined {
    return cached(this.#resolved, `${posix.dirname(from)}\0${specifier}`, () => {
      if (/^\.\.?(\/|$)/.test(specifier)) return this.#firstFile([posix.join(posix.dirname(from), specifier)]);
      return (
        this.#viaAliases(specifier, from) ?? this.#viaImportsMap(specifier, from) ?? this.#viaPackage(specifier, from)
      );
    });
  }

  #firstFile(candidates: string[]): string | undefined {
    return candidates
      .flatMap((candidate) => {
        const main = this.#manifest(candidate)?.main;
        return main ? [candidate, posix.join(candidate, main)] : [candidate];
      })
      .flatMap((base) => [
        base,
        base.replace(/\.([cm]?)js(x?)$/, '.$1ts$2'),
        base.replace(/\.js$/, '.tsx'),
        ...EXTENSIONS.map((extension) => base + extension),
        ...EXTENSIONS.map((extension) => posix.join(base, `index${extension}`)),
      ])
      .find((file) => this.#files.has(file));
  }

  #document(file: string): unknown {
    if (!this.#files.has(file)) return undefined;
    return cached(this.#documents, file, () => {
      try {
        return JSON5.parse<unknown>(this.#tree.read(file) ?? '');
      } catch {
        return undefined;
      }
    });
  }

  #manifest(folder: string): z.infer<typeof manifestSchema> | undefined {
    const document = this.#document(posix.join(folder, 'package.json'));
    return document ? manifestSchema.safeParse(document).data : undefined;
  }

  #viaAliases(specifier: string, from: string): string | undefined {
    const configs = foldersAbove(from)
      .flatMap((folder) => [posix.join(folder, 'tsconfig.json'), posix.join(folder, 'jsconfig.json')])
      .filter((file) => this.#files.has(file));
    return this.#firstFile(configs.flatMap((config) => aliasTargets(specifier, this.#aliasesOf(config))));
  }

  #aliasesOf(config: string): Aliases {
    return cached(this.#aliases, config, () => {
      this.#aliases.set(config, {}); // Ends a cycle of `extends`.
      const folder = posix.dirname(config);
      const {
        extends: bases = [],
        references = [],
        compilerOptions = {},
      } = tsconfigSchema.safeParse(this.#document(config)).data ?? {};
      const aliases: Aliases = {};
      for (const name of [...references.map(({ path }) => `./${path}`), ...[bases].flat()]) {
        const base = name.startsWith('.')
          ? this.#firstFile([posix.join(folder, name, 'tsconfig.json'), posix.join(folder, name)])
          : (this.#viaPackage(`${name}/tsconfig.json`, config) ?? this.#viaPackage(name, config));
        if (base) Object.assign(aliases, this.#aliasesOf(base));
      }
      if (compilerOptions.baseUrl !== undefined) aliases.baseUrl = posix.join(folder, compilerOptions.baseUrl);
      if (compilerOptions.paths) aliases.paths = { folder, patterns: compilerOptions.paths };
      return aliases;
    });
  }

  #viaImportsMap(specifier: string, from: string): string | undefined {
    if (!specifier.startsWith('#')) return undefined;
    const folder = foldersAbove(from).find((candidate) => this.#manifest(candidate)) ?? '.';
    const imports = this.#manifest(folder)?.imports ?? {};
    const targets = mapTargets((conditions) => resolveImports(imports, specifier, conditions));
    return this.#firstFile(targets.map((target) => posix.join(folder, target)));
  }

  #viaPackage(specifier: string, from: string): string | undefined {
    const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)$/.exec(specifier) ?? [];
    const folders = this.#packageFolders().get(name) ?? [];
    // Of two packages with one name, the nearer is the one in this workspace.
    const distance = (folder: string): number => posix.relative(`/${from}`, `/${folder}`).split('/').length;
    const folder = folders.toSorted((a, b) => distance(a) - distance(b))[0];
    if (folder === undefined) return undefined;
    const { exports, main = '.' } = this.#manifest(folder) ?? {};
    const targets = exports
      ? mapTargets((conditions) => resolveExports(exports, subpath, conditions))
      : [subpath || main];
    // Build output is rarely committed, so its source stands in.
    const sources = targets.map((target) => target.replace(/^(\.\/)?(dist|build|lib|out)\//, 'src/'));
    return this.#firstFile([...targets, ...sources].map((target) => posix.join(folder, target)));
  }

  #packageFolders(): Map<string | undefined, string[]> {
    if (this.#packages) return this.#packages;
    this.#packages = new Map();
    for (const file of this.#files) {
      if (posix.basename(file) !== 'package.json') continue;
      const folder = posix.dirname(file);
      cached(this.#packages, this.#manifest(folder)?.name, () => []).push(folder);
    }
    return this.#packages;
  }
}
