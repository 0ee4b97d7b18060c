import { addSecondParent, setBarred } from '#testing/bars';
import { addNotice, answerAt, linkSentTo } from '#testing/notices';
import { createSchool, newPhone } from '#testing/school';
import { addShift } from '#testing/shifts';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp();
let school, head, pupil, parent;

beforeEach(async () => {
  school = await createSchool(app);
  ({ head } = school);
  ({ pupil, parent } = await school.addFamily());
});

const write = async (more = {}, writer = head) =>
  (await writer.must('POST', '/notices', { text: 'Sports day is on Friday.', ...more })).id;
const read = async (id, reader = head) => (
  await app.settled(),
  reader.must('GET', `/notices/${id}`)
);
const inbox = async (address) => (await app.settled(), app.mails(address));
const phoneOf = async ({ id }) =>
  (await head.must('GET', `/students/${id}/contacts`)).items[0].phone;
const setContacts = ({ id }, ...contacts) =>
  head.must('PUT', `/students/${id}/contacts`, { contacts });
const noticesOf = async (reader) => (await reader.must('GET', '/family-notices')).items;

test('each guardian gets it once, however it is pressed, and the sender learns who is left and why', async () => {
  const phone = await phoneOf(pupil);
  const father = await addSecondParent(app, school, pupil);
  const [twin, landline] = [
    await school.addPupil({ email: false }),
    await school.addPupil({ name: 'Bela Sen', email: false }),
  ];
  await setContacts(twin, { name: 'The same number', phone });
  await setContacts(landline, { name: 'Mr Sen', phone: '1123456789' });
  const nobody = await school.addPupil({ name: 'Chetan Das', email: false });
  const leaver = await school.addPupil({ lastDay: '2026-07-21' });
  expect(await head.must('POST', '/notices/preview', {})).toEqual({
    families: 3,
    unreachable: 2,
    languages: ['en'],
  });

  const [id, again] = await Promise.all([write(), write()]);
  expect(again).toBe(id);
  expect(await read(id)).toMatchObject({
    families: 3,
    standings: { left: 2, waiting: 0 },
    notReached: [
      { studentId: landline.id, reasons: ['landline'], guardians: [{ phone: '1123456789' }] },
      { studentId: nobody.id, reasons: ['no-contact'] },
    ],
  });
  for (const address of [phone, parent.email, father.phone, father.email])
    expect(await inbox(address)).toHaveLength(1);
  expect(await inbox(leaver.email)).toEqual([]);
  expect((await father.must('GET', '/notifications')).items).toHaveLength(1);
  // Kabir is her child's half-brother, and none of her business.
  expect((await noticesOf(parent))[0].children).toMatchObject([{ name: 'Asha Rao' }]);

  const mended = newPhone();
  await setContacts(landline, { name: 'Mr Sen', phone: mended });
  expect((await read(id)).notReached[0].reasons[0]).toBe('not-sent');
  const resent = await Promise.all([1, 2].map(() => head.must('POST', `/notices/${id}/resend`)));
  expect(resent.map(({ families }) => families).sort()).toEqual([0, 1]);
  expect([(await inbox(mended)).length, (await inbox(phone)).length]).toEqual([1, 1]);
  expect((await read(id)).notReached).toMatchObject([{ studentId: nobody.id }]);
});

test('a link from an SMS shows the text as text, changes nothing until it is pressed, and lets the answer change', async () => {
  const live = await listen(app, head.token);
  const id = await write({ text: '<b>Picnic</b>\non Friday', asks: 'yes-no' });
  const link = await linkSentTo(app, await phoneOf(pupil));
  const page = await (await fetch(link)).text();
  expect(link).toMatch(/\/api\/r\?\w{17}$/);
  expect(page).toContain('&#60;b&#62;Picnic');
  expect(page).not.toContain('<script');
  expect((await read(id)).answered).toBe(0);

  await eventually(() => expect(live.stale()).toContain('notices'));
  live.updates.length = 0;
  expect(await (await answerAt(link, { answer: 'yes' })).text()).toContain(
    'The school has your answer: Yes.',
  );
  await eventually(() => expect(live.stale()).toContain('notices'));
  live.socket.close();
  await parent.must('POST', `/notices/${id}/answer`, { answer: 'no' });
  expect((await answerAt(link, { answer: 'seen' })).status).toBe(400);
  expect(await read(id)).toMatchObject({ answered: 1, lists: { yes: 0, no: 1, differ: 0 } });
  expect((await fetch(`${app.url}/api/r?x0000000000000000`)).status).toBe(422);
});

