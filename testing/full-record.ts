import { addDays } from '#domain/days';
import { NOTICE_VERSION } from '#domain/accounts/privacy';
import { signedInAdmin } from './admin.js';
import type { App } from './app.js';
import type { Client } from './client.js';
import { addHistory } from './history.js';
import { newEmail, newPhone, type TestSchool } from './school.js';
import { eventually } from './wait.js';
import { join, parentForm } from './sign-up.js';
import { addClosedDay } from './closing.js';
import { addWholeDay } from './whole-day-record.js';

export const ZUBEIDA = {
  name: 'Zubeida Qureshi',
  admissionNo: 'ADM-7731',
  pen: '77310000001',
  dateOfBirth: '2016-03-09',
  address: '9 Imli Gali',
};

/**
 * Takes a pupil through all that the product records, by its own routes, from one morning to the
 * next. A brother shares the mother; the father and an aunt are the pupil's alone.
 */
export async function addFullRecord(app: App, school: TestSchool) {
  const { head, classId } = school;
  const person = (name: string, kind = 'guardian') => ({
    name,
    kind,
    phone: newPhone(),
    email: newEmail(),
  });
  const [mother, father, aunt] = [
    person('Nasreen'),
    person('Salim Akhtar'),
    person('Farah Naaz', 'emergency'),
  ];
  async function admit(details: { name: string }, contacts: unknown[]) {
    const { id } = await head.must('POST', '/students', { ...details, classId });
    await head.must('PATCH', `/students/${id}`, { joinedOn: '2026-04-01' });
    await head.must('PUT', `/students/${id}/contacts`, { contacts });
    return { id, classId, ...details };
  }
  const pupil = await admit(ZUBEIDA, [mother, father, aunt]);
  const brother = await admit({ name: 'Imran Baig' }, [mother]);
  const classmate = await school.addPupil({ name: 'Kiran Joshi' });
  const all = [pupil, brother, classmate];

  await head.must('POST', '/guardian-invitations', { classId });
  const claim = (childName: string) => ({
    childName,
    childClass: '5th',
    childSection: 'A',
    schoolId: school.id,
  });
  const parent: Client & { email: string } = await join(
    app,
    parentForm(school.id, {
      ...claim(pupil.name),
      email: mother.email,
      noticeVersion: NOTICE_VERSION,
    }),
  );
  await parent.must('POST', '/children', claim(brother.name));
  await parent.must('PATCH', '/account/alerts', { reminder: true, arrival: true });
  const stranger = await join(app, parentForm(school.id, claim('Zubeida')));

  const first = app.today();
  const earlier = addDays(first, -1);
  for (const each of all) await addHistory(app, each, { present: 3, absent: 3 }, earlier);
  await head.must('POST', '/attendance-warnings', {
    studentIds: all.map(({ id }) => id),
    text: 'Please come and see us',
  });

  const note = await parent.must('POST', `/students/${pupil.id}/leave-notes`, {
    from: first,
    to: first,
    reason: 'Zubeida has a fever',
  });
  await parent.must('DELETE', `/leave-notes/${note.id}`);
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  const [issue] = await head.issuesOf(pupil);
  await head.must('POST', `/issues/${issue.id}/notes`, { text: 'Looking in the library' });
  await head.correct(pupil, 'late', first, 'The bus broke down');
  const wholeDay = await addWholeDay(app, school, pupil, parent);
  await addClosedDay(app, school, pupil);
  const admin = await signedInAdmin(app);
  await admin.must('POST', `/admin/students/${pupil.id}/marks/${earlier}/unlock`, {
    side: 'school',
    reason: 'Zubeida was there',
  });

  const paper = { term: 'Term 1', subject: 'Maths', classId, date: first };
  const enter = (id: string, score: number) =>
    head.must('PUT', `/exams/${id}/marks`, {
      marks: all.map((each) => ({ studentId: each.id, score })),
    });
  const published = await head.must('POST', '/exams', { ...paper, name: 'Unit Test' });
  await enter(published.id, 61);
  await head.must('POST', `/exams/${published.id}/publish`);
  await enter(published.id, 64);
  await enter((await head.must('POST', '/exams', { ...paper, name: 'Secret Test' })).id, 12);
  await head.must('POST', '/calendar/closures', {
    from: '2026-12-01',
    to: '2026-12-01',
    name: 'Fair',
  });
  await app.settled();

  /** Moves the clock on, and waits for that kind of message to the school's people. */
  async function until(time: string, type: string) {
    app.clock.set(`${time}:00+05:30`);
    await eventually(async () => {
      await app.settled();
      const sent = await app.db.query(
        `select from delivery where school_id = $1 and content->>'type' = $2`,
        [school.id, type],
      );
      expect([type, sent.length > 0]).toEqual([type, true]);
    });
  }
  await until(`${first}T19:00`, 'daily-progress');
  const next = addDays(first, 1);
  await until(`${next}T07:30`, 'reminder');
  app.clock.set(`${next}T08:05:00+05:30`);
  for (const each of all) await head.mark(each, 'absent');
  await app.settled();
  await until(`${next}T09:10`, 'digest');
  await app.settled();

  return {
    ...wholeDay,
    pupil,
    brother,
    classmate,
    parent,
    stranger,
    admin,
    mother,
    father,
    aunt,
    first,
    next,
  };
}
