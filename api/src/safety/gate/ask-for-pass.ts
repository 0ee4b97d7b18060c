import type { Parsed } from '#contracts/routes';
import type { CustodyAdult } from '#contracts/school/custody';
import { addPass, approvePass, changePass } from '#core/safety/gate/passes';
import { closedOn } from '#core/school/calendar/closure-sql';
import { readCustody } from '#core/school/custody/read-custody';
import { lockClasses } from '#core/school/roster/lock-classes';
import { addDays, formatDay } from '#domain/days';
import { t } from '#domain/language';
import { isOpen, MOST_DAYS_AHEAD } from '#domain/safety/pass';
import { isWorkingDay } from '#domain/school/calendar';
import { GatePass } from '#platform/entities/gate';
import type { Sql, Tx } from '#platform/sql';
import type { Caller } from '../../http/caller.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import { enrolmentOn, type Pupil } from '../../school/access/find-pupil.js';
import { type Pass, readPass } from './passes.queries.js';
import { tellOfPass } from './tell-of-pass.js';
import { readGateUse } from '../../school/settings/school.queries.js';

type Asked = Parsed<'POST /students/:id/passes', 'body'>;

/** A parent's request, or the office's own pass. */
export async function askForPass(
  tx: Tx,
  caller: Caller,
  pupil: Pupil,
  asked: Asked,
): Promise<Pass> {
  const { id: studentId, schoolId } = pupil.student;
  const { date, time, collectorId, reason } = asked;
  if (!(await readGateUse(tx, schoolId)).usesGate)
    throw new Problem('forbidden', t('This school does not use gate passes'));
  await lockClasses(tx, [await findClassOfDay(tx, pupil, date)]);

  const adults = (await readCustody(tx, [studentId])).get(studentId)?.adults ?? [];
  const holder = await findHolder(tx, caller, studentId, adults, asked);
  const collector = adults.find(({ id, standing }) => id === collectorId && standing !== 'barred');
  // The same words for a barred adult as for a stranger.
  if (!collector)
    throw fieldProblem(
      'invalid-input',
      'collectorId',
      t('is not permitted to collect this pupil. Please ask the office.'),
    );
  await makeRoom(tx, studentId, date);

  const byOffice = caller.role !== null;
  const stored = addPass(tx, {
    ...{ schoolId, studentId, date, time, reason, byOffice, holderId: holder.id },
    ...{ collectorId, collectorName: collector.name },
    ...{ askedBy: caller.accountId, askerName: caller.name },
  });
  if (byOffice) await approvePass(tx, stored, caller.name);
  await tx.em.flush();
  const pass = await readPass(tx, stored.id);
  await tellOfPass(tx, caller, pass);
  return pass;
}

async function findClassOfDay(
  sql: Sql,
  { enrolments, today }: Pupil,
  date: string,
): Promise<string> {
  const refusal = (why: string) => fieldProblem('invalid-input', 'date', why);
  if (date < today) throw refusal(t('must be today or later'));
  if (date > addDays(today, MOST_DAYS_AHEAD))
    throw refusal(t('must be within {{count}} days', { count: MOST_DAYS_AHEAD }));
  const day = formatDay(date);
  const classId = enrolmentOn(enrolments, date)?.classId;
  if (!classId) throw refusal(t('The pupil is not enrolled on {{day}}', { day }));
  // A school may be declared closed today with the children still inside.
  if (date === today) return classId;
  const [open] = await sql.query(
    `select week as "week!" from class_shift where class_id = $1 and not ${closedOn('$1', '$2::date')}`,
    [classId, date],
  );
  if (!open || !isWorkingDay(open.week, date))
    throw refusal(t('There is no school on {{day}}', { day }));
  return classId;
}

async function findHolder(
  sql: Sql,
  caller: Caller,
  studentId: string,
  adults: CustodyAdult[],
  { holderId, collectorId }: Asked,
): Promise<CustodyAdult> {
  const guardians = adults.filter(({ standing }) => standing === 'guardian');
  const withId = (wanted?: string | null) => guardians.find(({ id }) => id === wanted);
  if (caller.role) {
    const holder = holderId ? withId(holderId) : (withId(collectorId) ?? guardians[0]);
    if (holder) return holder;
    throw fieldProblem('invalid-input', 'holderId', t('must be a guardian of this pupil'));
  }
  const [link] = await sql.query(
    `select contact_id from guardian_link where account_id = $1 and student_id = $2 and status = 'active'`,
    [caller.accountId, studentId],
  );
  const own = withId(link?.contactId);
  if (!own) throw new Problem('forbidden', t('Please ask the school office for a pass'));
  return own;
}

/** A pupil has one pass a day at a time. One that no longer works gives way. */
async function makeRoom(tx: Tx, studentId: string, date: string): Promise<void> {
  const earlier = await tx.em.findOne(GatePass, { studentId, date, status: ['asked', 'approved'] });
  if (!earlier) return;
  if (isOpen((await readPass(tx, earlier.id)).status))
    throw fieldProblem(
      'duplicate',
      'date',
      t('There is already a pass or a request for that day. It must be cancelled first.'),
    );
  changePass(tx, earlier, { status: 'cancelled' });
  await tx.em.flush();
}
