// What a test leaves in the app, going by the requests that its walk sent.
import { oneLine } from '../../text/markdown.ts';
import type { WalkedScenario } from '../run-record.ts';

/** Undefined for a scenario that changed nothing on a server. */
export function describeLeftovers({ writes = [] }: Pick<WalkedScenario, 'writes'>): string | undefined {
  const sentence = (lead: string, chosen: typeof writes): string[] => {
    const items = chosen.map(({ method, path, values }) =>
      values.length
        ? `${values.map((value) => `"${value}"`).join(', ')} (${method} ${path})`
        : `what ${method} ${path} ${method === 'DELETE' ? 'names' : 'stores'}`,
    );
    return items.length ? [`${lead} ${[...new Set(items)].join('; ')}.`] : [];
  };
  const sentences = [
    ...sentence(
      'Leaves behind',
      writes.filter(({ method }) => method !== 'DELETE'),
    ),
    ...sentence(
      'Does not put back',
      writes.filter(({ method }) => method === 'DELETE'),
    ),
  ];
  return oneLine(sentences.join(' ')) || undefined;
}
