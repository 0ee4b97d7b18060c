import type { Tx } from '#platform/sql';
import { lockClasses } from '#use-cases/marks/lock-classes';
import type { Caller } from '../access/caller.js';
import { findPupil, type Pupil } from '../access/find-pupil.js';

/** For changing enrolments: holds the locks of every class involved, and reads the pupil under them. */
export async function lockPupil(
  tx: Tx,
  caller: Caller,
  id: string,
  otherClassIds: string[] = [],
): Promise<Pupil> {
  const { enrolments } = await findPupil(tx, caller, id);
  await lockClasses(tx, [...enrolments.map(({ classId }) => classId), ...otherClassIds]);
  tx.em.clear();
  return findPupil(tx, caller, id);
}
