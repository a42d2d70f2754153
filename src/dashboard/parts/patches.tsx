import type { FC } from 'hono/jsx';
import type { PatchSummary } from '../../history/browse.ts';
import type { Repository } from '../../history/tables.ts';
import { plural } from '../../text/markdown.ts';
import { applyCommand } from '../../ui/commands.ts';
import { Card } from '../../ui/basics.tsx';
import { pathIn } from '../paths.ts';

export const Patches: FC<{ repository: Repository; patches: PatchSummary[] }> = ({ repository, patches }) =>
  patches.length ? (
    <Card title={patches.length === 1 ? 'The patch' : 'The patches'}>
      <ul class="rows">
        {patches.map(({ id, name, causeIds }) => (
          <li>
            <p class="split">
              <a class="button quiet" href={pathIn(repository, `/patches/${id}`)}>
                Download {name}
              </a>
              <span class="muted">{plural(causeIds.length, name === 'fix.patch' ? 'repair' : 'proposal')}</span>
            </p>
            <pre class="command">{applyCommand([name])}</pre>
            {name === 'review.patch' && <small>It applies on top of the run's fix.patch, if there is one.</small>}
          </li>
        ))}
        <li>
          <small>A patch is as the test job wrote it. Read it, then apply it at the repository root.</small>
        </li>
      </ul>
    </Card>
  ) : null;
