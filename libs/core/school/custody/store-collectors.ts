import { randomUUID } from 'node:crypto';
import { Collector } from '#platform/entities/custody';
import { writeJournal } from '#platform/journal';
import type { Tx } from '#platform/sql';
import { announceCustody } from './announce-custody.js';

type Fields = Pick<Collector, 'name' | 'relation' | 'phone' | 'proposedBy' | 'approvedAt'>;
type Stored = Pick<Collector, 'id' | 'schoolId' | 'studentId'>;

export async function insertCollector(
  tx: Tx,
  collector: Fields & Omit<Stored, 'id'>,
): Promise<string> {
  const id = randomUUID();
  await tx.em.insert(Collector, { id, ...collector, createdAt: tx.now });
  await announceCustody(tx, collector.schoolId, [collector.studentId]);
  return id;
}

export async function updateCollector(
  tx: Tx,
  { id, schoolId, studentId }: Stored,
  change: Partial<Fields>,
): Promise<void> {
  await tx.em.nativeUpdate(Collector, id, change);
  await announceCustody(tx, schoolId, [studentId]);
}

/** Journalled, so that a restore does not let them collect again. */
export async function deleteCollector(tx: Tx, { id, schoolId, studentId }: Stored): Promise<void> {
  await tx.em.nativeDelete(Collector, id);
  await writeJournal(tx, 'collector', [id], null);
  await announceCustody(tx, schoolId, [studentId]);
}
