import { randomUUID } from 'node:crypto';
import type { CustodyAdult } from '#contracts/school/custody';
import { staffFor } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';
import { wallClock } from '#domain/days';
import { GateStop } from '#platform/entities/gate';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import type { Visit } from './check-visitor.js';

/** Taps this close together are one visit. Someone who comes back later is news again. */
const ONE_VISIT_MS = 30 * 60_000;

/** Records that a barred adult has come, and pages the head. Any other adult is no stop. */
export async function recordStop(
  tx: Tx,
  caller: StaffCaller,
  { check, school, date }: Visit,
  adult: CustodyAdult | null = check.collector,
): Promise<void> {
  if (adult?.standing !== 'barred') return;
  const { schoolId, accountId, name: by } = caller;
  const { studentId, name: pupil, className } = check;
  const same = { schoolId, studentId, date, adultId: adult.id };
  const since = new Date(tx.now.getTime() - ONE_VISIT_MS);
  if ((await tx.em.count(GateStop, { ...same, at: { $gt: since } })) > 0) return;
  await tx.em.insert(GateStop, {
    id: randomUUID(),
    ...same,
    at: tx.now,
    adultName: adult.name,
    makerName: by,
  });

  const { time } = wallClock(tx.now, school.timeZone);
  const staff = await staffFor(tx, ['head', 'office'], {
    schoolId,
    classId: null,
    date,
    studentIds: [studentId],
  });
  await sendNotice(tx, { schoolId, approved: true }, staff, () => ({
    type: 'barred-at-gate',
    ...{ school: school.name, pupil, studentId, className, date, time, by, adult: adult.name },
  }));
  // Not by `studentId`, which the pupil's family would hear.
  announce(tx, schoolId, { stale: [{ key: 'gate', accountId }] });
}
