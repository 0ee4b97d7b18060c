import type { IssueDetail, IssueView } from '#contracts/safety/issues';
import { type PupilWhereabouts, readOneWhereabouts } from '#core/safety/sightings/read-whereabouts';
import { readCustody } from '#core/school/custody/read-custody';
import { t } from '#domain/language';
import { isHeldFrom } from '#domain/safety/alarm';
import { PupilSafety } from '#platform/entities/custody';
import { Issue } from '#platform/entities/issues';
import { isGuardOrAttendant } from '#domain/roles';
import type { Sql } from '#platform/sql';
import { School } from '#platform/entities/schools';
import { seesClass } from '../../http/access.policy.js';
import { type Caller, sideOfCaller } from '../../http/caller.js';
import { presentSighting } from '../sightings/whereabouts.queries.js';
import { findIssue } from './issues.queries.js';
import { readTimeline } from './timeline.js';

export async function readIssueDetail(
  sql: Sql,
  caller: Caller,
  issueId: string,
): Promise<IssueDetail> {
  const issue = await findIssue(sql, caller, issueId);
  const { studentId, classId } = issue;
  const { schoolId, policeStation, firNo } = await sql.em.findOneOrFail(Issue, issueId);
  const reader = isGuardOrAttendant(caller.role) ? 'guard' : sideOfCaller(caller);
  const guardians = await sql.query(
    // A parent whose own number differs from the school's record is listed with each.
    `select r.name, number.phone, r.address as email, kind = 'emergency' as emergency
     from reachable_contact r,
       lateral (select coalesce(r.roster_phone, r.phone) as phone union select coalesce(r.own_phone, r.phone)) number
     where student_id = $1 and $2 order by emergency, position, number.phone is distinct from r.roster_phone`,
    [studentId, reader === 'school'],
  );
  const custody = (await readCustody(sql, [studentId])).get(studentId);
  const notes = await sql.em.findOne(PupilSafety, studentId);
  const confidential = {
    medicalNote: notes?.medicalNote ?? null,
    custodyNote: notes?.custodyNote ?? null,
    barred: custody?.adults.filter(({ standing }) => standing === 'barred') ?? [],
  };
  const { name, phone, timeZone } = await sql.em.findOneOrFail(School, schoolId);
  const where = await readOneWhereabouts(sql, studentId, issue.date);
  const answer = reader === 'school' ? where.answer : null;
  return {
    ...issue,
    school: { name, phone, timeZone },
    answeredAs: answer && (answer.kind === 'released' ? 'released' : 'seen'),
    bus: await readBus(sql, studentId, where),
    guardians,
    photoId: custody?.photoId ?? null,
    lastSighting: isHeldFrom(issue, sideOfCaller(caller))
      ? null
      : await readLastSeen(sql, issue, where),
    confidential: seesClass(caller, { schoolId, classId }) ? confidential : null,
    police: { station: policeStation ?? null, firNo: firNo ?? null },
    timeline: await readTimeline(sql, issue, reader),
  };
}

async function readBus(
  sql: Sql,
  studentId: string,
  { record }: PupilWhereabouts,
): Promise<string | null> {
  const boarded = record.sightings.findLast(
    ({ kind, isVoided }) => kind === 'boarded' && !isVoided,
  );
  if (boarded) return boarded.bus;
  const rides = await sql.query(
    'select name from bus where id in (select bus_id from bus_rider where student_id = $1) order by name',
    [studentId],
  );
  return rides.map(({ name }) => name).join(', ') || null;
}

async function readLastSeen(
  sql: Sql,
  { studentId, studentName: name, date }: IssueView,
  { record, markedInAt }: PupilWhereabouts,
): Promise<IssueDetail['lastSighting']> {
  const last = record.sightings.findLast(({ kind, isVoided }) => kind !== 'not-seen' && !isVoided);
  if (last && last.observedAt >= (markedInAt ?? last.observedAt)) {
    const { at, text } = presentSighting(name, last);
    return { at, text };
  }
  if (!markedInAt) return null;
  const [marker] = await sql.query(
    `select name from mark join account on account.id = marked_by
     where (student_id, date, side) = ($1, $2, 'school')`,
    [studentId, date],
  );
  const by = marker?.name ?? t('The school');
  return {
    at: markedInAt.toISOString(),
    text: t('{{by}} counted {{name}} when taking the register.', { by, name }),
  };
}