test("parents who live apart answer for themselves, child by child, and a bar ends an adult's say", async () => {
  const father = await addSecondParent(app, school, pupil);
  const id = await write({ asks: 'yes-no' });
  const link = await linkSentTo(app, father.email);
  await father.must('POST', `/notices/${id}/answer`, { answer: 'no', studentId: pupil.id });
  expect((await noticesOf(parent))[0].children).toMatchObject([{ answer: null, isAnswered: true }]);
  const forKabir = { answer: 'yes', studentId: father.sibling.id };
  expect((await parent.post(`/notices/${id}/answer`, forKabir)).status).toBe(404);
  await parent.must('POST', `/notices/${id}/answer`, { answer: 'yes' });
  expect(await read(id)).toMatchObject({ answered: 0, lists: { differ: 1, unanswered: 1 } });

  await setBarred(head, pupil, father, true);
  const page = await (await answerAt(link, { answer: 'no' })).text();
  expect([page.includes('Kabir'), page.includes('Asha')]).toEqual([true, false]);
  expect((await head.must('GET', `/notices/${id}/pupils`)).items).toMatchObject([
    { name: 'Asha Rao', answers: [{ answer: 'yes' }] },
    { name: 'Kabir Rao', answers: [{ answer: 'no', by: 'Vikram Rao' }] },
  ]);

  await setBarred(head, father.sibling, father, true);
  await write({ text: 'Another' });
  expect([(await inbox(father.phone)).length, await noticesOf(father)]).toEqual([1, []]);
  expect((await fetch(link)).status).toBe(422);
});

test('a reminder goes only to those who have not answered, and once an hour', async () => {
  const silent = await school.addPupil({ name: 'Bela Sen' });
  const id = await write({ asks: 'seen' });
  await app.settled();
  await parent.must('POST', `/notices/${id}/answer`, { answer: 'seen' });
  const remind = () => head.post(`/notices/${id}/resend`, { to: 'unanswered' });
  expect([(await remind()).body, (await remind()).status]).toEqual([{ families: 1 }, 409]);
  expect([(await inbox(silent.email)).length, (await inbox(parent.email)).length]).toEqual([2, 1]);
});

test('each guardian reads the text of their own language, or else the first', async () => {
  const [hindi, tamil] = [await school.addPupil(), await school.addPupil()];
  await setContacts(hindi, { id: hindi.contactId, name: 'A guardian', language: 'hi' });
  await setContacts(tamil, { id: tamil.contactId, name: 'A guardian', language: 'ta' });
  await write({ translations: { hi: 'खेल दिवस शुक्रवार को है।' } });
  expect((await inbox(hindi.email))[0].text).toContain('खेल दिवस शुक्रवार को है।');
  expect((await inbox(tamil.email))[0].text).toContain('Sports day is on Friday.');
});

