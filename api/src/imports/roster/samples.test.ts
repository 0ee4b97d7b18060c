import { readFileSync } from 'node:fs';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();

test('imports a clean file, and again without change', async () => {
  const { head } = await createSchool(app);
  const form = new FormData();
  form.set('file', new Blob([readFileSync('testing/fixtures/roster-plain.csv')]), 'roster.csv');
  expect(await head.must('POST', '/roster/imports', form)).toMatchObject({ created: 120 });
  expect(await head.must('POST', '/roster/imports', form)).toMatchObject({ unchanged: 120 });
  expect((await head.must('GET', '/students?limit=500')).items).toHaveLength(120);
});
