import type { AttachmentView, NoticeView } from '#contracts/school/circulars';
import { language } from '#domain/language';
import { rehearsalText } from '#domain/circulars';
import type { Circular } from '#platform/entities/circulars';
import type { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { headline } from '#core/messages/letters/write-letter';
import { factsOf } from '#core/school/circulars/facts';

/** What has become of a circular since it was written. */
export interface Since {
  attachment: AttachmentView | null;
  isCancelled: boolean;
  /** The last day of the closure that it announced, which may have been shortened. */
  lastDay: string | null;
}

/** "Open after all" is cancelled too, by a closure of any of those days for any of those classes. */
export async function readSince(sql: Sql, ids: string[]): Promise<(id: string) => Since> {
  const rows = await sql.query(
    `select c.id, a.type, length(a.bytes) as size, closure.last_day, case c.kind
       when 'closure' then closure.id is null
       when 'closure-cancelled' then exists (
         select from class_closure k join class on class.id = k.class_id
         where class.school_id = c.school_id and coalesce(c.audience->'classIds' ? class.id::text, true)
           and k.first_day <= (c.closure->>'to')::date and k.last_day >= (c.closure->>'from')::date)
       else c.withdrawn_at is not null end as "is_cancelled!"
     from circular c left join circular_attachment a on a.circular_id = c.id
     left join closure on c.kind = 'closure' and closure.id = (c.closure->>'id')::uuid
     where c.id = any($1)`,
    [ids],
  );
  return (id) => {
    const {
      type,
      size,
      lastDay = null,
      isCancelled = false,
    } = rows.find((row) => row.id === id) ?? {};
    return { attachment: type && size ? { type, size } : null, isCancelled, lastDay };
  };
}

/** In the request's language. `pupils` are the reader's children, whom a closure of some classes names. */
export function wordingOf(
  circular: Circular,
  school: School,
  { attachment, isCancelled, lastDay }: Since,
  pupils?: string[],
): Omit<NoticeView, 'audience' | 'families' | 'answered'> {
  const { id, kind, createdAt, author = null, asks = null } = circular;
  const facts = factsOf(circular, school, { language: language(), pupils });
  const text =
    facts.type === 'circular'
      ? facts.text
      : facts.type === 'rehearsal'
        ? rehearsalText()
        : headline({ ...facts, to: lastDay ?? facts.to });
  return { id, kind, text, at: createdAt.toISOString(), author, asks, attachment, isCancelled };
}
