import { addSecondParent, setBarred } from '#testing/bars';
import { answerAt, linkSentTo } from '#testing/notices';
import { photoForm, picture } from '#testing/pictures';
import { tripScene } from '#testing/trip-scene';
import { addTrip, countTrip } from '#testing/trips';
import { useApp } from '#testing/use-app';
import { vouchFor } from '#testing/vouch-for';

const app = useApp();
const FRIDAY = '2026-07-24';
let school, office, leader, addPupils, read, column, subjects;

beforeAll(async () => {
  ({ school, office, leader, addPupils, read, column, subjects } = await tripScene(app));
});

const plan = (pupils, more = {}) => addTrip(app, school, leader, pupils, { date: FRIDAY, ...more });
const change = (trip, body) => office.send('PATCH', `/trips/${trip.id}`, body);
const say = (who, { noticeId }, answer, pupil?) =>
  who.post(`/notices/${noticeId}/answer`, { answer, studentId: pupil?.id });
const paper = (trip, pupil, answer) =>
  office.must('PUT', `/trips/${trip.id}/consents`, { studentIds: [pupil.id], answer });
const ownTrips = async (parent) => (await parent.must('GET', '/family-trips')).items;

test('a plan that cannot be is refused by its field, and nothing is stored or sent', async () => {
  const [pupil, busy] = await addPupils('Asha Rao', 'Bela Sen');
  const leaving = await school.addPupil({ name: 'Charu Das', lastDay: '2026-07-23' });
  const guard = await school.addStaff('guard');
  await plan([busy], { name: 'Chess', asksConsent: false });
  const good = {
    ...{ name: 'Refused', date: FRIDAY, leavesAt: '13:00', returnsAt: '15:00' },
    ...{ leaderId: leader.id, studentIds: [pupil.id] },
  };
  for (const [fault, field, words] of [
    [{ returnsAt: '06:00' }, 'returnsAt', /Overnight trips are not supported/],
    [{ date: '2026-07-21' }, 'date', /today or later/],
    [{ date: '2026-12-01' }, 'date', /60 days/],
    [{ leaderId: guard.id }, 'leaderId', /must be a teacher/],
    [{ studentIds: [] }, 'studentIds', /at least one/],
    [{ studentIds: [crypto.randomUUID()] }, 'studentIds', /not at this school/],
    [{ studentIds: [leaving.id] }, 'studentIds', /Not enrolled on Fri 24 Jul: Charu Das/],
    [{ studentIds: [busy.id] }, 'studentIds', /Already on Chess at that time: Bela Sen/],
  ]) {
    const { body } = await office.post('/trips', { ...good, ...fault });
    expect(body.errors).toEqual([{ field, message: expect.stringMatching(words) }]);
  }
  expect(await app.db.query(`select from trip where name = 'Refused'`)).toEqual([]);
  expect(await subjects(pupil, /./)).toEqual([]);

  const twice = await Promise.all([office.post('/trips', good), office.post('/trips', good)]);
  expect(twice.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(await subjects(pupil, /May your child go/)).toHaveLength(1);
});

test("consent is each pupil's own: siblings, guardians who differ, a change of mind and a bar", async () => {
  const { pupil, parent: mother } = await school.addFamily();
  const father = await addSecondParent(app, school, pupil);
  const trip = await plan([pupil, father.sibling], { details: 'Bring a hat.' });
  expect((await app.mailTo(father.email, /The zoo: Fri 24 Jul/)).text).toContain('Bring a hat.');
  expect(await subjects(father, /The zoo/)).toHaveLength(1);
  await app.mailTo(leader.email, /You lead The zoo/);

  await say(father, trip, 'yes', father.sibling);
  expect(await column(trip, 'consent')).toEqual({ 'Asha Rao': 'unanswered', 'Kabir Rao': 'yes' });
  await say(father, trip, 'yes');
  await say(mother, trip, 'no');
  expect(await column(trip, 'consent')).toEqual({ 'Asha Rao': 'differ', 'Kabir Rao': 'yes' });
  expect(await ownTrips(mother)).toMatchObject([
    { id: trip.id, studentId: pupil.id, answer: 'no' },
  ]);
  await say(mother, trip, 'yes');
  await say(father, trip, 'no', pupil);
  expect((await read(trip)).consents).toEqual({ yes: 1, no: 0, differ: 1, unanswered: 0 });
  expect(JSON.stringify((await column(trip, 'guardians'))['Asha Rao'])).toContain(father.phone);

  await setBarred(office, pupil, father, true);
  expect(await column(trip, 'consent')).toEqual({ 'Asha Rao': 'yes', 'Kabir Rao': 'yes' });
  expect((await say(father, trip, 'no', pupil)).status).toBe(404);
  expect(await ownTrips(father)).toMatchObject([{ studentId: father.sibling.id }]);
  expect((await column(trip, 'guardians'))['Asha Rao']).toEqual([
    { name: 'The guardian', phone: expect.not.stringContaining(father.phone) },
  ]);
});

test('a paper form is one more answer, and a later bar puts it in doubt', async () => {
  const { pupil, parent } = await school.addFamily();
  const trip = await plan([pupil]);
  const consent = async () => (await column(trip, 'consent'))['Asha Rao'];
  await paper(trip, pupil, 'yes');
  expect((await read(trip)).items).toMatchObject([
    { consent: 'yes', answers: [{ by: 'The office', agrees: true, isOnPaper: true }] },
  ]);
  expect(await ownTrips(parent)).toMatchObject([{ answer: null, isAnswered: true }]);
  await office.must('POST', `/students/${pupil.id}/bars`, { name: 'Javed Mirza' });
  expect(await consent()).toBe('unanswered');
  await paper(trip, pupil, 'yes');
  await say(parent, trip, 'no');
  expect(await consent()).toBe('differ');
  await paper(trip, pupil, null);
  expect(await consent()).toBe('no');
});

test('a pupil who is added is asked alone, and one who is taken off is asked no more', async () => {
  const { pupil, parent } = await school.addFamily();
  const [first, added] = await addPupils('Bela Sen', 'Charu Das');
  const trip = await plan([pupil, first]);
  await say(parent, trip, 'yes');
  await app.settled();
  expect((await change(trip, { add: [added.id], remove: [pupil.id] })).status).toBe(200);
  await answerAt(await linkSentTo(app, added.email), { answer: 'yes' });
  expect(await column(trip, 'consent')).toEqual({ 'Bela Sen': 'unanswered', 'Charu Das': 'yes' });
  expect(await subjects(first, /The zoo/)).toHaveLength(1);
  expect(await ownTrips(parent)).toEqual([]);
  expect((await say(parent, trip, 'yes')).status).toBe(404);
});

test('new times keep the consent, a new day asks afresh, and a cancellation is told once', async () => {
  const { pupil, parent } = await school.addFamily();
  await app.db.query(`update contact set language = 'hi' where id = $1`, [pupil.contactId]);
  const [other] = await addPupils('Bela Sen');
  const trip = await plan([pupil, other]);
  await app.mailTo(parent.email, /क्या आपका बच्चा जा सकता है/);
  await say(parent, trip, 'yes');
  await paper(trip, other, 'yes');
  await change(trip, { returnsAt: '16:00' });
  await app.mailTo(other.email, /New times for The zoo: Fri 24 Jul, from 10:00 to 16:00/);
  expect((await read(trip)).consents.yes).toBe(2);

  await change(trip, { date: '2026-07-25' });
  expect((await app.mailTo(other.email, /The zoo: Sat 25 Jul/)).text).toContain('answer again');
  const moved = await read(trip);
  expect(moved.consents.unanswered).toBe(2);
  expect((await say(parent, trip, 'yes')).status).toBe(404);
  expect((await say(parent, moved, 'yes')).status).toBe(200);

  for (let press = 0; press < 2; press += 1) await office.must('POST', `/trips/${trip.id}/cancel`);
  expect(await subjects(other, /Cancelled: The zoo, on Sat 25 Jul/)).toHaveLength(1);
  await app.mailTo(leader.email, /You no longer lead The zoo on Sat 25 Jul/);
  expect(await ownTrips(parent)).toEqual([]);
  expect((await say(parent, moved, 'yes')).status).toBe(404);
  expect(await read(trip)).toMatchObject({ state: 'cancelled', items: [{ guardians: [] }, {}] });
  expect((await change(trip, { name: 'The park' })).status).toBe(409);
});

test("the leader has numbers and adults' photos only for those pupils, and only near the day", async () => {
  const [pupil, classmate] = await addPupils('Asha Rao', 'Bela Sen');
  const photos = [];
  for (const { id } of [pupil, classmate]) {
    const bar = await office.must('POST', `/students/${id}/bars`, { name: 'Javed Mirza' });
    await office.must('PUT', `/bars/${bar.id}/photo`, photoForm(await picture()));
    photos.push((await app.db.query('select id from photo where bar_id = $1', [bar.id]))[0].id);
  }
  const trip = await plan([pupil], { date: '2026-07-26', asksConsent: false });
  async function holds() {
    const [{ guardians, custody }] = (await read(trip)).items;
    const statuses = [];
    for (const id of photos) statuses.push((await leader.get(`/photos/${id}`)).status);
    return [guardians.length, custody.adults.length, ...statuses];
  }
  expect(await holds()).toEqual([0, 0, 404, 404]);
  await change(trip, { date: '2026-07-25' });
  expect(await holds()).toEqual([1, 2, 200, 404]);
  await app.db.query(`update trip set date = '2026-07-21', check_at = null where id = $1`, [
    trip.id,
  ]);
  expect(await holds()).toEqual([0, 0, 404, 404]);
  expect((await leader.must('GET', '/trips?when=past')).items).toMatchObject([
    { id: trip.id, state: 'never-left' },
  ]);
});

test('once it has left, a notice to the trip goes to those who went, and the plan is fixed', async () => {
  const [going, staying] = await addPupils('Asha Rao', 'Bela Sen');
  const trip = await plan([going, staying], { date: app.today(), asksConsent: false });
  await countTrip(leader, trip, [going]);
  const notice = { tripId: trip.id, text: 'We are an hour late.' };
  expect((await (await school.addStaff('teacher')).post('/notices', notice)).status).toBe(404);
  await leader.must('POST', '/notices', notice);
  expect(await subjects(going, /an hour late/)).toHaveLength(1);
  expect(await subjects(staying, /./)).toEqual([]);

  for (const body of [{ date: FRIDAY }, { remove: [going.id] }, { askAgain: true }])
    expect((await change(trip, body)).status).toBe(409);
  expect((await office.post(`/trips/${trip.id}/cancel`)).status).toBe(409);
});

test('a transfer keeps a pupil listed, a withdrawal drops her, and a leader who leaves is missed', async () => {
  const [moving, leaving] = await addPupils('Asha Rao', 'Bela Sen');
  const teacher = await school.addStaff('teacher');
  const trip = await plan([moving, leaving], { leaderId: teacher.id, asksConsent: false });
  await office.must('POST', `/students/${moving.id}/transfer`, {
    classId: school.classId,
    from: FRIDAY,
  });
  await office.must('POST', `/students/${leaving.id}/withdraw`, { lastDay: '2026-07-23' });
  expect(await column(trip, 'className', office)).toEqual({ 'Asha Rao': '5th-A' });

  await school.head.must('DELETE', `/staff/${teacher.id}`);
  expect(await read(trip, office)).toMatchObject({ leader: null, needsLeader: true });
  await change(trip, { leaderId: leader.id });
  expect(await read(trip, office)).toMatchObject({ leader: { id: leader.id }, needsLeader: false });
});

test('a barred member of staff cannot be named to lead the pupil, nor read of her if barred later', async () => {
  const [pupil, other] = await addPupils('Zubeida Qureshi', 'Bela Sen');
  const teacher = await school.addStaff('teacher');
  const trip = await plan([pupil, other], { leaderId: teacher.id, asksConsent: false });
  await office.must('POST', `/students/${pupil.id}/bars`, {
    name: 'Yusuf',
    emails: [teacher.email],
  });
  expect(await read(trip, teacher)).toMatchObject({
    pupils: 1,
    needsLeader: false,
    items: [{ name: 'Bela Sen' }],
  });
  expect((await read(trip, office)).needsLeader).toBe(true);
  expect((await change(trip, { leaderId: teacher.id })).body.detail).toMatch(
    /A colleague must lead/,
  );
});

test("erasing a pupil takes her name out of a trip's words and its notice", async () => {
  const [pupil] = await addPupils('Ira Bhatt');
  const trip = await plan([pupil], { name: 'Ira Bhatt at chess', details: 'Cheer for Ira Bhatt' });
  await office.must('POST', `/students/${pupil.id}/withdraw`, { lastDay: '2026-07-21' });
  await vouchFor(app, school.head);
  await school.head.must('POST', `/students/${pupil.id}/erase`, { name: pupil.name });
  expect(await read(trip)).toMatchObject({ name: '— at chess', details: 'Cheer for —', items: [] });
  expect(await app.db.query(`select from circular c where c::text like '%Ira Bhatt%'`)).toEqual([]);
});
