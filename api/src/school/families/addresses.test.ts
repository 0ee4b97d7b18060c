import { Client, PASSWORD } from '#testing/client';
import { createSchool, newEmail, newPhone } from '#testing/school';
import { changeEmail, join, mailedToken, parentForm, reauthenticate } from '#testing/sign-up';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { contactsOf as recipientsOf } from '#core/messages/delivery/recipients';
import { addressesOf } from '#core/messages/delivery/routes';

const app = useApp();
let school, head;

beforeEach(async () => {
  school = await createSchool(app);
  ({ head } = school);
});

const addPupil = (name, ...contacts) =>
  head.must('POST', '/students', { name, classId: school.classId, contacts });
const contactsOf = async ({ id }) => (await head.must('GET', `/students/${id}/contacts`)).items;
const emailsOf = async (pupil) => (await contactsOf(pupil)).map(({ email }) => email);
const save = ({ id }, contacts) => head.must('PUT', `/students/${id}/contacts`, { contacts });
const linksOf = async (parent) =>
  (await parent.must('GET', '/children')).items.map(({ link }) => link);
const joinAs = (change) => join(app, parentForm(school.id, change));

async function approved(change) {
  const parent = await joinAs(change);
  const [{ id }] = (await head.must('GET', '/guardian-links?status=pending')).items;
  await head.must('POST', `/guardian-links/${id}/approve`);
  return parent;
}

async function deleteAccount(parent) {
  await reauthenticate(app, parent);
  await parent.must('DELETE', '/account');
}

async function goMissing(parent, pupil) {
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  await app.settled();
}

/** The first word of each alert and all-clear that an address has had, oldest first. */
async function alertsTo(email) {
  await app.settled();
  return (await app.mails(email))
    .flatMap(({ subject }) => /^(Missing|All clear)/.exec(subject)?.[0] ?? [])
    .reverse();
}

function importRoster(email) {
  const form = new FormData();
  const text = `Name,Class,Section,Guardian Name,Guardian Email\nAsha Rao,5,A,Mother,${email}\n`;
  form.set('file', new Blob([text]), 'roster.csv');
  return head.must('POST', '/roster/imports', form);
}

describe('a parent whom the roster knows by phone alone', () => {
  test('is still alerted after deleting her account, whose consent is kept as withdrawn', async () => {
    const phone = newPhone();
    const pupil = await addPupil('Asha Rao', { name: 'Mother', phone });
    const parent = await approved({ phone, noticeVersion: 1 });
    await save(pupil, [{ name: 'Mother', phone }]);
    await parent.mark(pupil, 'present');
    await deleteAccount(parent);
    await head.mark(pupil, 'absent');
    expect(await alertsTo(parent.email)).toEqual(['Missing']);
    expect(
      await app.db.query(
        `select contact_id, notice_version, given_at <= withdrawn_at as in_order
         from withdrawn_consent where school_id = $1`,
        [school.id],
      ),
    ).toEqual([{ contactId: (await contactsOf(pupil))[0].id, noticeVersion: 1, inOrder: true }]);
  });

  test('gains nothing of a sibling by typing their number, and is one contact once linked to both', async () => {
    const home = { name: 'Home', phone: newPhone() };
    const [asha, bela] = [await addPupil('Asha Rao', home), await addPupil('Bela Rao', home)];
    const parent = await approved({ phone: home.phone });
    expect([await emailsOf(asha), await emailsOf(bela)]).toEqual([[parent.email], [null]]);
    await parent.must('POST', '/children', parentForm(school.id, { childName: 'Bela' }));
    const [{ id }] = (await head.must('GET', '/guardian-links?status=pending')).items;
    await head.must('POST', `/guardian-links/${id}/approve`);
    expect(await contactsOf(bela)).toMatchObject([{ linked: true, siblings: ['Asha Rao'] }]);
  });

  test('who shares it with another parent changes only her own email', async () => {
    const phone = newPhone();
    const pupil = await addPupil('Asha Rao', { name: 'Home', phone });
    const [mother, father] = [await approved({ phone }), await approved({ phone })];
    await changeEmail(app, mother, newEmail());
    expect(await emailsOf(pupil)).toEqual([mother.email, father.email]);
  });
});

