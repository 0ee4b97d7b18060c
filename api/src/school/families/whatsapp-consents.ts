import type { PageQuery } from '#contracts/fields';
import type { Parsed, Reply } from '#contracts/routes';
import { GRADES } from '#domain/grades';
import { t } from '#domain/language';
import { announce } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import {
  hashOfNumber,
  recordOptIn,
  standingsOf,
  withdrawSchoolOptIns,
} from '#core/messages/choices/opt-ins';
import { isProven } from '#core/messages/choices/proven-numbers';
import { MOBILE } from '#core/messages/delivery/routes';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { comingEnrolment } from '#core/school/roster/enrolment-sql';
import type { StaffCaller } from '../../http/caller.js';
import { mapPage, readPage } from '../../http/paging.js';
import { notFound, Problem } from '../../http/problem.js';
import { findApprovedSchool, readSchoolDay } from '../settings/find-school.js';

/** SQL: contact `r` has a number that can get WhatsApp, and not one that its parent has only typed. */
const IS_PROVEN =
  `(r.account_id is null or ${isProven('r.roster_phone', 'r.account_id')})` as const;

export async function listConsents(
  sql: Sql,
  { schoolId }: StaffCaller,
  query: PageQuery,
): Promise<Reply<'GET /whatsapp-consents'>> {
  if (!sql.paid.whatsapp) return { items: [], nextCursor: null, whatsappIsOn: false };
  const { today, school } = await readSchoolDay(sql, schoolId);
  const page = await readPage(
    sql,
    query,
    `select r.contact_id, r.name, r.roster_phone as "phone!", student.id as student_id,
       student.name as student_name, ${CLASS_NAME} as class_name,
       case when o.stopped_at is not null then 'stopped' when r.choices @> '{"whatsapp": false}' then 'unticked'
         when o.given_at is not null then 'agreed' else 'not-asked' end as standing,
       o.how, coalesce(o.stopped_at, o.given_at) as at,
       (select name from account where id = o.account_id and o.school_id = $1) as recorded_by,
       coalesce(o.school_id = $1, false) as can_withdraw,
       jsonb_build_array(array_position($4::text[], grade), section, student.name, student.id, r.position, r.contact_id) as sort_key
     from student cross join ${comingEnrolment('$2')} e join class on class.id = e.class_id
     join reachable_contact r on r.student_id = student.id and r.roster_phone ~ $3 and ${IS_PROVEN}
     -- Anyone can sign up a school and type numbers, and must not learn whose are known here.
     left join whatsapp_opt_in o on $5 and o.number_hash = ${hashOfNumber('r.roster_phone')}
     where student.school_id = $1`,
    [schoolId, today, MOBILE.source, GRADES, Boolean(school.approvedAt)],
  );
  const consents = mapPage(page, (row) => ({ ...row, at: row.at?.toISOString() ?? null }));
  return { ...consents, whatsappIsOn: true };
}

/** For the number that the school holds now: a new number needs a new consent. */
export async function recordConsents(
  tx: Tx,
  { schoolId, accountId, barredFrom }: StaffCaller,
  { contactIds, agreed }: Parsed<'POST /whatsapp-consents', 'body'>,
): Promise<Reply<'POST /whatsapp-consents'>> {
  const contacts = await tx.query(
    `select distinct r.contact_id, case when ${IS_PROVEN} then r.roster_phone end as phone
     from contact c join reachable_contact r on r.contact_id = c.id
     where c.school_id = $1 and c.id = any($2) and r.student_id <> all($3)`,
    [schoolId, contactIds, barredFrom],
  );
  const known = new Set(contacts.map(({ contactId }) => contactId));
  if (contactIds.some((id) => !known.has(id))) throw notFound('Contact');
  if (!tx.paid.whatsapp)
    throw new Problem('forbidden', t('WhatsApp is not set up on this service'));
  await findApprovedSchool(tx, schoolId);

  const phones = new Set(contacts.map(({ phone }) => phone ?? ''));
  const numbers = [...phones].filter((phone) => MOBILE.test(phone));
  const changed = agreed
    ? await recordOptIn(tx, numbers, { how: 'paper', accountId, schoolId })
    : await withdrawSchoolOptIns(tx, schoolId, numbers);
  announce(tx, schoolId, { stale: [{ key: 'roster' }] });
  const standings = await standingsOf(tx, numbers);
  return { changed, stopped: standings.filter((each) => each === 'stopped').length };
}
