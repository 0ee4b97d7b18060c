import { randomUUID } from 'node:crypto';
import { language } from '#domain/language';
import type { Notice } from '#domain/messages/notices';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';

interface Outgoing {
  address: string;
  content: Notice;
  /** The pupils that it names. */
  about?: string[];
}

/** Mail that belongs to no issue. With a school, it is a mailing to its families, and goes in bulk. */
export async function queueMail(
  tx: Tx,
  mails: Outgoing[],
  schoolId: string | null = null,
): Promise<void> {
  const rows = mails.map((mail) => ({ id: randomUUID(), ...mail }));
  await tx.query(
    // A stranger, whom someone invites or signs up, is written to in the language of whoever asked.
    `insert into delivery (id, address, content, about, school_id, channel, state, created_at, language)
     select r.*, $2::uuid, 'mail', 'queued', $3::timestamptz,
       coalesce(a.language, c.language, (select contact_language from school where id = $2),
         case when a.id is null then $4 else 'en' end)
     from jsonb_to_recordset($1) as r(id uuid, address text, content jsonb, about uuid[])
     left join account a on a.email = r.address
     left join (select email, max(language) as language from contact where school_id = $2 group by email) c
       on c.email = r.address`,
    [JSON.stringify(rows), schoolId, tx.now, language()],
  );
  const job = schoolId ? 'bulk-message' : 'account-mail';
  for (const { id } of rows) enqueue(tx, schoolId, job, { deliveryId: id });
}
