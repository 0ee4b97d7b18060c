import type { MarksField } from '#contracts/results/exams';
import { t } from '#domain/language';
import { parseScore } from '#domain/results/scores';
import { type Notes, quoted } from '../../files/notes.js';
import type { Cells } from '../../files/table/cells.js';
import type { Table } from '../../files/table/find-tables.js';
import type { Row } from '../../files/table/sheet.js';
import { isMaximumLabel, maximumInHeader } from './maximum.js';
import type { Said } from './titles.js';

function mismatch(stated: number, max: number): string {
  return t(
    "These marks are out of {{stated}}, but the exam's maximum is {{max}}. Please change one.",
    { stated, max },
  );
}

/** Marks out of another maximum would be saved as they stand, and make every percentage wrong. */
export function checkMaximum(
  table: Table<MarksField>,
  { maximum }: Said,
  rows: { cells: Cells<MarksField> }[],
  max: number,
  notes: Notes,
): void {
  const { header = '', index = -1 } = table.columns.find(({ field }) => field === 'score') ?? {};
  const place = { sheet: table.sheetLabel, row: table.headerRow };
  const inHeader = maximumInHeader(header);
  if (inHeader && inHeader.marks !== max) {
    notes[inHeader.isSure ? 'error' : 'warn'](place, header, saidOf(header, inHeader.marks, max));
  }
  // The column's own maximum outranks a title's, which may be that of all the subjects together.
  if (!inHeader?.isSure && maximum && maximum.marks !== max) {
    notes.error(null, null, saidOf(maximum.text, maximum.marks, max));
  }

  for (const row of table.rows.filter(isMaximumRow)) {
    const [, only, more] = row.cells.filter(Boolean);
    const stated = parseScore((more ? row.cells[index] : only) ?? '');
    if (typeof stated === 'number' && stated !== max)
      notes.error({ ...place, row: row.number }, header, mismatch(stated, max));
  }

  for (const { cells } of rows) {
    const stated = parseScore(cells.text('maxMarks').replace(/^\/|marks$/gi, ''));
    if (typeof stated !== 'number' || stated === max) continue;
    cells.error('maxMarks', mismatch(stated, max));
    break;
  }
}

/** A row such as "Max Marks, 80, 50", under the header or at the foot. */
export function isMaximumRow({ cells }: Row): boolean {
  return isMaximumLabel(cells.find(Boolean) ?? '');
}

function saidOf(text: string, stated: number, max: number): string {
  return t(
    "{{header}} is out of {{stated}}, but the exam's maximum is {{max}}. Please change one.",
    { header: quoted(text), stated, max },
  );
}
