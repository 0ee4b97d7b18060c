import { randomUUID } from 'node:crypto';
import type { InferEntity } from '@mikro-orm/postgresql';
import type { StaffRole } from '#domain/roles';
import { AccessRecord } from '#platform/entities/service';
import { writeJournal } from '#platform/journal';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';

/** Gives the entry's id. It is journalled, so that a restore does not wipe the record. */
export async function recordAccess(
  tx: Tx,
  { schoolId, accountId, role }: { schoolId: string; accountId: string; role: StaffRole },
  action: InferEntity<typeof AccessRecord>['action'],
): Promise<string> {
  const entry = { id: randomUUID(), at: tx.now, role, action };
  await tx.em.insert(AccessRecord, { ...entry, schoolId, accountId });
  const row = { ...entry, school_id: schoolId, account_id: accountId };
  await writeJournal(tx, 'access_record', [entry.id], row);
  announce(tx, schoolId, { stale: [{ key: 'school', accountId }] });
  return entry.id;
}
