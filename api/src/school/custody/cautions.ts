import { t } from '#domain/language';
import type { Sql } from '#platform/sql';
import { compareNames } from '../import/compare-names.js';

interface Barred {
  studentId: string;
  name: string;
  createdAt: Date;
  phones: string[];
  /** The accounts that are, or were, linked to the pupil as this adult. */
  accountIds: string[];
}

interface Adult {
  studentId: string;
  name: string;
  phone: string | null;
  proposedBy: string | null;
}

export function readBarred(sql: Sql, studentIds: string[]): Promise<Barred[]> {
  return sql.query(
    `select bar.student_id, bar.name, bar.created_at,
       array_remove(bar.addresses || contact.phone || linked.phones, null) as "phones!",
       bar.account_ids || linked.ids as "account_ids!"
     from bar left join contact on contact.id = bar.contact_id
     cross join lateral (
       select array_agg(a.id) as ids, array_agg(a.phone) as phones
       from guardian_link l join account a on a.id = l.account_id
       where l.school_id = bar.school_id and l.contact_id = bar.contact_id) linked
     where bar.student_id = any($1) order by bar.created_at desc`,
    [studentIds],
  );
}

/**
 * Why a collector may be a way round a bar, and when that bar was made. For the office's eyes only.
 * Names are compared loosely, since a false alarm costs one look at a photo.
 */
export function cautionOf(adult: Adult, barred: Barred[]): { text: string; since: Date } | null {
  for (const { studentId, name, phones, accountIds, createdAt: since } of barred) {
    if (studentId !== adult.studentId) continue;
    if (adult.phone && phones.includes(adult.phone))
      return { since, text: t('This is the phone number of {{name}}, who is barred.', { name }) };
    if (compareNames(adult.name, name) !== 'other')
      return { since, text: t('This name is like that of {{name}}, who is barred.', { name }) };
    if (adult.proposedBy && accountIds.includes(adult.proposedBy))
      return { since, text: t('Proposed by {{name}}, who is barred.', { name }) };
  }
  return null;
}
