import { newCardCode } from '#domain/safety/card';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';

/** Gives a card to those who have none. With `replace`, the others' cards stop working too. */
export async function makeCards(
  tx: Tx,
  schoolId: string,
  studentIds: string[],
  replace = false,
): Promise<void> {
  const made = await tx.query(
    `insert into card (school_id, made_at, student_id, code)
     select $1, $2, * from unnest($3::uuid[], $4::text[]) as given(student_id, code) order by student_id
     on conflict (student_id) do update set code = excluded.code, made_at = $2 where $5
     returning student_id`,
    [schoolId, tx.now, studentIds, studentIds.map(newCardCode), replace],
  );
  if (made.length > 0) announce(tx, schoolId, { stale: [{ key: 'gate' }, { key: 'buses' }] });
}