test('a shift and a teacher reach only their own classes, and barred staff read nothing of the pupil', async () => {
  const classId = await school.addClass('6th', 'B');
  const other = await school.addPupil({ name: 'Bela Sen', classId, email: false });
  const shift = await addShift(school, [classId]);
  expect(await read(await write({ shiftId: shift.id }))).toMatchObject({
    families: 1,
    notReached: [{ studentId: other.id }],
  });
  expect(await inbox(parent.email)).toEqual([]);

  const teacher = await school.addStaff('teacher', { classId: school.classId });
  const substitute = await school.addStaff('teacher', { classId, onlyOn: app.today() });
  const tried = async (who, classIds) =>
    (await who.post('/notices', { text: 'Hello', classIds })).status;
  expect([
    await tried(teacher, undefined),
    await tried(teacher, [classId]),
    await tried(substitute, [classId]),
  ]).toEqual([403, 404, 403]);
  await write({ classIds: [school.classId] }, teacher);
  const toAll = await write({ text: 'To all', asks: 'seen' });
  expect(await read(toAll, teacher)).toMatchObject({
    families: 1,
    notReached: [],
    may: { resend: false },
  });
  expect((await teacher.must('GET', '/notices')).items).toHaveLength(2);

  const office = await school.addStaff('office');
  await head.must('POST', `/students/${pupil.id}/bars`, {
    name: 'An uncle',
    emails: [office.email],
  });
  await parent.must('POST', `/notices/${toAll}/answer`, { answer: 'seen' });
  expect(await read(toAll, office)).toMatchObject({ families: 1, answered: 0 });
  const { body: csv } = await office.get(`/notices/${toAll}/export`);
  expect([csv.includes('Bela Sen'), csv.includes('Asha')]).toEqual([true, false]);
  expect((await head.get(`/notices/${toAll}/export`)).body).toContain('Asha Rao');
});

test('a notice that is taken back stops going, and leaves the pages, the bell and its links', async () => {
  const sent = await addNotice(head);
  const link = await linkSentTo(app, parent.email);
  await app.worker.stop();
  const unsent = await write();
  for (const id of [sent, unsent]) await head.must('POST', `/notices/${id}/withdraw`);
  await app.worker.start();
  expect(await inbox(parent.email)).toHaveLength(1);
  expect([await noticesOf(parent), (await parent.must('GET', '/notifications')).items]).toEqual([
    [],
    [],
  ]);
  expect(await (await fetch(link)).text()).toContain('has taken this notice back');
  expect((await head.get(`/notices/${sent}/attachment`)).status).toBe(404);
  expect((await head.post(`/notices/${sent}/resend`)).status).toBe(409);
});

test('a closure shows among the notices, as it now stands, and lists a pupil who was admitted since', async () => {
  const days = { from: '2026-08-10', to: '2026-08-14', name: 'Rain' };
  const { id } = await head.must('POST', '/calendar/closures', days);
  await app.settled();
  const newcomer = await school.addPupil({ name: 'Bela Sen' });
  const { noticeId, notReached } = await head.must('GET', `/calendar/closures/${id}/reach`);
  expect(notReached).toMatchObject([{ studentId: newcomer.id }]);
  await head.must('POST', `/notices/${noticeId}/resend`);
  expect([(await inbox(newcomer.email)).length, (await inbox(parent.email)).length]).toEqual([
    1, 1,
  ]);

  await head.must('PATCH', `/calendar/closures/${id}`, { to: '2026-08-10' });
  expect((await noticesOf(parent)).map(({ text }) => text)).toEqual([
    'Neem Tree School is open after all from Tue 11 Aug to Fri 14 Aug',
    'Neem Tree School is closed on Mon 10 Aug: Rain',
  ]);
  await head.must('DELETE', `/calendar/closures/${id}`);
  expect((await noticesOf(parent)).map(({ isCancelled }) => isCancelled)).toEqual([
    false,
    false,
    true,
  ]);
  expect((await head.post(`/notices/${noticeId}/resend`)).status).toBe(409);
});

test('bad input names its cause, and a school that is not approved sends nothing', async () => {
  for (const [body, cause] of [
    [{ text: ' ' }, 'text must not be blank'],
    [{ text: 'x'.repeat(2001) }, 'at most 2000'],
    [{ text: 'Hello', classIds: [] }, 'at least one class'],
    [{ text: 'Hello', classId: school.classId }, 'classId'],
    [{ text: 'Hello', translations: { fr: 'Salut' } }, 'fr'],
  ]) {
    const { status, body: problem } = await head.post('/notices', body);
    expect([status, problem.detail]).toEqual([400, expect.stringContaining(cause)]);
  }
  await app.db.query('update school set approved_at = null where id = $1', [school.id]);
  expect((await head.post('/notices', { text: 'Hello' })).body.code).toBe('not-approved');
  expect((await head.post('/rehearsals')).body.code).toBe('not-approved');
  expect(await inbox(parent.email)).toEqual([]);
});
