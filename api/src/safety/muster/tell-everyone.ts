import { staffFor } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';
import { wallClock } from '#domain/days';
import type { MusterNews } from '#domain/messages/notices';
import { School } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';

/** Every screen of the staff's fetches again, and all but the caller get a message. */
export async function tellEveryone(tx: Tx, caller: StaffCaller, news: MusterNews): Promise<void> {
  const { schoolId, name: by } = caller;
  const school = await tx.em.findOneOrFail(School, schoolId);
  const { time } = wallClock(tx.now, school.timeZone);
  const staff = await staffFor(tx, 'everyone', { schoolId, classId: null, date: null });
  await sendNotice(
    tx,
    { schoolId, approved: Boolean(school.approvedAt) },
    staff.filter(({ accountId }) => accountId !== caller.accountId),
    () => ({ ...news, school: school.name, by, time }),
  );
  announce(tx, schoolId, { stale: [{ key: 'muster' }] });
}
