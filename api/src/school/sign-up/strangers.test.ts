import { Client, PASSWORD } from '#testing/client';
import { createSchool, newEmail } from '#testing/school';
import { join, mailedToken, parentForm, schoolForm } from '#testing/sign-up';
import { useApp } from '#testing/use-app';
import { vouchFor } from '#testing/vouch-for';

const app = useApp();
const OWN_PASSWORD = 'the one she chose';
let school, head, pupil;

beforeEach(async () => {
  school = await createSchool(app);
  ({ head } = school);
  pupil = await school.addPupil();
});

const post = (path, body, from = new Client(app)) => from.post(`/auth/${path}`, body);
const signIn = (email, password = PASSWORD) =>
  new Client(app).signIn({ email, password, userType: 'parent' });
const linksOf = async (parent) =>
  (await parent.must('GET', '/children')).items.map(({ name, link }) => [name, link]);
const contactsOf = async ({ id }) => (await head.must('GET', `/students/${id}/contacts`)).items;

/** Signs up with the guardian's address, and gives the browser and the token that she is mailed. */
async function signUp(change = {}) {
  const browser = new Client(app);
  const form = parentForm(school.id, { email: pupil.email, ...change });
  await browser.must('POST', '/auth/register', form);
  return { browser, form, token: await mailedToken(app, form.email, /Confirm/) };
}

async function resetToken(email) {
  await post('forgot-password', { email });
  await app.settled();
  return /reset-password\?token=(\w+)/.exec((await app.mailTo(email)).text)[1];
}

async function reset(email, from = new Client(app), more = {}) {
  const token = await resetToken(email);
  await from.must('POST', '/auth/reset-password', { token, password: OWN_PASSWORD, ...more });
  return signIn(email, OWN_PASSWORD);
}

describe("a sign-up with a guardian's address", () => {
  test('links nothing when she only opens the link, then or later, until the password is given', async () => {
    const { token } = await signUp();
    const { browser: another } = await signUp({ email: newEmail() });
    expect((await post('confirm-email', { token }, another)).status).toBe(200);
    const stranger = await signIn(pupil.email);
    expect((await stranger.get(`/students/${pupil.id}`)).status).toBe(404);
    expect((await head.must('GET', '/guardian-links')).items).toMatchObject([
      { status: 'pending', emailProven: false },
    ]);

    await school.addPupil({ name: 'Bela Rao', email: pupil.email });
    await stranger.must('POST', '/children', parentForm(school.id, { childName: 'Bela Rao' }));
    await head.must('PUT', `/students/${pupil.id}/contacts`, { contacts: await contactsOf(pupil) });
    expect((await linksOf(stranger)).map(([, link]) => link)).toEqual(['pending', 'pending']);

    await post('resend-confirmation', { email: pupil.email });
    const again = await mailedToken(app, pupil.email, /Confirm/);
    await post('confirm-email', { token: again, password: PASSWORD });
    expect((await linksOf(stranger)).map(([, link]) => link)).toEqual(['active', 'active']);
  });

  test('links in the browser that signed up', async () => {
    const { token, browser } = await signUp();
    const asked = async (from) =>
      (await post('mailed-link', { token, purpose: 'confirm-email' }, from)).body;
    expect(await asked(new Client(app))).toMatchObject({ state: 'open', needsProof: true });
    expect(await asked(browser)).toMatchObject({ state: 'open', needsProof: false });
    await post('confirm-email', { token }, browser);
    expect(await linksOf(await signIn(pupil.email))).toEqual([['Asha Rao', 'active']]);
    expect(await asked(browser)).toMatchObject({ state: 'done' });
  });

  test('links with the password, and a wrong one keeps the link', async () => {
    const { token } = await signUp();
    expect((await post('confirm-email', { token, password: 'a guess' })).body.code).toBe(
      'incorrect-password',
    );
    await post('confirm-email', { token, password: PASSWORD });
    expect(await linksOf(await signIn(pupil.email))).toEqual([['Asha Rao', 'active']]);
    expect((await post('disown', { token })).status).toBe(422);
  });

  test.each(['parent', 'school'])('as a %s can be disowned, which frees it', async (userType) => {
    const { token } = await signUp(userType === 'school' ? schoolForm({ email: pupil.email }) : {});
    expect((await post('disown', { token })).status).toBe(200);
    expect(await app.db.query('select from school where awaits_confirmation')).toEqual([]);
    const own = await join(app, parentForm(school.id, { email: pupil.email }));
    expect(await linksOf(own)).toEqual([['Asha Rao', 'active']]);
  });

  test('does not stand in the way of an invitation to the staff', async () => {
    const { email } = (await signUp()).form;
    await head.must('POST', '/staff-invitations', { name: 'A Teacher', email, role: 'office' });
    const token = await mailedToken(app, email, /^Join/);
    await post('accept-invitation', { token, name: 'A Teacher', password: OWN_PASSWORD });
    const { body } = await post('login', { email, password: OWN_PASSWORD, userType: 'school' });
    expect(body.user).toMatchObject({ name: 'A Teacher', role: 'office' });
    expect((await post('mailed-link', { token, purpose: 'invitation' })).body.state).toBe('done');
  });
});

