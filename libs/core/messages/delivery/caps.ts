import { isTextChannel } from '#domain/messages/channels';
import { templateOf } from '#domain/messages/templates/templates';
import type { Delivery } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';

/** SQL: the cap of school `s` on `day`, until the admin sets one: five a pupil, and at least 500. */
export const DEFAULT_CAP = `(select greatest(500, 5 * count(*))::int from enrolment
  where school_id = s.id and day between first_day and coalesce(last_day, 'infinity'))`;

type Paid = Pick<Delivery, 'schoolId' | 'channel' | 'content'>;

/** Null if it costs no school anything, as mail and our reply to a person's own message do not. */
function chargeFor({ schoolId, channel, content }: Paid) {
  if (!schoolId) return null;
  if (channel === 'voice') return { schoolId, isCapped: false };
  const template = isTextChannel(channel) && templateOf(content, channel);
  return template ? { schoolId, isCapped: !template.isUncapped } : null;
}

/**
 * Counts a message that is about to go, or gives false if the school's cap for the day holds it back.
 * Alerts and the like are counted beside the cap, so that they use none of it up.
 */
export async function countPaid(sql: Sql, delivery: Paid): Promise<boolean> {
  const charge = chargeFor(delivery);
  if (!charge || (await add(sql, delivery, charge, 1))) return true;
  await sql.query(
    `insert into paid_count as c (school_id, date, held_back)
     select id, ($2::timestamptz at time zone time_zone)::date, 1 from school where id = $1
     on conflict (school_id, date) do update set held_back = c.held_back + 1`,
    [charge.schoolId, sql.now],
  );
  return false;
}

/** For a message that the provider then did not take. */
export async function uncountPaid(sql: Sql, delivery: Paid): Promise<void> {
  const charge = chargeFor(delivery);
  if (charge) await add(sql, delivery, charge, -1);
}

/** One statement, so that messages which go at the same moment cannot pass the cap together. */
async function add(
  sql: Sql,
  { channel }: Paid,
  { schoolId, isCapped }: { schoolId: string; isCapped: boolean },
  step: 1 | -1,
): Promise<boolean> {
  const counted = await sql.query(
    `with today as (
       select s.id, day, case when $5::int <= 0 then 2147483647
         else coalesce((select cap from message_cap where school_id = s.id), ${DEFAULT_CAP}) end as cap
       from school s, cast($2::timestamptz at time zone s.time_zone as date) as day where s.id = $1)
     insert into paid_count as c (school_id, date, whatsapp, sms, voice, capped)
     select id, day, ($3 = 'whatsapp')::int * $4::int, ($3 = 'sms')::int * $4, ($3 = 'voice')::int * $4, $5
     from today where cap > 0
     on conflict (school_id, date) do update
       set whatsapp = c.whatsapp + excluded.whatsapp, sms = c.sms + excluded.sms,
         voice = c.voice + excluded.voice, capped = c.capped + excluded.capped
       where c.capped < (select cap from today)
     returning date`,
    [schoolId, sql.now, channel, step, isCapped ? step : 0],
  );
  return counted.length > 0;
}

/** Null goes back to the default. */
export async function setCap(sql: Sql, schoolId: string, cap: number | null): Promise<void> {
  await sql.query(
    `insert into message_cap (school_id, cap) values ($1, $2)
     on conflict (school_id) do update set cap = excluded.cap`,
    [schoolId, cap],
  );
}

/** For the demo's reset. */
export async function forgetDayCounts(sql: Sql, schoolId: string, date: string): Promise<void> {
  await sql.query('delete from paid_count where school_id = $1 and date = $2', [schoolId, date]);
}
