// What the publisher tells whoever ran it.
import { codeBlock, inlineCode } from '../../text/markdown.ts';
import type { PublishResult } from '../execute.ts';
import type { Plan } from '../plan.ts';
import { formatComment } from './comment.ts';
import { paragraphs } from './parts.ts';

/** A dry run, as Markdown. */
export function describePlan(planned: Plan): string {
  if (planned.skipped !== undefined) return `Nothing would be written. ${planned.skipped}`;
  const { healPull, retire, retireMoved, comment, summary, delivery } = planned;
  return paragraphs(
    'This is a dry run: nothing was written.',
    healPull &&
      paragraphs(
        `## Pull request from ${inlineCode(healPull.branch)} into ${inlineCode(healPull.base)}`,
        inlineCode(healPull.title),
        healPull.body,
        codeBlock(summary.patch, 'diff'),
      ),
    ...[retire, ...retireMoved].map((pull) => pull && `## Close #${pull.number}, which is no longer needed`),
    comment ? `## Comment on #${comment.pull}` : '## Summary, which would not be posted',
    formatComment(summary, delivery),
  );
}

const VERBS = { opened: 'Opened', created: 'Posted', updated: 'Updated', unchanged: 'No change to' };

/** A sentence for each thing that was done. */
export function describeResult({ skipped, healPull, retired, retiredMoved = [], comment }: PublishResult): string[] {
  const lines = [
    skipped && `Nothing was written. ${skipped}`,
    healPull && `${VERBS[healPull.status]} the heal pull request: ${healPull.url}`,
    ...[retired, ...retiredMoved].map((number) => number && `Closed #${number}, which is no longer needed.`),
    comment && `${VERBS[comment.status]} the comment: ${comment.url}`,
  ].filter((line) => typeof line === 'string');
  return lines.length ? lines : ['Nothing was written.'];
}

/** A dry run, for programs. */
export function planAsJson(planned: Plan): object {
  if (planned.skipped !== undefined) return planned;
  const { healPull, retire, retireMoved, comment, summary, delivery } = planned;
  return {
    healPull: healPull && { ...healPull, commit: undefined },
    retire: retire?.number,
    retireMoved: retireMoved.map(({ number }) => number),
    commentOn: comment?.pull,
    text: formatComment(summary, delivery),
    patch: summary.patch,
  };
}
