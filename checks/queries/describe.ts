import { parseSync } from 'libpg-query';
import type { Sql } from 'postgres';
import { type Columns, columnsOf } from './rows.ts';
import { ANYTHING, mayBeNull, notNull, objectOf, typeOf, type Value } from './value.ts';

/**
 * Gives a function that writes a statement's entry in `Queries`, or throws PostgreSQL's error.
 * PostgreSQL reports names and types. Which columns may be null, and the shape of JSON that a
 * statement builds, it does not report, so those are worked out from the parsed statement.
 */
export async function describer(
  sql: Sql,
  entityType: (table: string, column: string) => string | undefined,
): Promise<(text: string) => Promise<string>> {
  const types = await sql<{ oid: number; typname: string }[]>`select oid, typname from pg_type`;
  const pgType = (id: number): string | undefined => types.find(({ oid }) => oid === id)?.typname;
  const views = await sql<{ viewname: string; definition: string }[]>`
    select viewname, definition from pg_views where schemaname = 'public'`;
  const columns = await sql<{ table: string; name: string; type: number; required: boolean }[]>`
    select relname as table, attname as name, atttypid as type, attnotnull as required
    from pg_attribute join pg_class on pg_class.oid = attrelid
    where attnum > 0 and not attisdropped order by attnum`;

  const tables = (table: string): Columns => {
    const view = views.find(({ viewname }) => viewname === table);
    const derived = view && columnsOf(parseSync(view.definition).stmts?.[0]?.stmt, tables);
    return columns
      .filter((column) => column.table === table)
      .map(({ name, type, required }, i): [string, Value] => [
        name,
        {
          ts: entityType(table, name),
          nullIf: required ? [] : ['data'],
          ...derived?.[i]?.[1],
          pg: pgType(type),
        },
      ]);
  };

  return async (text) => {
    const described = await sql.unsafe(text, [], { prepare: true }).describe();
    const derived = columnsOf(parseSync(text).stmts?.[0]?.stmt, tables);
    // The driver leaves `columns` out for a statement that gives none.
    const given = (described.columns as typeof described.columns | null) ?? [];
    const row = given.map(({ name, type }, i): [string, Value] => {
      const found = (derived.length === given.length && derived[i]?.[1]) || ANYTHING;
      const pg = pgType(type) ?? '';
      const value = { pg, ts: /text|json/.test(pg) ? found.ts : undefined, nullIf: found.nullIf };
      const key = name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
      return key.endsWith('!') ? [key.slice(0, -1), notNull(value)] : [key, value];
    });
    const required = row.flatMap(([, value]) => (mayBeNull(value) ? [] : value.nullIf));
    const values = described.types.map((type, i) => {
      const pg = pgType(type) ?? '';
      const orNothing = required.includes(i + 1) ? '' : ' | Nothing';
      const plain = typeOf({ pg: pg.replace(/^_/, '') }, 'parameter');
      return (pg.startsWith('_') ? `readonly (${plain}${orNothing})[]` : plain) + orNothing;
    });
    return `{ values: [${values.join(', ')}]; row: ${objectOf([...new Map(row)], 'row')} }`;
  };
}
