import type { Parsed, Reply } from '#contracts/routes';
import type { Safety } from '#contracts/school/safety-notes';
import { announceCustody } from '#core/school/custody/announce-custody';
import { saveNotes } from '#core/school/custody/save-notes';
import { saveWayHome } from '#core/school/custody/save-way-home';
import { comingEnrolment } from '#core/school/roster/enrolment-sql';
import { t } from '#domain/language';
import type { Sql, Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { notFound, Problem } from '../../http/problem.js';
import { findClass } from '../access/find-class.js';
import { findPupil } from '../access/find-pupil.js';

export async function readSafety(sql: Sql, caller: StaffCaller, id: string): Promise<Safety> {
  await findPupil(sql, caller, id);
  const [safety] = await sql.query(
    `select (select id from photo where student_id = $1) as photo_id, way_home, medical_note, custody_note,
       custody_note is not null and custody_read_at is null as "is_unread!"
     from student left join pupil_safety on student_id = student.id where student.id = $1`,
    [id],
  );
  if (!safety) throw notFound('Student');
  return safety;
}

export async function changeSafety(
  tx: Tx,
  caller: StaffCaller,
  studentId: string,
  { wayHome, ...notes }: Parsed<'PATCH /students/:id/safety', 'body'>,
): Promise<void> {
  await findPupil(tx, caller, studentId);
  await saveNotes(tx, caller.schoolId, [{ studentId, ...notes }], { typedByOffice: true });
  if (wayHome !== undefined) await saveWayHome(tx, caller.schoolId, [studentId], wayHome);
}

/** Only the text that was on the screen counts as read, since an import may have replaced it. */
export async function markNoteRead(
  tx: Tx,
  caller: StaffCaller,
  studentId: string,
  note: string,
): Promise<void> {
  await findPupil(tx, caller, studentId);
  await tx.query('select from pupil_safety where student_id = $1 for update', [studentId]);
  if ((await readSafety(tx, caller, studentId)).custodyNote !== note)
    throw new Problem('changed-meanwhile', t('This has just been changed. Please look again.'));
  await tx.query(
    'update pupil_safety set custody_read_at = $2 where student_id = $1 and custody_read_at is null',
    [studentId, tx.now],
  );
  await announceCustody(tx, caller.schoolId, [studentId]);
}

/** A pupil with a bar or a custody note is never sent home alone by a choice made for a whole class. */
export async function setClassWayHome(
  tx: Tx,
  caller: StaffCaller,
  classId: string,
  { wayHome, replace }: Parsed<'PUT /classes/:id/way-home', 'body'>,
): Promise<Reply<'PUT /classes/:id/way-home'>> {
  const { today } = await findClass(tx, caller, classId);
  const pupils = await tx.query(
    `select student.id, student.name, way_home,
       custody_note is not null or exists (select from bar where student_id = student.id) as is_guarded
     from student join ${comingEnrolment('$2::date')} e on e.class_id = $1
     left join pupil_safety on pupil_safety.student_id = student.id
     where student.id in (select student_id from enrolment where class_id = $1) order by student.name`,
    [classId, today],
  );
  const due = pupils.filter((pupil) => pupil.wayHome !== wayHome && (replace || !pupil.wayHome));
  const passedOver = due.filter(({ isGuarded }) => isGuarded && wayHome === 'alone');
  const ids = due.filter((pupil) => !passedOver.includes(pupil)).map(({ id }) => id);
  await saveWayHome(tx, caller.schoolId, ids, wayHome);
  return { set: ids.length, passedOver: passedOver.map(({ name }) => name) };
}
