import { dayIn } from '#domain/days';
import { isEvening } from '#domain/results/evening';
import type { Status } from '#domain/marks';
import type { ProgressLine } from '#domain/messages/notices';
import { School } from '#platform/entities/schools';
import type { Payload } from '#platform/outbox/jobs';
import type { Tx } from '#platform/sql';
import { isKeptFromFamily } from '#core/attendance/marks/mark-sql';
import { contactsOf } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';
import { readFigures } from '#core/results/report-cards/figures';
import { type News, readNews, recordTold } from './score-news.js';

/** Tells the linked parents of those pupils who have news, and have had no update today. */
export async function sendProgress(
  tx: Tx,
  { schoolId, studentIds }: Payload<'daily-progress'>,
): Promise<void> {
  const school = await tx.em.findOneOrFail(School, schoolId);
  if (!isEvening(tx.now, school.timeZone)) return;
  const date = dayIn(tx.now, school.timeZone);
  const news = await readNews(tx, schoolId, studentIds);
  const pupils = await claimPupils(tx, date, news);
  const claimed = news.filter(({ studentId }) => pupils.some(({ id }) => id === studentId));
  await recordTold(tx, schoolId, claimed);

  const examIds = claimed.map(({ examId }) => examId);
  const figuresOf = await readFigures(tx, school, examIds, 'parent');
  const lineOf = ({ examId, exam, subject, score, maxMarks, changed }: News): ProgressLine => {
    const { classAverage, classTopper, cityTopper } = figuresOf(examId);
    return { exam, subject, score, maxMarks, changed, classAverage, classTopper, cityTopper };
  };
  for (const { id, name, status } of pupils) {
    const guardians = await contactsOf(tx, id, ['guardian']);
    const results = claimed.filter(({ studentId }) => studentId === id).map(lineOf);
    await sendNotice(
      tx,
      { schoolId, approved: Boolean(school.approvedAt) },
      // Somebody without an account could neither follow the link nor turn the mail off.
      guardians.filter(({ accountId }) => accountId),
      () => ({
        type: 'daily-progress',
        school: school.name,
        pupil: name,
        studentId: id,
        date,
        status,
        results,
      }),
    );
  }
}

/** Of two jobs that race for a pupil's day, only one is given the pupil. */
function claimPupils(
  tx: Tx,
  date: string,
  news: News[],
): Promise<{ id: string; name: string; status: Status | null }[]> {
  return tx.query(
    `with claimed as (
       insert into told_once (school_id, student_id, date, what)
       select school_id, id, $2, 'progress' from student where id = any($1) order by id
       on conflict do nothing returning student_id
     )
     select id, name, (
       select status from counted_mark
       where student_id = id and date = $2 and not ${isKeptFromFamily('student.id', '$2', '$3')})
     from student join claimed on claimed.student_id = id`,
    [news.map(({ studentId }) => studentId), date, tx.now],
  );
}
