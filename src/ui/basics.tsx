import type { FC, PropsWithChildren } from 'hono/jsx';
import { OUTCOMES, type Tone } from '../report/outcomes.ts';
import { formatAge } from './format.ts';

/** An attempt is only a step on the way, so it is never green: its test may still fail. */
const TERMS = {
  ...OUTCOMES,
  proposed: { label: 'Proposed', tone: 'plain' },
  vetoed: { label: 'Vetoed', tone: 'bad' },
  'no-fix': { label: 'Nothing found', tone: 'plain' },
  error: { label: 'Error', tone: 'bad' },
  high: { label: 'High confidence', tone: 'good' },
  low: { label: 'Low confidence', tone: 'warn' },
  none: { label: 'No proven repair', tone: 'plain' },
  step: { label: 'Added step', tone: 'info' },
  matching: { label: 'Matching', tone: 'plain' },
  model: { label: 'Claude', tone: 'info' },
} satisfies Record<string, { label: string; tone: Tone }>;

export type Term = keyof typeof TERMS;

export const nameOf = (term: Term): string => TERMS[term].label;

export const Badge: FC<{ of: Term }> = ({ of }) => <span class={`badge ${TERMS[of].tone}`}>{nameOf(of)}</span>;

export const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#0f766e"/>
<path d="M8 20l4-8M14 20l4-8M20 20l4-8" stroke="#fff" stroke-width="2.6" stroke-linecap="round"/></svg>`;

/** Our own sentences mark their code with backticks. */
export const Sentence: FC<{ text: string }> = ({ text }) => (
  <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>
);

export const Age: FC<{ of: Date }> = ({ of }) => (
  <time datetime={of.toISOString()} title={of.toUTCString()}>
    {formatAge(of)}
  </time>
);

/** A share from 0 to 1, beside the number that it pictures. */
export const Bar: FC<{ share: number }> = ({ share }) => (
  <svg class="bar" aria-hidden="true">
    <rect width={`${Math.round(Math.min(Math.max(share, 0), 1) * 100)}%`} height="100%" rx="3" />
  </svg>
);

export const Card: FC<PropsWithChildren<{ title: string; aside?: unknown }>> = ({ title, aside, children }) => (
  <section class="card">
    <header>
      <h2>{title}</h2>
      {aside && <span class="muted">{aside}</span>}
    </header>
    {children}
  </section>
);

export const Empty: FC<PropsWithChildren> = ({ children }) => <p class="empty">{children}</p>;

/** It can scroll, so the keyboard must reach it. */
export const Code: FC<{ text: string }> = ({ text }) => <pre tabindex={0}>{text}</pre>;

const DIFF_CLASSES: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'place' };

export const Diff: FC<{ text: string }> = ({ text }) => (
  <pre class="diff">
    {text.split('\n').map((line) => (
      <span class={DIFF_CLASSES[line.charAt(0)]}>{line.replace(/^@@ /, '').trimEnd() || ' '}</span>
    ))}
  </pre>
);

/** Pairs without a value are left out. */
export const Facts: FC<{ of: Record<string, unknown> }> = ({ of }) => (
  <dl class="facts">
    {Object.entries(of)
      .filter(([, value]) => value || value === 0)
      .map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
  </dl>
);
