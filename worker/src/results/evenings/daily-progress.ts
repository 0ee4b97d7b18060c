import { dayIn } from '#domain/days';
import { isEvening } from '#domain/results/evening';
import type { ProgressLine } from '#domain/messages/notices';
import { School } from '#platform/entities/schools';
import type { Payload } from '#platform/outbox/jobs';
import type { Tx } from '#platform/sql';
import { isKeptFromFamily } from '#core/attendance/marks/mark-sql';
import { contactsOf } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';
import { tellOnce } from '#core/messages/delivery/tell-once';
import { readFigures } from '#core/results/report-cards/figures';
import { readWhereabouts } from '#core/safety/sightings/read-whereabouts';
import { type Status, wasSeenAtSchool } from '#domain/marks';
import { type State } from '#domain/safety/whereabouts';
import { type News, readNews, recordTold } from './score-news.js';

/** Tells the linked parents of those pupils who have news, and have had no update today. */
export async function sendProgress(
  tx: Tx,
  { schoolId, studentIds }: Payload<'daily-progress'>,
): Promise<void> {
  const school = await tx.em.findOneOrFail(School, schoolId);
  if (!isEvening(tx.now, school.timeZone)) return;
  const date = dayIn(tx.now, school.timeZone);
  const news = Map.groupBy(await readNews(tx, schoolId, studentIds), (each) => each.studentId);
  const ids = await tellOnce(tx, [...news.keys()], (studentId) => ({
    studentId,
    date,
    what: 'progress',
  }));
  const pupils = await tx.query(
    `select id, name, (
       select status from counted_mark
       where student_id = id and date = $2 and not ${isKeptFromFamily('student.id', '$2', '$3')})
     from student where id = any($1)`,
    [ids, date, tx.now],
  );
  const days = await readWhereabouts(tx, ids, date);
  const claimed = ids.flatMap((id) => news.get(id) ?? []);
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
        status: statusToTell(status, days.get(id)?.state),
        results,
      }),
    );
  }
}

/** The mail says nothing of a mark that the day has overtaken: the child is missing, or came after all. */
function statusToTell(status: Status | null, state: State | undefined): Status | null {
  if (state === 'missing') return null;
  return state === 'not-arrived' || wasSeenAtSchool(status) ? status : null;
}
