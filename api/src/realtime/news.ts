import type { IssueView } from '#contracts/safety/issues';
import type { Update } from '#contracts/safety/updates';
import type { Alert } from '#contracts/messages/notifications';
import type { Side } from '#domain/marks';
import { isGuardOrAttendant } from '#domain/roles';
import { Notification } from '#platform/entities/messages';
import type { Announcement, Staleness } from '#platform/outbox/jobs';
import type { Sql } from '#platform/sql';
import { runsSchool, seesClass, seesPupil } from '../http/access.policy.js';
import { type Caller, sideOfCaller } from '../http/caller.js';
import { alertOf } from '../messages/notifications/notifications.js';
import { asFamilySees, asGuardSees, readSchoolIssues } from '../safety/issues/issues.queries.js';

export interface News {
  schoolId: string;
  issues: IssueView[];
  /** The same issues, as their families read them. */
  atHome: IssueView[];
  alerts: { accountId: string; side: Side; alert: Alert }[];
  stale: Staleness[];
}

export async function readNews(
  sql: Sql,
  schoolId: string,
  announcement: Announcement,
): Promise<News> {
  const { issueIds, notificationIds: id, stale } = announcement;
  const notifications = id.length > 0 ? await sql.em.find(Notification, { id, schoolId }) : [];
  const issues = issueIds.length > 0 ? await readSchoolIssues(sql, schoolId, issueIds) : [];
  return {
    schoolId,
    stale,
    issues,
    atHome: issues.map(asFamilySees),
    alerts: notifications.map((each) => ({
      accountId: each.accountId,
      side: each.side,
      alert: alertOf(each),
    })),
  };
}

/** The part of a school's news that one person may hear. */
export function newsFor(caller: Caller, { schoolId, issues, atHome, alerts, stale }: News): Update {
  return {
    issues: (caller.role ? issues : atHome)
      .filter(({ studentId }) => !caller.barredFrom.includes(studentId))
      .filter(
        ({ classId, studentId, reporterIds }) =>
          seesPupil(caller, { schoolId, classId, studentId }) ||
          (caller.schoolId === schoolId && reporterIds.includes(caller.accountId)),
      )
      .map((issue) => (isGuardOrAttendant(caller.role) ? asGuardSees(issue) : issue)),
    alerts: alerts
      .filter(
        ({ accountId, side }) => accountId === caller.accountId && side === sideOfCaller(caller),
      )
      .map(({ alert }) => alert),
    stale: stale.filter((each) => concerns(caller, schoolId, each)).map(({ key }) => key),
  };
}

/** Even "something changed" is scoped: its timing says when another child was marked. */
function concerns(
  caller: Caller,
  schoolId: string,
  { key, classId, studentId, accountId, busId }: Staleness,
): boolean {
  if (runsSchool(caller, schoolId)) return true;
  if (key === 'muster') return caller.schoolId === schoolId;
  if (key === 'gate' && caller.role === 'guard') return caller.schoolId === schoolId;
  if (accountId) return accountId === caller.accountId;
  if (busId) return caller.busIds.includes(busId);
  if (caller.role === 'attendant' && (classId || studentId || !['*', 'roster'].includes(key)))
    return false;
  if (classId && seesClass(caller, { schoolId, classId })) return true;
  if (studentId) return caller.links.some((link) => link.studentId === studentId);
  if (classId) return caller.links.some(({ classIds }) => classIds.includes(classId));
  return (
    caller.schoolId === schoolId ||
    caller.links.some((link) => link.schoolId === schoolId && link.studentId)
  );
}
