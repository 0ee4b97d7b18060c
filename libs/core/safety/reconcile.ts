import { compareMarks } from '#domain/comparison';
import { dayIn } from '#domain/days';
import { afterMarks, type IssueState, type Transition } from '#domain/issue';
import type { Statement } from '#domain/issue-text';
import { PARENT_STATUSES, type Side, type Status, STATUSES } from '#domain/marks';
import { Issue } from '#platform/entities/issues';
import { enqueue } from '#platform/outbox';
import { forRequest } from '#platform/request-id';
import type { Tx } from '#platform/sql';
import { type ClassDay, columnsOf } from '../attendance/class-day.js';
import { applyTransition } from './apply-transition.js';
import { holdIfMassAbsence } from './hold.js';
import { caseOf, storedState } from './issue-case.js';

export interface ChangedDay extends ClassDay {
  /** When the change was saved, which after an outage may be long before it is compared. */
  changedAt: Date;
  /** Set if the rest of the class is untouched. */
  studentId?: string;
  requestId?: string;
}

interface PupilDay extends ChangedDay {
  schoolId: string;
  studentId: string;
  enrolmentId: string;
  marks: IssueState['marks'];
  /** Who made each side's mark, and why. */
  markers: Partial<Record<Side, { status: Status; reason: string | null; by: string | null }>>;
  lastMarkedAt: Date;
  issue: IssueState | null;
  issueId: string;
  closed: boolean;
  timeZone: string;
  bellAt: Date;
}

interface Change {
  pupil: PupilDay;
  transition: Transition;
}

/** Each pair of a parent's and a school's mark that the comparison table takes up. */
const DIFFERENCES = [null, ...PARENT_STATUSES].flatMap((parent) =>
  STATUSES.filter((school) => compareMarks({ parent, school })).map(
    (school) => `${parent ?? ''} ${school}`,
  ),
);

/** Brings the issues of those class days in line with the marks. The caller holds the class locks. */
export async function reconcile(tx: Tx, days: ChangedDay[]): Promise<void> {
  const waiting = new Map<string, PupilDay>();
  const changes: Change[] = [];

  const pupils = await readPupilDays(tx, days);
  // Marks are saved without the lock, so some may be newer than this transaction.
  tx.catchUp();
  for (const pupil of pupils) {
    const { date, timeZone, issue } = pupil;
    const markedOn = dayIn(pupil.lastMarkedAt, timeZone);
    if (markedOn < date && tx.now < pupil.bellAt) {
      waiting.set(`${pupil.classId} ${date}`, pupil);
      continue;
    }
    // An old mark with no issue is not news when somebody edits a classmate's, days later.
    const backdated = markedOn > date || (!issue && dayIn(pupil.changedAt, timeZone) > date);
    const transition = afterMarks(issue, pupil.marks, { backdated, closed: pupil.closed });
    if (transition) changes.push({ pupil, transition });
  }

  // Before any ladder starts, so that its first step already sees the hold.
  const absences = changes
    .filter(
      ({ transition }) => transition.effect === 'raised' && transition.state.kind !== 'mismatch',
    )
    .map(({ pupil }) => [`${pupil.classId} ${pupil.date}`, pupil] as const);
  for (const day of new Map(absences).values()) await holdIfMassAbsence(tx, day);
  if (changes.length > 0) await changeIssues(tx, changes, days);

  for (const { schoolId, classId, date, bellAt } of waiting.values()) {
    enqueue(tx, schoolId, 'compare', { classId, date }, bellAt);
  }
}

/** Leaves out what can be no issue and has none, which is nearly everyone. */
function readPupilDays(tx: Tx, days: ChangedDay[]): Promise<PupilDay[]> {
  return tx.query<PupilDay>(
    `select d.class_id, d.date, d.changed_at, e.school_id, e.student_id, e.id as enrolment_id,
       json_build_object('parent', m.parent, 'school', m.school) as marks, m.last_marked_at,
       (select json_object_agg(side, json_build_object(
           'status', status, 'reason', reason, 'by', (select name from account where id = marked_by)))
         from mark where student_id = e.student_id and date = d.date) as markers,
       coalesce(issue.id, gen_random_uuid()) as issue_id,
       case when issue.id is not null then json_build_object(
           'kind', kind,
           'marks', json_build_object('parent', parent_status, 'school', school_status),
           'parentResolved', parent_resolved, 'schoolResolved', school_resolved,
           'accountedFor', accounted_for) end as issue,
       d.closed, school.time_zone,
       (d.date + school.bell_time::time) at time zone school.time_zone as bell_at
     from (
       select class_id, date, min(changed_at) as changed_at,
         case when bool_and(student_id is not null) then array_agg(student_id) end as only_these,
         exists (
           select from class_closure c
           where c.class_id = u.class_id and u.date between c.first_day and c.last_day) as closed
       from unnest($1::uuid[], $2::date[], $3::timestamptz[], $4::uuid[])
         as u(class_id, date, changed_at, student_id)
       group by class_id, date) d
     join enrolment e on e.class_id = d.class_id and (only_these is null or e.student_id = any(only_these))
     join school on school.id = e.school_id
     cross join lateral (
       select max(status) filter (where side = 'parent') as parent,
         max(status) filter (where side = 'school' and enrolment_id = e.id) as school,
         max(marked_at) as last_marked_at
       from mark where student_id = e.student_id and date = d.date) m
     left join lateral (
       select * from issue where student_id = e.student_id and date = d.date offset 0) issue on true
     where m.school is not null
       and (issue.id is not null or concat(m.parent, ' ', m.school) = any($5))`,
    [
      ...columnsOf(days),
      days.map((day) => day.changedAt),
      days.map((day) => day.studentId),
      DIFFERENCES,
    ],
  );
}

async function changeIssues(tx: Tx, changes: Change[], days: ChangedDay[]): Promise<void> {
  const fresh = changes
    .filter(({ pupil }) => !pupil.issue)
    .map(({ pupil: { issueId: id, schoolId, studentId, enrolmentId, date }, transition }) => ({
      id,
      schoolId,
      studentId,
      enrolmentId,
      date,
      ...storedState(transition.state),
      kindSince: tx.now,
      round: 0,
    }));
  if (fresh.length > 0) await tx.em.insertMany(Issue, fresh);
  const issues = await tx.em.find(Issue, { id: changes.map(({ pupil }) => pupil.issueId) });
  const byId = new Map(issues.map((issue) => [issue.id, issue]));

  for (const { pupil, transition } of changes) {
    const issue = byId.get(pupil.issueId);
    if (!issue) throw new Error(`Issue ${pupil.issueId} went while its class was locked`);
    const issueCase = await caseOf(tx, issue);
    await forRequest(days.findLast((day) => covers(day, pupil))?.requestId, () =>
      applyTransition(tx, issueCase, transition, causeOf(pupil)),
    );
  }
  await tx.em.flush();
}

function covers({ classId, date, studentId }: ChangedDay, pupil: PupilDay): boolean {
  const isSameDay = classId === pupil.classId && date === pupil.date;
  return isSameDay && (!studentId || studentId === pupil.studentId);
}

function causeOf({ issue, marks, markers }: PupilDay): Statement {
  const side = issue?.marks.school === marks.school ? 'parent' : 'school';
  const mark = markers[side];
  return mark
    ? { type: 'marked', side, ...mark }
    : { type: 'withdrawn', side, by: null, reason: null };
}
