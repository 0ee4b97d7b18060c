import type { Parsed } from '#contracts/routes';
import { saveMarks } from '#core/attendance/marks/save-marks';
import type { Database } from '#platform/database';
import type { StaffCaller } from '../../http/caller.js';
import { findClass } from '../../school/access/find-class.js';
import { lockedProblem, refuseMark } from '../marks/marks.policy.js';
import { asOnThatDay, notOnRegister } from './registers.policy.js';

type Register = Omit<Parsed<'PUT /classes/:id/registers/:date', 'body'>, 'takenAt'>;

/** Gives how many marks changed. */
export async function saveRegister(
  db: Database,
  caller: StaffCaller,
  classId: string,
  date: string,
  register: Register & { takenAt?: Date },
): Promise<number> {
  const taker = register.takenOnTheDay ? await asOnThatDay(db, caller, classId, date) : caller;
  const day = { ...(await findClass(db, taker, classId)), date };
  const refusal = refuseMark(taker, day, 'present');
  if (refusal) throw refusal;

  const { accountId, name: markerName } = caller;
  const outcome = await saveMarks(db, {
    ...register,
    ...day,
    side: 'school',
    accountId,
    markerName,
  });
  if ('locked' in outcome) throw lockedProblem(outcome.locked);
  if ('notEnrolled' in outcome) throw await notOnRegister(db, day, register, outcome.notEnrolled);
  return outcome.saved;
}
