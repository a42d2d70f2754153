import type { Logger } from 'probot';
import type { GitHub } from '../../src/github/client.ts';
import type { Db, Repository } from '../../src/history/tables.ts';

export interface WorkContext {
  github: GitHub;
  db: Db;
  repository: Repository;
  log: Logger;
  /** Work that looks at GitHub and then writes takes turns within a repository, across all replicas. */
  inTurn<T>(work: () => Promise<T>): Promise<T>;
}
