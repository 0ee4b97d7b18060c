import { createSchool } from '#testing/school';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp();
const PAPER = { name: 'Unit Test', term: 'Term 1', subject: 'Maths', date: '2026-07-20' };
let school, head, pupil, parent, exam;

beforeEach(async () => {
  school = await createSchool(app);
  ({ head } = school);
  ({ pupil, parent } = await school.addFamily());
  exam = await create();
});

const create = async (details = {}) =>
  `/exams/${(await head.must('POST', '/exams', { ...PAPER, classId: school.classId, ...details })).id}`;
const save = (...pairs) =>
  head.put(`${exam}/marks`, { marks: pairs.map(([{ id }, score]) => ({ studentId: id, score })) });
const list = async (path, who = head) => (await who.must('GET', path)).items;
const scores = async () => (await list(`${exam}/marks`)).map(({ score }) => score);

test('a class scores 90, 60, 0 and AB: the average is 50 over 3', async () => {
  expect(await head.must('GET', `${exam}/summary`)).toEqual({ count: 0, average: null, top: null });
  const [b, c, d, e] = await Promise.all([...'BCDE'].map((name) => school.addPupil({ name })));
  await Promise.all([save([pupil, 90], [b, 60], [e, 10]), save([c, 0], [d, 'absent'])]);
  await save([e, null]);
  expect(await scores()).toEqual([90, 60, 0, 'absent', null]);
  expect(await head.must('GET', `${exam}/summary`)).toEqual({ count: 3, average: 50, top: 90 });
});

