import { selection } from '../sheet.js';
import { byPupil } from './school-sql.js';

export const RESULTS = {
  subject: selection(
    'subjects',
    "Subjects. One with a last_year is a former name, which that year's and earlier exams keep.",
    `select id, name, last_year from subject where school_id = $1 order by name`,
  ),
  exam: selection(
    'exams',
    'Exams. Parents see the marks from published_at.',
    `select id, class_id, subject_id, name, term, date, time, max_marks, published_at, created_at
     from exam where school_id = $1 order by date`,
  ),
  score: selection(
    'exam-marks',
    'Exam marks, published or not. Blank marks mean absent, unless exempt is true.',
    `select exam_id, student_id, p.name as pupil, marks, exempt, entered_by, entered_at
     from ${byPupil('score', 'entered_at')}`,
  ),
  score_change: selection(
    'exam-mark-changes',
    'Changes after publishing. One without a pupil is of the exam: its detail, or else its maximum.',
    `select id, exam_id, student_id, deleted_exam_id, detail, old_value, new_value, changed_by,
       changed_at
     from score_change where school_id = $1 order by id`,
  ),
  deleted_exam: selection(
    'deleted-exams',
    'Published exams that were deleted. Their marks are in exam-mark-changes.',
    `select id, class_name, subject, name, term, date, deleted_by, deleted_at
     from deleted_exam where school_id = $1 order by deleted_at`,
  ),
  past_grading: selection(
    'past-grading',
    'How the academic years up to last_year were graded. Blank bands are the CBSE scale.',
    `select last_year, grade_bands, absent_is_zero, year_start_month
     from past_grading where school_id = $1 order by last_year`,
  ),
};
