import { randomUUID } from 'node:crypto';
import { ClassTeacher, Staff } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';

export async function joinStaff(tx: Tx, member: Staff, classIds: string[] = []): Promise<void> {
  await tx.em.insert(Staff, member);
  await assignClasses(tx, member, classIds);
}

/** Replaces the classes that someone teaches. Their days as a substitute stay. */
export async function assignClasses(
  { em }: Tx,
  { schoolId, accountId }: Staff,
  classIds: string[],
): Promise<void> {
  await em.nativeDelete(ClassTeacher, { schoolId, accountId, onlyOn: null });
  await em.insertMany(
    ClassTeacher,
    [...new Set(classIds)].map((classId) => ({ id: randomUUID(), schoolId, accountId, classId })),
  );
}
