import type { IssueKind } from '#domain/issue-kinds';
import type { Statement } from '#domain/statements';
import type { Issue } from '#platform/entities/issues';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import type { Recipient } from '../../messages/delivery/recipients.js';

function accountsOf(people: Recipient[]): string[] {
  return [...new Set(people.flatMap(({ accountId }) => accountId ?? []))];
}

/** The job sends whatever waits in the school, so a transaction needs only one. */
function sendSoon(tx: Tx, schoolId: string): void {
  if (!tx.outbox.some((each) => each.job === 'tell-staff' && each.schoolId === schoolId))
    enqueue(tx, schoolId, 'tell-staff', {});
}

/** Puts the issues in each person's next summary of that kind. */
export async function addAlertLines(
  tx: Tx,
  { schoolId, kind, issueIds }: { schoolId: string; kind: IssueKind; issueIds: string[] },
  staff: Recipient[],
): Promise<void> {
  if (staff.length === 0 || issueIds.length === 0) return;
  await tx.query(
    `insert into summary_line (school_id, issue_id, account_id, waiting)
     select $1, issue_id, account_id, $2
     from unnest($3::uuid[]) as issue_id, unnest($4::uuid[]) as account_id order by issue_id, account_id
     on conflict (issue_id, account_id) do update set waiting = excluded.waiting
       -- A digest takes no lock, and may have read an absence just before the child went missing.
       where excluded.waiting <> 'unexplained' or summary_line.waiting is distinct from 'missing'`,
    [schoolId, kind, issueIds, accountsOf(staff)],
  );
  sendSoon(tx, schoolId);
}

export async function addHoldLines(
  tx: Tx,
  { schoolId, id }: { schoolId: string; id: string },
  staff: Recipient[],
): Promise<void> {
  await tx.query(
    `insert into summary_line (school_id, hold_id, account_id, waiting)
     select $1, $2, unnest($3::uuid[]), 'hold'`,
    [schoolId, id, accountsOf(staff)],
  );
  sendSoon(tx, schoolId);
}

/**
 * Drops the alerts that still wait, and owes an all-clear to those whom a summary has told.
 * It waits for a summary that is being written. Gives the accounts that are owed one.
 */
export async function addAllClearLines(
  tx: Tx,
  { id, schoolId }: Issue,
  statement: Statement,
): Promise<string[]> {
  const lines = await tx.query(
    `update summary_line set statement = $2,
       waiting = case when alerted_as is not null then 'all-clear' end
     where issue_id = $1 returning account_id, alerted_as is not null as is_owed`,
    [id, statement],
  );
  const owed = lines.filter(({ isOwed }) => isOwed).map(({ accountId }) => accountId);
  if (owed.length > 0) sendSoon(tx, schoolId);
  return owed;
}
