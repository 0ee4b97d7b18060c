import { byPupil, bySchool, type Table } from './table.js';

export const RESULTS: Record<string, Table> = {
  subject: {
    name: 'subjects',
    about:
      "Subjects. One with a last_year is a former name, which that year's and earlier exams keep.",
    columns: ['t.id', 't.name', 't.last_year'],
    from: bySchool('subject', 'name'),
  },
  exam: {
    name: 'exams',
    about: 'Exams. Parents see the marks from published_at.',
    columns: [
      't.id',
      't.class_id',
      't.subject_id',
      't.name',
      't.term',
      't.date',
      't.time',
      't.max_marks',
      't.published_at',
      't.created_at',
    ],
    from: bySchool('exam', 'date'),
  },
  score: {
    name: 'exam-marks',
    about: 'Exam marks, published or not. Blank marks mean absent, unless exempt is true.',
    columns: [
      't.exam_id',
      't.student_id',
      'p.name as pupil',
      't.marks',
      't.exempt',
      't.entered_by',
      't.entered_at',
    ],
    from: byPupil('score', 'entered_at'),
  },
  score_change: {
    name: 'exam-mark-changes',
    about:
      'Changes after publishing. One without a pupil is of the exam: its detail, or else its maximum.',
    columns: [
      't.id',
      't.exam_id',
      't.student_id',
      't.deleted_exam_id',
      't.detail',
      't.old_value',
      't.new_value',
      't.changed_by',
      't.changed_at',
    ],
    from: bySchool('score_change', 'id'),
  },
  deleted_exam: {
    name: 'deleted-exams',
    about: 'Published exams that were deleted. Their marks are in exam-mark-changes.',
    columns: [
      't.id',
      't.class_name',
      't.subject',
      't.name',
      't.term',
      't.date',
      't.deleted_by',
      't.deleted_at',
    ],
    from: bySchool('deleted_exam', 'deleted_at'),
  },
  past_grading: {
    name: 'past-grading',
    about: 'How the academic years up to last_year were graded. Blank bands are the CBSE scale.',
    columns: ['t.last_year', 't.grade_bands', 't.absent_is_zero', 't.year_start_month'],
    from: bySchool('past_grading', 'last_year'),
  },
};
