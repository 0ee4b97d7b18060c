import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Parsed, Reply } from '#contracts/routes';
import { dayIn } from '#domain/days';
import { t } from '#domain/language';
import type { NoticeOf } from '#domain/messages/notices';
import { AttendanceWarning } from '#platform/entities/attendance';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { contactsOf } from '#core/messages/delivery/recipients';
import { routesTo } from '#core/messages/delivery/routes';
import { sendNotice } from '#core/messages/delivery/send-notice';
import type { StaffCaller } from '../../http/caller.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { Problem } from '../../http/problem.js';
import { findApprovedSchool } from '../../school/settings/find-school.js';
import { type Listed, listEnrolled, type SchoolDay } from '../reports/pupils.queries.js';
import { readStandings, type Worked } from '../reports/standings.js';
import { readWarnings } from './warnings.queries.js';

type Sent = Reply<'POST /attendance-warnings'>;

interface Warning extends SchoolDay, Worked {
  pupil: Listed;
  sentBy: string;
  text: string | null;
}

/** All or nothing: a pupil who cannot be warned is named, and nobody is sent anything. */
export async function sendWarnings(
  tx: Tx,
  caller: StaffCaller,
  body: Parsed<'POST /attendance-warnings', 'body'>,
): Promise<Sent> {
  // One at a time, so that the second of a double click finds the first.
  await tx.query('select pg_advisory_xact_lock(hashtextextended($1, 0))', [
    `warnings ${caller.schoolId}`,
  ]);
  const school = await findApprovedSchool(tx, caller.schoolId);
  const today = dayIn(tx.now, school.timeZone);
  const ids = [...new Set(body.studentIds)];
  const enrolled = await listEnrolled(tx, caller, today);
  const workedOf = await readStandings(tx, { school, today }, ids, 'marks');
  const shared = { school, today, sentBy: caller.name, text: body.text?.length ? body.text : null };

  const items = [];
  for (const studentId of ids) {
    const pupil = enrolled.find((each) => each.studentId === studentId);
    if (!pupil) {
      const { name } = (await findPupil(tx, caller, studentId)).student;
      throw new Problem('not-enrolled', t('{{name}} is not on the roster today.', { name }));
    }
    const outcome = await warn(tx, { ...shared, pupil, ...workedOf(studentId) });
    items.push({ studentId, name: pupil.name, ...outcome });
  }
  return { items };
}

async function warn(
  tx: Tx,
  { school, today, pupil, standing, counts, sentBy, text }: Warning,
): Promise<Pick<Sent['items'][number], 'reach' | 'repeated'>> {
  const { studentId, name } = pupil;
  const threshold = school.attendanceThreshold;
  const { year, concerns, recent, run, leaveAhead } = standing;
  const grounds = { concerns, recent, run, leaveAhead };
  if (year.percent === null) {
    const detail = t('{{name}} has no counted days yet, so there is no figure to send.', { name });
    throw new Problem('invalid-input', detail);
  }
  const notice: NoticeOf<'shortage-warning'> = {
    type: 'shortage-warning',
    warningId: randomUUID(),
    school: school.name,
    schoolPhone: school.phone,
    pupil: name,
    studentId,
    asOn: today,
    ...year,
    percent: year.percent,
    threshold,
    grounds,
    text,
  };
  const guardians = await contactsOf(tx, studentId, ['guardian']);
  const hasRoute = guardians.some((guardian) => routesTo(tx, guardian, notice).length > 0);
  const inApp = guardians.some(({ accountId }) => accountId);

  const [last] = (await readWarnings(tx, [studentId])).get(studentId) ?? [];
  const isSame =
    last &&
    isDeepStrictEqual(
      [last.asOn, last.year, last.threshold, last.text],
      [today, year, threshold, text],
    );
  // One that reached nobody may go again, once there is an address to try.
  if (isSame && !(last.reach === 'nobody' && (hasRoute || inApp)))
    return { reach: last.reach, repeated: true };

  const record = { id: notice.warningId, schoolId: school.id, studentId, sentBy, sentAt: tx.now };
  const said = { asOn: today, counts, threshold, grounds, text };
  await tx.em.insert(AttendanceWarning, { ...record, ...said, inApp });
  await sendNotice(tx, { schoolId: school.id, approved: true }, guardians, () => notice);
  announce(tx, school.id, { stale: [{ key: 'attendance', classId: pupil.classId, studentId }] });
  const unsent = inApp ? 'in-app' : 'nobody';
  return { reach: hasRoute ? 'sending' : unsent, repeated: false };
}
