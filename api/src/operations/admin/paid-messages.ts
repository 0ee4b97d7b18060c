import type { Page } from '#contracts/fields';
import type { PaidMessages } from '#contracts/messages/whatsapp';
import type { Parsed } from '#contracts/routes';
import { School } from '#platform/entities/schools';
import type { Sql, Tx } from '#platform/sql';
import { DEFAULT_CAP, setCap } from '#core/messages/delivery/caps';
import type { Caller } from '../../http/caller.js';
import { mapPage, readPage } from '../../http/paging.js';
import { notFound } from '../../http/problem.js';
import { audit } from './audit.js';

export async function listPaidMessages(
  sql: Sql,
  query: Parsed<'GET /admin/paid-messages', 'query'>,
): Promise<Page<PaidMessages>> {
  const page = await readPage(
    sql,
    query,
    `select s.id, s.name, (select cap from message_cap where school_id = s.id), ${DEFAULT_CAP} as "default_cap!",
       coalesce(c.capped, 0) as used, coalesce(c.held_back, 0) as held_back,
       coalesce(c.whatsapp, 0) as whatsapp, coalesce(c.sms, 0) as sms, coalesce(c.voice, 0) as voice,
       m.whatsapp as "month_whatsapp!", m.sms as "month_sms!", m.voice as "month_voice!",
       jsonb_build_array(-(m.whatsapp + m.sms + m.voice), s.name, s.id) as sort_key
     from school s cross join cast($1::timestamptz at time zone s.time_zone as date) as day
     left join paid_count c on c.school_id = s.id and c.date = day
     cross join lateral (
       select coalesce(sum(whatsapp), 0)::int as whatsapp, coalesce(sum(sms), 0)::int as sms,
         coalesce(sum(voice), 0)::int as voice
       from paid_count where school_id = s.id and date > day - 30) m
     where s.approved_at is not null and strpos(lower(s.name), lower($2)) > 0`,
    [sql.now, query.q.trim()],
  );
  return mapPage(page, ({ whatsapp, sms, voice, monthWhatsapp, monthSms, monthVoice, ...row }) => ({
    ...row,
    today: { whatsapp, sms, voice },
    month: { whatsapp: monthWhatsapp, sms: monthSms, voice: monthVoice },
  }));
}

export async function capSchool(
  tx: Tx,
  admin: Caller,
  schoolId: string,
  cap: number | null,
): Promise<void> {
  const school = await tx.em.findOne(School, schoolId);
  if (!school) throw notFound('School');
  await setCap(tx, schoolId, cap);
  await audit(tx, admin, 'Set the daily cap on paid messages', `${school.name}: ${cap ?? '–'}`);
}
