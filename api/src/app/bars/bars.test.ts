import { MORNING, startApp } from '#testing/app';
import { unzip } from '#testing/archive';
import { addSecondParent, setBarred } from '#testing/bars';
import { Client } from '#testing/client';
import { startProviders } from '#testing/providers';
import { createSchool, newEmail, newPhone } from '#testing/school';
import { changeEmail, join, mailedToken, parentForm } from '#testing/sign-up';
import { vouchFor } from '#testing/vouch-for';
import { formOf } from '../../files/testing/office.js';

let providers, app, school, head, pupil, mother, father, device;

beforeAll(async () => {
  providers = await startProviders();
  app = await startApp({ env: { ...providers.env, RATE_LIMITS: 'off' } });
});
afterAll(async () => {
  await providers.stop();
  await app.stop();
});
beforeEach(async () => {
  app.clock.set(MORNING);
  school = await createSchool(app);
  ({ head } = school);
  ({ pupil, parent: mother } = await school.addFamily());
  father = await addSecondParent(app, school, pupil);
  device = providers.newDevice();
  await father.must('PUT', '/account/push', device.subscription);
});

const bar = () => setBarred(head, pupil, father, true);
const ofPupil = (what) => `/students/${pupil.id}/${what}`;
const read = async (what) => (await head.must('GET', ofPupil(what))).items;
const saveContacts = async (...others) => {
  const contacts = [{ id: pupil.contactId, name: 'The guardian' }, ...others];
  return (await head.must('PUT', ofPupil('contacts'), { contacts })).items;
};
const load = (file) => head.must('POST', '/roster/imports', formOf(file));
const requests = async () => (await head.must('GET', '/guardian-links?status=pending')).items;
const claim = () => ({
  ...{ schoolId: school.id, childName: pupil.name },
  ...{ childClass: '5th', childSection: 'A' },
});

async function goMissing(child = pupil, parent = mother) {
  await parent.mark(child, 'present');
  await head.mark(child, 'absent');
  await app.settled();
  return (await head.issuesOf(child))[0];
}

/** All that has reached the father, on any channel. */
async function heard({ email, phone } = father) {
  await app.settled();
  const { items, unread } = await father.must('GET', '/notifications');
  expect(unread).toBe(items.length);
  return {
    mail: (await app.mails(email)).map(({ subject, text }) => `${subject} ${text}`),
    sms: providers.textsTo(phone),
    push: device.received().map(({ title }) => title),
    bell: items.map(({ text }) => text),
  };
}
const NOTHING = { mail: [], sms: [], push: [], bell: [] };

async function whileQueued(work) {
  await app.worker.stop();
  await work().finally(() => app.worker.start());
}

