import type { ImportResult } from '#contracts/school/roster-import';
import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import type { Database } from '#platform/database';
import { announce } from '#platform/outbox/enqueue';
import { carryHistory } from '#core/app/carry-history';
import { lockBuses } from '#core/school/buses/save-buses';
import { saveNotes } from '#core/school/custody/save-notes';
import { moveClasses } from '#core/school/shifts/move-classes';
import type { StaffCaller } from '../../http/caller.js';
import { linkWaitingParents } from '../../school/families/settle-link.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import { readSchoolDay } from '../../school/settings/find-school.js';
import { lockImports } from '../../files/lock-imports.js';
import { Notes } from '../../files/notes.js';
import type { Upload } from '../../files/read-upload.js';
import { readTables } from '../../files/table/read-tables.js';
import { readSection } from '../../school/import/class-names.js';
import { Fault } from '../../files/values/reading.js';
import { updateFormerEmails } from '../../school/import/former-emails.js';
import { readImportDays } from '../../school/import/import-days.js';
import { ROSTER_LAYOUT } from '../../school/import/layout.js';
import { planImport } from '../../school/import/plan-import.js';
import { describeImport } from '../../school/import/preview.js';
import { readPupils } from '../../school/import/read-pupils.js';
import { saveContacts } from '../../school/families/import-contacts.js';
import { savePlannedPupils } from '../../school/import/save-pupils.js';
import { savePlannedRides } from '../../school/import/save-rides.js';
import { loadRoster } from '../../school/import/stored-roster.js';

export async function importRoster(
  db: Database,
  caller: StaffCaller,
  { bytes, fields }: Upload<Parsed<'POST /roster/imports', 'form'>>,
): Promise<ImportResult> {
  const { schoolId } = caller;
  // An import can show and change any pupil's record.
  if (caller.barredFrom.length > 0)
    throw new Problem('forbidden', t('A colleague must import the roster'));
  const { school, today } = await readSchoolDay(db, schoolId);
  const section = fields.section ? readSection(fields.section) : null;
  if (section instanceof Fault) throw fieldProblem('invalid-input', 'section', section.cause);

  // The file is read before the transaction, so that a large one holds no connection meanwhile.
  const notes = new Notes(fields.answers);
  const tables = await readTables(Buffer.from(bytes), ROSTER_LAYOUT, fields.mapping ?? {}, notes);
  const rows = readPupils(
    tables,
    { grade: fields.grade ?? null, section },
    { today, timeZone: school.timeZone },
    notes,
  );
  notes.throwIfErrors();

  return db.transaction(async (tx) => {
    await lockImports(tx, schoolId);
    await lockBuses(tx, schoolId);
    await updateFormerEmails(tx, schoolId, rows, notes);
    const days = await readImportDays(tx, schoolId, fields.joinedOn, notes);
    const roster = await loadRoster(tx, schoolId, today);
    const { plan, missing } = planImport(rows, roster, days, notes);

    const known = new Set(roster.classes.map(({ id }) => id));
    const joined = new Set([...plan.enrolments.keys()].map(({ schoolClass }) => schoolClass));
    const newClasses = [...joined].filter(({ id }) => !known.has(id));
    const result = describeImport(
      { tables, rowCount: rows.length, plan, newClasses, missing },
      notes,
      tx.paid.sms,
    );

    if (!fields.dryRun && result.created + result.updated > 0) {
      await carryHistory(tx, await savePlannedPupils(tx, schoolId, plan, newClasses, today));
      await saveContacts(tx, caller, plan);
      const changedNotes = [...plan.notes].map(([{ pupil }, own]) => ({
        studentId: pupil.id,
        ...own,
      }));
      // Before anyone is linked, since a custody note makes every link a request.
      await saveNotes(tx, schoolId, changedNotes);
      for (const [shiftId, moving] of Map.groupBy(plan.shifts.keys(), (id) => plan.shifts.get(id)))
        await moveClasses(tx, schoolId, moving, shiftId ?? null);
      await savePlannedRides(tx, schoolId, plan);
      await linkWaitingParents(tx, { schoolId });
      announce(tx, schoolId, { stale: [{ key: 'roster' }] });
    }
    return result;
  });
}
