import type { AttendanceField } from '#contracts/attendance/import';
import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import { type Notes, quoted } from '../../files/notes.js';
import { Cells } from '../../files/table/cells.js';
import { checkColumns } from '../../files/table/check-columns.js';
import { dateReader, type SchoolTime } from '../../files/table/date-column.js';
import type { Table } from '../../files/table/find-tables.js';
import { headerForms } from '../../files/values/headers.js';
import type { Reading } from '../../files/values/reading.js';
import { readPresence, readStatus } from './statuses.js';
import { readIdentifier } from '../../files/values/text.js';
import { splitByDay } from './day-columns.js';
import { PRESENT } from './layout.js';

/** A mark as the file has it, with at least one of the two numbers. */
export interface MarkRow {
  cells: Cells<AttendanceField>;
  admissionNo: string | null;
  pen: string | null;
  date: string;
  status: Status;
}

export function readMarks(
  found: Table<AttendanceField>[],
  time: SchoolTime,
  notes: Notes,
): MarkRow[] {
  const tables = splitByDay(found, time.today, notes);
  notes.throwIfErrors();
  const readDay = dateReader(tables, 'date', time, notes, { areClose: true });
  const marks: MarkRow[] = [];
  let hasMarks = false;
  for (const table of tables) {
    checkColumns(table, ['admissionNo', 'pen', 'date', 'status'], notes);
    const header = table.columns.find(({ field }) => field === 'status')?.header ?? '';
    const read = headerForms(header).some((form) => PRESENT.test(form)) ? readPresence : readStatus;
    for (const row of table.rows) {
      const cells = new Cells(table, row, notes);
      // A day that nobody marked, a signature or a remark.
      if (!cells.text('status')) {
        const line = row.cells.filter(Boolean).join(' ');
        cells.warn('status', t('{{line}} has no status, and was skipped', { line: quoted(line) }));
        continue;
      }
      hasMarks = true;
      if (!cells.text('date')) cells.error('date', t('The date is blank'));
      if (!cells.text('admissionNo') && !cells.text('pen')) {
        const field = cells.header('admissionNo') ? 'admissionNo' : 'pen';
        cells.error(field, t('The row has no admission number or PEN'));
      }
      const admissionNo = cells.strict('admissionNo', readIdentifier);
      const readPen = (text: string): Reading<string> => readIdentifier(text.replaceAll(' ', ''));
      const pen = admissionNo ? cells.lenient('pen', readPen) : cells.strict('pen', readPen);
      const date = cells.strict('date', readDay);
      const status = cells.strict('status', read);
      if ((admissionNo ?? pen) && date && status)
        marks.push({ cells, admissionNo, pen, date, status });
    }
  }
  if (!hasMarks) notes.error(null, null, t('The file has a header but no marks'));
  return marks;
}
