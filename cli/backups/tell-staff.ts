import { dayIn, wallClock } from '#domain/days';
import { ServiceSetting } from '#platform/entities/service';
import { finishRestore } from '#platform/service/settings';
import type { Tx } from '#platform/sql';
import { staffFor } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';

/** Tells each school's staff what is lost. This ends the restore, so the servers may start. */
export async function tellStaff(tx: Tx): Promise<void> {
  const setting = await tx.em.findOneOrFail(ServiceSetting, 1);
  const madeAt = setting.restoringFrom ?? tx.now;
  await finishRestore(tx);
  const schools = await tx.query(
    `select id, name, time_zone,
       (select count(*)::int from issue where school_id = school.id and kind = 'missing' and not accounted_for) as missing
     from school where rejected_at is null and not is_demo`,
    [],
  );
  for (const { id: schoolId, name: school, timeZone, missing } of schools) {
    const { day, time } = wallClock(madeAt, timeZone);
    const date = dayIn(tx.now, timeZone);
    const staff = await staffFor(tx, 'everyone', { schoolId, classId: null, date });
    const notice = { type: 'restored' as const, school, date, from: { day, time }, missing };
    await sendNotice(tx, { schoolId, approved: true }, staff, () => notice);
  }
}
