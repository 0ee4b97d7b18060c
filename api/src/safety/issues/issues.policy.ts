import { t } from '#domain/language';
import { SIDE_OF_ANSWER } from '#domain/safety/issue';
import type { Answer } from '#domain/statements';
import { isSamePerson } from '#domain/safety/voices';
import type { Issue } from '#platform/entities/issues';
import { isGuardOrAttendant } from '#domain/roles';
import type { Sql } from '#platform/sql';
import { sideOfSpeaker } from '#core/safety/issues/answer-issue';
import type { Speaker } from '#core/safety/issues/answer-search';
import { mayMean } from '#domain/school/bars';
import { readBars } from '#core/school/bars/read-bars';
import type { Caller } from '../../http/caller.js';
import { fieldProblem, notFound } from '../../http/problem.js';

/** Callers speak for their own side. Staff may also take down what a named guardian said by phone. */
export async function findSpeaker(
  sql: Sql,
  { studentId, alarms }: Issue,
  caller: Caller,
  saidBy: string | undefined,
): Promise<Speaker> {
  const { accountId, name, userType, role } = caller;
  if (saidBy && (!role || isGuardOrAttendant(role)))
    throw fieldProblem('forbidden', 'saidBy', t('is for staff who record a phone call'));
  if (!saidBy && userType !== 'parent') return { by: name, accountId, voice: null };
  const found = await sql.query(
    `select r.account_id, r.contact_id
     from reachable_contact r left join account a on a.id = r.account_id
     where r.student_id = $1
       and case when $3::text is null then a.id = $2 else lower($3) in (lower(r.name), lower(a.name)) end`,
    [studentId, accountId, saidBy],
  );
  // Barred since the request was let in.
  if (!saidBy && !found[0]) throw notFound('Issue');
  if (!saidBy) return { by: name, accountId, voice: { ...found[0], accountId, name } };
  if (!found[0] && (await readBars(sql, [studentId])).some((bar) => mayMean(saidBy, bar))) {
    const why = t(
      "may be an adult who is barred from this pupil. Tell the office, or give another caller's full name.",
    );
    throw fieldProblem('forbidden', 'saidBy', why);
  }
  const named = found.map((each) => ({ ...each, name: saidBy }));
  // Of two guardians with one name, it must not be taken for the one who raised the alarm.
  const other = named.find((each) => !alarms.some((alarm) => isSamePerson(alarm, each)));
  const voice = other ?? named[0] ?? { name: saidBy };
  return { by: saidBy, recordedBy: name, accountId: null, voice };
}

export function requireOwnAnswer(speaker: Speaker, answer: Answer): void {
  if (sideOfSpeaker(speaker) === SIDE_OF_ANSWER[answer]) return;
  const why = speaker.voice
    ? t('Only the school can say that a child is there')
    : t("That answer is a guardian's. To record it, name them in saidBy.");
  throw fieldProblem('forbidden', 'answer', why);
}
