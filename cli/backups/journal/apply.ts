import { dayIn } from '#domain/days';
import { Enrolment } from '#platform/entities/roster';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { due } from '#platform/upkeep';
import { reapplyAlertChoices } from '#core/accounts/identity/upkeep';
import { reapplySignOuts } from '#core/accounts/sign-in/upkeep';
import { reapplyOptIns, reapplyUnsubscriptions } from '#core/messages/choices/upkeep';
import { markJournalApplied } from '#core/operations/backups/upkeep';
import { reapplyAccessRecords } from '#core/school/access/upkeep';
import * as families from '#core/school/families/upkeep';
import { reapplyRejections } from '#core/school/settings/upkeep';
import { recordErasures } from '../../../api/src/operations/privacy/erase/erase-pupil.js';
import { deleteSchoolAndStaff } from '#core/school/settings/delete-school';
import { reapplyRemovedCollectors } from '#core/school/custody/upkeep';
import { reapplyWithdrawals } from '#core/school/circulars/withdraw';
import { enforceBars } from '#core/app/enforce-bars';
import { reapplyCards } from '#core/safety/cards/upkeep';
import { reapplyBars } from '#core/school/bars/upkeep';
import { eraseRecords } from '../../../api/src/operations/privacy/erase/erase-records.js';
import { applyToAccounts } from './apply-to-accounts.js';
import { applyToStaff } from './apply-to-staff.js';

/**
 * Makes again the changes that the journal has recorded since the backup. Gives notes for the
 * operator. To guard another kind of change, journal it (see `writeJournal`), write its statement in
 * its owner's `upkeep.ts`, and call that here.
 */
export async function applyJournal(tx: Tx): Promise<{ entries: number; notes: string[] }> {
  // The journal already knows all of this, and may know more than this backup has room for.
  await tx.query(`select set_config('haazir.applying_journal', 'on', true)`, []);
  // In this order, since a contact follows an account only while the two are linked.
  await families.reapplyEndedLinks(tx);
  for (const studentId of await reapplyBars(tx)) await enforceBars(tx, studentId, null);
  await applyToAccounts(tx);
  await families.reapplyContactDetails(tx);
  await families.reapplyPupilContacts(tx);
  await reapplyRemovedCollectors(tx);
  await reapplyCards(tx);
  await reapplyWithdrawals(tx);
  await reapplyRejections(tx);
  await reapplySignOuts(tx);
  await reapplyAlertChoices(tx);
  await reapplyUnsubscriptions(tx);
  await reapplyOptIns(tx);
  const accessIds = (await reapplyAccessRecords(tx)).map(({ id }) => id);
  await recordErasures(tx, accessIds);
  const notes = await applyToStaff(tx);
  await erasePupils(tx);
  const removed = await tx.query(
    `select id from school, ${due('school')} where key = journal_key(id) and due.state is null`,
    [],
  );
  for (const { id } of removed) await deleteSchoolAndStaff(tx, id);
  return { entries: (await markJournalApplied(tx)).length, notes };
}

async function erasePupils(tx: Tx): Promise<void> {
  const students = await tx.query(
    `select id, name, school_id from student, ${due('student')} where key = journal_key(id)`,
    [],
  );
  for (const student of students) {
    const school = await tx.em.findOneOrFail(School, student.schoolId);
    const enrolments = await tx.em.find(Enrolment, { studentId: student.id });
    await eraseRecords(tx, { student, school, enrolments, today: dayIn(tx.now, school.timeZone) });
  }
}
