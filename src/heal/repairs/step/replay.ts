// In a run of the patched files, a step must meet what it met in the probe: no error, and behind it the same element.
import type { LivePage, Use } from '../../../hook/protocol.ts';
import { PageView } from '../../../identity/view.ts';
import { formatChain } from '../../../locator/chain.ts';
import type { TextEdit } from '../../../text/edits.ts';
import { relativeTo } from '../../../workspace/git.ts';
import { editsOf, translate, type PlannedStep, type RepairedCause } from '../../causes.ts';
import { isFavourable } from '../../probe/propose.ts';
import { matchTemplate } from '../../template.ts';
import type { Meeting, Objection, Passage, PatchedRun, Replay } from '../kind.ts';
import { Dialog } from './dialog.ts';
import { judgeOpened, lookAtOpened } from './opened.ts';
import { labelOf } from './preconditions.ts';
import { silence } from './scene.ts';

interface Added {
  cause: RepairedCause;
  step: PlannedStep;
}

interface Progress {
  /** The test's last action of its own, without the edits. */
  action?: Use;
  /** The added step that came just before this call. */
  last?: Added;
}

const linesIn = (text: string): number => text.split('\n').length - 1;

export class StepReplay implements Replay {
  readonly #own: RepairedCause[];
  readonly #run: PatchedRun;
  readonly #progress = new Map<string, Progress>();

  constructor(own: RepairedCause[], run: PatchedRun) {
    this.#own = own;
    this.#run = run;
  }

  async meet(use: Use, page: LivePage): Promise<Meeting | undefined> {
    const { action, last } = this.#progress.get(use.test.id) ?? {};
    const added = await this.#addedAs(use, page);
    const { chain, causes: alike } = translate(use.chain, this.#run.causes, 'to-old');
    const old = { ...use, chain };
    this.#progress.set(use.test.id, { action: !added && use.kind === 'action' ? old : action, last: added });
    if (added) return this.#atStep(use, page, added, action ?? use, last);
    if (last && /^(open|dismiss)$/.test(last.step.does)) return this.#behindStep(use, page, last, old);
    // Another call can share a locator that a step has changed, and then the step answers for it.
    const causes = alike.filter((cause) => this.#own.includes(cause) && formatChain(chain) !== formatChain(use.chain));
    return causes.length ? { causes, guard: { old }, inspect: async () => undefined } : undefined;
  }

  #atStep(use: Use, page: LivePage, { cause, step }: Added, action: Use, last: Added | undefined): Meeting {
    const guards = {
      open: silence(use),
      dismiss: silence(use),
      pick: { old: { ...action, method: 'selectOption' } },
      confirm: { old: action },
    };
    const inspect = async (isThere: boolean): Promise<Passage | Objection | undefined> => {
      if (!isThere) return undefined;
      if (step.does === 'open' && last?.step.does !== 'open') await page.layers('beforeOpening', use.chain);
      const control = step.does === 'confirm' ? labelOf(this.#run.inquiry, action) : '';
      const error = /^(confirm|dismiss)$/.test(step.does) ? await this.#errorAround(use, page, control) : undefined;
      if (error)
        return {
          reason: `In "${use.test.titlePath.at(-1)}" the step would close the ${error.quoted}, which reports an error.`,
        };
      return { chain: formatChain(use.chain), kind: use.kind, causes: [cause] };
    };
    return { causes: [cause], guard: guards[step.does], inspect };
  }

  #behindStep(use: Use, page: LivePage, { cause, step }: Added, old: Use): Meeting {
    const { inquiry, stories } = this.#run;
    const { passedProbe, causes } = stories.of(use.test.id);
    const inspect = async (isThere: boolean): Promise<Objection | undefined> => {
      if (!isThere || step.does !== 'open' || (passedProbe && causes.has(cause))) return undefined;
      const judgement = await judgeOpened(inquiry, old, page, await lookAtOpened(inquiry, old, page), use.chain);
      if (!judgement || isFavourable(judgement)) return undefined;
      return {
        reason: `In "${use.test.titlePath.at(-1)}" the step would lead to another element. ${judgement.reason}`,
        rules: judgement.rules,
      };
    };
    return { causes: [cause], guard: { old }, inspect };
  }

  /** The dialog that holds the button or, for a banner, the smallest container that says more than its buttons. */
  async #errorAround({ chain }: Use, page: LivePage, control: string): Promise<Dialog | undefined> {
    const view = new PageView(this.#run.inquiry.redactor.value(await page.snapshot()));
    const [[button = -1] = []] = await page.resolve([chain]);
    if (button < 0) return undefined;
    const open = (await page.layers('dialogs')).map(({ index }) => index);
    const around = view.ancestors(button);
    const index = around.find((one) => open.includes(one)) ?? around.find((one) => new Dialog(view, one).prose);
    const dialog = index === undefined ? undefined : new Dialog(view, index);
    return dialog?.reportsError(control) ? dialog : undefined;
  }

  /** A step is known by the links that it builds, and by the line on which it builds them. */
  async #addedAs({ method, chain }: Use, page: LivePage): Promise<Added | undefined> {
    const alike = this.#own
      .flatMap((cause) => (cause.repair.steps ?? []).map((step) => ({ cause, step })))
      .filter(({ step: { links } }) => method === 'click' && matchTemplate(links, chain.slice(-links.length)));
    const [frame] = alike.length ? ((await page.origins()).at(-1)?.frames ?? []) : [];
    return frame && alike.find(({ cause }) => this.#spans(cause, relativeTo(this.#run.root, frame.file), frame.line));
  }

  /** Whether this line of a patched file belongs to the cause's statement or to its steps. */
  #spans(cause: RepairedCause, file: string, line: number): boolean {
    const { place } = cause;
    if (file !== place.file) return false;
    const text = this.#run.inquiry.suite.source.tree.read(file) ?? '';
    const growthOf = (edits: TextEdit[]): number =>
      edits
        .filter((edit) => edit.file === file)
        .reduce((sum, edit) => sum + linesIn(edit.text) - linesIn(text.slice(edit.start, edit.end)), 0);
    const above = this.#run.causes
      .filter((other) => other !== cause)
      .flatMap(editsOf)
      .filter(({ end }) => end <= place.start);
    const first = place.line + growthOf(above);
    const inside = this.#run.causes.flatMap((other) =>
      editsOf(other).filter(({ start, end }) => other === cause || (end > place.start && start < place.end)),
    );
    return line >= first && line <= first + linesIn(place.written) + growthOf(inside);
  }
}