describe('a change of email', () => {
  let old, mother, asha, parent;

  beforeEach(async () => {
    old = newEmail();
    mother = { name: 'Mother', email: old };
    asha = await addPupil('Asha Rao', mother);
    parent = await joinAs({ email: old });
  });

  test('moves her contact for every sibling, tells the office, and leaves the old address nothing', async () => {
    const bela = await addPupil('Bela Rao', mother);
    const chand = await addPupil('Chand Rao', { ...mother, phone: newPhone() });
    await changeEmail(app, parent, newEmail());
    for (const pupil of [asha, bela, chand]) expect(await emailsOf(pupil)).toEqual([parent.email]);
    expect((await app.mailTo(head.email, /new email address/)).text).toContain(parent.email);
    expect(await linksOf(await joinAs({ email: old }))).toEqual(['pending']);

    await parent.mark(asha, 'present');
    await deleteAccount(parent);
    await head.mark(asha, 'absent');
    expect([await alertsTo(old), await alertsTo(parent.email)]).toEqual([[], ['Missing']]);
  });

  test("leaves the family's address to another guardian who is listed with it", async () => {
    await save(asha, [...(await contactsOf(asha)), { name: 'Father', email: old }]);
    await changeEmail(app, parent, newEmail());
    expect(await emailsOf(asha)).toEqual([parent.email, old]);
  });

  test('is not undone by importing the old file', async () => {
    await changeEmail(app, parent, newEmail());
    expect(JSON.stringify((await importRoster(old)).warnings)).toContain(parent.email);
    expect([await emailsOf(asha), await linksOf(parent)]).toEqual([[parent.email], ['active']]);
  });

  test('ends the reply link, and the all-clear follows her', async () => {
    await goMissing(parent, asha);
    const token = /[\da-f]{32}/.exec((await app.mailTo(old, /^Missing/)).text)[0];
    const view = async () => (await new Client(app).post('/reply-links/view', { token })).status;
    expect(await view()).toBe(200);
    await changeEmail(app, parent, newEmail());
    expect(await view()).toBe(422);
    await head.correct(asha, 'late');
    expect([await alertsTo(old), await alertsTo(parent.email)]).toEqual([
      ['Missing'],
      ['All clear'],
    ]);
  });

  test('takes along an alert that was waiting for the mail server', async () => {
    const moved = newEmail();
    await parent.must('POST', '/account/email', { newEmail: moved, password: PASSWORD });
    const token = await mailedToken(app, moved, /new email/);
    await app.inbox.stop();
    await parent.mark(asha, 'present');
    await head.mark(asha, 'absent');
    await eventually(async () =>
      expect(
        await app.db.query('select from delivery where address = $1 and failures > 0', [old]),
      ).not.toEqual([]),
    );
    await app.worker.stop();
    await parent.must('POST', '/auth/confirm-email-change', { token });
    await app.inbox.start();
    await app.worker.start();
    await app.mailTo(moved, /^Missing/);
    expect(await alertsTo(old)).toEqual([]);
  });
});

test('a teacher who was alerted gets the all-clear at her new address', async () => {
  const teacher = await school.addStaff('teacher', { classId: school.classId });
  const { pupil, parent } = await school.addFamily();
  await goMissing(parent, pupil);
  expect(await alertsTo(teacher.email)).toEqual(['Missing']);
  await changeEmail(app, teacher, newEmail());
  await head.correct(pupil, 'late');
  expect(await alertsTo(teacher.email)).toEqual(['All clear']);
});

test.each([
  ['by hand', (pupil, email) => save(pupil, [{ name: 'Mother', email }])],
  ['by import', (_pupil, email) => importRoster(email)],
])("the office adds a waiting parent's email %s, and she is linked", async (_how, add) => {
  const pupil = await addPupil('Asha Rao');
  const [parent, other] = [await joinAs({}), await joinAs({})];
  await add(pupil, parent.email);
  expect([await linksOf(parent), await linksOf(other)]).toEqual([['active'], ['pending']]);
  await app.mailTo(parent.email, /approved your link/);
});

test("a parent's own number is used beside the school's, and only her own follows her", async () => {
  const [email, held, typed, later] = [newEmail(), newPhone(), newPhone(), newPhone()];
  const pupil = await addPupil('Asha Rao', { name: 'Mother', email, phone: held });
  const mother = await joinAs({ email, phone: typed });
  const uncle = await approved({});
  const numbers = async () =>
    (await recipientsOf(app.db, pupil.id, ['guardian'])).map((each) => addressesOf(each).sms);
  expect((await numbers())[0]).toEqual([held, typed]);
  await mother.must('PATCH', '/account', { phone: held });
  await mother.must('PATCH', '/account', { phone: '' });
  await uncle.must('PATCH', '/account', { phone: later });
  expect(await numbers()).toEqual([[held], [later]]);
});
