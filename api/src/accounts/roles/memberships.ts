import type { Membership } from '#contracts/accounts/memberships';
import type { Sql } from '#platform/sql';

/** The roles of each account: its schools, the last used first, and then the parent's or the admin's. */
export async function membershipsOf(
  sql: Sql,
  accountIds: string[],
): Promise<Map<string, Membership[]>> {
  const rows = await sql.query(
    `select a.id, a.user_type, staff.school_id, school.name as school_name, staff.role
     from account a
     left join staff on staff.account_id = a.id left join school on school.id = staff.school_id
     where a.id = any($1) order by school.id is distinct from a.last_school_id, school.name, school.id`,
    [accountIds],
  );
  const roles = new Map<string, Membership[]>();
  for (const [accountId, own] of Map.groupBy(rows, ({ id }) => id)) {
    const held = own.flatMap(({ schoolId, schoolName, role }): Membership[] =>
      role ? [{ userType: 'school', schoolId, schoolName, role }] : [],
    );
    const userType = own[0]?.userType ?? 'school';
    if (userType !== 'school')
      held.push({ userType, schoolId: null, schoolName: null, role: null });
    roles.set(accountId, held);
  }
  return roles;
}

export async function rolesOf(sql: Sql, accountId: string): Promise<Membership[]> {
  return (await membershipsOf(sql, [accountId])).get(accountId) ?? [];
}
