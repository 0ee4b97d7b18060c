import { Notes } from '../../../files/notes.js';
import { ROSTER_LAYOUT } from '../layout.js';
import { readPupils } from '../read-pupils.js';
import { readTables } from '../../../files/table/read-tables.js';

/** Everything that happens to a file before the database is asked. */
export async function readRoster(file: string | Buffer, mapping = {}, answers = {}) {
  const notes = new Notes(answers);
  const tables = await readTables(Buffer.from(file), ROSTER_LAYOUT, mapping, notes);
  const rows = readPupils(
    tables,
    { grade: null, section: null },
    { today: '2026-07-22', timeZone: 'Asia/Kolkata' },
    notes,
  );
  notes.throwIfErrors();
  return { pupils: rows.map(({ cells, ...pupil }) => pupil), warnings: notes.warnings };
}

export function refusalOf(file: string | Buffer) {
  return readRoster(file).then(
    () => 'accepted',
    (error) => error.body ?? error,
  );
}
