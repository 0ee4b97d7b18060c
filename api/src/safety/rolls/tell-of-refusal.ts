import type { Parsed } from '#contracts/routes';
import { staffFor } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';
import { tellOnce } from '#core/messages/delivery/tell-once';
import { wallClock } from '#domain/days';
import { correctedTime } from '#domain/device-time';
import { t } from '#domain/language';
import { Student } from '#platform/entities/roster';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';

type Entry = Parsed<'POST /refused-entries', 'body'>;

const MOST_NAMED = 40;

/** Those who were simply there are counted, not named. */
const isPlain = ({ said, reason }: Entry['pupils'][number]): boolean =>
  !reason && (said === 'present' || said === 'seen');
const isUrgent = ({ said }: Entry['pupils'][number]): boolean =>
  said === 'not-seen' || said === 'absent';

/** The names are the school's own, so another school's pupil is left out. */
export async function tellOfRefusal(tx: Tx, caller: StaffCaller, entry: Entry): Promise<void> {
  const { schoolId, accountId, name: by } = caller;
  const { key, title, reason, madeAt, sentAt } = entry;
  const ids = entry.pupils.map(({ studentId }) => studentId);
  const known = await tx.em.find(Student, { schoolId, id: ids }, { orderBy: { id: 'asc' } });
  const [first] = known;
  if (!first) throw fieldProblem('not-found', 'pupils', t('must name a pupil of this school'));
  // By the device's own date, which is the same however late this is sent again.
  const telling = { studentId: first.id, date: madeAt.slice(0, 10), what: `${accountId} ${key}` };
  if ((await tellOnce(tx, [telling], (each) => each)).length === 0) return;

  const names = new Map(known.map(({ id, name }) => [id, name]));
  const own = entry.pupils.flatMap((each) => {
    const pupil = names.get(each.studentId);
    return pupil ? { ...each, pupil } : [];
  });
  const named = own
    .filter((each) => !isPlain(each))
    .sort((a, b) => Number(isUrgent(b)) - Number(isUrgent(a)))
    .slice(0, MOST_NAMED);
  const school = await tx.em.findOneOrFail(School, schoolId);
  const { day: date, time } = wallClock(correctedTime(tx.now, madeAt, sentAt), school.timeZone);
  const studentIds = named.map(({ studentId }) => studentId);
  await sendNotice(
    tx,
    { schoolId, approved: Boolean(school.approvedAt), about: () => studentIds },
    await staffFor(tx, ['office'], { schoolId, classId: null, date: null, studentIds }),
    () => ({
      ...{ type: 'entry-refused', school: school.name, by, title, reason, date, time },
      entries: named.map(({ pupil, said, reason: why }) => ({ pupil, said, reason: why })),
      others: own.length - named.length,
    }),
  );
}
