import type { Promotion } from '#contracts/pupils';
import type { Parsed } from '#contracts/routes';
import { className, type Grade, nextGrade } from '#domain/grades';
import type { SchoolClass } from '#platform/entities/schools';

export type PromotionRequest = Parsed<'POST /promotions', 'body'>;

export interface Seat {
  id: string;
  name: string;
  rollNo: string | null;
  enrolmentId: string;
  classId: string;
  lastDay: string | null;
}

export function findClassNamed(
  classes: SchoolClass[],
  to: { grade: Grade; section: string },
): SchoolClass | undefined {
  return classes.find(
    ({ grade, section }) =>
      grade === to.grade && section.toLowerCase() === to.section.toLowerCase(),
  );
}

export function planPromotion(
  classes: SchoolClass[],
  seats: Seat[],
  request: PromotionRequest,
): Promotion {
  const offered = classes.map(({ grade }) => grade);
  const exceptions = new Map(request.pupils.map(({ studentId, outcome }) => [studentId, outcome]));
  const planned = [
    ...Map.groupBy(seats, ({ classId }) => classes.find(({ id }) => id === classId)),
  ].flatMap(([old, pupils]) => {
    if (!old) return [];
    const grade = nextGrade(old.grade, offered);
    const chosen = request.classes.find(({ classId }) => classId === old.id);
    const to = chosen ? chosen.to : grade && { grade, section: old.section };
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
