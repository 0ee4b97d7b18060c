import type { Parsed } from '#contracts/routes';
import { announceTrip } from '#core/safety/trips/store-trip';
import { IS_LISTED } from '#core/school/circulars/trip-sql';
import { t } from '#domain/language';
import type { Tx } from '#platform/sql';
import { refuseBarredStaff } from '../../http/barred-staff.js';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';
import { lockOwnTrip } from './trips.policy.js';

/** A form is one more answer. It does not overrule a guardian who has said no. */
export async function recordPaper(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  { studentIds, answer }: Parsed<'PUT /trips/:id/consents', 'body'>,
): Promise<void> {
  const trip = await lockOwnTrip(tx, caller, id);
  refuseBarredStaff(caller, studentIds);
  const saved = await tx.query(
    `update trip_pupil p set paper_agrees = $3, paper_by = $4, paper_at = $5
     where trip_id = $1 and student_id = any($2) and ${IS_LISTED} returning student_id`,
    [id, studentIds, answer && answer === 'yes', answer && caller.name, answer && tx.now],
  );
  if (saved.length < new Set(studentIds).size)
    throw fieldProblem('not-found', 'studentIds', t('names a pupil who is not on this trip'));
  announceTrip(tx, trip, studentIds);
}
