import { hashOfNumber } from '#core/messages/choices/opt-ins';
import { selection } from '../sheet.js';
import { byPupil, PARENTS } from './school-sql.js';

export const PEOPLE = {
  account: selection(
    'accounts',
    'Staff, and parents who have asked for a link. Other files name them by this id.',
    `select id,
       case when id in (select account_id from staff where school_id = $1) then 'school' else 'parent' end as user_type,
       name, email, phone, mobile
     from account where id in (select account_id from staff where school_id = $1 union ${PARENTS}) order by name`,
  ),
  staff: selection(
    'staff',
    'The role of each member of staff.',
    `select t.account_id, t.role, a.name
     from staff t join account a on a.id = account_id where school_id = $1 order by a.name`,
  ),
  contact: selection(
    'contacts',
    'Guardians and emergency contacts.',
    `select id, name, phone, email, former_emails, language
     from contact where school_id = $1 order by name`,
  ),
  whatsapp_opt_in: selection(
    'whatsapp-consents',
    "Whether each contact's number has agreed to WhatsApp, or sent STOP.",
    `select c.id as contact_id, c.phone, how, given_at, stopped_at,
       case when o.school_id = $1 then account_id end as account_id
     from contact c join whatsapp_opt_in o on number_hash = ${hashOfNumber('c.phone')}
     where c.school_id = $1 order by c.name`,
  ),
  student_contact: selection(
    'pupil-contacts',
    'Whose contact each is, in calling order.',
    `select student_id, p.name as pupil, contact_id, kind, position, removed_at
     from ${byPupil('student_contact', 'position')}`,
  ),
  guardian_link: selection(
    'parent-links',
    "Parents' requests and links to pupils.",
    `select id, account_id, status, typed_name, typed_class_id, student_id, contact_id, created_at,
       decided_at, decided_by
     from guardian_link where school_id = $1 and account_id in (${PARENTS}) order by created_at`,
  ),
  invitation: selection(
    'invitations',
    'Invitations that have not been used, without their codes.',
    `select id, email, phone, name, role, class_ids, bus_ids, student_id, created_at, expires_at
     from invitation where school_id = $1 order by created_at`,
  ),
};
