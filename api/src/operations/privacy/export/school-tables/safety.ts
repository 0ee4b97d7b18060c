import { selection } from '../sheet.js';
import { byPupil } from './school-sql.js';

export const SAFETY = {
  issue: selection(
    'issues',
    'Missing children, unexplained absences and marks that differ.',
    `select t.id, student_id, p.name as pupil, enrolment_id, date, kind, kind_since, parent_status,
       school_status, parent_resolved, school_resolved, accounted_for, call_listed_at, owner_id,
       causes, evidence, reporter_ids, ended_by, police_station, fir_no
     from ${byPupil('issue', 'date')}`,
  ),
  issue_event: selection(
    'issue-events',
    'What happened in each issue: answers, calls and notes.',
    `select t.id, t.issue_id, t.at, t.event
     from issue i join issue_event t on t.issue_id = i.id where i.school_id = $1 order by t.id`,
  ),
  hold: selection(
    'holds',
    'Mass absences, during which messages to families were held.',
    `select id, class_id, date, absent, created_at, ends_at
     from hold where school_id = $1 order by date`,
  ),
  delivery: selection(
    'messages',
    'Messages sent for the school, as far as they are still kept.',
    `select id, issue_id, about, channel, side, contact_id, account_id, recipient_name, address,
       content - 'code' as content, language, state, call_result, failures, created_at, sent_at,
       delivered_at, read_at, answered_at, hindrance
     from delivery where school_id = $1 order by created_at`,
  ),
};
