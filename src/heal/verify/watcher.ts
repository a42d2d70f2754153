// Watches a run of the patched files. It substitutes nothing: it only checks, and stops a wrong click before it happens.
import type { LivePage, Use } from '../../hook/protocol.ts';
import { formatChain, type Chain } from '../../report/locator.ts';
import type { Observer, Reaction } from '../../runner/link.ts';
import { relativeTo } from '../../workspace/git.ts';
import { translate, type RepairedCause } from '../causes.ts';
import type { HealContext } from '../context.ts';
import { recallFor } from '../probe/find-break.ts';
import { isUsable } from '../probe/settle.ts';
import { learnTyped } from '../secrets.ts';
import type { Stories } from '../story.ts';
import { vet } from '../vet.ts';

/** A call that worked through edits while the old locator had no match. */
export interface Passage {
  chain: string;
  kind: Use['kind'];
  causes: RepairedCause[];
}

export interface Trace {
  passages: Passage[];
  /** The edits that its locators went through, whatever came of it. */
  touched: RepairedCause[];
  slowestCallMs: number;
  /** It waited in vain for a locator that no probe has seen. */
  hasNewBreak: boolean;
}

export const emptyTrace = (): Trace => ({ passages: [], touched: [], slowestCallMs: 0, hasNewBreak: false });

export class Watcher {
  readonly traces = new Map<string, Trace>();
  /** Edits that must not be proposed, and why. */
  readonly objections = new Map<RepairedCause, string>();
  readonly #context: HealContext;
  readonly #stories: Stories;
  readonly #causes: RepairedCause[];
  readonly #root: string;
  readonly #timedOut = new Set<string>();

  /** `root` is the repository, or the copy of it that runs. */
  constructor(context: HealContext, stories: Stories, causes: RepairedCause[], root: string) {
    this.#root = root;
    this.#context = context;
    this.#stories = stories;
    this.#causes = causes;
  }

  readonly observer: Observer = async (use, page) => {
    if (!this.traces.has(use.test.id)) this.traces.set(use.test.id, emptyTrace());
    const trace = this.traces.get(use.test.id)!;
    const started = Date.now();
    const alike = translate(use.chain, this.#causes, 'to-old').causes;
    const { chain: old, causes } = translate(
      use.chain,
      alike.length ? await this.#builtAt(page, this.#causes) : [],
      'to-old',
    );
    trace.touched.push(...causes);
    const waits = use.kind !== 'absence' && use.kind !== 'query';
    const isHopeless = this.#isKnownDead(use, old);
    const timeout =
      waits && isHopeless ? Math.min(use.timeout || Infinity, use.test.expectTimeout || 5000) : use.timeout;

    const isThere =
      causes.length > 0 && (waits ? await page.attached(use.chain, timeout) : (await page.count(use.chain)) > 0);
    const passage = isThere ? await this.#inspect(use, page, old, causes) : undefined;
    if (typeof passage === 'string') return { fail: `Restitch stopped here. ${passage}` };
    if (use.typed) await learnTyped(this.#context.redactor, use, page, isThere ? use.chain : undefined);

    const after: Reaction['after'] = async ({ succeeded }) => {
      if (succeeded) trace.slowestCallMs = Math.max(trace.slowestCallMs, Date.now() - started);
      if (passage && (succeeded || !waits)) trace.passages.push(passage);
      if (succeeded || !waits || isUsable(use, await page.count(use.chain).catch(() => 0))) return;
      trace.hasNewBreak = true;
      this.#timedOut.add(use.printed);
    };
    const hasWaited = causes.length > 0 && waits && !isThere;
    return { after, timeout: hasWaited ? 1 : timeout === use.timeout ? undefined : timeout };
  };

  /** Waiting out a timeout that has been waited out before would teach nothing. */
  #isKnownDead(use: Use, old: Chain): boolean {
    const story = this.#stories.of(use.test.id);
    const isUnpatched = formatChain(old) === formatChain(use.chain);
    const failedOn = this.#context.subjects.get(use.test.id)?.reported.locators ?? [];
    return (
      this.#timedOut.has(use.printed) || story.refusedAt.size > 0 || (isUnpatched && failedOn.includes(use.printed))
    );
  }

  /** A passage, an objection, or nothing when the old locator would have done as well. */
  async #inspect(use: Use, page: LivePage, old: Chain, causes: RepairedCause[]): Promise<Passage | string | undefined> {
    const story = this.#stories.of(use.test.id);
    const object = (reason: string): string => {
      for (const cause of causes) this.objections.set(cause, reason);
      return reason;
    };
    const title = `"${use.test.titlePath.at(-1)}"`;

    const oldCount = await page.count(old);
    if (isUsable(use, oldCount)) {
      if (causes.some((cause) => story.causes.has(cause) && cause.matchesBefore === 0)) {
        return object(`The old locator matched again in ${title}, so its element is slow or comes and goes.`);
      }
      const [before, after] = await Promise.all([page.fingerprint(old), page.fingerprint(use.chain)]);
      const targetsOf = (found: typeof before): string =>
        JSON.stringify([found?.count, found?.targets.map((index) => found.elements[index])]);
      return targetsOf(before) === targetsOf(after)
        ? undefined
        : object(`In ${title} the old locator still works, and the new one finds something else.`);
    }
    if (
      causes.some((cause) => story.refusedAt.has(cause)) &&
      use.kind !== 'absence' &&
      !recallFor(this.#context, use, old)
    ) {
      return object(`In ${title} nothing showed which element was meant, yet the new locator would pick one.`);
    }
    const wasVetted = story.passedProbe && causes.every((cause) => story.causes.has(cause));
    const objection = wasVetted ? undefined : await vet(this.#context, use, page, { old, chain: use.chain, causes });
    if (objection) return object(`In ${title} the repair would lead to another element: ${objection}.`);
    return { chain: formatChain(use.chain), kind: use.kind, causes };
  }

  /** Someone may have written the very same locator elsewhere. Only a stack that reaches the edit's file can be ours. */
  async #builtAt(page: LivePage, causes: RepairedCause[]): Promise<RepairedCause[]> {
    const { source } = this.#context;
    const collect = (origins: Awaited<ReturnType<LivePage['origins']>>): { file: string; line: number }[] =>
      origins.flatMap(({ frames, inner }) => [...frames, ...Object.values(inner).flatMap(collect)]);
    const frames = collect(await page.origins()).map(({ file, line }) => ({
      file: relativeTo(this.#root, file),
      line,
    }));
    return causes.filter(({ place }) => {
      const isCall = /^[\w]+\(/.test(place.written);
      return frames.some(({ file, line }) =>
        isCall
          ? file === place.file && Math.abs(line - place.line) <= this.#slack(place.file)
          : source.importClosure(file).has(place.file),
      );
    });
  }

  /** How far the edits can have moved a line. */
  #slack(file: string): number {
    const text = this.#context.source.tree.read(file) ?? '';
    const lines = (part: string): number => part.split('\n').length;
    const edits = this.#causes.flatMap(({ repair }) => repair.spellings[0].edits).filter((edit) => edit.file === file);
    return edits.reduce((sum, edit) => sum + Math.abs(lines(edit.text) - lines(text.slice(edit.start, edit.end))), 0);
  }
}
