import type { Page } from '#contracts/fields';
import type { IssueView } from '#contracts/safety/issues';
import type { Parsed } from '#contracts/routes';
import {
  describeChecking,
  describeCheckingOn,
  describeDoubt,
  describeLooking,
} from '#domain/attendance/checking-text';
import { isMissing, sensibleAnswers } from '#domain/safety/issue';
import { describeHappening, describeIssue } from '#domain/safety/issue-text';
import { isStillLive } from '#domain/safety/answering-time';
import { disputeOf } from '#domain/safety/voices';
import { isAlarming } from '#domain/safety/alarm';
import type { Row, Sql } from '#platform/sql';
import { isBeingChecked } from '#core/attendance/marks/mark-sql';
import { stateOf } from '#core/safety/issues/issue-case';
import { sectionOn } from '#core/school/roster/class-name-sql';
import { goesBeyondMarks } from '#domain/causes';
import { answersToSearch, isForStaffOnly } from '#domain/safety/search';
import { restsOnSightings } from '#core/safety/issues/answer-issue';
import { isGuardOrAttendant } from '#domain/roles';
import { scopeOf } from '../../http/access.policy.js';
import { refuseBarredStaff } from '../../http/barred-staff.js';
import { type Caller, sideOfCaller } from '../../http/caller.js';
import { latestFirst, mapPage, readPage } from '../../http/paging.js';
import { notFound } from '../../http/problem.js';
import { CALLS, presentCalls } from './automatic-calls.js';
import { IS_IN_ROUND, readInRounds, ROUND } from './issue-pages.js';

const LAST_CALL = `from issue_event where issue_id = i.id and event->>'type' = 'called'
  order by id desc limit 1`;

const COLUMNS = `
  i.id, i.student_id, student.name as student_name, class.id as class_id, grade,
    ${sectionOn('i.date')} as section,
    i.date, i.kind, i.causes, i.evidence, i.reporter_ids, i.ended_by, i.kind_since, i.parent_status, i.school_status, i.parent_resolved,
    i.school_resolved, not (i.parent_resolved and i.school_resolved) as active, i.accounted_for,
    owner.name as owner, i.owner_id, i.call_listed_at is not null as on_call_list,
    i.held_until, i.cleared_at, i.alarms, i.assurances,
    i.school_status_before is not null as ended_by_mark,
    (i.kind <> 'missing' or i.accounted_for) and ${isBeingChecked('i.student_id', 'i.date')} as checking,
    (select time_zone from school where id = i.school_id) as "time_zone!",
    (select event ${LAST_CALL}) as last_call, (select at ${LAST_CALL}) as last_call_at,
    ${CALLS} as calls,
    (select event from issue_event
     where issue_id = i.id and i.call_listed_at is not null
       and (event->>'type' = 'texted' and at >= i.kind_since
         or (event ? 'tried' or event->>'unreachable' = 'true') and at >= i.call_listed_at)
     order by id desc limit 1) as call_reason` as const;

const TABLES = `issue i
  left join account owner on owner.id = i.owner_id
  join student on student.id = i.student_id
  join enrolment e on e.id = i.enrolment_id
  join class on class.id = e.class_id`;

const ISSUES = `select ${COLUMNS} from ${TABLES}` as const;

/** Takes the four parameters of `scopeOf`, and `asReporter`. The fourth only lets an index narrow the search. */
const inScope = <Account extends string>(accountId: Account) =>
  `(i.school_id = $1 or e.class_id = any($2) or i.student_id = any($3) or ${accountId}::uuid = any(i.reporter_ids))
  and i.school_id = any($4)` as const;

/** A guardian who takes an answer back raises a search too, but reads it only through their link to the pupil. */
const asReporter = ({ role, accountId }: Caller): string | null => (role ? accountId : null);

const BY_IDS = `${ISSUES} where i.school_id = $1 and i.id = any($2)` as const;
type IssueRow = Row<typeof BY_IDS>;