describe('messages', () => {
  test('a barred parent gets nothing by mail, SMS, push or the bell, and all about another child', async () => {
    expect(await bar()).toMatchObject([
      { barred: false, linked: true },
      { barred: true, linked: false },
    ]);
    await head.must('POST', '/guardian-invitations', { studentId: pupil.id });
    const issue = await goMissing();
    const { guardians } = await head.must('GET', `/issues/${issue.id}`);
    expect(guardians.map(({ email }) => email)).toEqual([mother.email]);
    await head.must('POST', `/issues/${issue.id}/replies`, { answer: 'found' });
    expect(await heard()).toEqual(NOTHING);
    expect(await app.mails(mother.email)).toHaveLength(2);

    await goMissing(father.sibling, father);
    const about = [expect.stringContaining('Kabir')];
    expect(await heard()).toMatchObject({
      ...{ mail: about, push: about, bell: about },
      sms: [{ name: 'Kabir Rao' }],
    });
    expect((await father.must('GET', '/children')).items).toMatchObject([{ name: 'Kabir Rao' }]);
  });

  test('what is queued is withheld, or goes without the child', async () => {
    await whileQueued(async () => {
      await head.must('POST', ofPupil('missing'), {});
      const days = { from: '2026-07-23', to: '2026-07-23' };
      await school.addClass('6th', 'A');
      const closure = { ...days, name: 'Rain', classIds: [school.classId], notify: true };
      await head.must('POST', '/calendar/closures', closure);
      await bar();
    });
    const all = await heard();
    expect(all.mail).toEqual([expect.stringContaining('Kabir Rao')]);
    expect(JSON.stringify(all)).not.toContain('Asha');
    expect(await app.mails(mother.email)).toHaveLength(2);
  });

  test('old reply links, notifications, invitations and slips stop working', async () => {
    const aunt = await school.addContact(pupil.id, { position: 3 });
    await head.must('POST', '/guardian-invitations', { studentId: pupil.id });
    const invitation = await mailedToken(app, aunt.email, /./);
    const slips = await head.must('POST', '/guardian-invitations/slips', { studentId: pupil.id });
    await goMissing();
    const token = await mailedToken(app, father.email, /Missing/);
    expect((await heard()).bell).toHaveLength(1);

    await bar();
    await setBarred(head, pupil, aunt, true);
    const visitor = new Client(app);
    const reply = await visitor.post('/reply-links/answer', { token, answer: 'at-home' });
    expect(reply.status).toBe(422);
    for (const invitationToken of [invitation, slips.items[0].code])
      expect((await father.post('/children', { ...claim(), invitationToken })).status).toBe(422);
    expect((await heard()).bell).toEqual([]);
    await vouchFor(app, father);
    const download = await father.send('GET', '/account/export');
    const files = unzip(download.bytes);
    expect(JSON.stringify(files)).toContain('Kabir');
    expect(JSON.stringify(files)).not.toMatch(/Asha|\bbar/i);
  });

  test('a number that the parents share gets nothing, until the office says whose it is', async () => {
    await app.db.query('update contact set phone = $2 where id = $1', [
      pupil.contactId,
      father.phone,
    ]);
    await bar();
    const [{ id, shared }] = await read('bars');
    expect(shared).toEqual([{ name: 'The guardian', address: father.phone }]);
    const issue = await goMissing();
    expect(await heard()).toEqual(NOTHING);
    await app.mailTo(mother.email, /Missing/);

    expect(await head.must('PATCH', `/bars/${id}`, { phones: [] })).toMatchObject({
      emails: [father.email],
      shared: [],
    });
    await head.must('POST', `/issues/${issue.id}/replies`, { answer: 'found' });
    await head.must('POST', ofPupil('missing'), {});
    expect((await heard()).sms).not.toEqual([]);
  });

  test("a barred contact who is given the other parent's number does not cut her off", async () => {
    await bar();
    const [{ phone }] = await read('contacts');
    await saveContacts({ id: father.contactId, phone });
    await goMissing();
    expect(providers.textsTo(phone)).toHaveLength(1);
  });

  test('a pupil whose only guardian is barred is listed as one whom no alert reaches', async () => {
    await setBarred(head, father.sibling, father, true);
    const { unreachable } = await head.must('GET', '/monitoring');
    expect(unreachable).toMatchObject([{ name: 'Kabir Rao', phone: null }]);
  });
});

