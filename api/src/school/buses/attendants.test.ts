import { addAttendant, addBus } from '#testing/buses';
import { givePhoto } from '#testing/gate';
import { signInByMobile } from '#testing/mobile';
import { createSchool, newPhone } from '#testing/school';
import { sighting } from '#testing/sightings';
import { useApp } from '#testing/use-app';

const app = useApp();
let school, head, rider, walker, bus, attendant;
beforeAll(async () => {
  school = await createSchool(app);
  head = school.head;
  [rider, walker] = [await school.addPupil(), await school.addPupil({ name: 'Bela Sen' })];
  bus = await addBus(school, { studentIds: [rider.id] });
  await addBus(school);
  attendant = await addAttendant(school, bus.id);
});

const busesOf = async (who) => (await who.must('GET', '/buses')).items.map(({ id }) => id);

test('one who is invited by mobile for a bus signs in by a code, and has that bus until the role or the post ends', async () => {
  const phone = newPhone();
  await head.must('POST', '/staff-invitations', {
    name: 'Sunita',
    phone,
    role: 'attendant',
    busIds: [bus.id],
  });
  const sunita = await signInByMobile(app, phone, { userType: 'school' });
  expect((await sunita.must('GET', '/account/roles')).items).toMatchObject([{ role: 'attendant' }]);
  expect(await busesOf(sunita)).toEqual([bus.id]);

  await head.must('PATCH', `/staff/${sunita.id}`, { role: 'guard' });
  expect(await busesOf(sunita)).toEqual([]);
  await head.must('PATCH', `/buses/${bus.id}`, { crewIds: [attendant.id, sunita.id] });
  await head.must('DELETE', `/staff/${sunita.id}`);
  expect((await attendant.must('GET', '/buses')).items[0].crew).toMatchObject([
    { id: attendant.id },
  ]);
});

test('an attendant has no class, even as a former teacher, and cannot be made the head', async () => {
  const { classId } = school;
  const former = await school.addStaff('teacher', { classId });
  await head.must('PATCH', `/staff/${former.id}`, { role: 'attendant' });
  expect(
    [
      await head.patch(`/staff/${former.id}`, { classIds: [classId] }),
      await head.post('/substitutions', { staffId: former.id, classId, date: app.today() }),
      await head.post(`/staff/${former.id}/handover`),
      await former.get(`/students/${rider.id}`),
    ].map(({ status }) => status),
  ).toEqual([400, 400, 403, 403]);
});

test("an attendant sees any pupil's face, and the adults' only for a child of their bus", async () => {
  const statuses = [];
  for (const pupil of [rider, walker]) {
    const bar = await head.must('POST', `/students/${pupil.id}/bars`, { name: 'Vikram Rao' });
    await givePhoto(head, `/students/${pupil.id}`, 'red');
    await givePhoto(head, `/bars/${bar.id}`, 'grey');
    const photos = await app.db.query(
      'select id from photo where student_id = $1 or bar_id = $2 order by bar_id nulls first',
      [pupil.id, bar.id],
    );
    for (const { id } of photos) statuses.push((await attendant.get(`/photos/${id}`)).status);
  }
  expect(statuses).toEqual([200, 200, 200, 404]);
});

test('an attendant releases nobody away from a run', async () => {
  const sightings = [sighting(rider, 'released', { to: rider.contactId })];
  expect((await attendant.post('/sightings', { sightings })).status).toBe(403);
});

test('in a muster and in a search of their own, an attendant reads no mark, note or number', async () => {
  await head.must('PATCH', `/students/${rider.id}/safety`, { medicalNote: 'Asthma' });
  await head.mark(rider, 'present');
  await head.mark(walker, 'absent');
  const muster = await head.must('POST', '/musters', { isDrill: true });
  const { items } = await attendant.must('GET', `/musters/${muster.id}/pupils`);
  expect(items.find(({ id }) => id === walker.id).standing).toBe('not-expected');
  await head.must('POST', `/musters/${muster.id}/call-off`, { reason: 'A slip' });

  const { id } = await attendant.must('POST', `/students/${rider.id}/missing`, {});
  await app.settled();
  expect((await attendant.must('GET', '/issues')).items).toMatchObject([{ id }]);
  const issue = await attendant.must('GET', `/issues/${id}`);
  expect(issue).toMatchObject({ schoolStatus: null, guardians: [], confidential: null });
  expect(JSON.stringify(issue)).not.toMatch(/Asthma|@example/);
});
