import { enqueue } from '#platform/outbox/enqueue';
import { addFullRecord, ZUBEIDA } from '#testing/full-record';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { vouchFor } from '#testing/vouch-for';
import { sight } from '#testing/sightings';

const app = useApp();
afterEach(() => app.worker.start());

/** The tables in which any column of any row holds one of the words. */
async function tablesHolding(words: string[]) {
  const tables = await app.db.query(
    `select tablename as name from pg_tables where schemaname = 'public' order by 1`,
  );
  const found = [];
  for (const { name } of tables) {
    const rows = await app.db.query(`select from ${name} r where to_jsonb(r)::text ilike any($1)`, [
      words.map((word) => `%${word}%`),
    ]);
    if (rows.length > 0) found.push(name);
  }
  return found;
}

const withdraw = (head, { id }, lastDay = app.today()) =>
  head.must('POST', `/students/${id}/withdraw`, { lastDay });
async function erase(who, { id, name }) {
  await vouchFor(app, who);
  return who.post(`/students/${id}/erase`, { name });
}

test('an erased pupil is in no table, and everyone else is as they were', async () => {
  const school = await createSchool(app);
  const { head, classId } = school;
  const { pupil, brother, classmate, parent, stranger, admin, mother, father, aunt, first, next } =
    await addFullRecord(app, school);
  // Messages sent before this have the old spelling.
  pupil.name = 'Zubaida Kuraishi';
  await head.must('PATCH', `/students/${pupil.id}`, { name: pupil.name });
  await app.db.query(`update guardian_link set typed_name = 'zubaida' where status = 'pending'`);
  await withdraw(head, pupil);
  await app.settled();
  await app.worker.stop();
  app.clock.advance(86_400);
  await app.db.transaction(async (tx) => {
    enqueue(tx, school.id, 'compare', { classId, date: next, studentId: pupil.id });
    enqueue(tx, school.id, 'daily-progress', {
      schoolId: school.id,
      studentIds: [pupil.id, brother.id],
    });
  });
  await head.correct(pupil, 'present', next);
  await head.must('POST', '/attendance-warnings', { studentIds: [brother.id] });
  await head.must('PATCH', `/students/${pupil.id}`, { address: '10 Imli Gali' });

  const { admissionNo, pen, dateOfBirth } = ZUBEIDA;
  const traces = [
    ...[
      pupil.id,
      'Zubeida',
      'Qureshi',
      'Zubaida',
      'Kuraishi',
      admissionNo,
      pen,
      dateOfBirth,
      'Imli Gali',
    ],
    ...['Rukhsana Bano', 'Javed Mirza', 'peanuts', 'family court', 'The art room'],
    ...[father, aunt].flatMap(({ name, phone, email }) => [name, phone, email]),
    ...(await app.db.query('select id from issue where student_id = $1', [pupil.id])).map(
      ({ id }) => id,
    ),
  ];
  expect(await tablesHolding(traces)).toEqual(
    expect.arrayContaining([
      ...[
        'admin_action',
        'attendance_warning',
        'contact',
        'delivery',
        'guardian_link',
        'inbox_mail',
      ],
      ...['issue_event', 'leave_note', 'mail_token', 'mark_history', 'notification'],
      ...[
        'bar',
        'bus_rider',
        'collector',
        'gate_pass',
        'gate_stop',
        'muster_pupil',
        'photo',
        'pupil_safety',
        'sighting',
      ],
      ...['outbox', 'score_change', 'student_month_stat', 'told_once', 'told_score'],
    ]),
  );
  const ofBrother = async () => [
    await parent.must('GET', `/students/${brother.id}`),
    await parent.must('GET', `/students/${brother.id}/attendance`),
    await parent.must('GET', `/students/${brother.id}/mark-changes`),
  ];
  const before = await ofBrother();

  expect((await erase(head, { id: pupil.id, name: ' zubaida  kuraishi' })).status).toBe(200);
  expect(await tablesHolding(traces)).toEqual([]);

  await app.worker.start();
  await app.settled();
  expect(app.logs.filter((line) => line.includes('job failed'))).toEqual([]);
  expect(await tablesHolding(traces)).toEqual([]);
  expect(await ofBrother()).toEqual(before);
  expect((await parent.must('GET', '/children')).items).toMatchObject([{ id: brother.id }]);
  expect((await stranger.must('GET', '/children')).items).toEqual([]);
  expect((await head.must('GET', `/students/${brother.id}/contacts`)).items).toMatchObject([
    { email: mother.email, linked: true, siblings: [] },
  ]);
  const classOn = async (date) => (await head.must('GET', `/classes?date=${date}`)).items[0];
  expect(await classOn(first)).toMatchObject({ studentCount: 2, marked: 0 });
  expect(await classOn(next)).toMatchObject({ studentCount: 2, marked: 2, absent: 2 });
  expect(
    await app.db.query(
      `select content->'pupils' as pupils, about from delivery where content->>'type' = 'digest'`,
    ),
  ).toEqual([
    { pupils: ['Imran Baig (5th-A)', 'Kiran Joshi (5th-A)'], about: [brother.id, classmate.id] },
  ]);
  expect((await admin.must('GET', '/admin/audit')).items[0]).toMatchObject({
    action: "Unlocked the school's mark (—)",
    subject: '—, Neem Tree School, 2026-07-21',
  });
  expect(await head.must('GET', '/school/privacy')).toMatchObject({
    erased: 1,
    erasures: [{ by: 'The head' }],
  });
});

