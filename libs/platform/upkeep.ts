import type { Row, Sql, SqlText, Values } from './sql.js';

// Pruning, erasing a pupil and restoring a backup touch nearly every table. Each table's owner
// offers its part in a file called `upkeep.ts`, and `operations` calls those parts in order.

/** The database, or the script that a restore gives to psql. */
export type Runner = Pick<Sql, 'queryUnprepared'>;

/** A function that runs one statement. It takes the statement's values as its arguments. */
export function statement<Text extends SqlText>(
  text: Text,
): (sql: Runner, ...values: Values<Text>) => Promise<Row<Text>[]> {
  return (sql, ...values) => sql.queryUnprepared(text, values);
}

/**
 * SQL: deletes at most $2 rows that are older than $1, and gives a row for each. Rows that a request
 * or another worker holds are left for the next batch.
 */
export const deleteOld = <Table extends string, Old extends string>(table: Table, isOld: Old) =>
  `delete from ${table} where ctid = any(array(
    select ctid from ${table} where ${isOld} limit $2 for update skip locked)) returning 1 as gone` as const;

/** A PostgreSQL pattern for just that text. */
export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** SQL: a row is of a pupil of school $1. For tables with an index by pupil, and none by school. */
export const OF_PUPILS = 'student_id = any(array(select id from student where school_id = $1))';

/** SQL, after `set`: puts a dash for the name that matches pattern $2. Another condition may follow. */
export const dashName = <Column extends string>(column: Column) =>
  `${column} = regexp_replace(${column}, $2, '—', 'gi') where ${column} ~* $2` as const;

/** As `dashName`, for the text at path $3 of a JSON column. */
export const dashNameInJson = <Column extends string>(column: Column) =>
  `${column} = jsonb_set(${column}, $3, to_jsonb(regexp_replace(${column} #>> $3, $2, '—', 'gi')))
   where ${column} #>> $3 ~* $2` as const;

/** SQL: the `key` and `state` of the journal's entries of one kind that a restore has yet to apply. */
export const due = <Kind extends string>(kind: Kind) =>
  `(select key, state from journal where kind = '${kind}' and not applied) due` as const;
