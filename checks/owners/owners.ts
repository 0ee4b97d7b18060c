/**
 * The one feature that may write each table. A feature is a folder of that name in `libs/core`,
 * `api/src` and `worker/src`. Any other feature calls the owner's functions. Marks, issues and
 * messages are written in `libs/core` alone.
 */
export const OWNERS: Record<string, string[]> = {
  'platform/outbox': ['outbox'],
  'platform/service': ['service_setting', 'mikro_orm_migrations'],

  'messages/choices': ['push_subscription', 'gone_push', 'unsubscription', 'whatsapp_opt_in'],
  'libs/core/messages/delivery': [
    'delivery',
    'notification',
    'told_once',
    'early_receipt',
    'whatsapp_inbound',
    'message_cap',
    'paid_count',
    'inbox_mail',
  ],
  'messages/tokens': ['mail_token', 'mobile_code'],

  'accounts/identity': ['account'],
  'accounts/sign-in': ['session', 'refresh_token'],
  'accounts/consent': ['consent', 'withdrawn_consent'],

  'school/settings': ['school'],
  'school/calendar': ['closure', 'closure_class'],
  'school/circulars': ['circular', 'circular_pupil', 'circular_answer', 'circular_attachment'],
  'school/roster': ['class', 'former_section', 'student', 'enrolment'],
  'school/shifts': ['shift', 'former_shift', 'roll_call'],
  'school/custody': ['pupil_safety', 'collector', 'photo'],
  'school/bars': ['bar'],
  'school/buses': ['bus', 'bus_stop', 'bus_rider', 'bus_crew', 'former_crew'],
  'school/staff': ['staff', 'class_teacher'],
  'school/families': ['contact', 'student_contact', 'guardian_link', 'birth_date_guess'],
  'school/invitations': ['invitation'],
  'school/promotion': ['promotion', 'promotion_class', 'promotion_pupil'],
  'school/referrals': ['referral'],
  'school/access': ['access_record'],

  'libs/core/attendance/marks': ['mark', 'mark_history', 'mark_dispute'],
  'attendance/leave': ['leave_note'],
  'attendance/statistics': ['class_day_stat', 'student_month_stat'],
  'attendance/early-warning': ['attendance_warning'],

  'libs/core/safety/issues': ['issue', 'issue_event'],
  'libs/core/safety/sightings': ['sighting'],
  'safety/runs': ['bus_run', 'bus_delay'],
  'safety/rolls': ['roll'],
  'safety/muster': ['muster', 'muster_pupil'],
  'safety/trips': ['trip', 'trip_pupil'],
  'safety/gate': ['gate_pass', 'gate_stop'],
  'safety/closing': ['closing_chase', 'signed_day', 'signed_day_pupil'],
  'safety/cards': ['card'],
  'safety/ladder': ['hold', 'summary_line'],

  'results/exams': ['subject', 'exam', 'deleted_exam', 'score', 'score_change'],
  'results/report-cards': ['past_grading'],
  'results/evenings': ['told_score'],

  'operations/admin': ['admin_action', 'audited_pupil'],
  'operations/backups': ['backup', 'journal'],
  'operations/privacy': ['erasure'],
};
