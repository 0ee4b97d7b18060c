import type { ClientBase, Pool } from 'pg';
import type { Row, SqlText, Values } from './sql.js';

const statements = new Map<string, { name: string; keys?: string[] }>();

/** Runs a statement, and names each row's columns in camel case. Its callers know the row's type. */
export async function run<Result>(
  on: Pool | ClientBase,
  text: string,
  values: readonly unknown[] = [],
  { prepares = true, timeoutMs }: { prepares?: boolean; timeoutMs?: number } = {},
): Promise<Result[]> {
  const statement = statements.get(text) ?? { name: `s${statements.size}` };
  statements.set(text, statement);
  const name = prepares ? statement.name : undefined;
  const query = {
    name,
    text,
    values: [...values],
    rowMode: 'array' as const,
    query_timeout: timeoutMs,
  };
  const { fields, rows } = await on.query<unknown[]>(query);
  const keys = (statement.keys ??= fields.map((field) =>
    field.name.replace(/_(.)/g, (_, c: string) => c.toUpperCase()),
  ));
  return rows.map((row) => {
    const named: Record<string, unknown> = {};
    keys.forEach((key, i) => {
      // A column named like "time_zone!" has a type without null, so a null must not get past here.
      if (!key.endsWith('!')) named[key] = row[i];
      else if (row[i] === null) throw new Error(`The column "${key}" is null`);
      else named[key.slice(0, -1)] = row[i];
    });
    return named as Result;
  });
}

/** As `Sql.query`, on a connection that is not the `Database`'s. */
export function queryOn<Text extends SqlText>(
  client: Pool | ClientBase,
  text: Text,
  values: Values<Text>,
): Promise<Row<Text>[]> {
  return run(client, text, values, { prepares: false });
}

/** For a statement that always gives one row, such as a count. */
export function onlyRow<Only>([row]: Only[]): Only {
  if (row === undefined) throw new Error('A statement gave no row');
  return row;
}
