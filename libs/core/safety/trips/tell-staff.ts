import type { TripNews } from '#domain/messages/trip-notices';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { chooseStaff, readStaff } from '../../messages/delivery/recipients.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import type { Trip } from './read-trips.js';

interface Whom {
  to: ('leader' | 'office' | 'head')[];
  /** The pupils whom the message names. */
  about?: { studentId: string; name: string }[];
  /** Whoever did the thing needs no news of it. */
  except?: string | null;
}

export async function tellOfTrip(
  tx: Tx,
  trip: Trip,
  type: TripNews,
  { to, about = [], except }: Whom,
): Promise<void> {
  const { id: tripId, schoolId, name, date, leavesAt, returnsAt, leaderId } = trip;
  const studentIds = about.map(({ studentId }) => studentId);
  const everyone = await readStaff(tx, { schoolId, classId: null, date: null });
  const roles = to.filter((each) => each !== 'leader');
  const leader = chooseStaff(everyone, 'everyone', studentIds).filter(
    ({ accountId }) => to.includes('leader') && accountId === leaderId,
  );
  const school = await tx.em.findOneOrFail(School, schoolId);
  await sendNotice(
    tx,
    { schoolId, approved: Boolean(school.approvedAt), about: () => studentIds },
    [...leader, ...chooseStaff(everyone, roles, studentIds)].filter(
      ({ accountId }) => accountId !== except,
    ),
    () => ({
      ...{ type, school: school.name, tripId, trip: name, date, leavesAt, returnsAt },
      pupils: about.map((each) => each.name),
    }),
  );
}
