import type { Sql } from '../rig/database.js';
import type { Plan } from '../traffic/calls.js';
import type { Journal } from '../traffic/journal.js';

/** The sockets that are open and have fetched since, of which a parent's must show the child's issue. */
export async function countCurrent(sql: Sql, plan: Plan, journal: Journal): Promise<number> {
  const issues = await sql.query<{ student_id: string; kind: string }>(
    'select student_id, kind from issue where not (parent_resolved and school_resolved)',
  );
  const kinds = new Map(issues.map((issue) => [issue.student_id, issue.kind]));
  return journal.catchUp().sockets.filter(({ isUp, shown }, i) => {
    const pupilId = plan.listeners[i]?.pupilId;
    return isUp && shown === (kinds.get(pupilId ?? '') ?? null);
  }).length;
}

/** The time between each two events that followed one another on one socket. */
export function gapsBetweenEvents({ sockets }: Journal): number[] {
  return sockets.flatMap(({ updates }) =>
    updates.slice(1).map(({ at }, i) => at - (updates[i]?.at ?? 0)),
  );
}
