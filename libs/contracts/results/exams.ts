import { z } from 'zod';
import { t } from '#domain/language';
import {
  clearable,
  day,
  flag,
  id,
  instant,
  line,
  message,
  pageOf,
  pageQuery,
  timeOfDay,
} from '../fields.js';
import { dryRun, importCounts, jsonOf, mappingTo } from '../imports.js';
import { namedPupil } from '../school/roster.js';

/** What a column of a file of marks can stand for. */
export const MARKS_FIELDS = [
  'admissionNo',
  'pen',
  'rollNo',
  'name',
  'firstName',
  'middleName',
  'lastName',
  'class',
  'section',
  'subject',
  'exam',
  'term',
  'maxMarks',
  'score',
] as const;
export type MarksField = (typeof MARKS_FIELDS)[number];

const EXAM_STAGES = ['marking', 'upcoming', 'published'] as const;
export type ExamStage = (typeof EXAM_STAGES)[number];

export const score = z
  .union(
    [z.number(), z.enum(['absent', 'exempt']), z.null()],
    t('must be a number, "absent", "exempt" or null'),
  )
  .describe('Null is not entered');
const maxMarks = z
  .number(t('must be a number'))
  .positive(t('must be more than 0'))
  .max(1000, t('must be at most 1000'));
const time = clearable(timeOfDay);
const subject = line(60);
const sitting = z.object({ name: line(80), term: line(40) });
const paper = z.object({
  subject,
  date: day,
  time,
  maxMarks: maxMarks.nullish().transform((given) => given ?? 100),
});

const timetabled = z.object({
  name: z.string(),
  subject: z.string(),
  date: day,
  time: z.string().nullable(),
});
export type Timetabled = z.output<typeof timetabled>;

const exam = timetabled.extend({
  id,
  term: z.string(),
  classId: id,
  className: z.string(),
  maxMarks: z.number(),
  stage: z.enum(EXAM_STAGES),
  publishedAt: instant.nullable(),
  pupils: z.number(),
  entered: z.number().describe('Pupils with a number, absent or exempt'),
});
export type ExamView = z.output<typeof exam>;

const gridRow = namedPupil.extend({ score });
export type GridRow = z.output<typeof gridRow>;

const changed = z.union([z.number(), z.string(), z.null()]);
const change = z.object({
  id: z.string(),
  examId: id,
  exam: z.string(),
  subject: z.string(),
  pupil: z.string().nullable().describe('Null where it was the exam that changed'),
  what: z
    .enum(['score', 'maxMarks', 'name', 'term', 'subject', 'date', 'time', 'deleted'])
    .describe('`deleted` is a score that went with its exam'),
  from: changed,
  to: changed,
  by: z.string().nullable(),
  at: instant,
  timeZone: z.string().describe("The school's"),
});
export type ScoreChange = z.output<typeof change>;

const deletedExam = timetabled.omit({ time: true }).extend({
  id,
  term: z.string(),
  className: z.string(),
  by: z.string().nullable(),
  at: instant,
});
export type DeletedExam = z.output<typeof deletedExam>;

const saved = importCounts.omit({ warnings: true });
export type SavedScores = z.output<typeof saved>;

const marksField = z.enum(MARKS_FIELDS).nullable();
const marksImport = importCounts.extend({
  preview: z
    .object({
      columns: z.array(z.object({ header: z.string(), field: marksField })),
      changes: z.array(z.object({ studentId: id, name: z.string(), from: score, to: score })),
    })
    .describe('What was done, or with `dryRun` what would be'),
});
export type MarksImport = z.output<typeof marksImport>;

