import { isKeptFromFamily } from '#core/attendance/marks/mark-sql';
import { hashOfNumber } from '#core/messages/choices/opt-ins';
import { isProven } from '#core/messages/choices/proven-numbers';
import { sectionOn } from '#core/school/roster/class-name-sql';
import { t } from '#domain/language';
import { SCORE } from '#core/results/exams/score-sql';
import { selection, type Sheet } from './sheet.js';

/** SQL: the pupils to whom account $1 has an active link. */
export const CHILDREN = `select student_id from guardian_link where account_id = $1 and status = 'active'`;

export const ofChildren = <Table extends string>(table: Table) =>
  `student p join ${table} on student_id = p.id and p.id in (${CHILDREN})` as const;
const nameOf = <Column extends string>(column: Column) =>
  `(select name from account where id = ${column}) as ${column}` as const;
/** It takes the time as $2. */
const isShown = <Table extends string>(table: Table) =>
  `not ${isKeptFromFamily('p.id', `${table}.date`, '$2')}` as const;

/** Other people appear only by name, where the app's own screens name them too. */
export const familyTables = (accountId: string, now: Date): Sheet[] => [
  selection(
    'account',
    t('Your details and your alert choices.'),
    `select name, email, pending_email, phone, mobile, state, city, language, alert_choices, created_at,
       case when email is not null then email_confirmed_at end as email_confirmed_at
     from account where id = $1`,
  )(accountId),
  selection(
    'consents',
    t('When you agreed to the privacy notice.'),
    'select notice_version, language, given_at from consent where account_id = $1 order by given_at',
  )(accountId),
  selection(
    'whatsapp',
    t('When your mobile agreed to WhatsApp, or sent STOP.'),
    `select phone, how, given_at, stopped_at
     from (select phone from account where id = $1 union select phone from reachable_contact where account_id = $1) own
     join whatsapp_opt_in on number_hash = ${hashOfNumber('phone')}
     where ${isProven('own.phone', '$1')} order by phone`,
  )(accountId),
  selection(
    'devices',
    t('Where you are signed in.'),
    `select user_agent, created_at as signed_in_at, refreshed_at as last_used_at,
       exists (select from push_subscription where session_id = session.id) as push
     from session where account_id = $1 order by created_at`,
  )(accountId),
  selection(
    'links',
    t('Your requests to be linked to a child.'),
    `select school.name as school, typed_name, grade, section, status, l.created_at, decided_at
     from guardian_link l join school on school.id = l.school_id join class on class.id = typed_class_id
     where account_id = $1
       and not exists (select from bar where bar.student_id = l.student_id and $1 = any(account_ids))
     order by l.created_at`,
  )(accountId),
  selection(
    'children',
    t("Your children's details."),
    `select p.name as pupil, school.name as school, admission_no, pen, date_of_birth, p.address
     from student p join school on school.id = school_id where p.id in (${CHILDREN}) order by p.name`,
  )(accountId),
  selection(
    'contacts',
    t('How the school reaches you. The details of other guardians are theirs, and are left out.'),
    `select p.name as pupil, c.name, c.phone, c.email, c.language, kind, position
     from guardian_link l join student_contact using (student_id, contact_id)
     join student p on p.id = student_id join contact c on c.id = contact_id
     where account_id = $1 and status = 'active' order by p.name`,
  )(accountId),
  selection(
    'enrolments',
    t('Their classes, past and present.'),
    `select p.name as pupil, grade, ${sectionOn("coalesce(enrolment.last_day, 'infinity')")} as section,
       roll_no, first_day, last_day
     from ${ofChildren('enrolment')} join class on class.id = class_id order by p.name, first_day`,
  )(accountId),
  selection(
    'attendance',
    t("Each day's attendance, as the school and the family marked it."),
    `select p.name as pupil, date, side, status, ${nameOf('marked_by')}, marked_at, reason
     from ${ofChildren('mark')} where side = 'parent' or ${isShown('mark')} order by p.name, date, side`,
  )(accountId, now),
  selection(
    'attendance-history',
    t('What the attendance was before each change.'),
    `select p.name as pupil, date, side, action, status, ${nameOf('marked_by')}, marked_at, reason
     from ${ofChildren('mark_history')} where side = 'parent' or ${isShown('mark_history')}
     order by p.name, date, mark_history.id`,
  )(accountId, now),
  selection(
    'leave-notes',
    t('Leave notes, with those that were cancelled.'),
    `select p.name as pupil, first_day, last_day, reason, ${nameOf('written_by')}, created_at,
       accepted_at, declined_at, decline_reason, cancelled_at
     from ${ofChildren('leave_note')} order by p.name, first_day`,
  )(accountId),
  selection(
    'exam-marks',
    t('Exam marks that the school has published.'),
    `select p.name as pupil, exam.name as exam, term, subject.name as subject, exam.date,
       ${SCORE} as marks, max_marks, entered_at
     from ${ofChildren('score')} join exam on exam.id = exam_id and published_at is not null
     join subject on subject.id = subject_id order by p.name, exam.date`,
  )(accountId),
  selection(
    'exam-mark-changes',
    t('Changes to exam marks after they were published.'),
    `select p.name as pupil, paper.exam, paper.term, paper.subject, paper.date, old_value, new_value,
       ${nameOf('changed_by')}, changed_at
     from ${ofChildren('score_change')} join (
       select exam.id, exam.name as exam, term, subject.name as subject, date
       from exam join subject on subject.id = subject_id
       union all select id, name, term, subject, date from deleted_exam
     ) as paper on paper.id = coalesce(exam_id, deleted_exam_id) order by score_change.id`,
  )(accountId),
  selection(
    'warnings',
    t("The school's warnings about low attendance."),
    `select p.name as pupil, sent_at, sent_by, as_on, counts, threshold, text
     from ${ofChildren('attendance_warning')} order by position`,
  )(accountId),
  selection(
    'issues',
    t('Days on which a child was missing or absent without word, or the two marks differed.'),
    `select p.name as pupil, date, kind, causes, parent_status,
       case when ${isShown('issue')} then school_status end as school_status,
       accounted_for, parent_resolved, school_resolved
     from ${ofChildren('issue')} order by p.name, date`,
  )(accountId, now),
  selection(
    'notices',
    t(
      "The school's notices and rehearsals, with your own answers. Their files are in the folder attachments.",
    ),
    `select p.name as pupil, c.created_at, kind, author, coalesce(text, closure->>'name') as text, translations,
       (select id from circular_attachment where circular_id = c.id) as attachment, answer, answered_at
     from guardian_link l join student p on p.id = l.student_id
     join circular_pupil using (student_id) join circular c on c.id = circular_id and withdrawn_at is null
     left join circular_answer a using (circular_id, student_id, contact_id)
     where l.account_id = $1 and status = 'active' order by c.position, p.name`,
  )(accountId),
  selection(
    'notifications',
    t('What you were told in the app.'),
    `select created_at, text, read_at from notification
     where account_id = $1 and side = 'parent'
       and (issue_id is null or issue_id in (select id from issue where student_id in (${CHILDREN})))
       and (about is null or about <@ array(${CHILDREN} union select id from guardian_link where account_id = $1))
     order by created_at`,
  )(accountId),
];
