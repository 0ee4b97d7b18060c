import type { Promotion } from '#contracts/school/pupils';
import type { Parsed } from '#contracts/routes';
import { className, type Grade, nextGrade } from '#domain/grades';
import type { SchoolClass } from '#platform/entities/schools';
import { findClassNamed } from '../roster/class-named.js';

/** Where a school departs from the usual: each class up a grade, and the highest leaving. */
export type Choices = Pick<Parsed<'POST /promotions', 'body'>, 'classes' | 'pupils'>;

export interface Seat {
  id: string;
  name: string;
  rollNo: string | null;
  enrolmentId: string;
  classId: string;
}

/** Null when the class leaves the school. */
export function destinationOf(
  old: SchoolClass,
  classes: SchoolClass[],
  choices: Choices,
): { grade: Grade; section: string } | null {
  const chosen = choices.classes.find(({ classId }) => classId === old.id);
  if (chosen) return chosen.to;
  const grade = nextGrade(
    old.grade,
    classes.map((each) => each.grade),
  );
  return grade && { grade, section: old.section };
}

export function planPromotion(classes: SchoolClass[], seats: Seat[], choices: Choices): Promotion {
  const exceptions = new Map(choices.pupils.map(({ studentId, outcome }) => [studentId, outcome]));
  const planned = [
    ...Map.groupBy(seats, ({ classId }) => classes.find(({ id }) => id === classId)),
  ].flatMap(([old, pupils]) => {
    if (!old) return [];
    const to = destinationOf(old, classes, choices);
    const usual = to ? ('promote' as const) : ('leave' as const);
    return {
      classId: old.id,
      name: className(old),
      to,
      createsClass: Boolean(to && !findClassNamed(classes, to)),
      pupils: pupils.map(({ id, name, rollNo }) => ({
        id,
        name,
        rollNo,
        outcome: exceptions.get(id) ?? usual,
      })),
    };
  });
  const count = (outcome: string): number =>
    planned.flatMap(({ pupils }) => pupils).filter((pupil) => pupil.outcome === outcome).length;
  return {
    promoted: count('promote'),
    heldBack: count('hold'),
    left: count('leave'),
    classes: planned,
  };
}
