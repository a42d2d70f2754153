import type { FC } from 'hono/jsx';
import type { TranscriptEntry } from '../../report/transcript.ts';
import { oneLine, truncate } from '../../text/markdown.ts';
import { formatDuration } from '../../ui/format.ts';
import { Badge, Code } from '../../ui/basics.tsx';

const Entry: FC<{ entry: TranscriptEntry }> = ({ entry }) => {
  switch (entry.type) {
    case 'note':
      return <p>{entry.text}</p>;
    case 'reply':
      return (
        <p class="reply">
          <strong>Claude</strong> {entry.text}
        </p>
      );
    case 'prompt':
      return (
        <details>
          <summary>{entry.role === 'system' ? 'Instructions to Claude' : 'Message to Claude'}</summary>
          <Code text={entry.text} />
        </details>
      );
    case 'tool':
      return (
        <details open={entry.isError}>
          <summary>
            <code>{entry.name}</code> {entry.isError && <Badge of="error" />}{' '}
            <span class="muted">
              {formatDuration(entry.durationMs)} · {truncate(oneLine(entry.output), 80)}
            </span>
          </summary>
          <h3>Input</h3>
          <Code text={JSON.stringify(entry.input ?? {}, null, 2)} />
          <h3>Output</h3>
          <Code text={entry.output} />
        </details>
      );
  }
};

export const Transcript: FC<{ entries: TranscriptEntry[] }> = ({ entries }) => (
  <ol class="timeline">
    {entries.map((entry) => (
      <li>
        <Entry entry={entry} />
      </li>
    ))}
  </ol>
);
