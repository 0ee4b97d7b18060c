import { NOTICE_VERSION } from '#domain/accounts/privacy';
import { rowsOf, unzip } from '#testing/archive';
import { Client } from '#testing/client';
import { createSchool } from '#testing/school';
import { join, parentForm } from '#testing/sign-up';
import { useApp } from '#testing/use-app';
import { vouchFor } from '#testing/vouch-for';

const app = useApp();
const current = { noticeVersion: NOTICE_VERSION };

test('a sign-up records consent only if it gives it, and the school sees both', async () => {
  const school = await createSchool(app);
  const [one, two] = [await school.addPupil(), await school.addPupil({ name: 'Bela Sen' })];
  const agreeing = await join(app, parentForm(school.id, { email: one.email, ...current }));
  const silent = await join(app, parentForm(school.id, { email: two.email, childName: two.name }));

  expect(await agreeing.must('GET', '/account/consent')).toMatchObject({
    agreed: true,
    items: [{ ...current, language: 'en' }],
  });
  expect(await silent.must('GET', '/account/consent')).toEqual({
    ...current,
    agreed: false,
    items: [],
  });
  expect(await school.head.must('GET', '/school/privacy')).toMatchObject({ parents: 2, agreed: 1 });
  await vouchFor(app, school.head);
  const rows = rowsOf(unzip((await school.head.get('/school/export')).bytes)['consents.csv']);
  expect(Object.fromEntries(rows.map((row) => [row.email, row.given_at.slice(0, 10)]))).toEqual({
    [one.email]: '2026-07-22',
    [two.email]: '',
  });
});

test('consent to an earlier notice is kept but asked anew, and a repeat keeps its time', async () => {
  const { parent } = await (await createSchool(app)).addFamily();
  await app.db.query('update consent set notice_version = 0 where account_id = $1', [parent.id]);
  expect((await parent.must('GET', '/account/consent')).agreed).toBe(false);

  const { body } = await parent.send('PUT', '/account/consent', current, {
    'accept-language': 'hi',
  });
  expect(body).toMatchObject({
    agreed: true,
    items: [{ ...current, language: 'hi' }, { noticeVersion: 0 }],
  });
  app.clock.advance(60);
  expect(await parent.must('PUT', '/account/consent', current)).toEqual(body);
});

test("a sign-up with release 0.1.0's notice is recorded as that, and asked anew", async () => {
  const school = await createSchool(app);
  await school.addPupil();
  const parent = await join(app, parentForm(school.id, { noticeVersion: 1 }));
  expect(await parent.must('GET', '/account/consent')).toMatchObject({
    agreed: false,
    items: [{ noticeVersion: 1 }],
  });
});

test('nobody agrees to a notice that does not exist', async () => {
  const school = await createSchool(app);
  const { parent } = await school.addFamily({ agreed: false });
  const other = { noticeVersion: NOTICE_VERSION + 1 };
  for (const { status, body } of [
    await parent.put('/account/consent', other),
    await new Client(app).post('/auth/register', parentForm(school.id, other)),
  ])
    expect([status, body.detail]).toEqual([
      400,
      expect.stringContaining('not the current privacy notice'),
    ]);
  expect((await parent.must('GET', '/account/consent')).items).toEqual([]);
});
