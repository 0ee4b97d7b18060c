import { randomUUID } from 'node:crypto';
import type { Notice } from '#domain/notices';
import { enqueue } from '#platform/outbox';
import type { Tx } from '#platform/sql';

export interface Outgoing {
  address: string;
  content: Notice;
}

/** Mail that belongs to no issue. A mailing to a school's families goes as `bulk-message`. */
export async function queueMail(
  tx: Tx,
  mails: Outgoing[],
  { job, schoolId }: { job: 'account-mail' | 'bulk-message'; schoolId: string | null } = {
    job: 'account-mail',
    schoolId: null,
  },
): Promise<void> {
  const rows = mails.map((mail) => ({ id: randomUUID(), ...mail }));
  await tx.query(
    `insert into delivery (id, address, content, school_id, channel, state, created_at)
     select r.*, $2::uuid, 'mail', 'queued', $3::timestamptz
     from jsonb_to_recordset($1) as r(id uuid, address text, content jsonb)`,
    [JSON.stringify(rows), schoolId, tx.now],
  );
  for (const { id } of rows) enqueue(tx, schoolId, job, { deliveryId: id });
}