test('a bad score or a pupil who did not sit the exam saves nothing', async () => {
  const other = await school.addPupil({ name: 'Kabir Shah' });
  const newcomer = await school.addPupil({ firstDay: '2026-07-21' });
  const refusals = [
    await save([pupil, 50], [other, 100.5]),
    await save([pupil, 50], [other, -1]),
    await save([pupil, 50], [other, '60']),
    await save([pupil, 50], [pupil, 60]),
    await save([pupil, 50], [newcomer, 60]),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([400, 400, 400, 400, 404]);
  expect(refusals[0].body.detail).toBe('The marks of Kabir Shah must be from 0 to 100');
  expect(await scores()).toEqual([null, null]);

  await save([pupil, 50]);
  const { body } = await head.send('PATCH', exam, { maxMarks: 40 });
  expect(body.detail).toBe('The maximum cannot be below 50, which Asha Rao scored');
  await head.must('PATCH', exam, { date: '2026-03-01', time: '09:00' });
  expect(await scores()).toEqual([50]);
});

test('guardians hear once of publishing, and see each later change to their own child', async () => {
  const other = await school.addPupil({ name: 'Kabir Shah' });
  const live = await listen(app, parent.token);
  await save([pupil, 40], [other, 70]);
  await save([pupil, 45]);
  await head.must('POST', `${exam}/publish`);
  await head.must('POST', `${exam}/publish`);
  await save([pupil, 45], [other, 0]);
  await save([pupil, 48]);
  await head.must('PATCH', exam, { maxMarks: 80 });

  await eventually(() =>
    expect(
      live
        .alerts()
        .map(({ text }) => text)
        .sort(),
    ).toEqual([
      'Maths marks are out for Asha Rao: Unit Test',
      'Maths marks were changed for Asha Rao: Unit Test',
      'Maths marks were changed for Asha Rao: Unit Test',
    ]),
  );
  expect(live.stale()).toContain('exams');
  live.socket.close();
  const maximum = { pupil: null, from: 100, to: 80 };
  const own = { pupil: 'Asha Rao', from: 45, to: 48, by: 'The head' };
  expect(await list(`${exam}/changes`)).toMatchObject([maximum, own, { from: 70, to: 0 }]);
  expect(await list(`/students/${pupil.id}/mark-changes`, parent)).toMatchObject([maximum, own]);
});

test('a sitting is made for many classes at once, and each person sees their own', async () => {
  const sixth = await school.addClass('6th', 'A');
  const teacher = await school.addStaff('teacher', { classId: sixth });
  const sitting = {
    ...{ name: 'Half-Yearly', term: 'TERM 1', classIds: [school.classId, sixth] },
    papers: [
      { subject: 'Hindi', date: '2026-09-02', maxMarks: 80 },
      { subject: 'maths', date: '2026-09-01', time: '09:30' },
    ],
  };
  expect((await teacher.post('/exam-sittings', sitting)).status).toBe(404);
  expect((await head.must('POST', '/exam-sittings', sitting)).ids).toHaveLength(4);
  expect((await head.post('/exam-sittings', sitting)).status).toBe(409);

  expect(await list('/exams?stage=upcoming', teacher)).toMatchObject([
    { className: '6th-A', subject: 'Maths', term: 'Term 1', maxMarks: 100 },
    { className: '6th-A', subject: 'Hindi', maxMarks: 80 },
  ]);
  expect((await list('/upcoming-exams'))[0].classes).toEqual(['5th-A', '6th-A']);
  expect((await list('/upcoming-exams', teacher))[0].classes).toEqual(['6th-A']);
  expect(await list(`/students/${pupil.id}/upcoming-exams`, parent)).toMatchObject([
    { subject: 'Maths', date: '2026-09-01', time: '09:30' },
    { subject: 'Hindi', time: null },
  ]);
});

test('a subject or a class stays for as long as it has an exam', async () => {
  const classId = await school.addClass('6th', 'A');
  const art = await create({ subject: 'Art', classId });
  const subject = `/subjects/${(await list('/subjects'))[0].id}`;
  const refusals = [
    await head.send('PATCH', subject, { name: 'MATHS' }),
    await head.send('DELETE', subject),
    await head.send('DELETE', `/classes/${classId}`),
  ];
  expect(refusals.map(({ body }) => body.code)).toEqual(['duplicate', 'in-use', 'in-use']);
  for (const path of [art, subject, `/classes/${classId}`]) await head.must('DELETE', path);
  expect(await list('/subjects')).toMatchObject([{ name: 'Maths', exams: 1 }]);
});

test('the same exam is refused on any date of its term, and can be moved instead', async () => {
  const again = (details) => head.post('/exams', { ...PAPER, classId: school.classId, ...details });
  for (const details of [{}, { date: '2026-07-27', name: 'UNIT TEST' }, { term: 'Term 2' }]) {
    expect((await again(details)).body).toMatchObject({
      code: 'duplicate',
      exams: [{ id: exam.split('/')[2], className: '5th-A', date: '2026-07-20' }],
    });
  }
  const racing = await Promise.all([1, 2].map(() => again({ name: 'Oral' })));
  expect(racing.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect((await head.send('PATCH', exam, { name: 'Oral' })).status).toBe(409);
  await create({ date: '2027-07-20' });
  await create({ date: '2026-11-20', term: 'Term 2' });

  const sixth = await school.addClass('6th', 'A');
  const papers = [{ subject: 'Maths', date: '2026-07-27' }];
  const sitting = { name: 'Unit Test', term: 'Term 1', classIds: [school.classId, sixth], papers };
  expect((await head.post('/exam-sittings', sitting)).body.detail).toMatch(
    '5th-A already has Unit Test in Maths, on Mon 20 Jul',
  );
  expect(await list(`/exams?classId=${sixth}`)).toEqual([]);
  const { ids, moved } = await head.must('POST', '/exam-sittings', { ...sitting, move: true });
  expect([ids.length, moved.length]).toEqual([1, 1]);
  expect(await head.must('GET', exam)).toMatchObject({ date: '2026-07-27' });
  const twice = { ...sitting, name: 'Finals', papers: [...papers, ...papers] };
  expect((await head.post('/exam-sittings', twice)).body.detail).toMatch('listed twice');
});

test('a save over marks that the sender has not seen is refused whole', async () => {
  const other = await school.addPupil({ name: 'Kabir Shah' });
  const saveOver = (was, score) =>
    head.put(`${exam}/marks`, {
      marks: [
        { studentId: other.id, score: 'exempt' },
        { studentId: pupil.id, score, was },
      ],
    });
  await save([pupil, 60]);
  expect((await saveOver(null, 70)).body).toMatchObject({
    ...{ status: 409, code: 'changed-meanwhile', detail: expect.stringContaining('Asha Rao') },
  });
  expect(await scores()).toEqual([60, null]);
  // The second is a repeat after a lost reply.
  expect([(await saveOver(60, 70)).status, (await saveOver(60, 70)).status]).toEqual([200, 200]);
  expect(await scores()).toEqual([70, 'exempt']);
});

test('changing or deleting a published exam is recorded, and the family is told', async () => {
  const other = await school.addPupil({ name: 'Kabir Shah' });
  await save([pupil, 40], [other, 70]);
  await head.must('PATCH', exam, { time: '09:00' });
  await head.must('DELETE', await create({ name: 'Draft' }));
  await head.must('POST', `${exam}/publish`);
  await head.must('PATCH', exam, { subject: 'Science', date: '2026-07-21', name: 'Unit Test' });
  expect(await list(`${exam}/changes`)).toMatchObject([
    { what: 'date', from: '2026-07-20', to: '2026-07-21', by: 'The head' },
    { what: 'subject', from: 'Maths', to: 'Science' },
  ]);

  await save([pupil, 45]);
  await head.must('DELETE', exam);
  expect(await list(`/students/${pupil.id}/mark-changes`, parent)).toMatchObject([
    { what: 'deleted', subject: 'Science', exam: 'Unit Test', from: 45, by: 'The head' },
    { what: 'score', from: 40, to: 45 },
  ]);
  expect(await list('/deleted-exams')).toMatchObject([{ className: '5th-A', by: 'The head' }]);
  expect((await list('/notifications', parent)).map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      'The details of an exam of Asha Rao were corrected: Science, Unit Test',
      'Science marks were withdrawn for Asha Rao: Unit Test',
    ]),
  );
  // Kabir's family has no account.
  await app.mailTo(other.email, /corrected/);
  await app.mailTo(other.email, /withdrawn/);
});

test('the latest exam with marks can be asked for', async () => {
  await save([pupil, 40]);
  await create({ name: 'Later', date: '2026-07-21' });
  expect(await list('/exams?marked=true')).toMatchObject([{ name: 'Unit Test' }]);
});
