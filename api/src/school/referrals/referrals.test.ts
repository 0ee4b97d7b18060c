import { lastFreeDay } from '#domain/school/plan';
import { Client } from '#testing/client';
import { createSchool, newEmail } from '#testing/school';
import { confirmByMail, join, schoolForm } from '#testing/sign-up';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp({ env: { MONTHLY_PRICE: '1999' } });
let head;
beforeEach(async () => {
  ({ head } = await createSchool(app));
});

const refer = (schoolEmail, more = {}) =>
  head.post('/referrals', { schoolName: 'Banyan & Co', schoolEmail, ...more });
const planOf = (who) => who.must('GET', '/school/plan');
const statuses = async () =>
  (await head.must('GET', '/referrals')).items.map(({ status }) => status);

test('a referral joins when its school confirms, and both then pay 30% less, once', async () => {
  const form = schoolForm();
  await refer(form.email);
  await new Client(app).must('POST', '/auth/register', form);
  expect(await statuses()).toEqual(['pending']);
  expect(await planOf(head)).toEqual({
    free: true,
    freeUntil: '2026-10-21',
    listPrice: 1999,
    discountPercent: 0,
    monthlyPrice: 1999,
  });

  await confirmByMail(app, form.email);
  const second = schoolForm();
  await refer(second.email);
  const newcomer = await join(app, second);
  expect(await statuses()).toEqual(['joined', 'joined']);
  for (const who of [head, newcomer])
    expect(await planOf(who)).toMatchObject({ discountPercent: 30, monthlyPrice: 1399.3 });
});

test('the mailed link prefills sign-up and counts under another address too; the message stays text', async () => {
  const email = newEmail();
  await refer(email, { message: '<a href="x">Try it</a>\nBcc: b@example.com' });
  const { text, html } = await app.mailTo(email, /Neem Tree School invites you/);
  expect(text).toContain('<a href="x">Try it</a>\nBcc: b@example.com');
  expect(html).not.toContain('<a href="x">');

  const link = Object.fromEntries(new URL(/http\S+/.exec(text)[0]).searchParams);
  expect(link).toMatchObject({ type: 'school', name: 'Banyan & Co', email });
  await join(app, schoolForm({ referralId: link.referral }));
  expect(await statuses()).toEqual(['joined']);
});

test('a school cannot refer itself, a school that has joined, or one school twice', async () => {
  const email = newEmail();
  await refer(email);
  const refusals = [head.email, (await createSchool(app)).head.email, email.toUpperCase(), ''];
  const details = [];
  for (const each of refusals) details.push((await refer(each)).body.detail);
  expect(details).toEqual([
    'A school cannot refer itself',
    'That school has already joined Haazir',
    'You have already referred that school',
    'Please provide all required fields',
  ]);
  expect(await statuses()).toEqual(['pending']);
});

test('a school that is not approved refers nobody, and an approved one twenty a day', async () => {
  const waiting = await createSchool(app, { approvedAt: null });
  expect(
    (await waiting.head.post('/referrals', { schoolName: 'X', schoolEmail: newEmail() })).body.code,
  ).toBe('not-approved');
  for (let i = 0; i < 20; i++) expect((await refer(newEmail())).status).toBe(201);
  await eventually(async () => expect((await refer(newEmail())).status).toBe(429));
});

test('three months are free', async () => {
  expect(['2026-11-30', '2026-01-01'].map(lastFreeDay)).toEqual(['2027-02-28', '2026-03-31']);
  app.clock.set('2026-10-22T00:01:00+05:30');
  expect((await planOf(head)).free).toBe(false);
});
