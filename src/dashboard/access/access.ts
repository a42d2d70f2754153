import type { Context, Hono } from 'hono';

export interface Viewer {
  /** Absent where nobody signs in. */
  name?: string;
  canRead(repositoryId: number): boolean;
}

/** One way of deciding who sees what. */
export interface Access {
  /** The routes of signing in, open to all. */
  routes?: Hono;
  identify(context: Context): Promise<Viewer | undefined> | Viewer | undefined;
  /** Ends the session, for every copy of its cookie. */
  signOut?(context: Context): Promise<void>;
  /** The answer to someone who was not identified. */
  refuse(context: Context): Response | Promise<Response>;
}

/** Where to go after signing in: one of our own pages, whatever was asked for. */
export const returnPath = (asked: unknown): string =>
  typeof asked === 'string' && /^\/repositories\/[!-~]{1,1000}$/.test(asked) && !asked.includes('..') ? asked : '/';

export const askedPath = ({ req }: Context): string => returnPath(req.path + new URL(req.url).search);
