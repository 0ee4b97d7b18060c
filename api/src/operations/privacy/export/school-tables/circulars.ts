import { selection } from '../sheet.js';
import { byPupil } from './school-sql.js';

export const CIRCULARS = {
  circular: selection(
    'notices',
    'Notices, the news of closures, and rehearsals.',
    `select id, kind, audience, text, translations, asks, closure, author_id, author, created_at, withdrawn_at
     from circular where school_id = $1 order by position`,
  ),
  circular_pupil: selection(
    'notice-pupils',
    'Whom each was for. Siblings share a family number. How far it got is filled in once its list is fixed.',
    `select circular_id, student_id, p.name as pupil, family, standing, reasons
     from ${byPupil('circular_pupil', 'circular_id')}`,
  ),
  circular_answer: selection(
    'notice-answers',
    'What each guardian answered, and for which pupil.',
    `select circular_id, student_id, p.name as pupil, contact_id, account_id, address, answered_by, answer,
       first_at, answered_at
     from ${byPupil('circular_answer', 'first_at')}`,
  ),
  circular_attachment: selection(
    'notice-attachments',
    'The file of each notice that has one. It is in the folder attachments, named by its id.',
    `select id, circular_id, uploaded_by, type, created_at
     from circular_attachment where school_id = $1 order by created_at, id`,
  ),
};
