import type { BarView } from '#contracts/school/bars';
import type { Sql } from '#platform/sql';

export async function listBars(sql: Sql, studentId: string): Promise<BarView[]> {
  const bars = await sql.query(
    `select id, name, relation, addresses, created_at,
       (select photo_id from custody_adult adult
        where adult.student_id = $1 and adult.id = coalesce(bar.contact_id, bar.id)),
       (select contact_id from student_contact tie
        where (tie.student_id, tie.contact_id) = ($1, bar.contact_id) and removed_at is null),
       (select coalesce(json_agg(json_build_object('name', r.name, 'address', held) order by position, held), '[]')
        from reachable_contact r join contact c on c.id = r.contact_id, unnest(addresses) held
        where r.student_id = $1 and held in (c.email, c.phone)) as shared,
       exists (
         select from staff join account on account.id = account_id
         where staff.school_id = bar.school_id and array[email, mobile] && addresses) as is_staff
     from bar where student_id = $1 order by created_at, name, id`,
    [studentId],
  );
  return bars.map(({ addresses, createdAt, ...bar }) => ({
    ...bar,
    phones: addresses.filter((address) => !address.includes('@')),
    emails: addresses.filter((address) => address.includes('@')),
    since: createdAt.toISOString(),
  }));
}
