import fs from 'node:fs';
import path from 'node:path';
import type { Attempt } from '../../report/heal-report.ts';
import type { Chain } from '../../locator/chain.ts';
import type { TranscriptEntry } from '../../report/transcript.ts';
import { recallFor, type Inquiry } from '../evidence/inquiry.ts';
import { factsOf } from '../output/element-facts.ts';
import { reportedId } from '../suite.ts';
import type { Break } from './find-break.ts';

type Place = Pick<Break, 'use' | 'page'> & Partial<Pick<Break, 'remembered'>>;

/** The record of one try at one break, failed ones included. */
export class AttemptLog {
  readonly transcript: TranscriptEntry[] = [];
  readonly #started = new Date();
  readonly #desk: { inquiry: Inquiry; out: string };
  readonly #broken: Place;

  constructor(desk: { inquiry: Inquiry; out: string }, broken: Place) {
    this.#desk = desk;
    this.#broken = broken;
  }

  readonly note = (text: string): void => void this.transcript.push({ type: 'note', text });

  /** `chosen` is outlined in the picture of the page. */
  async finish(
    result: Pick<Attempt, 'healer' | 'outcome' | 'reason' | 'candidates' | 'usage' | 'rules'>,
    chosen?: Chain,
  ): Promise<Attempt> {
    const { use } = this.#broken;
    return {
      ...result,
      // A picture is for the reviewer; the heal does not depend on it.
      ...(await this.#savePortrait(chosen).catch(() => undefined)),
      ...(await this.#compare(chosen).catch(() => undefined)),
      candidates: result.candidates.map((candidate) => ({
        ...candidate,
        score: Math.round(candidate.score * 100) / 100,
      })),
      testId: reportedId(this.#desk.inquiry.suite, use.test.id),
      url: use.pageUrl.slice(0, 500),
      startedAt: this.#started.toISOString(),
      durationMs: Date.now() - this.#started.getTime(),
      transcript: this.transcript,
    };
  }

  async #compare(chosen: Chain | undefined): Promise<Pick<Attempt, 'before' | 'after'>> {
    const { inquiry } = this.#desk;
    const { use, page } = this.#broken;
    // A break knows which stretch of the locator is dead. Without one, it is the whole.
    const remembered =
      'remembered' in this.#broken ? this.#broken.remembered : recallFor(inquiry, use, use.chain)?.fingerprint;
    const found = chosen && inquiry.redactor.value(await page.fingerprint(chosen));
    return { before: factsOf(remembered), after: factsOf(found) };
  }

  async #savePortrait(chosen: Chain | undefined): Promise<Partial<Attempt>> {
    const { out, inquiry } = this.#desk;
    const portrait = await this.#broken.page.portrait(chosen);
    const earlier = inquiry.pictures.of(this.#broken.use);
    const folder = path.join(out, 'attempts');
    fs.mkdirSync(folder, { recursive: true });
    const number = fs.readdirSync(folder).filter((file) => file.endsWith('.html')).length + 1;
    const save = (ending: string, content: string, encoding?: BufferEncoding): string => {
      fs.writeFileSync(path.join(folder, `${number}${ending}`), content, encoding);
      return `attempts/${number}${ending}`;
    };
    return {
      screenshot: save('.png', portrait.screenshot, 'base64'),
      page: save('.html', inquiry.redactor.text(portrait.html)),
      focus: portrait.focus,
      screenshotBefore: earlier && save('-before.png', earlier.screenshot, 'base64'),
      focusBefore: earlier?.focus,
    };
  }
}
