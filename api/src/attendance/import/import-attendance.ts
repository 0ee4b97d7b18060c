import type { AttendanceImport } from '#contracts/attendance/import';
import type { Parsed } from '#contracts/routes';
import type { Database } from '#platform/database';
import type { StaffCaller } from '../../http/caller.js';
import { requireAttendanceOn } from '../marks/marks.policy.js';
import { readSchoolDay } from '../../school/settings/find-school.js';
import { lockImports } from '../../files/lock-imports.js';
import { Notes } from '../../files/notes.js';
import type { Upload } from '../../files/read-upload.js';
import { listColumns } from '../../files/table/columns.js';
import { readTables } from '../../files/table/read-tables.js';
import { findPupils } from './find-pupils.js';
import { ATTENDANCE_LAYOUT } from './layout.js';
import { planOtherDays } from './other-days.js';
import { planMarks } from './plan-marks.js';
import { readMarks } from './read-marks.js';
import { saveMarks, spanOf } from './save-marks.js';

export async function importAttendance(
  db: Database,
  caller: StaffCaller,
  { bytes, fields }: Upload<Parsed<'POST /attendance/imports', 'form'>>,
): Promise<AttendanceImport> {
  const { schoolId } = caller;
  const { school, today } = await readSchoolDay(db, schoolId);
  requireAttendanceOn(school);

  const notes = new Notes(fields.answers);
  const tables = await readTables(
    Buffer.from(bytes),
    ATTENDANCE_LAYOUT,
    fields.mapping ?? {},
    notes,
  );
  const rows = readMarks(tables, { today, timeZone: school.timeZone }, notes);

  const { marks, unchanged } = await db.transaction(async (tx) => {
    await lockImports(tx, schoolId);
    const pupils = await findPupils(tx, schoolId, rows);
    const listed = await planMarks(tx, schoolId, pupils, today);
    notes.throwIfErrors();
    const planned = listed.concat(await planOtherDays(tx, pupils, today, notes));
    notes.throwIfErrors();
    if (!fields.dryRun && planned.length > 0) await saveMarks(tx, caller, planned);
    return { marks: planned, unchanged: rows.length - listed.length };
  });

  const byStatus = [...Map.groupBy(marks, ({ status }) => status)];
  return {
    created: marks.length,
    updated: 0,
    unchanged,
    warnings: notes.warnings,
    preview: {
      columns: listColumns(tables),
      pupils: new Set(marks.map(({ studentId }) => studentId)).size,
      ...(marks.length > 0 ? spanOf(marks) : { from: null, to: null }),
      counts: Object.fromEntries(byStatus.map(([status, { length }]) => [status, length])),
    },
  };
}
