import type { RunNews } from '#domain/messages/run-notices';
import type { Tx } from '#platform/sql';
import { chooseStaff, readStaff } from '../../messages/delivery/recipients.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import type { BusDay } from './bus-day.js';

export type RunAudience = 'crew' | 'office' | 'head';

/** `studentIds` are those whom the news names, in its order. Staff who are barred from one are not told. */
export async function tellStaff(
  tx: Tx,
  { bus, school, date }: Pick<BusDay, 'bus' | 'school' | 'date'>,
  to: RunAudience[],
  news: RunNews,
  studentIds: string[] = [],
): Promise<void> {
  const everyone = await readStaff(tx, { schoolId: school.id, classId: null, date });
  const managers = chooseStaff(
    everyone,
    to.filter((each) => each !== 'crew'),
    studentIds,
  );
  const crewIds = await tx.query('select account_id from bus_crew where bus_id = $1', [bus.id]);
  const crew = chooseStaff(to.includes('crew') ? everyone : [], 'everyone', studentIds).filter(
    (member) => crewIds.some(({ accountId }) => accountId === member.accountId),
  );
  await sendNotice(
    tx,
    { schoolId: school.id, approved: Boolean(school.approvedAt), about: () => studentIds },
    [...new Set([...managers, ...crew])],
    (reader) => ({
      ...{ ...news, school: school.name, bus: bus.name, busId: bus.id, date },
      isForCrew: !managers.some((each) => each === reader),
    }),
  );
}
