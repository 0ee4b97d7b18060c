import { t } from '#domain/language';
import { fieldProblem } from '../../http/problem.js';
import { type Notes, quoted, tooLarge } from '../notes.js';
import { columnsOf, fieldsOf, headerKey, type Layout, type Mapping } from './columns.js';
import { findTables, type Table } from './find-tables.js';
import { MOST_ROWS } from './limits.js';
import { readFile } from './read-file.js';
import type { Row, Sheet } from './sheet.js';

/** The tables in a file, with their columns named. It knows nothing of pupils, marks or scores. */
export async function readTables<Field extends string>(
  bytes: Buffer,
  layout: Layout<Field>,
  mapping: Mapping<Field>,
  notes: Notes,
): Promise<Table<Field>[]> {
  const sheets = await readFile(bytes);
  const chosen = new Map(Object.entries(mapping).map(([key, field]) => [headerKey(key), field]));
  const labelOf = (sheet: Sheet): string | null => (sheets.length > 1 ? sheet.name : null);
  const found: Table<Field>[][] = [];
  for (const sheet of sheets) {
    if (layout.prepare) sheet.rows = layout.prepare(sheet.rows);
    const tables = findTables(sheet, labelOf(sheet), layout, chosen, notes);
    found.push(tables);
    for (const { columns } of tables) notes.sawColumns(columns);
    if (tables.length > 0) continue;
    // Skipping a sheet that is plainly part of the list would save only some of the file.
    const header = likeliestHeader(sheet);
    if (header && fieldsOf(columnsOf(header.cells, layout, chosen)).size >= 3) {
      askForMapping(sheet, labelOf(sheet), layout, chosen, notes);
    } else if (sheet.hidden || header) {
      const why = sheet.hidden
        ? t('it is hidden')
        : t('it has no column for {{needed}}', {
            needed: layout.lacks(new Set(), []) ?? t('anything'),
          });
      notes.warn(
        null,
        null,
        t('Sheet {{name}} was not read: {{why}}', { name: quoted(sheet.name ?? ''), why }),
      );
    }
  }
  notes.throwIfErrors();
  const tables = found.flat();
  if (tables.length === 0) {
    const fullest = sheets.reduce((a, b) => (b.rows.length > a.rows.length ? b : a));
    askForMapping(fullest, labelOf(fullest), layout, chosen, notes);
  }
  notes.throwIfErrors();

  const headers = new Set(
    tables.flatMap(({ columns }) => columns.map(({ header }) => headerKey(header))),
  );
  const stray = Object.keys(mapping).find((key) => !headers.has(headerKey(key)));
  if (stray !== undefined) {
    throw fieldProblem(
      'invalid-input',
      'mapping',
      t('names {{stray}}, which is not a column of the file', { stray: quoted(stray) }),
    );
  }
  if (tables.reduce((sum, { rows }) => sum + rows.length, 0) > MOST_ROWS) throw tooLarge('rows');
  return tables;
}

function likeliestHeader({ rows }: Sheet): Row | undefined {
  const words = ({ cells }: Row): number => cells.filter((cell) => /\p{L}/u.test(cell)).length;
  return rows.slice(0, 20).sort((a, b) => words(b) - words(a))[0];
}

/** Lists the sheet's columns, so that a person can map them. */
function askForMapping<Field extends string>(
  sheet: Sheet,
  label: string | null,
  layout: Layout<Field>,
  chosen: Map<string, Field | null>,
  notes: Notes,
): void {
  const row = likeliestHeader(sheet) ?? { number: 1, cells: [] };
  const columns = columnsOf(row.cells, layout, chosen);
  notes.sawColumns(columns);
  const needed = layout.lacks(fieldsOf(columns), columns) ?? t('anything');
  const place = { sheet: label, row: row.number };
  notes.error(
    place,
    null,
    t('No column was recognised as {{needed}}. Please rename or map it.', { needed }),
  );
  for (const { header } of columns.filter(({ field, mapped }) => !field && !mapped)) {
    notes.error(place, header, t('This column was not recognised'));
  }
}
