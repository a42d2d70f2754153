import { sql, type SelectQueryBuilder } from 'kysely';
import { SCHEMA } from './migrations.ts';
import type { Tables } from './tables.ts';

export const PAGE_SIZE = 25;

/** The id of the row that a page starts next to. Unlike an offset, it costs the same on every page. */
export interface Cursor {
  before?: number;
  after?: number;
}

export interface Page<Item> {
  items: Item[];
  newer?: Cursor;
  older?: Cursor;
}

/** One page of a query, newest first. */
export async function readPage<Table extends 'runs' | 'attempts', Item extends { id: number }>(
  query: SelectQueryBuilder<Tables, Table, Item>,
  table: Table,
  repositoryId: number,
  { before, after }: Cursor,
): Promise<Page<Item>> {
  const [time, id] = [sql.ref(`${table}.created_at`), sql.ref(`${table}.id`)];
  const edge = after ?? before;
  const isBackwards = after !== undefined;
  const direction = isBackwards ? 'asc' : 'desc';
  let scoped = query.where(sql<boolean>`${sql.ref(`${table}.repository_id`)} = ${repositoryId}`);
  if (edge !== undefined) {
    const edgeTime = sql`(select created_at from ${sql.id(SCHEMA, table)} where id = ${edge} and repository_id = ${repositoryId})`;
    scoped = scoped.where(sql<boolean>`(${time}, ${id}) ${sql.raw(isBackwards ? '>' : '<')} (${edgeTime}, ${edge})`);
  }
  const rows = (await scoped
    .orderBy(time, direction)
    .orderBy(id, direction)
    .limit(PAGE_SIZE + 1)
    .execute()) as Item[];
  const items = rows.slice(0, PAGE_SIZE);
  if (isBackwards) items.reverse();
  if (!items.length) return { items };
  const hasMore = rows.length > PAGE_SIZE;
  return {
    items,
    newer: (isBackwards ? hasMore : edge !== undefined) ? { after: items[0]!.id } : undefined,
    older: isBackwards || hasMore ? { before: items.at(-1)!.id } : undefined,
  };
}
