import { raw } from 'hono/html';
import type { FC, PropsWithChildren } from 'hono/jsx';
import type { Repository } from '../../history/tables.ts';
import type { Viewer } from '../access/access.ts';
import { pathIn } from '../paths.ts';

/** Who is looking, and at which repository. */
export interface Scope {
  viewer: Viewer;
  repository: Repository;
}

const TABS = { Overview: '', Runs: '/runs', Attempts: '/attempts' };

type LayoutProps = PropsWithChildren<Partial<Scope> & { title: string; tab?: keyof typeof TABS }>;

export const Layout: FC<LayoutProps> = ({ title, viewer, repository, tab, children }) => (
  <>
    {raw('<!doctype html>')}
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{[title, repository?.name, 'Restitch'].filter(Boolean).join(' · ')}</title>
        <link rel="icon" href="/assets/icon.svg" />
        <link rel="stylesheet" href="/assets/style.css" />
      </head>
      <body>
        <a class="skip" href="#content">
          Skip to the content
        </a>
        <header class="masthead">
          <a class="brand" href="/">
            <img src="/assets/icon.svg" alt="" width="26" height="26" />
            Restitch
          </a>
          {repository && <span class="repository">{repository.name}</span>}
          {repository && (
            <nav aria-label="Sections">
              {Object.entries(TABS).map(([name, rest]) => (
                <a href={pathIn(repository, rest)} aria-current={name === tab ? 'page' : undefined}>
                  {name}
                </a>
              ))}
            </nav>
          )}
          {viewer?.name && (
            <form class="account" method="post" action="/sign-out">
              <span class="wide muted">{viewer.name}</span>
              <button class="quiet">Sign out</button>
            </form>
          )}
        </header>
        <main id="content" tabindex={-1}>
          {children}
        </main>
      </body>
    </html>
  </>
);

/** A page that only says something. */
export const Notice: FC<PropsWithChildren<{ title: string; viewer?: Viewer }>> = ({ title, viewer, children }) => (
  <Layout title={title} viewer={viewer}>
    <section class="card notice">
      <h1>{title}</h1>
      {children}
    </section>
  </Layout>
);
