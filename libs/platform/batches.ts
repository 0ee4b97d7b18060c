import type { Row, SqlText, Tx, Values } from './sql.js';

const BATCH = 1000;

/** Runs a statement on batches of rows. It gets the school as $1 and a batch, as JSON, as $2. */
export async function queryInBatches<Item, Text extends SqlText>(
  tx: Tx,
  schoolId: string,
  items: Iterable<Item>,
  toRow: (item: Item) => object,
  statement: Text,
): Promise<Row<Text>[]> {
  const all = [...items];
  const returned: Row<Text>[][] = [];
  for (let start = 0; start < all.length; start += BATCH) {
    const batch = JSON.stringify(all.slice(start, start + BATCH).map(toRow));
    returned.push(await tx.query(statement, [schoolId, batch] as unknown as Values<Text>));
  }
  return returned.flat();
}

/**
 * Call after adding rows that others will refer to. Foreign keys are checked by cached plans, and
 * one made while the table was small scans all of it for every row.
 */
export async function replanAfter(
  tx: Tx,
  rowCount: number,
  table: 'student' | 'contact',
): Promise<void> {
  if (rowCount > BATCH) await tx.query(`analyze (skip_locked) ${table}`, []);
}
