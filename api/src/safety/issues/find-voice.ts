import { isSamePerson, type Voice } from '#domain/safety/voices';
import type { Issue } from '#platform/entities/issues';
import type { Sql } from '#platform/sql';
import type { Caller } from '../../http/caller.js';

/** The guardian who is speaking: the caller, or whoever staff say was on the phone. */
export async function findVoice(
  sql: Sql,
  { studentId, alarms }: Issue,
  caller: Caller,
  saidBy: string | undefined,
): Promise<Voice> {
  const found = await sql.query(
    `select r.account_id, r.contact_id
     from reachable_contact r left join account a on a.id = r.account_id
     where r.student_id = $1
       and case when $3::text is null then a.id = $2 else lower($3) in (lower(r.name), lower(a.name)) end`,
    [studentId, caller.accountId, saidBy],
  );
  if (!saidBy) return { ...found[0], accountId: caller.accountId, name: caller.name };
  const named = found.map((each) => ({ ...each, name: saidBy }));
  // Of two guardians with one name, it must not be taken for the one who raised the alarm.
  const other = named.find((each) => !alarms.some((alarm) => isSamePerson(alarm, each)));
  return other ?? named[0] ?? { name: saidBy };
}
