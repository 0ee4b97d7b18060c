import type { AlertChoices } from '#domain/messages/channels';
import type { Audience } from '#domain/audiences';
import { forStaff, type Language } from '#domain/language';
import type { Side } from '#domain/marks';
import type { Row, Sql } from '#platform/sql';
import { STAFF_BARS } from './barred-readers.js';

export interface Recipient {
  side: Side;
  name: string | null;
  address: string | null;
  accountId: string | null;
  contactId?: string;
  phone?: string | null;
  /** The number on a parent's account, which gets an SMS as well as the school's `phone` for them. */
  ownPhone?: string | null;
  /** Those of the two numbers that may be sent WhatsApp. Set by `withOptIns`. */
  optedIn?: string[];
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

const STAFF = `select 'school' as side, a.name, a.email as address, a.id as account_id, staff.role,
    a.phone, a.alert_choices as choices, ${STAFF_BARS} as barred_from,
    array(select id from push_subscription where account_id = a.id) as devices,
    exists (
      select from class_teacher t
      where t.account_id = a.id and staff.role not in ('guard', 'attendant') and t.class_id = $2
        and (t.only_on is null or t.only_on = $3)) as teaches
  from staff join account a on a.id = staff.account_id
  where staff.school_id = $1 and a.email_confirmed_at is not null and a.suspended_at is null` as const;

export type StaffMember = Row<typeof STAFF>;
type Audiences = readonly Audience[] | 'everyone';

interface ClassOnDay {
  schoolId: string;
  classId: string | null;
  date: string | null;
}

export function readStaff(sql: Sql, about: ClassOnDay): Promise<StaffMember[]> {
  return sql.query(STAFF, [about.schoolId, about.classId, about.date]);
}

/**
 * The staff among the audiences, but nobody who is barred from one of the pupils whom the message
 * is about. A role that nobody else holds falls to the head.
 */
export function chooseStaff(
  everyone: StaffMember[],
  audiences: Audiences,
  studentIds: string[],
): StaffMember[] {
  const staff = everyone.filter(
    ({ barredFrom }) => !barredFrom.some((id) => studentIds.includes(id)),
  );
  if (audiences === 'everyone') return staff;
  const withRole = (role: string): StaffMember[] => staff.filter((each) => each.role === role);
  const orHead = (found: StaffMember[]): StaffMember[] =>
    found.length > 0 ? found : withRole('head');
  return audiences.flatMap((audience) => {
    if (audience === 'teacher') return orHead(staff.filter((each) => each.teaches));
    return audience === 'office' || audience === 'head' ? orHead(withRole(audience)) : [];
  });
}

export async function staffFor(
  sql: Sql,
  audiences: Audiences,
  about: ClassOnDay & { studentIds?: string[] },
): Promise<StaffMember[]> {
  return chooseStaff(await readStaff(sql, about), audiences, about.studentIds ?? []);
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
  return rows.map(({ language }, index) =>
    recipients[index]?.side === 'school' ? forStaff(language) : language,
  );
}
