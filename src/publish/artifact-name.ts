export const REPORT_ARTIFACT_PREFIX = 'restitch-report';

/** `slot` names the job, shard and step, and is the same in every attempt. */
export const artifactName = (prefix: string, slot: string, attempt: number): string =>
  `${prefix}-${slot}-attempt-${attempt}`;

/** An artifact that something else uploaded may name no attempt. */
export function parseArtifactName(name: string): { slot: string; attempt?: number } {
  const [, slot, attempt] = /^(.*)-attempt-(\d+)$/.exec(name) ?? [];
  return slot ? { slot, attempt: Number(attempt) } : { slot: name };
}
