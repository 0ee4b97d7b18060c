import { selection } from '../sheet.js';
import { byPupil } from './school-sql.js';

export const CUSTODY = {
  pupil_safety: selection(
    'safety-notes',
    "Medical and custody notes, and each pupil's way home.",
    `select student_id, p.name as pupil, medical_note, custody_note, custody_read_at, way_home
     from ${byPupil('pupil_safety', 'student_id')}`,
  ),
  collector: selection(
    'collectors',
    'Adults other than guardians who may collect a pupil. Without approved_at, they are only proposed.',
    `select t.id, student_id, p.name as pupil, t.name, relation, phone, proposed_by, created_at, approved_at
     from ${byPupil('collector', 'created_at')}`,
  ),
  bar: selection(
    'barred-adults',
    'Adults who are barred from a pupil, with the emails and phones that they are known by.',
    `select t.id, student_id, p.name as pupil, contact_id, t.name, relation, addresses, account_ids, created_at
     from ${byPupil('bar', 'created_at')}`,
  ),
  photo: selection(
    'photos',
    'Whose each photo is. The picture is in the folder photos, named by its id.',
    `select id, student_id, contact_id, collector_id, bar_id, created_at
     from photo where school_id = $1 order by id`,
  ),
};
