import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();
const TODAY = '2026-07-22';

const namesOf = async (who, path) => (await who.must('GET', path)).items.map(({ name }) => name);
const search = (who, text) => namesOf(who, `/pupil-search?q=${encodeURIComponent(text)}`);

describe('the search for a pupil', () => {
  let school, teacher, sixth;
  beforeAll(async () => {
    school = await createSchool(app);
    sixth = await school.addClass('6th', 'A');
    teacher = await school.addStaff('teacher', { classId: sixth });
    for (const name of ['Kabir Kumar Singh', 'Anil Kabir', "José D'Souza", 'फ़रहान आनन्द', 'चाँदनी'])
      await school.addPupil({ name });
    const { id } = await school.addPupil({ name: 'Kabira Sen', classId: sixth });
    await app.db.query(`update student set admission_no = 'ADM/0012' where id = $1`, [id]);
    await (await createSchool(app)).addPupil({ name: 'Kabir Elsewhere' });
  });

  test.each([
    ['kabir', ['Kabir Kumar Singh', 'Kabira Sen', 'Anil Kabir']],
    ['SINGH, ka', ['Kabir Kumar Singh']],
    ['jose dsou', ["José D'Souza"]],
    ['फरहान आनंद', ['फ़रहान आनन्द']],
    ['चांद', ['चाँदनी']],
    ['adm/00', ['Kabira Sen']],
    ...['abir', '%', '_', '.', '\\', '(a'].map((text) => [text, []]),
  ])('%s finds %j', async (text, names) => {
    expect(await search(school.head, text)).toEqual(names);
  });

  test('a teacher finds just the pupils whom they can open', async () => {
    const moved = await school.addPupil({ name: 'Kabir Moved', classId: sixth });
    await school.head.must('POST', `/students/${moved.id}/transfer`, {
      classId: school.classId,
      from: TODAY,
    });
    expect(await search(teacher, 'kabir')).toEqual(['Kabira Sen']);
    expect((await teacher.send('GET', `/students/${moved.id}`)).status).toBe(404);
  });

  test('a pupil who has left comes last', async () => {
    const gone = await school.addPupil({ name: 'Anil Aaron' });
    await school.head.must('POST', `/students/${gone.id}/withdraw`, { lastDay: '2026-07-20' });
    expect((await school.head.must('GET', '/pupil-search?q=anil')).items).toMatchObject([
      { name: 'Anil Kabir', hasLeft: false },
      { name: 'Anil Aaron', hasLeft: true },
    ]);
  });
});

test("the absentees are the pupils behind the Overview's figure", async () => {
  const school = await createSchool(app);
  const { head } = school;
  const sixth = await school.addClass('6th', 'A');
  const teacher = await school.addStaff('teacher', { classId: sixth });
  const { pupil, parent } = await school.addFamily({ name: 'Zoya' });
  await parent.mark(pupil, 'absent');
  await head.mark(pupil, 'absent');
  await head.mark(await school.addPupil({ name: 'Here' }), 'late');
  await head.mark(await school.addPupil({ name: 'Bela', classId: sixth }), 'leave');
  async function figure() {
    await app.settled();
    return (await head.must('GET', '/classes')).items.reduce((sum, it) => sum + it.absent, 0);
  }

  expect((await head.must('GET', '/absentees')).items).toMatchObject([
    { name: 'Zoya', grade: '5th', status: 'absent', parentStatus: 'absent' },
    { name: 'Bela', grade: '6th', status: 'leave', parentStatus: null },
  ]);
  expect(await figure()).toBe(2);
  expect(await namesOf(teacher, '/absentees')).toEqual(['Bela']);

  const closure = { name: 'Rain', from: TODAY, to: TODAY, classIds: [sixth], notify: false };
  await head.must('POST', '/calendar/closures', closure);
  expect(await namesOf(head, '/absentees')).toEqual(['Zoya']);
  expect(await figure()).toBe(1);
});
