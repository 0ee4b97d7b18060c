import { z } from 'zod';
import type { Tx } from '#platform/sql';

/** Small enough that writing and packing one batch holds up no other request for long. */
const BATCH = 500;
const fetched = z.array(z.object({ cells: z.array(z.unknown()) }));

/** One CSV file of an archive. */
export interface Sheet {
  name: string;
  /** Its line in the README. */
  about: string;
  headers: string[];
  batches(tx: Tx): AsyncIterable<unknown[][]>;
}

export interface Selection {
  name: string;
  about: string;
  /** Each is `column`, `table.column`, or `expression as header`. */
  columns: string[];
  /** The rest of the statement, after `from`. It takes one parameter. */
  from: string;
  /** It also takes the time, as $2. */
  isTimed?: boolean;
}

export function headerOf(column: string): string {
  return column.replace(/^.*[ .]/s, '');
}

/** Reads through a cursor, so that only one batch is ever in memory. */
export function selected(
  { name, about, columns, from, isTimed }: Selection,
  parameter: string,
): Sheet {
  const cells = columns.map((column) => column.replace(/ as \w+$/, '')).join(', ');
  return {
    name,
    about,
    headers: columns.map(headerOf),
    async *batches(tx) {
      await tx.queryUnchecked(
        `declare sheet no scroll cursor for select json_build_array(${cells}) as cells from ${from}`,
        isTimed ? [parameter, tx.now] : [parameter],
      );
      for (let more = true; more;) {
        const rows = await tx.queryUnchecked(`fetch ${BATCH} from sheet`);
        yield fetched.parse(rows).map(({ cells }) => cells);
        more = rows.length === BATCH;
      }
      await tx.queryUnchecked('close sheet');
    },
  };
}
