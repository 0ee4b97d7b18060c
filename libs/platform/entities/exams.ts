import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import { type GradeBand } from '#domain/results/grade-bands';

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

/** How a school graded and divided its years up to `lastYear`, before it changed those settings. */
export const PastGrading = defineEntity({
  name: 'PastGrading',
  properties: {
    schoolId: p.uuid().primary(),
    lastYear: p.integer().primary(),
    gradeBands: p.json<GradeBand[]>().nullable(),
    absentIsZero: p.boolean(),
    yearStartMonth: p.integer(),
  },
});

/** One change to a score, or with `detail` to the exam itself. */
export const ScoreChange = defineEntity({
  name: 'ScoreChange',
  properties: {
    id: p.bigint('string').primary(),
    schoolId: p.uuid(),
    examId: p.uuid().nullable(),
    deletedExamId: p.uuid().nullable(),
    studentId: p.uuid().nullable(),
    detail: p.text().$type<'name' | 'term' | 'subject' | 'date' | 'time' | 'deleted'>().nullable(),
    oldValue: p.json<number | string>().nullable(),
    newValue: p.json<number | string>().nullable(),
    changedBy: p.uuid().nullable(),
    changedAt: p.datetime(),
  },
});