describe('taking an account over by a reset', () => {
  test('leaves nothing that the stranger typed', async () => {
    const form = parentForm(school.id, { email: pupil.email, childName: 'asha', noticeVersion: 1 });
    await new Client(app).send('POST', '/auth/register', form, { 'accept-language': 'hi' });
    const owner = await reset(pupil.email);
    expect(await owner.must('GET', '/account')).toMatchObject({
      ...{ name: 'The guardian', phone: null, state: null, city: null, language: null },
    });
    expect((await owner.must('GET', '/account/consent')).items).toEqual([]);
    // The roster itself says that she is this child's guardian.
    expect(await linksOf(owner)).toEqual([['Asha Rao', 'active']]);
  });

  test('also after a confirmation, ends the links and contacts that the stranger had made', async () => {
    const [approved, waiting] = [
      await school.addPupil({ name: 'Bela Sen' }),
      await school.addPupil({ name: 'Chand Sen' }),
    ];
    await post('confirm-email', { token: (await signUp({ childName: approved.name })).token });
    const [request] = (await head.must('GET', '/guardian-links')).items;
    await head.must('POST', `/guardian-links/${request.id}/approve`);
    const stranger = await signIn(pupil.email);
    await stranger.must('POST', '/children', parentForm(school.id, { childName: waiting.name }));

    expect(await linksOf(await reset(pupil.email))).toEqual([]);
    expect(await contactsOf(approved)).toMatchObject([{ email: approved.email }]);
    expect((await head.must('GET', '/guardian-links')).items).toEqual([]);
  });

  test('costs nothing in the browser that signed up, or once the address is proven', async () => {
    const { browser, form } = await signUp();
    const kept = { name: form.name, phone: form.phone };
    expect(await (await reset(pupil.email, browser)).must('GET', '/account')).toMatchObject(kept);
    const elsewhere = await reset(pupil.email, new Client(app), { keepPhone: form.phone });
    expect(await elsewhere.must('GET', '/account')).toMatchObject(kept);
  });
});

describe.each(['unconfirmed', 'confirmed'])("a reset of a school's %s sign-up", (state) => {
  let form, token;
  const schools = () => app.db.query('select from school where phone = $1', [form.phone]);
  const login = (password) => post('login', { email: form.email, userType: 'school', password });

  beforeEach(async () => {
    form = schoolForm();
    await post('register', form);
    await app.db.query('update school set approved_at = null where phone = $1', [form.phone]);
    const mailed = await mailedToken(app, form.email, /Confirm/);
    if (state === 'confirmed') await post('confirm-email', { token: mailed });
    token = await resetToken(form.email);
  });

  test('asks whose it is, and leaves nothing of one that is disowned', async () => {
    const { name, phone, address } = form;
    expect((await post('mailed-link', { token, purpose: 'reset-password' })).body).toMatchObject({
      canDisown: true,
      school: { name, phone, address },
    });
    expect((await post('reset-password', { token, password: OWN_PASSWORD })).body).toMatchObject({
      code: 'unconfirmed',
      detail: expect.stringContaining(name),
    });
    expect((await post('disown', { token })).status).toBe(200);
    expect(await schools()).toEqual([]);
    expect((await login(PASSWORD)).body.code).toBe('invalid-credentials');
  });

  test('costs its real head nothing', async () => {
    await post('reset-password', { token, password: OWN_PASSWORD, confirmed: true });
    const own = await new Client(app).signIn({
      email: form.email,
      userType: 'school',
      password: OWN_PASSWORD,
    });
    expect(await own.must('GET', '/account')).toMatchObject({
      ...{ role: 'head', name: form.principalName, phone: form.phone, city: form.city },
    });
  });
});