export const examRoutes = {
  'GET /subjects': {
    summary: "The school's subjects, by name",
    query: pageQuery,
    reply: pageOf(z.object({ id, name: z.string(), exams: z.number() })),
  },
  'POST /subjects': {
    summary: 'Add a subject',
    status: 201,
    body: z.object({ name: subject }),
    reply: z.object({ id }),
  },
  'PATCH /subjects/:id': {
    summary: 'Rename a subject',
    body: z.object({ name: subject }),
    reply: message,
  },
  'DELETE /subjects/:id': { summary: 'Delete a subject that has no exams', reply: message },
  'GET /exams': {
    summary: "The exams of the caller's classes: latest first, but upcoming ones soonest first",
    query: pageQuery.extend({
      classId: id.optional(),
      stage: z.enum(EXAM_STAGES).optional(),
      marked: flag.optional().describe('Whether any marks are entered'),
    }),
    reply: pageOf(exam).extend({ terms: z.array(z.string()).describe("The school's terms") }),
  },
  'POST /exams': {
    summary:
      'Create an exam. Term and subject are matched whatever their case, or else added. A class has one exam of a name and subject in a term',
    status: 201,
    body: sitting.extend({ classId: id, ...paper.shape }),
    reply: z.object({ id }),
  },
  'POST /exam-sittings': {
    summary:
      'Create each paper for each class, leaving out exams that are there already on that date',
    status: 201,
    body: sitting.extend({
      classIds: z.array(id).min(1, t('Choose at least one class')).max(200),
      papers: z.array(paper).min(1).max(30),
      move: z
        .boolean()
        .optional()
        .describe('Move exams that are there on another date. Without it, they are refused'),
    }),
    reply: z.object({ ids: z.array(id).describe('Those created'), moved: z.array(id) }),
  },
  'GET /exams/:id': { summary: 'One exam', reply: exam },
  'PATCH /exams/:id': {
    summary: 'Change an exam. The maximum cannot go below a stored score',
    body: sitting.extend({ subject, date: day, time, maxMarks }).partial(),
    reply: message,
  },
  'DELETE /exams/:id': {
    summary: 'Delete an exam and its marks. A teacher cannot once it is published',
    reply: message,
  },
  'GET /deleted-exams': {
    summary: 'Published exams that were deleted, latest first',
    query: pageQuery,
    reply: pageOf(deletedExam),
  },
  'GET /exams/:id/marks': {
    summary: "The exam's pupils in roll order, with their scores",
    query: pageQuery,
    reply: pageOf(gridRow),
  },
  'PUT /exams/:id/marks': {
    summary: 'Save scores, all or nothing. Pupils who are left out keep theirs',
    body: z.object({
      marks: z
        .array(
          z.object({
            studentId: id,
            score,
            was: score
              .optional()
              .describe(
                'The score that the sender last saw. If another is stored, the answer is 409',
              ),
          }),
        )
        .max(2000),
    }),
    reply: saved,
  },
  'POST /exams/:id/imports': {
    summary: 'Import scores from a file, all or nothing. A blank erases nothing',
    form: z.object({
      column: z.string().trim().optional().describe('The header of the scores'),
      mapping: mappingTo(marksField, '{"Total": "score"}').optional(),
      was: jsonOf(score, '{"<studentId>": 45}')
        .describe(
          "JSON: `from` by `studentId`, for each of the preview's changes. Any other change gets 409",
        )
        .optional(),
      dryRun,
    }),
    reply: marksImport,
  },
  'POST /exams/:id/publish': {
    summary: 'Show the marks to parents, and tell them. Doing it again changes nothing',
    reply: message,
  },
  'GET /exams/:id/summary': {
    summary: 'In marks, unrounded, over the pupils with a number',
    reply: z.object({
      count: z.number(),
      average: z.number().nullable(),
      top: z.number().nullable(),
    }),
  },
  'GET /exams/:id/changes': {
    summary: 'What was changed after publishing, latest first',
    query: pageQuery,
    reply: pageOf(change),
  },
  'GET /students/:id/mark-changes': {
    summary: "Changes to a pupil's published marks, latest first",
    query: pageQuery,
    reply: pageOf(change),
  },
  'GET /upcoming-exams': {
    summary: "Papers from today on, each with those of the caller's classes that sit it",
    query: pageQuery,
    reply: pageOf(timetabled.extend({ classes: z.array(z.string()) })),
  },
  'GET /students/:id/upcoming-exams': {
    summary: "A pupil's exams from today on, soonest first",
    query: pageQuery,
    reply: pageOf(timetabled.extend({ id })),
  },
} as const;
