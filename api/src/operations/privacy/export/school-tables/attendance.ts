import { selection } from '../sheet.js';
import { byPupil } from './school-sql.js';

export const ATTENDANCE = {
  mark: selection(
    'attendance',
    "Each day's marks: the school's side, and the parent's.",
    `select student_id, p.name as pupil, date, side, status, locked, marked_by, marked_at, reason,
       enrolment_id, leave_note_id, taken_at
     from ${byPupil('mark', 'date, side')}`,
  ),
  mark_history: selection(
    'attendance-history',
    'What a mark was before each change, and each unlocking or withdrawal.',
    `select t.id, student_id, p.name as pupil, date, side, action, status, marked_by, marked_at,
       reason, taken_at
     from ${byPupil('mark_history', 'id')}`,
  ),
  mark_dispute: selection(
    'disputed-marks',
    'Absences that were refused because a colleague had marked the pupil as at school.',
    `select student_id, p.name as pupil, date, status, raised_by, raised_at, due_at, settled_at
     from ${byPupil('mark_dispute', 'date, raised_at')}`,
  ),
  leave_note: selection(
    'leave-notes',
    'Leave notes.',
    `select t.id, student_id, p.name as pupil, first_day, last_day, reason, written_by, created_at,
       accepted_at, declined_at, decline_reason, cancelled_at
     from ${byPupil('leave_note', 'first_day')}`,
  ),
  attendance_warning: selection(
    'warnings',
    'Written warnings of low attendance.',
    `select t.id, student_id, p.name as pupil, sent_by, sent_at, as_on, counts, threshold, grounds,
       text
     from ${byPupil('attendance_warning', 'position')}`,
  ),
};
