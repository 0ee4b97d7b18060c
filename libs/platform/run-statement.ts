import type { ClientBase, Pool } from 'pg';

const statements = new Map<string, { name: string; keys?: string[] }>();

/** Runs a statement, and names each row's columns in camel case. Its callers know the row's type. */
export async function run<Row>(
  on: Pool | ClientBase,
  text: string,
  values: readonly unknown[] = [],
  { prepares = true, timeoutMs }: { prepares?: boolean; timeoutMs?: number } = {},
): Promise<Row[]> {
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
    return named as Row;
  });
}
