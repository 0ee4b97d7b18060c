import { ISSUE_KINDS, type IssueKind } from '#domain/issue-kinds';
import type { IssueState } from '#domain/safety/issue';
import type { IssueHappening } from '#domain/safety/issue-text';
import { type Ladders, laddersOf } from '#domain/safety/ladder';
import type { Audience } from '#domain/audiences';
import { type About, ONE_BY_ONE } from '#domain/messages/notices';
import { Issue } from '#platform/entities/issues';
import { announce } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import type { Search } from '#domain/safety/search';
import { CLASS_NAME } from '../../school/roster/class-name-sql.js';
import { closedOn } from '../../school/calendar/closure-sql.js';
import {
  chooseStaff,
  contactsOf,
  readStaff,
  type Recipient,
  type StaffMember,
} from '../../messages/delivery/recipients.js';

/** An issue with what its messages need to know of the pupil and the school. */
export interface IssueCase {
  issue: Issue;
  classId: string;
  /** The buses that the pupil rides. */
  busIds: string[];
  about: About;
  approved: boolean;
  timeZone: string;
  dayEndsAt: Date;
  closed: boolean;
  ladders: Ladders;
  /** The school's open issues of that day, counted until there are too many to tell one by one. */
  open: Partial<Record<IssueKind, number>>;
  /** Each is read once, and the staff once for all the cases of a class. */
  contacts: (kind: 'guardian' | 'emergency') => Promise<Recipient[]>;
  staff: (audiences: readonly Audience[] | 'everyone') => Promise<Recipient[]>;
}

export async function casesOf(sql: Sql, issueIds: string[]): Promise<IssueCase[]> {
  const issues = await sql.em.find(Issue, { id: issueIds });
  const rows = await sql.query(
    `with i as (
       select e.school_id, e.student_id, e.class_id, date, n
       from unnest($1::uuid[], $2::date[]) with ordinality as given(enrolment_id, date, n)
       join enrolment e on e.id = given.enrolment_id),
     -- Once for each school's day, since looking for a kind that it lacks may read all its issues.
     days as materialized (
       select school_id, date, (
         select json_object_agg(k.kind, (select count(*) from (
           select from issue
           where school_id = d.school_id and date = d.date and kind = k.kind and not accounted_for
           limit $4) few))
         from unnest($3::text[]) as k(kind)) as open
       from (select distinct school_id, date from i) d)
     select student.name as pupil, class.id as class_id,
       ${CLASS_NAME} as class_name, school.name as school,
       school.phone as school_phone, school.approved_at is not null as approved,
       array(select distinct bus_id from bus_rider where student_id = i.student_id) as "bus_ids!",
       school.time_zone, school.ladders, days.open as "open!",
       (i.date + 1)::timestamp at time zone school.time_zone as day_ends_at,
       ${closedOn('class.id', 'i.date')} as closed
     from i join days using (school_id, date)
     join student on student.id = i.student_id
     join class on class.id = i.class_id
     join school on school.id = i.school_id
     order by n`,
    [
      issues.map(({ enrolmentId }) => enrolmentId),
      issues.map(({ date }) => date),
      ISSUE_KINDS,
      ONE_BY_ONE + 1,
    ],
  );
  const contactsOnce = once<Recipient[]>();
  const staffOnce = once<StaffMember[]>();
  return issues.map((issue, index) => {
    const row = rows[index];
    if (!row || rows.length < issues.length) throw new Error('An issue has no enrolment');
    const { pupil, className, school, schoolPhone, ladders, ...facts } = row;
    const { schoolId, studentId, date } = issue;
    const { classId } = facts;
    return {
      ...facts,
      issue,
      about: { pupil, className, school, schoolPhone },
      ladders: laddersOf(ladders),
      contacts: (kind) => contactsOnce([studentId, kind], () => contactsOf(sql, studentId, [kind])),
      staff: async (to) => {
        const everyone = staffOnce([classId, date], () =>
          readStaff(sql, { schoolId, classId, date }),
        );
        return chooseStaff(await everyone, to, [studentId]);
      },
    };
  });
}

function once<Found>(): (key: string[], find: () => Promise<Found>) => Promise<Found> {
  const read = new Map<string, Promise<Found>>();
  return (key, find) => {
    const found = read.get(key.join()) ?? find();
    read.set(key.join(), found);
    return found;
  };
}

export async function recordEvent(
  sql: Sql,
  { id, schoolId }: Pick<Issue, 'id' | 'schoolId'>,
  event: IssueHappening,
  at = sql.now,
): Promise<void> {
  await sql.query(
    'insert into issue_event (school_id, issue_id, at, event) values ($1, $2, $3, $4)',
    [schoolId, id, at, event],
  );
}

/** For what somebody says or does about an issue without changing its state. */
export async function addToTimeline(tx: Tx, issue: Issue, event: IssueHappening): Promise<void> {
  await recordEvent(tx, issue, event);
  announce(tx, issue.schoolId, { issueIds: [issue.id] });
}

type StoredState = Pick<
  Issue,
  Exclude<keyof IssueState, 'marks'> | 'parentStatus' | 'schoolStatus'
>;

export function stateOf(issue: StoredState): IssueState {
  return {
    kind: issue.kind,
    marks: { parent: issue.parentStatus ?? null, school: issue.schoolStatus ?? null },
    parentResolved: issue.parentResolved,
    schoolResolved: issue.schoolResolved,
    accountedFor: issue.accountedFor,
  };
}

export function searchOf(issue: Issue): Search {
  return { ...stateOf(issue), causes: issue.causes };
}

export function storedState({ marks, ...rest }: IssueState): StoredState {
  return { ...rest, parentStatus: marks.parent, schoolStatus: marks.school };
}