describe('searches and what was set up earlier', () => {
  const resolve = (who, { id }, body = {}) =>
    who.patch(`/issues/${id}`, { resolved: true, ...body });

  test.each([
    ['signed in', (issue) => resolve(father, issue)],
    ['by phone', (issue) => resolve(head, issue, { saidBy: 'Mr Vikram' })],
  ])('a flag that he set %s no longer counts', async (_, setFlag) => {
    const issue = await head.must('POST', ofPupil('missing'), {});
    expect((await setFlag(issue)).body).toMatchObject({ parentResolved: true });
    await bar();
    expect((await resolve(head, issue)).body).toMatchObject({
      parentResolved: false,
      accountedFor: false,
    });
    expect((await resolve(mother, issue)).body).toMatchObject({ accountedFor: true });
  });

  test('a search that he started again is closed to him', async () => {
    const { id } = await head.must('POST', ofPupil('missing'), {});
    for (const answer of ['at-home', 'left-for-school'])
      await father.must('POST', `/issues/${id}/replies`, { answer });
    await head.must('POST', ofPupil('missing'), {});
    await bar();
    expect((await father.get(`/issues/${id}`)).status).toBe(404);
    expect((await father.must('GET', '/issues')).items).toEqual([]);
  });

  test('staff cannot end a search in his name', async () => {
    await bar();
    await head.must('PATCH', `/bars/${(await read('bars'))[0].id}`, { relation: 'Father' });
    const issue = await head.must('POST', ofPupil('missing'), {});
    const say = (saidBy) => head.post(`/issues/${issue.id}/replies`, { answer: 'at-home', saidBy });
    for (const name of ['vikram rao', 'Vikram', 'Mr. Vikram Rao (papa)', 'Her father'])
      expect((await say(name)).body).toMatchObject({ status: 403, errors: [{ field: 'saidBy' }] });
    expect((await say('Sunita Vikram Rao')).body).toMatchObject({ accountedFor: true });
  });

  test("his leave notes and collectors go, and the mother's stay", async () => {
    const note = (who, from, to) =>
      who.must('POST', ofPupil('leave-notes'), { from, to, reason: 'Away' });
    const his = await note(father, app.today(), '2026-07-24');
    await head.must('POST', `/leave-notes/${his.id}/accept`);
    await note(mother, '2026-08-03', '2026-08-03');
    await app.db.query(
      `insert into collector (id, school_id, student_id, name, phone, proposed_by, created_at, approved_at)
       select gen_random_uuid(), $1, $2, c.*, $3, $3
       from (values ('His friend', null, $4::uuid), ('V. Rao', $6, $5), ('Her sister', null, $5::uuid)) c`,
      [school.id, pupil.id, app.db.now, father.id, mother.id, father.phone],
    );
    await bar();

    const rows = (text) => app.db.query(`${text} where student_id = $1`, [pupil.id]);
    expect(await rows('select date, side from mark')).toEqual([
      { date: '2026-08-03', side: 'parent' },
    ]);
    expect(await rows('select name from collector')).toEqual([{ name: 'Her sister' }]);
    await head.mark(pupil, 'absent');
    expect(await head.issuesOf(pupil)).toMatchObject([{ kind: 'unexplained' }]);
  });
});

