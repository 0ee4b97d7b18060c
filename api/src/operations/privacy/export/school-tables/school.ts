import { selection } from '../sheet.js';
import { byPupil } from './school-sql.js';

export const SCHOOL = {
  school: selection(
    'school',
    'The school and its settings.',
    `select id, name, principal_name, address, phone, estd_year, state, city, time_zone, bell_time,
       year_start_month, week, ladders, attendance_enabled, attendance_threshold, shares_results,
       grade_bands, gate_on, contact_language, promoted_on, approved_at, rejected_at, created_at
     from school where id = $1`,
  ),
  class: selection(
    'classes',
    'Classes.',
    `select id, grade, section, capacity, shift_id from class where school_id = $1 order by grade, section`,
  ),
  class_teacher: selection(
    'class-teachers',
    'Who teaches which class. A substitute has only_on.',
    `select id, class_id, account_id, only_on
     from class_teacher where school_id = $1 order by class_id`,
  ),
  closure: selection(
    'closures',
    'Holidays and other closures.',
    `select id, name, first_day, last_day, whole_school, families_told, told_at, cut_short
     from closure where school_id = $1 order by first_day`,
  ),
  closure_class: selection(
    'closure-classes',
    'The classes of a closure that is not of the whole school.',
    `select closure_id, class_id from closure_class where school_id = $1 order by closure_id`,
  ),
  student: selection(
    'pupils',
    'Pupils, with those who have left. Other files name them by student_id.',
    `select id, name, admission_no, pen, date_of_birth, address, promoted_on
     from student where school_id = $1 order by name`,
  ),
  enrolment: selection(
    'enrolments',
    'Which class a pupil was in, and when.',
    `select t.id, student_id, p.name as pupil, class_id, roll_no, first_day, last_day
     from ${byPupil('enrolment', 'first_day')}`,
  ),
  former_section: selection(
    'former-sections',
    'What a renamed section was called, up to last_day.',
    `select class_id, section, last_day
     from former_section where school_id = $1 order by class_id, last_day`,
  ),
  promotion: selection(
    'promotion',
    'The latest promotion. Without started_at, it is waiting for its first day.',
    `select first_day, started_at from promotion where school_id = $1 order by first_day`,
  ),
  promotion_class: selection(
    'promotion-classes',
    'Where a waiting promotion sends each class. One without to_class_id leaves.',
    `select class_id, to_class_id from promotion_class where school_id = $1 order by class_id`,
  ),
  promotion_pupil: selection(
    'promotion-pupils',
    'Pupils whom a waiting promotion holds back, or who leave with it.',
    `select student_id, outcome from promotion_pupil where school_id = $1 order by student_id`,
  ),
  referral: selection(
    'referrals',
    'Schools that this one has referred.',
    `select id, school_name, school_email, message, created_at, joined_at
     from referral where school_id = $1 order by created_at`,
  ),
};
