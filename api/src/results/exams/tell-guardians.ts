import type { MarksNews } from '#domain/messages/notices';
import { type Exam, Subject } from '#platform/entities/exams';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { contactsOf } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';

/** One notice for each pupil, so that a guardian of twins hears of both. It holds no score. */
export async function tellGuardians(
  tx: Tx,
  exam: Exam,
  type: MarksNews,
  pupils: { studentId: string; name: string }[],
): Promise<void> {
  if (pupils.length === 0) return;
  const school = await tx.em.findOneOrFail(School, exam.schoolId);
  const subject = await tx.em.findOneOrFail(Subject, exam.subjectId);
  const sending = { schoolId: school.id, approved: Boolean(school.approvedAt) };
  const news = { type, school: school.name, exam: exam.name, subject: subject.name };
  for (const { studentId, name } of pupils) {
    const guardians = await contactsOf(tx, studentId, ['guardian']);
    await sendNotice(tx, sending, guardians, () => ({ ...news, studentId, pupil: name }));
  }
}
