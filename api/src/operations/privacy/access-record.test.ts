import { createSchool } from '#testing/school';
import { reauthenticate } from '#testing/sign-up';
import { useApp } from '#testing/use-app';

const app = useApp();

test('an export and an erasure need fresh proof of identity, and the head can read of both', async () => {
  const [school, other] = [await createSchool(app), await createSchool(app)];
  const { head } = school;
  const { id, name } = await school.addPupil({ lastDay: '2026-06-30' });
  const exportAll = () => head.get('/school/export');
  const erase = () => head.post(`/students/${id}/erase`, { name });
  const record = async (who = head) => (await who.must('GET', '/school/access-record')).items;

  for (const attempt of [exportAll, erase])
    expect((await attempt()).body.code).toBe('reauthentication-required');
  expect(await record()).toEqual([]);

  await reauthenticate(app, head);
  for (const attempt of [exportAll, erase]) {
    expect((await attempt()).status).toBe(200);
    app.clock.advance(60);
  }
  expect(await record()).toMatchObject([
    { action: 'erase-pupil', by: 'The head', role: 'head' },
    { action: 'export-school', by: 'The head', role: 'head' },
  ]);
  expect(await record(other.head)).toEqual([]);

  app.clock.advance(9 * 60);
  expect((await exportAll()).body.code).toBe('reauthentication-required');
});
