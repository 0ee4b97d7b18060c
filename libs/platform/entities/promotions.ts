import { defineEntity, p } from '@mikro-orm/postgresql';

/** A school's latest promotion. Until it has started it is a plan, and no enrolment shows it. */
export const Promotion = defineEntity({
  name: 'Promotion',
  properties: {
    schoolId: p.uuid().primary(),
    firstDay: p.date(),
    startedAt: p.datetime().nullable(),
  },
});

export const PromotionClass = defineEntity({
  name: 'PromotionClass',
  properties: {
    classId: p.uuid().primary(),
    schoolId: p.uuid(),
    /** Null when the class leaves the school. */
    toClassId: p.uuid().nullable(),
  },
});

/** A pupil who does not go with their class. */
export const PromotionPupil = defineEntity({
  name: 'PromotionPupil',
  properties: {
    studentId: p.uuid().primary(),
    schoolId: p.uuid(),
    outcome: p.text().$type<'hold' | 'leave'>(),
  },
});