function present(row: IssueRow, now: Date): IssueView {
  const { kindSince, heldUntil, clearedAt, endedByMark, timeZone, ...rest } = row;
  const { alarms, assurances, lastCall, lastCallAt, evidence, endedBy, ...view } = rest;
  const state = stateOf(view);
  const dispute = isMissing(state) ? disputeOf({ alarms, assurances }) : null;
  const isLive = isStillLive({ ...view, clearedAt }, now, timeZone);
  const held = heldUntil !== null && heldUntil > now;
  const answers =
    restsOnSightings({ ...view, endedBy }) && !dispute
      ? answersToSearch(state, isLive)
      : sensibleAnswers(state, { disputed: dispute !== null, canTakeBack: endedByMark && isLive });
  return {
    ...view,
    cause: view.causes[0] ?? 'marks',
    description: describeIssue(view.studentName, state, evidence),
    since: kindSince.toISOString(),
    callReason: view.callReason && describeHappening(view.studentName, view.callReason),
    lastCall:
      lastCall?.type === 'called' && lastCallAt
        ? {
            at: lastCallAt.toISOString(),
            by: lastCall.by,
            whom: lastCall.whom,
            outcome: lastCall.outcome,
          }
        : null,
    calls: presentCalls(view.calls),
    held,
    heldUntil: held && !isForStaffOnly(heldUntil) ? heldUntil.toISOString() : null,
    dispute,
    answers,
  };
}

/** During a hold, or while staff disagree, a family reads only that the school is checking. */
export function asFamilySees(forStaff: IssueView): IssueView {
  const issue = { ...forStaff, reporterIds: [], heldUntil: null, calls: [], callReason: null };
  if (issue.checking)
    return { ...issue, description: describeDoubt(issue.studentName), schoolStatus: null };
  if (!issue.held) return issue;
  const looking = issue.causes.includes('gate') ? describeCheckingOn : describeLooking;
  const description = (goesBeyondMarks(issue) ? looking : describeChecking)(issue.studentName);
  return { ...issue, description, schoolStatus: null, onCallList: false };
}

/** A guard or an attendant sees only an issue that they reported, and no marks. */
export function asGuardSees(issue: IssueView): IssueView {
  return {
    ...issue,
    parentStatus: null,
    schoolStatus: null,
    lastCall: null,
    calls: [],
    callReason: null,
  };
}

function presentTo(caller: Caller, row: IssueRow, now: Date): IssueView {
  if (isGuardOrAttendant(caller.role)) return asGuardSees(present(row, now));
  return caller.role ? present(row, now) : asFamilySees(present(row, now));
}

export async function listIssues(
  sql: Sql,
  caller: Caller,
  query: Parsed<'GET /issues', 'query'>,
): Promise<Page<IssueView>> {
  // An empty list would say that no search is on.
  if (query.studentId) refuseBarredStaff(caller, [query.studentId]);
  const page = await readInRounds(query, (part, snapshots) =>
    readPage(
      sql,
      part,
      `select ${COLUMNS},
       jsonb_build_array(${ROUND}, i.kind <> 'missing' or i.accounted_for, i.parent_resolved and i.school_resolved,
         ${latestFirst('i.date')}, ${latestFirst('i.kind_since')}, student.name, i.id) as sort_key
     from ${TABLES}
     where ${inScope('$10')} and ${IS_IN_ROUND}
       and ($5::boolean is null or (not (i.parent_resolved and i.school_resolved)) = $5)
       and ($6::date is null or i.date = $6) and ($7::uuid is null or i.student_id = $7)`,
      [
        ...scopeOf(caller),
        query.active,
        query.date,
        query.studentId,
        ...snapshots,
        asReporter(caller),
      ],
    ),
  );
  return mapPage(page, (row) => presentTo(caller, row, sql.now));
}

/** As the count in the caller's header: a family's leaves out what the school is still checking. */
export async function countMissing(sql: Sql, caller: Caller): Promise<number> {
  const rows = await sql.query(
    `${ISSUES} where ${inScope('$5')} and i.kind = 'missing' and not i.accounted_for
       and not (i.parent_resolved and i.school_resolved) and i.student_id <> all($6)`,
    [...scopeOf(caller), asReporter(caller), caller.barredFrom],
  );
  return rows.filter((row) => isAlarming(present(row, sql.now), sideOfCaller(caller))).length;
}

/** Finds an issue by id. It answers 404 unless the issue is the caller's to see. */
export async function findIssue(sql: Sql, caller: Caller, id: string): Promise<IssueView> {
  const [row] = await sql.query(`${ISSUES} where ${inScope('$6')} and i.id = $5`, [
    ...scopeOf(caller),
    id,
    asReporter(caller),
  ]);
  if (!row) throw notFound('Issue');
  refuseBarredStaff(caller, [row.studentId]);
  return presentTo(caller, row, sql.now);
}

/** Scoped to a school only: the gateway decides which socket hears of which. */
export async function readSchoolIssues(
  sql: Sql,
  schoolId: string,
  ids: string[],
): Promise<IssueView[]> {
  const rows = await sql.query(BY_IDS, [schoolId, ids]);
  return rows.map((row) => present(row, sql.now));
}