test('a reset cannot delete a school that is approved or has marks, and drops a mobile that is not its own', async () => {
  await head.mark(pupil, 'present');
  await head.must('PATCH', '/account', { phone: '9000000001' });
  await app.db.query(`update account set unproven = 'sign-up' where id = $1`, [head.id]);
  const token = await resetToken(head.email);
  expect((await post('disown', { token })).status).toBe(422);
  await app.db.query('update school set approved_at = null where id = $1', [school.id]);
  expect((await post('disown', { token })).status).toBe(422);
  const keep = { ids: [pupil.contactId] };
  expect((await post('reset-password', { token, password: OWN_PASSWORD, keep })).status).toBe(200);
  expect(await app.db.query('select phone from account where id = $1', [head.id])).toEqual([
    { phone: null },
  ]);
});

describe('a working school whose head is unproven', () => {
  const unprove = (how = 'sign-up') =>
    app.db.query('update account set unproven = $2 where id = $1', [head.id, how]);
  const accessOf = async (token, from?) =>
    (await post('mailed-link', { token, purpose: 'reset-password' }, from)).body.access;
  const isOpen = async (token) => (await post('invitation', { token })).status === 200;
  async function invite(name) {
    const email = newEmail();
    const { id } = await head.must('POST', '/staff-invitations', { name, email, role: 'office' });
    return { id, token: await mailedToken(app, email, /^Join/) };
  }
  const printSlip = async () =>
    (await head.must('POST', '/guardian-invitations/slips', { studentId: pupil.id })).items[0].code;

  test.each(['sign-up', 'change'])(
    'after a %s keeps only those whom the owner names',
    async (how) => {
      const clerk = await school.addStaff('office');
      const substitute = await school.addStaff('teacher', {
        classId: school.classId,
        onlyOn: app.today(),
      });
      const real = await school.addFamily({ name: 'Bela Sen' });
      const planted = await school.addFamily({ name: 'Chand Sen' });
      const [wanted, unwanted, slip] = [await invite('A'), await invite('B'), await printSlip()];
      await unprove(how);
      const token = await resetToken(head.email);
      const access = await accessOf(token);
      expect(access).toMatchObject({
        staff: [clerk, substitute, wanted, unwanted].map(({ id }, n) => ({ id, invited: n > 1 })),
        familyInvitations: 1,
      });
      expect(access.links.map(({ pupil }) => pupil).sort()).toEqual(['Bela Sen', 'Chand Sen']);
      const body = { token, password: OWN_PASSWORD, confirmed: true };
      expect((await post('reset-password', body)).body.code).toBe('unconfirmed');

      const latecomer = await school.addStaff('office');
      const keep = { ids: [clerk.id, wanted.id, real.linkId] };
      expect((await post('reset-password', { ...body, keep })).status).toBe(200);
      const statuses = [];
      for (const each of [clerk, substitute, latecomer, head])
        statuses.push((await each.get(`/students/${pupil.id}`)).status);
      for (const { parent, pupil } of [real, planted])
        statuses.push((await parent.get(`/students/${pupil.id}`)).status);
      expect(statuses).toEqual([200, 401, 401, 401, 200, 404]);
      expect(await Promise.all([wanted.token, unwanted.token, slip].map(isOpen))).toEqual([
        true,
        false,
        false,
      ]);
      expect(
        await app.db.query('select from reachable_contact where student_id = $1', [
          planted.pupil.id,
        ]),
      ).toEqual([]);
      expect(
        await app.db.query(
          `select state from journal where kind = 'staff' and key = journal_key($1, $2)`,
          [school.id, substitute.id],
        ),
      ).toEqual([{ state: null }]);
    },
  );

  test('keeps only the contacts whom the owner names', async () => {
    const planted = await school.addContact(pupil.id, { position: 2 });
    await unprove();
    const token = await resetToken(head.email);
    expect((await accessOf(token)).contacts.map(({ id }) => id).sort()).toEqual(
      [pupil.contactId, planted.contactId].sort(),
    );
    const body = { token, password: OWN_PASSWORD, confirmed: true };
    expect((await post('reset-password', body)).body.code).toBe('unconfirmed');
    const keep = { ids: [pupil.contactId] };
    expect((await post('reset-password', { ...body, keep })).status).toBe(200);
    expect(
      await app.db.query('select address from reachable_contact where student_id = $1', [pupil.id]),
    ).toEqual([{ address: pupil.email }]);
  });

  test('keeps its slips if asked to, and everything in a browser that is signed in', async () => {
    const slip = await printSlip();
    await unprove();
    const own = { token: await resetToken(head.email), password: OWN_PASSWORD };
    expect(await accessOf(own.token, head)).toBeNull();
    expect((await post('reset-password', own, head)).status).toBe(200);
    await unprove();
    const keep = { ids: [], familyInvitations: true };
    const token = await resetToken(head.email);
    expect((await post('reset-password', { ...own, token, keep })).status).toBe(200);
    expect(await isOpen(slip)).toBe(true);
  });

  test('cannot be handed over, or moved to another address', async () => {
    const accomplice = await school.addStaff('office');
    await unprove();
    await vouchFor(app, head);
    for (const { status, body } of [
      await head.post(`/staff/${accomplice.id}/handover`),
      await head.post('/account/email', { newEmail: newEmail(), password: PASSWORD }),
    ])
      expect([status, body.detail]).toEqual([403, expect.stringContaining('First prove')]);
  });
});

