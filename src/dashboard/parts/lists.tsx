import type { FC, PropsWithChildren } from 'hono/jsx';
import type { RunSummary } from '../../history/browse.ts';
import type { Cursor, Page } from '../../history/paging.ts';
import type { Repository } from '../../history/tables.ts';
import { formatDuration } from '../../ui/format.ts';
import { pathIn } from '../paths.ts';
import { Age, Badge, nameOf, type Term } from '../../ui/basics.tsx';

export const RunBadges: FC<{ run: Pick<RunSummary, 'status' | 'incomplete'> }> = ({ run: { status, incomplete } }) => (
  <>
    <Badge of={status} /> {incomplete && status !== 'incomplete' && <Badge of="incomplete" />}
  </>
);

export const RunTable: FC<{ repository: Repository; runs: RunSummary[] }> = ({ repository, runs }) => (
  <table>
    <thead>
      <tr>
        <th>Run</th>
        <th>Result</th>
        <th class="wide number">Failed</th>
        <th class="wide number">Healed</th>
        <th class="wide number">Heal time</th>
        <th class="wide number">When</th>
      </tr>
    </thead>
    <tbody>
      {runs.map((run) => (
        <tr>
          <td class="lead">
            <a href={pathIn(repository, `/runs/${run.id}`)}>{run.title}</a>
            <small>
              {[
                run.branch,
                run.pullNumber && `#${run.pullNumber}`,
                run.commit?.slice(0, 7),
                run.origin === 'fork' && 'fork',
              ]
                .filter(Boolean)
                .join(' · ')}
            </small>
            <small class="narrow">
              <Age of={run.createdAt} />
            </small>
          </td>
          <td>
            <RunBadges run={run} />
          </td>
          <td class="wide number">{run.failed || '–'}</td>
          <td class="wide number">{run.healed || '–'}</td>
          <td class="wide number">{run.failed ? formatDuration(run.durationMs) : '–'}</td>
          <td class="wide number muted">
            <Age of={run.createdAt} />
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);

type ChoiceProps = { label: string; name: string; options: readonly Term[]; value?: Term };

export const Choice: FC<ChoiceProps> = ({ label, name, options, value }) => (
  <label>
    {label}
    <select name={name}>
      <option value="">Any</option>
      {options.map((option) => (
        <option value={option} selected={option === value}>
          {nameOf(option)}
        </option>
      ))}
    </select>
  </label>
);

export const Filters: FC<PropsWithChildren<{ path: string; active: object }>> = ({ path, active, children }) => (
  <form class="filters" action={path} role="search">
    {children}
    <button>Filter</button>
    {Object.values(active).some(Boolean) && <a href={path}>Clear</a>}
  </form>
);

export const Pager: FC<{ page: Page<unknown>; pathTo: (cursor: Cursor) => string }> = ({ page, pathTo }) => (
  <nav class="pager" aria-label="Pages">
    {page.newer && (
      <a class="button quiet" rel="prev" href={pathTo(page.newer)}>
        ← Newer
      </a>
    )}
    {page.older && (
      <a class="button quiet" rel="next" href={pathTo(page.older)}>
        Older →
      </a>
    )}
  </nav>
);
