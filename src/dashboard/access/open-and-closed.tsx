import { Notice } from '../parts/layout.tsx';
import type { Access } from './access.ts';

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];

/** For a server that listens on loopback. A web page could still reach it under a name of its own, by DNS rebinding. */
export const loopbackAccess: Access = {
  identify: ({ req }) => (LOOPBACK_NAMES.includes(new URL(req.url).hostname) ? { canRead: () => true } : undefined),
  refuse: (context) => context.text('This dashboard answers only as localhost or 127.0.0.1.', 403),
};

export const closedAccess: Access = {
  identify: () => undefined,
  refuse: (context) =>
    context.html(
      <Notice title="The dashboard is closed">
        <p>
          To let people sign in with GitHub, set <code>GITHUB_CLIENT_ID</code> and <code>GITHUB_CLIENT_SECRET</code>. To
          share one access token instead, set <code>RESTITCH_DASHBOARD_TOKEN</code>.
        </p>
      </Notice>,
      403,
    ),
};
