// Turns what happened in a step into its entry, with a screenshot and Claude's transcript beside it.
import path from 'node:path';
import { formatChain } from '../locator/chain.ts';
import { writeFileAtomically, writeJson } from '../runtime/write-file.ts';
import { takeScreenshot } from '../steps/privacy.ts';
import type { Session } from '../steps/session.ts';
import type { WalkedSentence } from '../steps/walk.ts';
import { truncate } from '../text/markdown.ts';
import { likelyCause } from './likely-cause.ts';
import { worstStatus, type Entry } from './results.ts';

export type Finding = Pick<WalkedSentence, 'text' | 'problem'> & Partial<WalkedSentence>;

const COSTLIEST_FIRST = ['nobody', 'claude', 'grammar', 'saved'] as const;

export class Recorder {
  readonly #session: Session;
  readonly #directory: string;
  readonly #folder: string;
  #before = { url: '', requests: 0, errors: 0 };

  /** Files go to `folder`, inside the results `directory`. */
  constructor(session: Session, directory: string, folder: string) {
    this.#session = session;
    this.#directory = directory;
    this.#folder = folder;
  }

  begin(): void {
    const { page, failedRequests, consoleErrors } = this.#session;
    this.#before = { url: page.url(), requests: failedRequests.length, errors: consoleErrors.length };
  }

  clean(text: string): string {
    return truncate(this.#session.options.secrets.redactor.text(text), 2000);
  }

  /** Undefined when there is no page to show. */
  async screenshot(name: string): Promise<string | undefined> {
    if (!this.#session.page.url().startsWith('http')) return undefined;
    const png = await takeScreenshot(this.#session).catch(() => undefined);
    if (png) writeFileAtomically(path.join(this.#directory, this.#folder, `${name}.png`), png);
    return png && `${this.#folder}/${name}.png`;
  }

  /** `name` is for its files, such as `step-2`. */
  async entry(name: string, heading: Pick<Entry, 'title' | 'line'>, findings: Finding[]): Promise<Entry> {
    const { page, failedRequests, consoleErrors, options } = this.#session;
    const faults = findings.flatMap(({ text, problem }) => (problem ? [{ text, ...problem }] : []));
    const status = worstStatus(faults);
    const entry: Entry = {
      title: this.clean(heading.title),
      line: heading.line,
      status,
      resolvedBy: COSTLIEST_FIRST.find((way) => findings.some(({ by }) => by === way)),
    };
    if (findings.some(({ judgement }) => judgement)) entry.judgement = true;
    const healed = findings.flatMap((finding) => finding.healed ?? []);
    if (healed.length) {
      entry.healed = healed.map(({ was, now }) => ({
        was: this.clean(formatChain(was)),
        now: this.clean(formatChain(now)),
      }));
    }
    const worst = faults.find((fault) => fault.status === status);
    if (worst) {
      entry.expected = this.clean(faults.map(({ text }) => text).join(' '));
      entry.observed = this.clean(faults.map(({ observed }) => observed).join(' '));
      if (worst.suggestion) entry.suggestion = this.clean(worst.suggestion);
      entry.likelyCause = likelyCause(worst, {
        requests: failedRequests.slice(this.#before.requests).map((text) => this.clean(text)),
        errors: consoleErrors.slice(this.#before.errors).map((text) => this.clean(text)),
      });
    }
    const hasNavigated = name.startsWith('step') && page.url() !== this.#before.url;
    if (worst || hasNavigated) entry.screenshot = await this.screenshot(name);
    const transcript = findings.flatMap((finding) => finding.transcript ?? []);
    if (transcript.length) {
      entry.transcript = `${this.#folder}/${name}.transcript.json`;
      writeJson(path.join(this.#directory, entry.transcript), options.secrets.redactor.value(transcript));
    }
    return entry;
  }
}
