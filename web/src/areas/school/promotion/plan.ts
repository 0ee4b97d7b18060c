import type { Promotion } from '#contracts/school/pupils';
import type { Sent } from '#contracts/routes';
import { className } from '#domain/grades';

export type ClassPlan = Promotion['classes'][number];
export type Outcome = ClassPlan['pupils'][number]['outcome'];

/** Where the school departs from the usual plan, by class id and by pupil id. */
export interface Choices {
  destinations: Partial<Record<string, ClassPlan['to']>>;
  outcomes: Partial<Record<string, Outcome>>;
}

/** The usual plan with the choices laid over it, so that a tap needs no request. */
export function withChoices(
  classes: ClassPlan[],
  { destinations, outcomes }: Choices,
): ClassPlan[] {
  return classes.map((plan) => {
    const { [plan.classId]: to = plan.to } = destinations;
    const pupils = plan.pupils.map((pupil) => {
      const outcome = outcomes[pupil.id] ?? 'promote';
      return { ...pupil, outcome: outcome === 'promote' && !to ? 'leave' : outcome };
    });
    return { ...plan, to, pupils };
  });
}

export function requestOf(from: string, classes: ClassPlan[]): Sent<'POST /promotions', 'body'> {
  return {
    from,
    classes: classes.map(({ classId, to }) => ({ classId, to })),
    pupils: classes.flatMap(({ to, pupils }) =>
      pupils.flatMap(({ id, outcome }) =>
        outcome === 'hold' || (outcome === 'leave' && to) ? { studentId: id, outcome } : [],
      ),
    ),
  };
}

export function countOf(classes: ClassPlan[], wanted: Outcome): number {
  return classes.flatMap(({ pupils }) => pupils).filter(({ outcome }) => outcome === wanted).length;
}

export function sameName(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

/** How many the plan puts in a class: those who arrive, and those held back in it. */
export function sizeOf(classes: ClassPlan[], name: string): number {
  const arriving = classes.filter(({ to }) => to && sameName(className(to), name));
  const staying = classes.filter((plan) => sameName(plan.name, name));
  return countOf(arriving, 'promote') + countOf(staying, 'hold');
}

/** The choices that give this plan, so that one which is taken back can be edited. */
export function choicesOf(classes: ClassPlan[]): Choices {
  return {
    destinations: Object.fromEntries(classes.map(({ classId, to }) => [classId, to])),
    outcomes: Object.fromEntries(
      classes.flatMap(({ to, pupils }) =>
        pupils
          .filter(({ outcome }) => to ?? outcome === 'hold')
          .map(({ id, outcome }) => [id, outcome]),
      ),
    ),
  };
}
