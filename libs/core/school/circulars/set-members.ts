import type { Circular } from '#platform/entities/circulars';
import type { Tx } from '#platform/sql';
import { inFamilies } from './audience.js';
import { addMembers, sendAgain } from './start-circular.js';

/**
 * Makes a circular one for just those pupils. It is sent to those who are new to it, and the answers
 * for those who are left out are deleted. The caller holds its lock.
 */
export async function setMembers(tx: Tx, circular: Circular, studentIds: string[]): Promise<void> {
  await tx.query('delete from circular_pupil where circular_id = $1 and student_id <> all($2)', [
    circular.id,
    studentIds,
  ]);
  const kept = await tx.query('select student_id from circular_pupil where circular_id = $1', [
    circular.id,
  ]);
  const known = new Set(kept.map(({ studentId }) => studentId));
  // A new pupil may be the sibling of one who was there, so all are numbered again.
  const members = await inFamilies(tx, studentIds);
  await addMembers(tx, circular, members, false);
  const added = members.filter(({ studentId }) => !known.has(studentId));
  await sendAgain(tx, circular, added);
}
