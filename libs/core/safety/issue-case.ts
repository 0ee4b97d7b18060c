import type { IssueState } from '#domain/issue';
import type { IssueHappening } from '#domain/issue-text';
import { type Ladders, laddersOf } from '#domain/ladder';
import type { About } from '#domain/notices';
import type { Issue } from '#platform/entities/issues';
import type { Sql } from '#platform/sql';

/** An issue with what its messages need to know of the pupil and the school. */
export interface IssueCase {
  issue: Issue;
  classId: string;
  about: About;
  approved: boolean;
  timeZone: string;
  dayEndsAt: Date;
  closed: boolean;
  ladders: Ladders;
}

export async function caseOf(sql: Sql, issue: Issue): Promise<IssueCase> {
  const [row] = await sql.query<About & Omit<IssueCase, 'issue' | 'about'>>(
    `select student.name as pupil, class.id as class_id,
       class.grade || '-' || class.section as class_name, school.name as school,
       school.phone as school_phone, school.approved_at is not null as approved,
       school.time_zone, school.ladders,
       ($2::date + 1)::timestamp at time zone school.time_zone as day_ends_at,
       exists (
         select from class_closure c
         where c.class_id = class.id and $2 between c.first_day and c.last_day) as closed
     from enrolment e
     join student on student.id = e.student_id
     join class on class.id = e.class_id
     join school on school.id = e.school_id
     where e.id = $1`,
    [issue.enrolmentId, issue.date],
  );
  if (!row) throw new Error(`Issue ${issue.id} has no enrolment`);
  const { classId, approved, timeZone, ladders, dayEndsAt, closed, ...about } = row;
  return {
    issue,
    classId,
    about,
    approved,
    timeZone,
    dayEndsAt,
    closed,
    ladders: laddersOf(ladders),
  };
}

export async function recordEvent(
  sql: Sql,
  { id, schoolId }: Issue,
  event: IssueHappening,
): Promise<void> {
  await sql.query(
    'insert into issue_event (school_id, issue_id, at, event) values ($1, $2, $3, $4)',
    [schoolId, id, sql.now, event],
  );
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

export function storedState({ marks, ...rest }: IssueState): StoredState {
  return { ...rest, parentStatus: marks.parent, schoolStatus: marks.school };
}
