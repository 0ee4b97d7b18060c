import type { Done } from '#contracts/fields';
import type { Parsed, Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { countFamilies } from '#domain/school/families';
import type { Circular } from '#platform/entities/circulars';
import { writeJournal } from '#platform/journal';
import type { Tx } from '#platform/sql';
import { reachableAmong, readGuardians } from '#core/school/circulars/readers';
import { lockCircular } from '#core/school/circulars/settle';
import { sendAgain } from '#core/school/circulars/start-circular';
import { withdrawCircular } from '#core/school/circulars/withdraw';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import { findApprovedSchool } from '../settings/find-school.js';
import { answersFor, findNotice, type Scope } from './circulars.policy.js';
import { isCurrent } from './circulars.queries.js';
import { readSince } from './present.js';
import { isLeft, readReach } from './read-reach.js';

const BETWEEN_REMINDERS_MS = 3_600_000;

async function lockOwnNotice(
  tx: Tx,
  caller: StaffCaller,
  id: string,
): Promise<{ circular: Circular; scope: Scope }> {
  const found = await findNotice(tx, caller, id);
  if (!answersFor(caller, found.circular))
    throw new Problem('forbidden', t('Only the office, or whoever wrote this notice, can do that'));
  await lockCircular(tx, id);
  return found;
}

/** A second press finds those families waiting, and so sends nothing. */
export async function resendNotice(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  { to }: Parsed<'POST /notices/:id/resend', 'body'>,
): Promise<Reply<'POST /notices/:id/resend'>> {
  const { circular, scope } = await lockOwnNotice(tx, caller, id);
  await findApprovedSchool(tx, caller.schoolId);
  if (!isCurrent(tx, circular, (await readSince(tx, [id]))(id), scope.today))
    throw new Problem(
      'locked',
      t('This notice is out of date or was taken back, so it cannot be sent again'),
    );
  if (to === 'unanswered') checkReminder(tx, circular);

  const wanted = (await readReach(tx, circular, scope)).filter((pupil) =>
    to === 'unanswered' ? !['answered', 'waiting'].includes(pupil.standing) : isLeft(pupil),
  );
  const studentIds = wanted.map(({ studentId }) => studentId);
  const reachable = reachableAmong(await readGuardians(tx, circular, studentIds, scope.today));
  const members = wanted.filter(({ studentId }) => reachable.has(studentId));
  await sendAgain(tx, circular, members);
  if (to === 'unanswered' && members.length > 0) circular.remindedAt = tx.now;
  return { families: countFamilies(members) };
}

function checkReminder({ now }: Tx, { asks, remindedAt }: Circular): void {
  if (!asks) throw fieldProblem('invalid-input', 'to', t('This notice asks for no answer'));
  if (remindedAt && now.getTime() - remindedAt.getTime() < BETWEEN_REMINDERS_MS)
    throw new Problem('duplicate', t('These families were reminded less than an hour ago'));
}

export async function withdrawNotice(tx: Tx, caller: StaffCaller, id: string): Promise<Done> {
  const { circular } = await lockOwnNotice(tx, caller, id);
  if (circular.kind !== 'notice')
    throw new Problem(
      'locked',
      t('Change a closure under Calendar, which also tells the families'),
    );
  await withdrawCircular(tx, circular);
  await writeJournal(tx, 'circular', [id], null);
  return { message: t('The notice is taken back') };
}