describe('a bar outlasts', () => {
  async function expectStillBarred(addresses) {
    expect(await read('contacts')).toMatchObject([{ barred: false }, { barred: true }]);
    expect(await read('bars')).toHaveLength(1);
    await goMissing();
    const { mail, sms, push } = await heard(addresses);
    expect(JSON.stringify([mail, sms, push])).not.toContain('Asha');
  }
  const fresh = () => ({ email: newEmail(), phone: newPhone() });

  test('an edit that leaves it out and changes his addresses', async () => {
    await bar();
    const moved = fresh();
    await saveContacts({ id: father.contactId, ...moved });
    expect(await read('bars')).toMatchObject([
      { emails: [father.email, moved.email], phones: [father.phone, moved.phone] },
    ]);
    await expectStillBarred(moved);
  });

  test.each([
    ['by name', () => ({ name: 'VIKRAM RAO', ...fresh() })],
    ['by number', () => ({ name: 'V. Rao', ...fresh(), phone: father.phone })],
  ])('removing him and adding him again, known %s', async (_, again) => {
    await bar();
    await saveContacts();
    expect(await read('bars')).toMatchObject([{ contactId: null }]);
    const contact = again();
    await saveContacts(contact);
    await expectStillBarred(contact);
  });

  test.each([true, false])('a new email in the same edit, with his id: %s', async (hasId) => {
    const moved = fresh();
    const id = hasId ? father.contactId : undefined;
    await saveContacts({ id, name: father.name, ...moved, barred: true });
    await expectStillBarred(moved);
    expect(JSON.stringify(await heard())).not.toContain('Asha');
  });

  test("an import that gives him a record apart from the sibling's", async () => {
    await bar();
    const moved = fresh();
    await load(`Name,Class,Father Name,Father Mobile,Father Email
      Asha Rao,5 A,Vikram Rao,${moved.phone},${moved.email}
      Kabir Rao,5 A,Vikram Rao,${father.phone},${father.email}`);
    expect((await read('contacts'))[1].id).not.toBe(father.contactId);
    await expectStillBarred(moved);
  });

  test('an import that lists an adult who was never a contact', async () => {
    const phone = newPhone();
    await head.must('POST', ofPupil('bars'), { name: 'Suresh Nair', phones: [phone] });
    const { warnings } =
      await load(`Name,Class,Guardian Name,Guardian Phone,Emergency Name,Emergency Phone
      Asha Rao,5 A,S Nair,${phone},Suresh Nair,${newPhone()}`);
    expect(warnings.filter(({ message }) => message.includes('barred'))).toHaveLength(2);
    expect(await read('contacts')).toHaveLength(2);
  });

  test('his own change of email, and a request that nobody can approve or tell him of', async () => {
    await bar();
    await changeEmail(app, father, newEmail());
    expect(await father.must('POST', '/children', claim())).toMatchObject({ link: 'pending' });
    const [{ id, candidates }] = await requests();
    expect(candidates).toMatchObject([
      { caution: 'barred', guardians: [{ name: 'The guardian' }] },
    ]);
    expect((await head.post(`/guardian-links/${id}/approve`, {})).body.code).toBe('barred');
    await head.must('DELETE', `/guardian-links/${id}`);
    await expectStillBarred(father);
    expect((await heard()).bell).toEqual([]);
  });

  test('deleting his account and signing up again', async () => {
    await bar();
    await vouchFor(app, father);
    await father.must('DELETE', '/account');
    for (const known of [{ email: father.email }, { phone: father.phone }]) {
      const again = await join(app, parentForm(school.id, known));
      expect((await again.get(`/students/${pupil.id}`)).status).toBe(404);
    }
    const cautions = (await requests()).map(({ candidates }) => candidates[0].caution);
    expect(cautions).toEqual(['barred', 'barred']);
  });
});

test.each([
  ['has-bar', bar],
  ['custody-note', () => load('Name,Class,Custody\nAsha Rao,5 A,With the mother')],
])('with %s, a listed and invited guardian still has to be approved', async (caution, guard) => {
  await guard();
  const { email } = await school.addContact(pupil.id, { position: 3 });
  await head.must('POST', '/guardian-invitations', { studentId: pupil.id });
  const invitationToken = await mailedToken(app, email, /./);
  const aunt = await join(app, parentForm(school.id, { email, invitationToken }));
  // Saving the contacts links whoever is waiting and is listed.
  await setBarred(head, pupil, pupil, false);
  const [{ id, candidates }] = await requests();
  expect(candidates).toMatchObject([{ caution }]);
  await head.must('POST', `/guardian-links/${id}/approve`, {});
  expect((await aunt.get(`/students/${pupil.id}`)).status).toBe(200);
});

test('barring a contact by name finds the contact, and lifting the bar lets messages through', async () => {
  const made = await head.must('POST', ofPupil('bars'), { name: 'vikram rao' });
  expect(made).toMatchObject({ contactId: father.contactId, phones: [father.phone] });
  expect((await father.get(`/students/${pupil.id}`)).status).toBe(404);
  expect((await head.post(ofPupil('bars'), { name: father.name })).status).toBe(409);
  const bad = await head.post(ofPupil('bars'), { name: 'N', phones: ['12'] });
  expect(bad.body.errors).toMatchObject([{ field: 'phones.0' }]);

  await setBarred(head, pupil, father, false);
  await goMissing();
  expect((await heard()).mail).toHaveLength(1);
  expect(await father.must('POST', '/children', claim())).toMatchObject({ link: 'active' });
});
