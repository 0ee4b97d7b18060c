import { isDeepStrictEqual } from 'node:util';
import type { Parsed, Reply } from '#contracts/routes';
import type { AudienceInput } from '#contracts/school/circulars';
import { className, GRADES } from '#domain/grades';
import { LANGUAGES, t } from '#domain/language';
import type { CircularAudience } from '#domain/circulars';
import { countFamilies } from '#domain/school/families';
import { Circular } from '#platform/entities/circulars';
import { SchoolClass } from '#platform/entities/schools';
import type { Sql, Tx } from '#platform/sql';
import { languagesOf } from '#core/messages/delivery/recipients';
import { membersOf } from '#core/school/circulars/audience';
import { reachableAmong, readGuardians } from '#core/school/circulars/readers';
import { type Draft, lockSending, startCircular } from '#core/school/circulars/start-circular';
import { runsSchool } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import { requireOwnClasses } from '../access/find-class.js';
import { requireOwnBuses } from '../buses/find-bus.js';
import { findApprovedSchool, readSchoolDay } from '../settings/find-school.js';
import { attach, attachmentIdOf } from './attachments.js';
import { findTripAudience, ownClasses } from './circulars.policy.js';

/** A second press, or a program's retry, comes within this time. */
const REPEAT_MS = 10 * 60_000;

export async function writeNotice(
  tx: Tx,
  caller: StaffCaller,
  {
    text,
    translations,
    asks = null,
    attachmentId = null,
    ...whom
  }: Parsed<'POST /notices', 'body'>,
): Promise<Reply<'POST /notices'>> {
  const { schoolId, accountId: authorId, name: author } = caller;
  const audience = await findAudience(tx, caller, whom);
  await findApprovedSchool(tx, schoolId);
  await lockSending(tx, schoolId);
  const draft = {
    schoolId,
    kind: 'notice',
    audience,
    text,
    translations,
    asks,
    authorId,
    author,
  } as const;
  const same = await findSame(tx, draft, attachmentId);
  if (same) return { id: same.id };

  const { id } = await startCircular(tx, draft, (await readSchoolDay(tx, schoolId)).today);
  if (attachmentId) await attach(tx, caller, attachmentId, id);
  return { id };
}

async function findSame(
  tx: Tx,
  draft: Draft,
  attachmentId: string | null,
): Promise<Circular | null> {
  const { schoolId, authorId, text, asks } = draft;
  const createdAt = { $gt: new Date(tx.now.getTime() - REPEAT_MS) };
  const recent = { schoolId, authorId, text, asks, createdAt, withdrawnAt: null };
  for (const each of await tx.em.find(Circular, recent)) {
    const isSame =
      isDeepStrictEqual([each.audience, each.translations], [draft.audience, draft.translations]) &&
      (await attachmentIdOf(tx, each.id)) === attachmentId;
    if (isSame) return each;
  }
  return null;
}

export async function previewNotice(
  sql: Sql,
  caller: StaffCaller,
  whom: AudienceInput,
): Promise<Reply<'POST /notices/preview'>> {
  const { schoolId } = caller;
  const draft = {
    schoolId,
    kind: 'notice',
    audience: await findAudience(sql, caller, whom),
  } as const;
  const { today } = await readSchoolDay(sql, schoolId);
  const members = await membersOf(sql, draft, today);
  const studentIds = members.map(({ studentId }) => studentId);
  const guardians = await readGuardians(sql, draft, studentIds, today);
  const reachable = reachableAmong(guardians);
  const read = new Set(await languagesOf(sql, schoolId, guardians));
  return {
    families: countFamilies(members),
    unreachable: countFamilies(members.filter(({ studentId }) => !reachable.has(studentId))),
    languages: LANGUAGES.filter((language) => read.has(language)),
  };
}

async function findAudience(
  sql: Sql,
  caller: StaffCaller,
  { classIds, shiftId, busId, tripId }: AudienceInput,
): Promise<CircularAudience> {
  const { schoolId } = caller;
  if (tripId && (classIds || shiftId || busId))
    throw fieldProblem('invalid-input', 'tripId', t('must be the only audience'));
  if (tripId) return findTripAudience(sql, caller, tripId);
  if (classIds && shiftId)
    throw fieldProblem('invalid-input', 'shiftId', t('must be left out when classIds is given'));
  if (busId && (classIds || shiftId))
    throw fieldProblem(
      'invalid-input',
      'busId',
      t('must be left out when classIds or shiftId is given'),
    );
  const isOwn = classIds?.every((id) => ownClasses(caller).includes(id));
  if (!runsSchool(caller, schoolId) && !isOwn)
    throw new Problem(
      classIds?.some((id) => !caller.classIds.includes(id)) ? 'not-found' : 'forbidden',
      t('A teacher can write only to the families of her own classes'),
    );
  if (classIds) await requireOwnClasses(sql, schoolId, classIds, 'classIds');
  if (classIds) return audienceOfClasses(await sql.em.find(SchoolClass, { id: classIds }));
  const [bus] = busId ? await requireOwnBuses(sql, schoolId, [busId], 'busId') : [];
  if (bus) return { kind: 'bus', name: bus.name, busId: bus.id };
  if (!shiftId) return { kind: 'school' };

  // The first shift has no bell of its own, and its classes name no shift.
  const [shift] = await sql.query(
    `select name, array(
       select id from class where school_id = $1
         and (shift_id = shift.id or shift_id is null and shift.bell_time is null) order by id) as class_ids
     from shift where school_id = $1 and id = $2`,
    [schoolId, shiftId],
  );
  if (!shift)
    throw fieldProblem('not-found', 'shiftId', t('names a shift that this school does not have'));
  return { kind: 'shift', ...shift };
}

export function audienceOfClasses(classes: SchoolClass[]): CircularAudience {
  const sorted = classes.toSorted(
    (a, b) =>
      GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade) || a.section.localeCompare(b.section),
  );
  return {
    kind: 'classes',
    name: sorted.map(className).join(', '),
    classIds: sorted.map(({ id }) => id),
  };
}
