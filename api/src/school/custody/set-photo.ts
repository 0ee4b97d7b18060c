import { announceCustody } from '#core/school/custody/announce-custody';
import {
  type PhotoOwner,
  pinPhotoToBars,
  removePhoto,
  savePhoto,
} from '#core/school/custody/save-photo';
import { t } from '#domain/language';
import type { Sql, Tx } from '#platform/sql';
import { runsSchool } from '../../http/access.policy.js';
import { refuseBarredStaff } from '../../http/barred-staff.js';
import type { Caller } from '../../http/caller.js';
import { notFound } from '../../http/problem.js';
import { findPupil } from '../access/find-pupil.js';
import { proposeAgain } from './change-collectors.js';
import { findCollector, refuseTeacher } from './collectors.policy.js';

export type Pictured = 'pupil' | 'contact' | 'collector' | 'bar';

interface Found {
  owner: PhotoOwner;
  schoolId: string;
  /** The pupils on whose screens the photo shows. */
  studentIds: string[];
}

async function findContact(sql: Sql, caller: Caller, contactId: string): Promise<Found> {
  refuseTeacher(caller);
  const [contact] = await sql.query(
    `select school_id, array(select student_id from student_contact where contact_id = $1) as student_ids,
       exists (
         select from guardian_link
         where (account_id, contact_id, status) = ($2, $1, 'active') and student_id = any($3)) as is_own
     from contact where id = $1`,
    [contactId, caller.accountId, caller.links.flatMap(({ studentId }) => studentId ?? [])],
  );
  if (!contact || !(contact.isOwn || runsSchool(caller, contact.schoolId)))
    throw notFound('Record');
  return { ...contact, owner: { contactId } };
}

async function findBar(sql: Sql, caller: Caller, barId: string): Promise<Found> {
  const [bar] = await sql.query('select school_id, student_id from bar where id = $1', [barId]);
  if (!bar || !runsSchool(caller, bar.schoolId)) throw notFound('Record');
  return { owner: { barId }, schoolId: bar.schoolId, studentIds: [bar.studentId] };
}

/** Answers 404 unless that person's photo is the caller's to change. */
export async function findPictured(
  sql: Sql,
  caller: Caller,
  kind: Pictured,
  id: string,
): Promise<Found> {
  if (kind === 'contact') return findContact(sql, caller, id);
  if (kind === 'bar') return findBar(sql, caller, id);
  const isPupil = kind === 'pupil';
  const { student } = isPupil
    ? await findPupil(sql, caller, id)
    : (await findCollector(sql, caller, id)).pupil;
  return {
    owner: isPupil ? { studentId: id } : { collectorId: id },
    schoolId: student.schoolId,
    studentIds: [student.id],
  };
}

export async function setPhoto(
  tx: Tx,
  caller: Caller,
  kind: Pictured,
  id: string,
  jpeg: Buffer,
): Promise<{ photoId: string }> {
  const { owner, schoolId, studentIds } = await findPictured(tx, caller, kind, id);
  refuseBarredStaff(caller, studentIds);
  if ('contactId' in owner) await pinPhotoToBars(tx, id);
  if (caller.userType === 'parent' && kind === 'collector') await proposeAgain(tx, caller, id);
  const photoId = await savePhoto(tx, schoolId, owner, jpeg);
  await announceCustody(tx, schoolId, studentIds);
  return { photoId };
}

export async function clearPhoto(
  tx: Tx,
  caller: Caller,
  kind: Pictured,
  id: string,
): Promise<{ message: string }> {
  const { owner, schoolId, studentIds } = await findPictured(tx, caller, kind, id);
  refuseBarredStaff(caller, studentIds);
  await removePhoto(tx, owner);
  await announceCustody(tx, schoolId, studentIds);
  return { message: t('Photo removed') };
}
