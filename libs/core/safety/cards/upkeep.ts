import { due, statement } from '#platform/upkeep';

/** Each pupil gets back the card that was made last, so a replaced one stays useless. */
export const reapplyCards = statement(
  `insert into card (student_id, school_id, code, made_at)
   select id, school_id, due.state ->> 'code', (due.state ->> 'made_at')::timestamptz
   from student, ${due('card')} where key = journal_key(id)
   on conflict (student_id) do update set code = excluded.code, made_at = excluded.made_at`,
);
