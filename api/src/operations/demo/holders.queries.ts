import type { Page } from '#contracts/fields';
import type { Holder } from '#contracts/operations/demo';
import type { Parsed } from '#contracts/routes';
import { DEMO_ACCOUNTS, MOBILE_ONLY } from '#domain/operations/demo';
import { STAFF_ROLES } from '#domain/roles';
import type { Sql } from '#platform/sql';
import { type Listed, mapPage, readPage } from '../../http/paging.js';

const { parent, school, teacher, guard, attendant } = DEMO_ACCOUNTS;
/** Listed first, and even before anything has been sent to them. */
const CAST = [
  parent.email,
  MOBILE_ONLY.phone,
  school.email,
  teacher.email,
  guard.email,
  attendant.email,
];

/**
 * A number and an address make one phone if an account or a contact has both. $1 is the cast, $2 a
 * search among everyone, and $3 one number or address.
 */
const HOLDERS = `
  with person as (
    select name, phone, email, 0 as rank from account
    union all select name, phone, email, 1 from contact
  ), written as (
    select recipient as address, max(position) as position, max(received_at) as at,
      count(*) filter (where state in ('sent', 'delivered')) as unread,
      bool_or(state = 'ringing') as is_ringing
    from inbox_mail group by recipient
  ), known as (
    select distinct on (address) address, name, phone, email from (
      select unnest(array[phone, email]) as address, * from person
      union all
      select address, null, substring(address from '^[^@]*$'), substring(address from '.*@.*'), 2
      from (select address from written union select $3::text) other
    ) p
    where address is not null
    order by address, phone is null or email is null, rank, name
  ), holder as (
    select name, phone, email, max(position) as position, max(at) as last_at,
      coalesce(sum(unread), 0)::int as unread, coalesce(bool_or(is_ringing), false) as is_ringing,
      min(array_position($1::text[], address)) as place
    from known left join written using (address)
    group by name, phone, email
    having case when $3 is not null then bool_or(address = $3)
      when $2 <> '' then strpos(lower(concat_ws(' ', name, phone, email)), lower($2)) > 0
      else max(position) is not null or bool_or(address = any($1)) end
    order by place, position desc nulls last, name limit 500
  )
  select name, phone, email, last_at, unread as "unread!", is_ringing as "is_ringing!",
    array(
      select distinct role from staff join account a on a.id = account_id
      where a.email = h.email or a.phone = h.phone) as roles,
    array(
      select distinct s.name from contact c
      join student_contact on contact_id = c.id join student s on s.id = student_id
      where c.email = h.email or c.phone = h.phone) as pupils,
    jsonb_build_array(place is null, place, -coalesce(position, 0), name, phone, email) as sort_key
  from holder h` as const;

function present({ lastAt, roles, ...holder }: Listed<typeof HOLDERS>): Holder {
  return {
    ...holder,
    roles: STAFF_ROLES.filter((role) => roles.includes(role)),
    lastAt: lastAt?.toISOString() ?? null,
  };
}

export async function listHolders(
  sql: Sql,
  query: Parsed<'GET /demo/phones', 'query'>,
): Promise<Page<Holder>> {
  return mapPage(await readPage(sql, query, HOLDERS, [CAST, query.search.trim(), null]), present);
}

/** A number or an address that nobody has still has a phone. */
export async function findHolder(sql: Sql, to: string): Promise<Holder> {
  const { items } = await readPage(sql, { limit: 1 }, HOLDERS, [CAST, '', to]);
  const [holder] = items;
  if (!holder) throw new Error('Every address has a holder');
  return present(holder);
}
