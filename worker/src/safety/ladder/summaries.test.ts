import { MORNING } from '#testing/app';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { addAlertLines } from '#core/safety/ladder/summary-lines';
import { staffFor } from '#core/messages/delivery/recipients';

const app = useApp({ env: { PRIVATE_INBOX: 'false' } });
let school, head, office;

beforeEach(async () => {
  // A job that the last test left running could deadlock with the deletion.
  await app.settled();
  app.clock.set(MORNING);
  await app.db.query('delete from issue');
  school = await createSchool(app, { week: { days: [0], offs: [] } });
  ({ head } = school);
  office = await school.addStaff('office');
});

const subjects = async ({ email }) =>
  (await app.mails(email)).map(({ subject }) => subject).reverse();

async function later(seconds) {
  await app.settled();
  app.clock.advance(seconds);
  await app.settled();
}

/** Classes of pupils who all left for school, and whose registers all say absent. */
async function loseClasses(classes, each) {
  const registers = [];
  for (let n = 0; n < classes; n += 1) {
    const classId = await school.addClass('6th', `S${n}`);
    const pupils = [];
    while (pupils.length < each)
      pupils.push(await school.addPupil({ name: `Pupil ${n}.${pupils.length}`, classId }));
    registers.push({ classId, pupils });
  }
  await app.db.query(
    `insert into mark (school_id, student_id, enrolment_id, date, side, status, locked, marked_at)
     select school_id, student_id, id, $2, 'parent', 'present', true, $3 from enrolment where school_id = $1`,
    [school.id, app.today(), app.db.now],
  );
  await app.worker.stop();
  for (const { classId, pupils } of registers) {
    const marks = pupils.map(({ id }) => ({ studentId: id, status: 'absent' }));
    await head.must('PUT', `/classes/${classId}/registers/${app.today()}`, { marks });
  }
  await app.worker.start();
  await app.settled();
  return registers.flatMap(({ pupils }) => pupils);
}

/** How many pupils each of a person's mails of that sort is about. */
async function counts(person, sort) {
  const matching = (await subjects(person)).filter((subject) => sort.test(subject));
  return matching.map((subject) => Number(/(\d+) pupils/.exec(subject)?.[1] ?? 1));
}

async function expectSummaries(person, sort, total) {
  const each = await counts(person, sort);
  expect(each.reduce((a, b) => a + b, 0)).toBe(total);
  expect(each.length).toBeLessThanOrEqual(4);
}

test('many missing children are a few summaries for staff, at each step and at the end', async () => {
  const pupils = await loseClasses(12, 10);
  expect((await counts(office, /^Missing/))[0]).toBeGreaterThanOrEqual(10);
  await later(35);
  await expectSummaries(office, /^Missing/, 120);
  await expectSummaries(office, /marked absent at once/, 120);

  await later(300);
  for (const pupil of [pupils[0], pupils.at(-1)])
    expect(await subjects(pupil)).toEqual([expect.stringContaining(`Missing: ${pupil.name} `)]);

  await app.db.query('delete from inbox_mail');
  await later(300);
  await later(35);
  await expectSummaries(head, /^Missing/, 120);

  const issueIds = (await head.must('GET', '/issues?limit=500')).items.map(({ id }) => id);
  const { timeline } = await head.must('GET', `/issues/${issueIds[0]}`);
  expect(timeline.map(({ text }) => text)).toContain('Named in a summary for The office.');
  await head.must('POST', '/issue-arrivals', { issueIds, reason: 'The buses were late' });
  await later(35);
  for (const person of [head, office]) {
    await expectSummaries(person, /^All clear/, 120);
    expect((await person.must('GET', '/notifications')).items.length).toBeLessThan(16);
  }
}, 90_000);

test('a summary of missing children ignores the ticks, and its all-clear says who is left', async () => {
  await office.must('PATCH', '/account/alerts', { mail: false });
  const [first, second] = await loseClasses(1, 8);
  expect((await app.mailTo(office.email, /^Missing: 8 pupils/)).text).toContain(
    'Pupil 0.7 (6th-S0)',
  );
  const issueIds = [(await head.issuesOf(first))[0].id, (await head.issuesOf(second))[0].id];
  await head.must('POST', '/issue-arrivals', { issueIds, reason: 'Found in the library' });
  const { text } = await app.mailTo(office.email, /^All clear: 2 pupils/);
  expect(text).toContain('not yet accounted for: 6.');
});

test('small classes that are compared together make one summary, and no single alerts', async () => {
  await loseClasses(4, 2);
  expect(await counts(office, /^Missing/)).toEqual([8]);
});

test('a digest that read an absence too early takes no missing child out of a summary', async () => {
  const [pupil] = await loseClasses(1, 1);
  const line = { schoolId: school.id, issueIds: [(await head.issuesOf(pupil))[0].id] };
  await app.db.transaction(async (tx) => {
    const heads = await staffFor(tx, ['head'], { ...line, classId: null, date: null });
    for (const kind of ['missing', 'unexplained'])
      await addAlertLines(tx, { ...line, kind }, heads);
  });
  await app.settled();
  // The first came in place of the class's teacher.
  expect(await counts(head, /^Missing/)).toEqual([1, 1]);
});

test('a digest of unexplained absences gets its all-clear, and a second absence a second digest', async () => {
  const unexplained = [{ afterSeconds: 0, to: ['office'] }];
  await head.must('PATCH', '/school/settings', { ladder: { unexplained } });
  const pupil = await school.addPupil();
  await head.mark(pupil, 'absent');
  for (const status of ['late', 'absent']) {
    await app.settled();
    await head.correct(pupil, status);
  }
  await eventually(async () =>
    expect((await subjects(office)).map((subject) => subject.slice(0, 19))).toEqual([
      'Absent without word',
      'All clear: Asha Rao',
      'Absent without word',
    ]),
  );
});

test('a digest that fails is listed for the head, and is not sent after its all-clear', async () => {
  const unexplained = [{ afterSeconds: 0, to: ['office'] }];
  await head.must('PATCH', '/school/settings', { ladder: { unexplained } });
  const pupil = await school.addPupil();
  const failed = (count) =>
    eventually(async () =>
      expect(
        await app.db.query('select from delivery where address = $1 and failures > 0', [
          office.email,
        ]),
      ).toHaveLength(count),
    );
  await app.inbox.stop();
  await head.mark(pupil, 'absent');
  await failed(1);
  const teacher = await school.addStaff('teacher', { classId: school.classId });
  const failures = async (who) => (await who.must('GET', '/monitoring')).failedDeliveries;
  expect(await failures(head)).toMatchObject([
    { issueId: null, recipient: 'The office', studentName: expect.stringContaining('Asha Rao') },
  ]);
  expect(await failures(teacher)).toEqual([]);
  await head.correct(pupil, 'late');
  await failed(2);
  await app.inbox.start();
  await later(60);
  expect(await subjects(office)).toEqual([expect.stringMatching(/^All clear/)]);
});
