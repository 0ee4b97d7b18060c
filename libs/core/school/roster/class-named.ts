import { randomUUID } from 'node:crypto';
import type { Grade } from '#domain/grades';
import { SchoolClass } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';

export function findClassNamed(
  classes: SchoolClass[],
  to: { grade: Grade; section: string },
): SchoolClass | undefined {
  return classes.find(
    ({ grade, section }) =>
      grade === to.grade && section.toLowerCase() === to.section.toLowerCase(),
  );
}

/** The class of that name, which is added to the school and to `classes` if it is new. */
export function classNamed(
  tx: Tx,
  schoolId: string,
  classes: SchoolClass[],
  { grade, section }: { grade: Grade; section: string },
): SchoolClass {
  const found = findClassNamed(classes, { grade, section });
  if (found) return found;
  const added = tx.em.create(SchoolClass, {
    ...{ id: randomUUID(), schoolId, grade },
    section: section.length === 1 ? section.toUpperCase() : section,
  });
  classes.push(added);
  return added;
}
