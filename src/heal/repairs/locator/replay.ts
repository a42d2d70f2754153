// In a run of the patched files, a new locator must find the right element while the old one still fails.
import type { LivePage, Use } from '../../../hook/protocol.ts';
import { formatChain, type Chain } from '../../../locator/chain.ts';
import { isStepCode } from '../../../source/bdd.ts';
import { relativeTo } from '../../../workspace/git.ts';
import { editsOf, formsOf, translate, type RepairedCause } from '../../causes.ts';
import { recallFor } from '../../evidence/inquiry.ts';
import { vet } from '../../evidence/vet.ts';
import { movedColumn } from '../../probe/moved-column.ts';
import { isMisfit } from '../../probe/restructure.ts';
import { isUsable } from '../../probe/settle.ts';
import type { Meeting, Objection, Passage, PatchedRun, Replay } from '../kind.ts';

/** A call whose locator goes through edits. `old` is what it would be without them. */
interface EditedUse {
  old: Chain;
  causes: RepairedCause[];
  /** The new locator has a match. */
  isThere: boolean;
}

export class LocatorReplay implements Replay {
  readonly #own: RepairedCause[];
  readonly #run: PatchedRun;

  constructor(own: RepairedCause[], run: PatchedRun) {
    this.#own = own;
    this.#run = run;
  }

  async meet(use: Use, page: LivePage): Promise<Meeting | undefined> {
    if (!translate(use.chain, this.#own, 'to-old').causes.length) return undefined;
    const { chain: old, causes } = translate(use.chain, await this.#builtAt(page), 'to-old');
    if (!causes.length) return undefined;
    return {
      causes,
      guard: { old: { ...use, chain: old } },
      inspect: (isThere) => this.#inspect(use, page, { old, causes, isThere }),
    };
  }

  async #inspect(use: Use, page: LivePage, edited: EditedUse): Promise<Passage | Objection | undefined> {
    const { old, causes, isThere } = edited;
    const story = this.#run.stories.of(use.test.id);
    const title = `"${use.test.titlePath.at(-1)}"`;
    const isUnfit =
      causes.some(({ repair }) => repair.isMisfit) &&
      ((await isMisfit(use, page, old)) || !!(await movedColumn(this.#run.inquiry, { ...use, chain: old }, page)));
    const oldCount = isUnfit ? 0 : await page.count(old);
    // Under an absence check, losing any of the old matches would hide what the test is there to notice.
    if (isUsable(use, oldCount) || (oldCount > 0 && !isThere && use.kind === 'absence')) {
      const reason = await this.#objectWhereOldWorks(use, page, edited);
      return reason === undefined ? undefined : { reason };
    }
    if (!isThere) return undefined;

    if (use.kind !== 'absence' && causes.some((cause) => story.refusedAt.has(cause))) {
      // The runner-up is never promoted, not by way of another test's repair either.
      if (story.verdict?.kind === 'app-bug')
        return { reason: `In ${title} the new locator would get past a probable app bug.` };
      if (!recallFor(this.#run.inquiry, use, old))
        return { reason: `In ${title} nothing showed which element was meant, yet the new locator would pick one.` };
    }
    const wasVetted = story.passedProbe && causes.every((cause) => story.causes.has(cause));
    const objection = wasVetted
      ? undefined
      : await vet(this.#run.inquiry, use, page, { old, chain: use.chain, causes });
    if (objection)
      return {
        reason: `In ${title} the repair would lead to another element. ${objection.reason}`,
        rules: objection.rules,
      };
    return { chain: formatChain(use.chain), kind: use.kind, causes };
  }

  async #objectWhereOldWorks(
    use: Use,
    page: LivePage,
    { old, causes, isThere }: EditedUse,
  ): Promise<string | undefined> {
    const title = `"${use.test.titlePath.at(-1)}"`;
    const own = causes.filter((cause) => this.#run.stories.of(use.test.id).causes.has(cause));
    if (own.some(({ matchesBefore }) => matchesBefore === 0))
      return `The old locator matched again in ${title}, so its element is slow or comes and goes.`;
    // Of the several that the old locator matched, ours has gone and another has stayed.
    if (own.length && !isThere) return undefined;
    const [before, after] = await Promise.all([page.fingerprint(old), page.fingerprint(use.chain)]);
    const targetsOf = (found: typeof before): string =>
      JSON.stringify([found?.count, found?.targets.map((index) => found.elements[index])]);
    if (!before || targetsOf(before) === targetsOf(after)) return undefined;
    return `In ${title} the old locator still works, and the new one finds ${after ? 'something else' : 'nothing'}.`;
  }

  /** Someone may have written the very same locator elsewhere. Only a stack that reaches the edit's file can be ours. */
  async #builtAt(page: LivePage): Promise<RepairedCause[]> {
    const { source } = this.#run.inquiry.suite;
    const collect = (origins: Awaited<ReturnType<LivePage['origins']>>): { file: string; line: number }[] =>
      origins.flatMap(({ frames, inner }) => [...frames, ...Object.values(inner).flatMap(collect)]);
    const frames = collect(await page.origins()).map(({ file, line }) => ({
      file: relativeTo(this.#run.root, file),
      line,
    }));
    return this.#own.filter((cause) =>
      formsOf(cause).some(({ place, next }) => {
        // A link that is left out leaves no frame of its own, and a step file's frames have the wrong lines.
        const isCall = /^[\w]+\(/.test(place.written) && !next && !this.#hasWrongLines(place.file);
        return frames.some(({ file, line }) =>
          isCall
            ? file === place.file && Math.abs(line - place.line) <= this.#slack(place.file)
            : place.file.endsWith('.json') || source.importClosure(file).has(place.file),
        );
      }),
    );
  }

  #hasWrongLines(file: string): boolean {
    return isStepCode(this.#run.inquiry.suite.source, file);
  }

  /** How far the edits can have moved a line. */
  #slack(file: string): number {
    const text = this.#run.inquiry.suite.source.tree.read(file) ?? '';
    const lines = (part: string): number => part.split('\n').length;
    const edits = this.#run.causes.flatMap(editsOf).filter((edit) => edit.file === file);
    return edits.reduce((sum, edit) => sum + Math.abs(lines(edit.text) - lines(text.slice(edit.start, edit.end))), 0);
  }
}
