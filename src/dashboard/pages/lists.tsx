import type { FC } from 'hono/jsx';
import type { AttemptFilter, ListedAttempt, RunFilter, RunSummary } from '../../history/browse.ts';
import type { Page } from '../../history/paging.ts';
import type { Repository } from '../../history/tables.ts';
import { attemptSchema, causeSchema } from '../../report/heal-report.ts';
import { outcomeOf, RUN_STATUSES } from '../../report/outcomes.ts';
import { Age, Badge, Empty, nameOf } from '../../ui/basics.tsx';
import type { Viewer } from '../access/access.ts';
import { Layout, type Scope } from '../parts/layout.tsx';
import { Choice, Filters, Pager, RunTable } from '../parts/lists.tsx';
import { pathIn } from '../paths.ts';

export const RepositoriesPage: FC<{ viewer: Viewer; repositories: Repository[] }> = ({ viewer, repositories }) => (
  <Layout title="Repositories" viewer={viewer}>
    <header class="heading">
      <h1>Repositories</h1>
    </header>
    <section class="card">
      {!repositories.length && <Empty>No repository that you can read has a run yet.</Empty>}
      <ul class="rows">
        {repositories.map((repository) => (
          <li class="lead">
            <a href={pathIn(repository)}>{repository.name}</a>
          </li>
        ))}
      </ul>
    </section>
  </Layout>
);

type RunsProps = Scope & { page: Page<RunSummary>; filter: RunFilter; branches: string[] };

export const RunsPage: FC<RunsProps> = ({ page, filter, branches, ...scope }) => (
  <Layout title="Runs" tab="Runs" {...scope}>
    <header class="heading">
      <h1>Runs</h1>
      <Filters path={pathIn(scope.repository, '/runs')} active={filter}>
        <Choice label="Result" name="status" options={RUN_STATUSES} value={filter.status} />
        <label>
          Branch
          <input name="branch" value={filter.branch} placeholder="Any" autocapitalize="none" list="branches" />
        </label>
        <datalist id="branches">
          {branches.map((branch) => (
            <option value={branch} />
          ))}
        </datalist>
      </Filters>
    </header>
    <section class="card">
      {page.items.length ? <RunTable repository={scope.repository} runs={page.items} /> : <Empty>No runs match.</Empty>}
    </section>
    <Pager page={page} pathTo={(cursor) => pathIn(scope.repository, '/runs', { ...filter, ...cursor })} />
  </Layout>
);

const AttemptTable: FC<{ repository: Repository; attempts: ListedAttempt[] }> = ({ repository, attempts }) => (
  <table>
    <thead>
      <tr>
        <th>Locator and test</th>
        <th>Test's outcome</th>
        <th class="wide">Attempt</th>
        <th class="wide">Run</th>
        <th class="wide number">When</th>
      </tr>
    </thead>
    <tbody>
      {attempts.map(({ id, cause, test, run, outcome, healer, confidence, createdAt }) => (
        <tr>
          <td class="lead">
            <a href={pathIn(repository, `/attempts/${id}`)}>
              <code>{cause.was}</code>
            </a>
            {test && <span class="line">{test.titlePath.join(' › ')}</span>}
            <small>
              {cause.file}:{cause.line}
            </small>
            <small class="narrow">
              {[nameOf(outcome), run.title, run.branch].filter(Boolean).join(' · ')} · <Age of={createdAt} />
            </small>
          </td>
          <td>{test && <Badge of={outcomeOf(test)} />}</td>
          <td class="wide fit">
            {nameOf(healer)}, {nameOf(outcome).toLowerCase()}
            <small>{nameOf(confidence)}</small>
          </td>
          <td class="wide run">
            <a href={pathIn(repository, `/runs/${run.id}`)}>{run.title}</a>
            <small>{run.branch}</small>
          </td>
          <td class="wide number muted">
            <Age of={createdAt} />
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);

type AttemptsProps = Scope & { page: Page<ListedAttempt>; filter: AttemptFilter };

export const AttemptsPage: FC<AttemptsProps> = ({ page, filter, ...scope }) => (
  <Layout title="Attempts" tab="Attempts" {...scope}>
    <header class="heading">
      <h1>{filter.causeId ? 'Attempts on one locator' : 'Attempts'}</h1>
      <Filters path={pathIn(scope.repository, '/attempts')} active={filter}>
        {filter.causeId && <input type="hidden" name="causeId" value={filter.causeId} />}
        <Choice label="Attempt" name="outcome" options={attemptSchema.shape.outcome.options} value={filter.outcome} />
        <Choice label="Healer" name="healer" options={attemptSchema.shape.healer.options} value={filter.healer} />
        <Choice
          label="Confidence"
          name="confidence"
          options={causeSchema.shape.confidence.options}
          value={filter.confidence}
        />
      </Filters>
    </header>
    <section class="card">
      {page.items.length ? (
        <AttemptTable repository={scope.repository} attempts={page.items} />
      ) : (
        <Empty>No attempts match.</Empty>
      )}
    </section>
    <Pager page={page} pathTo={(cursor) => pathIn(scope.repository, '/attempts', { ...filter, ...cursor })} />
  </Layout>
);
