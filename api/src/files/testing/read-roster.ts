import { Notes } from '../notes.js';
import { ROSTER_LAYOUT } from '../../school/import/layout.js';
import { readPupils } from '../../school/import/read-pupils.js';
import { readTables } from '../table/read-tables.js';

/** Everything that happens to a file before the database is asked. */
export async function readRoster(file: string | Buffer, mapping = {}) {
  const notes = new Notes();
  const tables = await readTables(Buffer.from(file), ROSTER_LAYOUT, mapping, notes);
  const rows = readPupils(tables, { grade: null, section: null }, '2026-07-22', notes);
  notes.throwIfErrors();
  return { pupils: rows.map(({ cells, ...pupil }) => pupil), warnings: notes.warnings };
}

export function refusalOf(file: string | Buffer) {
  return readRoster(file).then(
    () => 'accepted',
    (error) => error.body ?? error,
  );
}
