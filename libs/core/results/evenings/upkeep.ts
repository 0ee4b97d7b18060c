import { statement } from '#platform/upkeep';

/** In each school whose evening fell due before $1, every published score counts as told. */
export const writeOffMissedNews = statement(
  `with missed as (
     select id from school where progress_due_at <= $1 and progress_due_at > 'epoch'
     union select school_id from outbox where job = 'daily-progress'
   ), withdrawn as (
     delete from told_score told where school_id in (select id from missed)
       and not exists (select from score where (exam_id, student_id) = (told.exam_id, told.student_id)))
   insert into told_score (school_id, exam_id, student_id, marks, exempt, max_marks)
   select exam.school_id, exam_id, student_id, marks, exempt, max_marks
   from exam join score on score.exam_id = exam.id
   where exam.school_id in (select id from missed) and published_at > $1::timestamptz - interval '1 year'
     and exists (select from guardian_link where student_id = score.student_id and status = 'active')
   on conflict (exam_id, student_id) do update
     set marks = excluded.marks, exempt = excluded.exempt, max_marks = excluded.max_marks`,
);
