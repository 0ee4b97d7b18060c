import type { Pool } from 'pg';
import { Gatherer } from './gatherer.js';
import { run } from '../run-statement.js';

/** PostgreSQL's classes for a row written twice, a bad value, a broken constraint, a deadlock and a lock not got. */
const ONE_ITEMS_FAULT = /^(21|22|23|40|55P03)/;

export type SharedStatement = Gatherer<unknown, object | undefined>;

/** `text` takes a JSON array as $1, and gives at most one row for each item, with its place as `nth`. */
export function shareStatement(pool: Pool, text: string): SharedStatement {
  const runFor = (items: unknown[]): Promise<object | undefined>[] => {
    const byPlace = run<{ nth: number }>(pool, text, [JSON.stringify(items)]).then(
      (rows) => new Map(rows.map(({ nth, ...row }) => [nth, row])),
    );
    return items.map((item, i) =>
      byPlace.then(
        (rows) => rows.get(i + 1),
        (error: unknown) => {
          const { code } = Object(error) as { code?: string };
          if (items.length > 1 && ONE_ITEMS_FAULT.test(code ?? '')) return runFor([item])[0];
          throw error;
        },
      ),
    );
  };
  return new Gatherer(runFor);
}

/** Turns a query whose parameters each have a cast into one that runs for many lists of values. */
export function forEachAsker(text: string): string {
  const types = new Map(
    [...text.matchAll(/\$(\d+)::(\w+)/g)].map(([, n, type = '']) => [Number(n), type]),
  );
  const columns = [...types].map(([n, type]) => `(value ->> ${n - 1})::${type} as p${n}`);
  // Each `offset 0` keeps the planner to one look-up by key for each asker.
  return `select asked.nth, found.*
    from (
      select ordinality::int as nth, ${columns.join(', ')}
      from jsonb_array_elements($1) with ordinality offset 0) asked,
    lateral (${text.replace(/\$(\d+)/g, 'asked.p$1')} offset 0) found`;
}