test("an invitation to a former teacher's account leaves a stranger who held it no way back", async () => {
  const bogus = await createSchool(app);
  const stranger = await bogus.addStaff('teacher');
  const [email, back] = [newEmail(), newEmail()];
  const askToMove = async (newEmail) => {
    await stranger.must('POST', '/account/email', { newEmail, password: PASSWORD });
    return mailedToken(app, newEmail, /new email/);
  };
  await stranger.must('PATCH', '/account', { phone: '9000000002' });
  await post('confirm-email-change', { token: await askToMove(email) });
  const wayBack = await askToMove(back);
  await bogus.head.must('DELETE', `/staff/${stranger.id}`);

  await head.must('POST', '/staff-invitations', { name: 'A Clerk', email, role: 'office' });
  const token = await mailedToken(app, email, /^Join/);
  await post('accept-invitation', { token, name: 'A Clerk', password: OWN_PASSWORD });
  expect((await post('confirm-email-change', { token: wayBack })).status).toBe(422);
  const own = await new Client(app).signIn({ email, userType: 'school', password: OWN_PASSWORD });
  expect(await own.must('GET', '/account')).toMatchObject({ name: 'A Clerk', phone: null });
});

describe("moving an account to a guardian's address", () => {
  async function askToMove() {
    const stranger = await join(app, parentForm(school.id));
    await stranger.must('POST', '/account/email', { newEmail: pupil.email, password: PASSWORD });
    return { stranger, token: await mailedToken(app, pupil.email, /new email/) };
  }

  test('links nothing when she only opens the link, and her reset drops its number', async () => {
    const { stranger, token } = await askToMove();
    expect((await post('confirm-email-change', { token })).status).toBe(200);
    expect(await linksOf(stranger)).toEqual([['Asha Rao', 'pending']]);
    expect((await (await reset(pupil.email)).must('GET', '/account')).phone).toBeNull();
  });

  test('links in a browser that is signed in to the account', async () => {
    const { stranger: parent, token } = await askToMove();
    await post('confirm-email-change', { token }, parent);
    expect(await linksOf(parent)).toEqual([['Asha Rao', 'active']]);
  });

  test('can be refused', async () => {
    const { stranger, token } = await askToMove();
    await post('disown', { token });
    expect((await post('confirm-email-change', { token, password: PASSWORD })).status).toBe(422);
    expect((await stranger.must('GET', '/account')).pendingEmail).toBeNull();
  });
});
