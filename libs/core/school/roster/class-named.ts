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

/**
 * The class of that name, which is added to the school and to `classes` if it is new. A new one joins
 * the shift that the rest of its grade shares, or else that of the class whose pupils it gets.
 */
export function classNamed(
  tx: Tx,
  schoolId: string,
  classes: SchoolClass[],
  { grade, section }: { grade: Grade; section: string },
  fromClassId: string,
): SchoolClass {
  const found = findClassNamed(classes, { grade, section });
  if (found) return found;
  const shifts = new Set(
    classes.filter((each) => each.grade === grade).map(({ shiftId }) => shiftId ?? null),
  );
  const [shiftId] =
    shifts.size === 1 ? shifts : [classes.find(({ id }) => id === fromClassId)?.shiftId];
  const added = tx.em.create(SchoolClass, {
    ...{ id: randomUUID(), schoolId, grade, shiftId },
    section: section.length === 1 ? section.toUpperCase() : section,
  });
  classes.push(added);
  return added;
}
