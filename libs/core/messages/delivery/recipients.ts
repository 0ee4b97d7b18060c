import type { AlertChoices } from '#domain/messages/channels';
import type { Audience } from '#domain/audiences';
import type { Language } from '#domain/language';
import type { Side } from '#domain/marks';
import type { Sql } from '#platform/sql';

export interface Recipient {
  side: Side;
  name: string | null;
  address: string | null;
  accountId: string | null;
  contactId?: string;
  phone?: string | null;
  /** The number on a parent's account, which gets an SMS as well as the school's `phone` for them. */
  ownPhone?: string | null;
  /** Push subscriptions. */
  devices?: string[];
  choices?: Partial<AlertChoices> | null;
}

/** Stands in where there is no contact, so that a timeline shows that nobody was reached. */
export const NOBODY: Recipient = { side: 'parent', name: null, address: null, accountId: null };

export const NO_EMERGENCY_CONTACT = 'an emergency contact';

/** A pupil's contacts in calling order, each with the account that is linked through it, if any. */
export function contactsOf(
  sql: Sql,
  studentId: string,
  kinds: ('guardian' | 'emergency')[],
): Promise<Recipient[]> {
  return sql.query(
    `select 'parent' as side, name, address, account_id, contact_id, phone, own_phone, devices, choices
     from reachable_contact
     where student_id = $1 and kind = any($2) order by position`,
    [studentId, kinds],
  );
}

/** The staff among the audiences. A role that nobody holds falls to the head. */
export async function staffFor(
  sql: Sql,
  audiences: readonly Audience[] | 'everyone',
  about: { schoolId: string; classId: string | null; date: string | null },
): Promise<Recipient[]> {
  const staff = await sql.query(
    `select 'school' as side, a.name, a.email as address, a.id as account_id, s.role,
       a.phone, a.alert_choices as choices,
       array(select id from push_subscription where account_id = a.id) as devices,
       exists (
         select from class_teacher t
         where t.account_id = s.account_id and s.role <> 'guard' and t.class_id = $2
           and (t.only_on is null or t.only_on = $3)) as teaches
     from staff s join account a on a.id = s.account_id
     where s.school_id = $1 and a.email_confirmed_at is not null and a.suspended_at is null`,
    [about.schoolId, about.classId, about.date],
  );
  if (audiences === 'everyone') return staff;
  const withRole = (role: string): Recipient[] => staff.filter((each) => each.role === role);
  const orHead = (found: Recipient[]): Recipient[] => (found.length > 0 ? found : withRole('head'));
  return audiences.flatMap((audience) => {
    if (audience === 'teacher') return orHead(staff.filter((each) => each.teaches));
    return audience === 'office' || audience === 'head' ? orHead(withRole(audience)) : [];
  });
}

/** Each one's own choice; for a family that has made none, the school's. In the recipients' order. */
export async function languagesOf(
  sql: Sql,
  schoolId: string | null,
  recipients: Recipient[],
): Promise<Language[]> {
  const rows = await sql.query(
    `select coalesce(
       (select language from account where id = r.account_id),
       (select language from contact where id = r.contact_id),
       (select contact_language from school where id = $1 and r.side = 'parent'), 'en') as language
     from unnest($2::uuid[], $3::uuid[], $4::text[]) with ordinality r(account_id, contact_id, side, n)
     order by n`,
    [
      schoolId,
      recipients.map(({ accountId }) => accountId),
      recipients.map(({ contactId }) => contactId),
      recipients.map(({ side }) => side),
    ],
  );
  return rows.map(({ language }) => language);
}
