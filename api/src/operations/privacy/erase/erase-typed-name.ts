import { isShorterName, nameKey } from '#domain/names';
import type { Tx } from '#platform/sql';
import { type Erased, literal } from './erase-mentions.js';

/** These tables have an index by pupil, and none by school. */
const BY_PUPIL = 'student_id = any(array(select id from student where school_id = $1))';
const BY_ISSUE = 'issue_id = any(array(select id from issue where school_id = $1))';
const BY_SCHOOL = 'school_id = $1';

/** Where people type freely, and the messages that repeat it. A path leads into a JSON column. */
const TYPED: [table: string, rows: string, column: string, path?: string][] = [
  ['leave_note', BY_PUPIL, 'reason'],
  ['leave_note', BY_PUPIL, 'decline_reason'],
  ['mark', BY_PUPIL, 'reason'],
  ['mark_history', BY_PUPIL, 'reason'],
  ['attendance_warning', BY_PUPIL, 'text'],
  ['issue_event', BY_ISSUE, 'event', '{text}'],
  ['issue_event', BY_ISSUE, 'event', '{reason}'],
  ['notification', BY_SCHOOL, 'text'],
  ['delivery', BY_SCHOOL, 'content', '{text}'],
  ['delivery', BY_SCHOOL, 'content', '{why}'],
  ['delivery', BY_SCHOOL, 'content', '{statement, reason}'],
];

/** Spelled out, since whether PostgreSQL takes a vowel sign for a letter depends on its locale. */
const IN_WORD = String.raw`[^\s,.:;!?'"‘’“”()/&।—-]`;

/**
 * Puts a dash for the pupil's full name in the school's other records. Call it once the pupil's row
 * has gone. A name of one word, or one that could mean somebody else, is left.
 */
export async function eraseTypedName(tx: Tx, { student, school }: Erased): Promise<void> {
  const words = student.name.split(/\s+/);
  if (words.length < 2 || (await hasNamesake(tx, school.id, student.name))) return;
  const pattern = `(?<!${IN_WORD})${words.map(literal).join('\\s+')}(?!${IN_WORD})`;
  for (const [table, rows, column, path] of TYPED) {
    const text = path ? `${column} #>> '${path}'` : column;
    const erased = `regexp_replace(${text}, $2, '—', 'gi')`;
    const value = path ? `jsonb_set(${column}, '${path}', to_jsonb(${erased}))` : erased;
    await tx.queryUnchecked(
      `update ${table} set ${column} = ${value} where ${rows} and ${text} ~* $2`,
      [school.id, pattern],
    );
  }
}

async function hasNamesake(tx: Tx, schoolId: string, name: string): Promise<boolean> {
  const others = await tx.query(
    `select name from student where school_id = $1
     union select name from contact where school_id = $1 and name is not null
     union select name from account where id in (
       select account_id from staff where school_id = $1
       union select account_id from guardian_link where school_id = $1 and status = 'active')`,
    [schoolId],
  );
  const key = nameKey(name);
  return others.some((other) => nameKey(other.name) === key || isShorterName(name, other.name));
}
