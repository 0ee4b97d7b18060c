import pg from 'pg';
import { z } from 'zod';
import type { Sql, SqlText, Tx, Values } from '#platform/sql';

/** Small enough that writing and packing one batch holds up no other request for long. */
const BATCH = 500;
const named = z.array(z.object({ name: z.string() }));
const fetched = z.array(z.object({ cells: z.array(z.unknown()) }));

/** One CSV file of an archive. */
export interface Sheet {
  name: string;
  /** Its line in the README. */
  about: string;
  headers(sql: Sql): Promise<string[]> | string[];
  batches(tx: Tx, headers: string[]): AsyncIterable<unknown[][]>;
}

/** A statement's rows under its columns' names. A cursor keeps only one batch in memory. */
export function selection<Text extends SqlText>(
  name: string,
  about: string,
  text: Text,
): (...values: Values<Text>) => Sheet {
  return (...values) => ({
    name,
    about,
    async headers(sql) {
      // Joining on false gives one row of nulls, so a file without rows has its headers too.
      const columns = await sql.queryUnchecked(
        `select json_object_keys(to_json(blank)) as name
         from (select sheet.* from (select) one left join (${text}) sheet on false) blank`,
        [...values],
      );
      return named.parse(columns).map((column) => column.name);
    },
    async *batches(tx, headers) {
      await tx.queryUnchecked(
        `declare sheet no scroll cursor for
         select json_build_array(${headers.map(pg.escapeIdentifier).join()}) as cells from (${text}) sheet`,
        [...values],
      );
      for (let more = true; more;) {
        const rows = await tx.queryUnchecked(`fetch ${BATCH} from sheet`);
        yield fetched.parse(rows).map(({ cells }) => cells);
        more = rows.length === BATCH;
      }
      await tx.queryUnchecked('close sheet');
    },
  });
}
