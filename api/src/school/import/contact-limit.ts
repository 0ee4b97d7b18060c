import type { RosterField } from '#contracts/school/roster-import';
import { t } from '#domain/language';
import { MOST_CONTACTS as most } from '#domain/school/contacts';
import type { Notes } from '../../files/notes.js';
import type { Cells } from '../../files/table/cells.js';
import type { Table } from '../../files/table/find-tables.js';
import { isBlank } from '../../files/values/reading.js';
import { isPastLimit } from './layout.js';
import type { Plan } from './plan.js';

/** No field stands for "Guardian 11", and what is in such a column must not go unsaid. */
export function checkColumnsPastLimit(
  { columns, rows, sheetLabel }: Table<RosterField>,
  notes: Notes,
): void {
  for (const { field, mapped, header, index } of columns) {
    if (field || mapped || !isPastLimit(header)) continue;
    const filled = rows.find(({ cells }) => !isBlank(cells[index] ?? ''));
    if (!filled) continue;
    notes.error(
      { sheet: sheetLabel, row: filled.number },
      header,
      t(
        'A pupil can have at most {{most}} contacts, so this column cannot be read. Please empty it or map it.',
        { most },
      ),
    );
  }
}

/** What one cell or one row holds, or nothing if that alone is too much. */
export function withinLimit<Item>(
  cells: Cells<RosterField>,
  field: RosterField | null,
  items: Item[],
): Item[] {
  if (items.length <= most) return items;
  cells.error(
    field,
    t('This makes {{count}} contacts, and a pupil can have at most {{most}}. Please remove some.', {
      count: items.length,
      most,
    }),
  );
  return [];
}

/** Counts the contacts that a pupil already has with those that the file adds. */
export function checkContactCounts({ entries, newTies }: Plan): void {
  const gaining = new Set(newTies.map(({ studentId }) => studentId));
  for (const { row, pupil } of entries) {
    const count = pupil.ties.filter(({ removed }) => !removed).length;
    if (count <= most || !gaining.has(pupil.id)) continue;
    row.cells.error(
      null,
      t(
        "{{name}} would have {{count}} contacts, and a pupil can have at most {{most}}. Please remove some from the file or from the pupil's page.",
        { name: pupil.name, count, most },
      ),
    );
  }
}
