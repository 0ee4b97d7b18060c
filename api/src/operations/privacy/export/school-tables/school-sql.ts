/** SQL: the parents who have asked school $1 for a link. It sees none whose email is unconfirmed. */
export const PARENTS = `select l.account_id from guardian_link l join account parent on parent.id = l.account_id
  where l.school_id = $1 and parent.email_confirmed_at is not null`;

/**
 * SQL: each pupil `p` of school $1 with their rows `t` of a table. It goes pupil by pupil, since
 * the largest tables have no index by school, and would need one great sort.
 */
export const byPupil = <Table extends string, Order extends string>(table: Table, order: Order) =>
  `(select id, name from student where school_id = $1 order by name, id offset 0) p,
   lateral (select * from ${table} where student_id = p.id order by ${order} offset 0) t` as const;