test("a namesake's messages stay, and those from before they were attributed go by name", async () => {
  const school = await createSchool(app);
  const name = 'Raj (R.) सिंह';
  const families = [
    await school.addFamily({ name }),
    await school.addFamily({ name }),
    await school.addFamily({ name: `${name}a` }),
  ];
  const [leaver, , longer] = families;
  const waiting = await school.addFamily({ link: 'pending', name });
  for (const { pupil, parent } of families) {
    await parent.must('PATCH', '/account/alerts', { arrival: true });
    await school.head.mark(pupil, 'present');
  }
  await withdraw(school.head, leaver.pupil);
  await app.settled();
  for (const table of ['delivery', 'notification'])
    await app.db.query(`update ${table} set about = null where about && $1`, [
      [leaver.pupil.id, longer.pupil.id],
    ]);
  app.clock.advance(86_400);

  expect((await erase(school.head, leaver.pupil)).status).toBe(200);
  const kept = [];
  for (const { parent } of families) {
    const sent = await app.db.query('select from delivery where address = $1', [parent.email]);
    kept.push([sent.length, (await parent.must('GET', '/notifications')).items.length]);
  }
  expect(kept).toEqual([
    [0, 0],
    [1, 1],
    [1, 1],
  ]);
  expect((await waiting.parent.must('GET', '/children')).items).toHaveLength(1);
});

test("a full name that was typed into another pupil's records goes, unless it may be someone else's", async () => {
  const [school, other] = [await createSchool(app), await createSchool(app)];
  const { head } = school;
  const leavers = [];
  for (const name of ['Tara (T.) Bose', 'मीरा राम', 'Kabir Singh', 'Isha Jain', 'Noor'])
    leavers.push(await school.addPupil({ name, lastDay: '2026-06-30' }));
  for (const name of ['Kabir Kumar Singh', 'isha jain']) await school.addPupil({ name });
  const typed =
    "With tara (t.) bose's aunt, मीरा राम। Not मीरा रामू, Kabir Singh, Isha Jain or Noor";
  const left = "With —'s aunt, —। Not मीरा रामू, Kabir Singh, Isha Jain or Noor";
  const [family, outsiders] = [await school.addFamily(), await other.addFamily()];
  const note = { from: '2026-08-10', to: '2026-08-10', reason: typed };
  const notesOf = ({ pupil }) => `/students/${pupil.id}/leave-notes`;
  const { id } = await family.parent.must('POST', notesOf(family), note);
  await head.must('POST', `/leave-notes/${id}/decline`, { reason: typed });
  await family.parent.mark(family.pupil, 'present');
  await head.mark(family.pupil, 'absent');
  const [issue] = await head.issuesOf(family.pupil);
  await head.must('POST', `/issues/${issue.id}/notes`, { text: typed });
  await head.correct(family.pupil, 'present');
  await app.settled();
  for (const table of ['mark', 'mark_history'])
    await app.db.query(`update ${table} set reason = $2 where student_id = $1`, [
      family.pupil.id,
      typed,
    ]);
  await app.settled();
  const holding = await tablesHolding([typed]);
  expect(holding).toEqual(
    expect.arrayContaining(['delivery', 'issue_event', 'leave_note', 'mark', 'mark_history']),
  );
  await outsiders.parent.must('POST', notesOf(outsiders), note);

  for (const leaver of leavers) expect((await erase(head, leaver)).status).toBe(200);
  // The demo's inbox stands for mail that has been sent.
  expect(await tablesHolding([left])).toEqual(holding.filter((name) => name !== 'inbox_mail'));
  const reasonsOf = async (who) => (await who.parent.must('GET', notesOf(who))).items;
  expect(await reasonsOf(family)).toMatchObject([{ reason: left }]);
  expect(await reasonsOf(outsiders)).toMatchObject([{ reason: typed }]);
});

test('erasing is refused until the pupil has left, is accounted for and is named', async () => {
  const school = await createSchool(app);
  const { head } = school;
  const { pupil, parent } = await school.addFamily();
  const refusal = async (named = pupil) => {
    const { status, body } = await erase(head, named);
    return `${status} ${body.detail}`;
  };
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  const [issue] = await head.issuesOf(pupil);

  expect(await refusal()).toMatch(/^409 Asha Rao is still enrolled/);
  await withdraw(head, pupil);
  expect(await refusal()).toMatch(/^409 Asha Rao is still enrolled/);
  app.clock.advance(86_400);
  expect(await refusal()).toMatch(/^409 Asha Rao is still reported missing/);
  await head.must('POST', `/issues/${issue.id}/replies`, { answer: 'found' });
  expect(await refusal({ ...pupil, name: 'Asha' })).toBe("400 That is not this pupil's name");
  expect((await head.must('GET', '/school/privacy')).erased).toBe(0);

  expect((await erase(head, pupil)).status).toBe(200);
  expect(await refusal()).toMatch(/^404/);
  await app.settled();
});

test("the name is taken out of other pupils' sightings and notes", async () => {
  const school = await createSchool(app);
  const { head } = school;
  const leaver = await school.addPupil({ name: 'Tashi Namgyal', lastDay: '2026-06-30' });
  const { id } = await school.addPupil();
  const text = 'With Tashi Namgyal';
  await head.must('PATCH', `/students/${id}/safety`, { medicalNote: text, custodyNote: text });
  await head.must('POST', `/students/${id}/missing`, { place: text, note: text });
  await sight(head, { id }, 'seen', { place: text });
  await app.settled();
  await app.db.query('delete from inbox_mail');
  expect(await tablesHolding([text])).toEqual(
    expect.arrayContaining(['issue', 'pupil_safety', 'sighting']),
  );
  expect((await erase(head, leaver)).status).toBe(200);
  expect(await tablesHolding([leaver.name])).toEqual([]);
});
