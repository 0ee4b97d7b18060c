import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();
let school, head, pupil, parent;

beforeEach(async () => {
  school = await createSchool(app);
  ({ head } = school);
  ({ pupil, parent } = await school.addFamily({ firstDay: '2026-07-06' }));
});

const close = (from, to, more) =>
  head.must('POST', '/calendar/closures', { from, to, name: 'Heavy rain', ...more });
const closures = async () => (await head.must('GET', '/calendar/closures')).items;
const reach = (id) => head.must('GET', `/calendar/closures/${id}/reach`);
const phoneOf = async ({ id }) =>
  (await head.must('GET', `/students/${id}/contacts`)).items[0].phone;
const inbox = async (address, part = 'subject') => (
  await app.settled(),
  (await app.mails(address)).map((mail) => mail[part])
);

test('a sudden closure goes by SMS too, and the office gets the list of those whom nothing reached', async () => {
  const phoneOnly = await school.addPupil({ name: 'Bela Sen', email: null });
  const landline = await school.addPupil({ name: 'Chetan Das', email: null });
  await head.must('PUT', `/students/${landline.id}/contacts`, {
    contacts: [{ phone: '1123456789' }],
  });
  await app.settled();
  await app.worker.stop();
  const { id, told } = await close('2026-07-22', '2026-07-22');
  const notReached = [
    {
      studentId: landline.id,
      name: 'Chetan Das',
      className: '5th-A',
      guardians: [{ phone: '1123456789' }],
    },
  ];
  expect(told).toBe(true);
  expect(await reach(id)).toMatchObject({ isKnown: true, waiting: 2, notReached });

  await app.worker.start();
  for (const each of [phoneOnly, pupil]) {
    expect(await inbox(await phoneOf(each), 'text')).toEqual([
      'Haazir: Neem Tree School is closed for all classes on Wed 22 Jul. Ring the school if in doubt.',
    ]);
  }
  expect(await reach(id)).toMatchObject({ waiting: 0, notReached });
  expect(await head.must('DELETE', `/calendar/closures/${id}`)).toMatchObject({ notReached });
  expect((await inbox(await phoneOf(phoneOnly)))[0]).toContain('is open after all');
});

test('a holiday far ahead goes by SMS only where nothing else reaches, and obeys the ticks', async () => {
  const phoneOnly = await school.addPupil({ name: 'Bela Sen', email: null });
  const unticked = await school.addFamily({ name: 'Chetan Das' });
  await unticked.parent.must('PATCH', '/account/alerts', { mail: false, sms: false });
  const { id } = await close('2026-11-09', '2026-11-10');
  expect(await inbox(parent.email)).toHaveLength(1);
  expect(await inbox(await phoneOf(pupil))).toEqual([]);
  expect(await inbox(await phoneOf(phoneOnly))).toHaveLength(1);
  expect(await inbox(unticked.parent.email)).toEqual([]);
  expect((await unticked.parent.must('GET', '/notifications')).items).toHaveLength(1);
  expect((await reach(id)).notReached).toMatchObject([{ name: 'Chetan Das' }]);
});

test("closing one class names that class and the reader's child in it, and nobody else's", async () => {
  const classId = await school.addClass('LKG', 'A');
  const little = await school.addPupil({ name: 'Ravi Rao', classId, email: parent.email });
  await school.addPupil({ name: 'Bela Sen', classId });
  await close('2026-07-23', '2026-07-23', { classIds: [classId] });
  const said = 'No class for Ravi Rao (LKG-A) on Thu 23 Jul: Heavy rain';
  expect(await inbox(parent.email)).toEqual([said]);
  expect((await inbox(await phoneOf(little)))[0]).toContain(
    'closed for Ravi Rao LKG A on Thu 23 Jul',
  );
});

test('a quiet closure that is sent again with a notice is told, once', async () => {
  const { id, told } = await close('2026-08-10', '2026-08-10', { notify: false });
  expect([told, (await reach(id)).isKnown]).toEqual([false, false]);
  await close('2026-08-10', '2026-08-10');
  expect(await close('2026-08-10', '2026-08-10')).toEqual({ id, told: true });
  expect(await inbox(parent.email)).toHaveLength(1);
});

test('a notice that is still queued does not announce days that have opened again', async () => {
  await app.settled();
  await app.worker.stop();
  const [gone, short] = [
    await close('2026-08-03', '2026-08-03'),
    await close('2026-08-10', '2026-08-14'),
  ];
  await head.must('DELETE', `/calendar/closures/${gone.id}`);
  await head.must('PATCH', `/calendar/closures/${short.id}`, { to: '2026-08-10' });
  await app.worker.start();
  expect((await inbox(parent.email)).filter((subject) => subject.includes('closed'))).toEqual([
    'Neem Tree School is closed on Mon 10 Aug: Heavy rain',
  ]);
});

describe('on the third day of a closure', () => {
  let id;
  const daysCounted = async () => (
    await app.settled(),
    (await head.must('GET', `/students/${pupil.id}`)).year.days
  );
  beforeEach(async () => {
    for (const day of [20, 21, 22]) await head.mark(pupil, 'present', `2026-07-${day}`);
    ({ id } = await close('2026-07-20', '2026-07-24'));
    expect(await daysCounted()).toBe(0);
  });

  test('cancelling keeps its past days, also the second time, unless they are asked for', async () => {
    await head.must('DELETE', `/calendar/closures/${id}`);
    await head.must('DELETE', `/calendar/closures/${id}`);
    expect(await closures()).toMatchObject([{ from: '2026-07-20', to: '2026-07-21' }]);
    expect(await daysCounted()).toBe(1);
    expect(await inbox(parent.email)).toEqual([
      'Neem Tree School is open after all from Wed 22 Jul to Fri 24 Jul',
      expect.stringContaining('is closed'),
    ]);

    await head.must('DELETE', `/calendar/closures/${id}?pastDays=reopen`);
    expect([await closures(), await daysCounted()]).toEqual([[], 3]);
  });

  test('it can be shortened, but not lengthened or ended before it began', async () => {
    const endOn = (to) => head.must('PATCH', `/calendar/closures/${id}`, { to });
    await endOn('2026-07-22');
    await endOn('2026-07-22');
    expect(await daysCounted()).toBe(0);
    expect(await inbox(parent.email)).toEqual([
      'Neem Tree School is open after all from Thu 23 Jul to Fri 24 Jul',
      expect.stringContaining('is closed'),
    ]);
    await expect(endOn('2026-07-23')).rejects.toThrow('add another closure');
    await expect(endOn('2026-07-19')).rejects.toThrow('before the closure begins');
  });
});
