import type { Selection } from '../sheet.js';

export interface Table extends Selection {
  /** Columns that are left out on purpose, besides `school_id`: secrets, private details and workings. */
  without?: string[];
}

/** A request does not exist for the school until its address is confirmed. */
export const PARENTS = `select l.account_id from guardian_link l join account parent on parent.id = l.account_id
  where l.school_id = $1 and parent.email_confirmed_at is not null`;

export const bySchool = (table: string, order: string): string =>
  `${table} t where school_id = $1 order by ${order}`;

/** Pupil by pupil, since the largest tables have no index by school, and would need one great sort. */
export const byPupil = (table: string, order: string): string =>
  `(select id, name from student where school_id = $1 order by name, id offset 0) p,
   lateral (select * from ${table} where student_id = p.id order by ${order} offset 0) t`;
