import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';

export const Subject = defineEntity({
  name: 'Subject',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    name: p.text(),
    /** Set on a former name, which only the exams up to that academic year have. */
    lastYear: p.integer().nullable(),
  },
});
export type Subject = InferEntity<typeof Subject>;

/** One paper: one subject, for one class. */
export const Exam = defineEntity({
  name: 'Exam',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    classId: p.uuid(),
    subjectId: p.uuid(),
    name: p.text(),
    term: p.text(),
    date: p.date(),
    time: p.text().nullable(),
    maxMarks: p.decimal('number'),
    publishedAt: p.datetime().nullable(),
    createdAt: p.datetime(),
  },
});
export type Exam = InferEntity<typeof Exam>;

export const Score = defineEntity({
  name: 'Score',
  properties: {
    examId: p.uuid().primary(),
    studentId: p.uuid().primary(),
    schoolId: p.uuid(),
    /** Null is "absent", or "exempt". */
    marks: p.decimal('number').nullable(),
    exempt: p.boolean().default(false),
    enteredBy: p.uuid().nullable(),
    enteredAt: p.datetime(),
  },
});
