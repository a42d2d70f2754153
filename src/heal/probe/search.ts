// One search: which element did this dead locator mean, and how should it be written now?
import { formatChain } from '../../locator/chain.ts';
import type { Attempt } from '../../report/heal-report.ts';
import type { Progress } from '../../runtime/progress.ts';
import { plural } from '../../text/markdown.ts';
import { groundsOf, type CauseBook, type OpenCause, type Repair } from '../causes.ts';
import type { Inquiry } from '../evidence/inquiry.ts';
import { AttemptLog } from './attempt.ts';
import type { Break } from './find-break.ts';
import { nominate, whyNoNominee } from './nominate.ts';
import { propose, type Finding, type Proposal, type Refusal } from './propose.ts';
import { movesOf, restructure } from './restructure.ts';
import type { Patched } from './slots.ts';

/** What a healer works with. */
export interface Desk {
  inquiry: Inquiry;
  book: CauseBook;
  progress: Progress;
  /** The folder of the report. */
  out: string;
}

export type Credit = Pick<Repair, 'healer' | 'toolCalls' | 'isMisfit'>;

/** Files a proposal under each place that it edits. Returns those causes. */
export async function adopt(
  { inquiry: { redactor }, book, progress }: Desk,
  { use, page, count }: Pick<Break, 'use' | 'page' | 'count'>,
  { chain, changes, matches, evidence, judgement }: Proposal,
  credit: Credit,
): Promise<OpenCause[]> {
  const found = redactor.value(await page.fingerprint(chain));
  return [...changes].map(([slot, change]) => {
    const cause = book.open(slot.place, count);
    cause.repair = {
      kind: 'locator',
      ...change,
      ...credit,
      ...groundsOf(judgement, credit.healer),
      matchesAfter: matches,
      found,
      heard: { use, evidence },
      echoes: [],
    };
    cause.refusal = undefined;
    progress.info(
      redactor.text(
        `${slot.place.file}:${slot.place.line}: ${formatChain([slot.link])} may now be ${formatChain(chain)}`,
      ),
      { cause: { id: cause.id, file: slot.place.file, line: slot.place.line } },
    );
    return cause;
  });
}

/** Records a proposal of matching's, and files it. */
export async function adoptMatch(
  desk: Desk,
  at: Pick<Break, 'use' | 'page' | 'count'>,
  proposal: Proposal,
  {
    log = new AttemptLog(desk, at),
    candidates = [],
    isMisfit,
  }: { log?: AttemptLog; candidates?: Attempt['candidates']; isMisfit?: boolean },
): Promise<undefined> {
  const { reason, rules } = proposal.judgement;
  log.note(reason);
  log.note(`${formatChain(proposal.chain)} has ${plural(proposal.matches, 'match', 'matches')}, and is proposed.`);
  const attempt = await log.finish(
    { healer: 'matching', candidates, outcome: 'proposed', reason, rules },
    proposal.chain,
  );
  for (const cause of await adopt(desk, at, proposal, { healer: 'matching', toolCalls: 0, isMisfit }))
    cause.attempts.push(attempt);
}

/** Files a repair, or says why not. Either way the attempt is recorded. */
export async function searchByMatching(
  desk: Desk,
  broken: Break,
  patched: Patched,
  leavesTie: boolean,
): Promise<Refusal | undefined> {
  const { inquiry, book } = desk;
  const { space, blamed, count, remembered } = broken;
  const log = new AttemptLog(desk, broken);
  log.note(
    `${formatChain(space.chain.slice(0, space.segment.end))} has ${plural(count, 'match', 'matches')} on the settled page.`,
  );
  const moved =
    space.chain === patched.chain ? await restructure(inquiry, book, broken, patched, movesOf(broken)) : undefined;
  if (moved) return adoptMatch(desk, broken, moved, { log });

  log.note(
    `Ranked ${plural(space.pool.length, 'element')}${space.scope ? " in the locator's scope" : ''} by ${remembered ? 'likeness to the remembered element' : "the locator's words"}.`,
  );
  const { nominee, candidates } = nominate(broken, inquiry.names);
  const finding: Finding = nominee
    ? await propose(inquiry, book, broken, { ...nominee, leavesTie }, log.note)
    : { refusal: { reason: whyNoNominee(broken) } };
  if ('proposal' in finding) return adoptMatch(desk, broken, finding.proposal, { log, candidates });

  const { isVeto, reason, rules } = finding.refusal;
  log.note(reason);
  if (isVeto && candidates[0]) candidates[0].veto = rules?.[0]?.detail;
  const outcome = isVeto ? 'vetoed' : 'no-fix';
  book
    .open(blamed.place, count)
    .attempts.push(await log.finish({ healer: 'matching', candidates, outcome, reason, rules }));
  const nextStep =
    count > 1 ? `It matches ${count} elements now. Make it name the one that the test means.` : undefined;
  return { nextStep: finding.refusal.accuses ? undefined : nextStep, ...finding.refusal };
}
