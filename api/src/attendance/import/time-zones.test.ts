import { runInThisContext } from 'node:vm';
import { useApp } from '#testing/use-app';
import { formOf, openOffice } from '../../files/testing/office.js';

const app = useApp();

// Jest gives tests a copy of `process`, and only the real one moves the time zone.
const { env } = runInThisContext('process');
const original = env.TZ;
afterAll(() => {
  if (original === undefined) delete env.TZ;
  else env.TZ = original;
});

test.each([
  ['America/New_York', 240, 'Asia/Kolkata'],
  ['Asia/Kolkata', -330, 'America/New_York'],
])('20 July stays 20 July on a server in %s', async (serverZone, offset, timeZone) => {
  env.TZ = serverZone;
  expect(new Date('2026-07-20').getTimezoneOffset()).toBe(offset);
  const { head, load, pupils } = await openOffice(app);
  await head.must('PATCH', '/school/settings', { timeZone });
  await load('Adm No,Name,Class,DOB\n1,Asha,5-A,20/07/2016\n2,Ravi,5-A,20/07/2016');
  const [asha, ravi] = await pupils();

  await head.mark(asha, 'present', '2026-07-20');
  await head.must('POST', '/attendance/imports', formOf('Adm No,Date,Status\n2,20/07/2026,P'));
  for (const { id } of [asha, ravi]) {
    const { items } = await head.must('GET', `/students/${id}/attendance`);
    expect(items.map(({ date }) => date)).toEqual(['2026-07-20']);
  }

  expect(await head.must('GET', '/roster/export')).toContain(',2016-07-20,');
  const { bytes } = await head.get('/roster/export?format=xlsx');
  expect(await load(bytes)).toMatchObject({ unchanged: 2 });
});
