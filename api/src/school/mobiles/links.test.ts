import { Client, PASSWORD } from '../../../../testing/client.js';
import {
  addListedPupil,
  addMobileFamily,
  BORN,
  Handset,
  signInByMobile,
  textsTo,
  verifyMobile,
} from '../../../../testing/mobile.js';
import { createSchool, newEmail, newPhone, type TestSchool } from '../../../../testing/school.js';
import { join, parentForm } from '../../../../testing/sign-up.js';
import { useApp } from '../../../../testing/use-app.js';

const app = useApp();
let school: TestSchool;
beforeAll(async () => {
  school = await createSchool(app);
});

const claim = (parent: Client, dateOfBirth = BORN) => parent.post('/children', { dateOfBirth });
const contactsOf = async ({ id }) =>
  (await school.head.must('GET', `/students/${id}/contacts`)).items;
const editContacts = async (pupil, edit) =>
  school.head.must('PUT', `/students/${pupil.id}/contacts`, {
    contacts: edit(await contactsOf(pupil)),
  });
const requestBy = async (phone: string) =>
  (await school.head.must('GET', '/guardian-links')).items.find(
    ({ parent }) => parent.mobile === phone,
  );

test('a date of birth links twins and no sibling, and the other guardians are told', async () => {
  const asha = await addListedPupil(app, school);
  const { phone } = asha;
  await addListedPupil(app, school, { phone, name: 'Usha Rao' });
  await addListedPupil(app, school, { phone, name: 'Ravi Rao', born: '2019-01-02' });
  const [email, uncle] = [newEmail(), newPhone()];
  await editContacts(asha, (all) => [...all, { email }, { phone: uncle }]);
  const parent = await signInByMobile(app, phone);

  expect(await claim(parent)).toMatchObject({ status: 201, body: { link: 'active' } });
  expect((await parent.children()).sort()).toEqual(['Asha Rao: active', 'Usha Rao: active']);
  expect((await claim(parent)).body.code).toBe('duplicate');
  expect(await parent.must('GET', '/account/listed-children')).toMatchObject({ waiting: 1 });
  expect(await contactsOf(asha)).toMatchObject([{ linked: true, linkedByMobile: true }, {}, {}]);
  await app.mailTo(email, /Meena Rao can now see/);
  expect((await textsTo(app, uncle))[0].text).toMatch(/Meena Rao can now see .* Asha Rao/);
  expect(await textsTo(app, phone)).toHaveLength(1);
});

test('after five wrong dates it is a request, which names no child until the office approves', async () => {
  const pupil = await addListedPupil(app, school, { name: 'Zoya Khan' });
  const parent = await signInByMobile(app, pupil.phone);
  for (const day of [1, 2, 3, 4, 5])
    expect((await claim(parent, `2016-01-0${day}`)).status).toBe(422);
  expect((await claim(parent)).body).toMatchObject({
    id: null,
    name: 'Your child',
    link: 'pending',
  });
  expect(await parent.children()).toEqual(['Your child: pending']);

  const request = await requestBy(pupil.phone);
  expect(request).toMatchObject({ childName: 'Zoya Khan', candidates: [{ id: pupil.id }] });
  await school.head.must('POST', `/guardian-links/${request.id}/approve`);
  expect(await parent.children()).toEqual(['Zoya Khan: active']);
  expect((await textsTo(app, pupil.phone))[0].text).toMatch(/approved your link to Zoya Khan/);
  await signInByMobile(app, pupil.phone, { dateOfBirth: BORN });
});

test('with no date on the roster it is a request, and declining it names no child', async () => {
  const { phone } = await addListedPupil(app, school, { name: 'Zoya Khan', born: null });
  const parent = await signInByMobile(app, phone);
  expect((await claim(parent)).body.link).toBe('pending');
  await school.head.must('DELETE', `/guardian-links/${(await requestBy(phone)).id}`);
  const heard = [await textsTo(app, phone), await parent.must('GET', '/notifications')];
  expect(JSON.stringify(heard)).toMatch(/declined your request about your child/);
  expect(JSON.stringify(heard)).not.toMatch(/Zoya/);
});

test('a slip has a short code, which links with the listed mobile and no date', async () => {
  const pupil = await addListedPupil(app, school, { born: null });
  const { items } = await school.head.must('POST', '/guardian-invitations/slips', {
    studentId: pupil.id,
  });
  expect(items[0].code).toHaveLength(10);
  const parent = await signInByMobile(app, pupil.phone);
  const invitationToken = items[0].code.toUpperCase();
  const child = await parent.must('POST', '/auth/invitation', { token: invitationToken });
  await parent.must('POST', '/children', { ...child, invitationToken });
  expect(await parent.children()).toEqual(['Asha Rao: active']);
  expect(await contactsOf(pupil)).toMatchObject([{ linkedByMobile: true }]);
});

test("the school's change of the number ends the link, and its change of the email does not", async () => {
  const { pupil, parent, phone } = await addMobileFamily(app, school);
  await editContacts(pupil, ([first]) => [{ ...first, email: newEmail() }]);
  expect(await parent.children()).toEqual(['Asha Rao: active']);
  await editContacts(pupil, ([first]) => [{ ...first, phone: newPhone() }]);
  expect(await parent.children()).toEqual([]);
  expect((await claim(parent)).status).toBe(422);
  // The old account still holds messages about the child.
  expect((await signInByMobile(app, phone)).id).not.toBe(parent.id);
});

test('so does an import, which warns of it first', async () => {
  const own = await createSchool(app);
  const [phone, next] = [newPhone(), newPhone()];
  const upload = (number: string, email = '') => {
    const form = new FormData();
    const head =
      'Admission No,Name,Class,Section,Date of Birth,Guardian Name,Guardian Phone,Guardian Email';
    form.set(
      'file',
      new Blob([`${head}\nA1,Asha Rao,5,A,${BORN},Meena Rao,${number},${email}`]),
      'a.csv',
    );
    return own.head.must('POST', '/roster/imports', form);
  };
  await upload(phone);
  const parent = await signInByMobile(app, phone);
  await claim(parent);
  await upload(phone, newEmail());
  expect(await parent.children()).toEqual(['Asha Rao: active']);
  expect(JSON.stringify(await upload(next))).toMatch(/because their mobile changes: 1/);
  expect(await parent.children()).toEqual([]);
});

test('an email parent whose listed mobile signs in keeps the link, and can merge the two', async () => {
  const { pupil, parent } = await school.addFamily();
  const [{ phone }] = await contactsOf(pupil);
  await parent.must('PATCH', '/account', { phone });
  const handset = await signInByMobile(app, phone);
  expect(handset.id).not.toBe(parent.id);
  expect(await handset.must('GET', '/account/listed-children')).toEqual({
    waiting: 1,
    hasOtherAccount: true,
  });

  const merge = (password: string) =>
    handset.post('/account/merge', { email: parent.email, password });
  expect((await merge('wrong')).body.code).toBe('incorrect-password');
  expect((await merge(PASSWORD)).status).toBe(200);
  expect((await signInByMobile(app, phone)).id).toBe(parent.id);
  expect(await app.db.query('select from account where id = $1', [handset.id])).toEqual([]);
  expect(await contactsOf(pupil)).toMatchObject([{ linked: true, linkedByMobile: false }]);
});

test("one contact with one parent's mobile and the other's email becomes two", async () => {
  const email = newEmail();
  const {
    pupil,
    parent: mother,
    phone,
  } = await addMobileFamily(app, school, { email, name: 'Tara Sen' });
  const father = await join(app, parentForm(school.id, { email, childName: 'Tara Sen' }));
  expect(await contactsOf(pupil)).toMatchObject([
    { email, linked: true },
    { phone, email: null, linked: true },
  ]);

  await editContacts(pupil, ([first, copy]) => [{ ...first, phone: newPhone() }, copy]);
  expect(await mother.children()).toEqual([]);
  expect((await father.must('GET', '/children')).items).toMatchObject([{ link: 'active' }]);
  expect(await contactsOf(pupil)).toHaveLength(1);
});

test('a link that the office ended, or a number that a parent typed, needs the office', async () => {
  const email = newEmail();
  const pupil = await addListedPupil(app, school, { email, name: 'Ira Sen' });
  await join(app, parentForm(school.id, { email, childName: 'Ira Sen' }));
  const second = await signInByMobile(app, pupil.phone);
  await claim(second);
  await school.head.must('DELETE', `/guardian-links/${(await requestBy(pupil.phone)).id}`);
  expect((await claim(second)).body.link).toBe('pending');

  const form = parentForm(school.id, { childName: 'Ira Sen' });
  await join(app, form);
  const { items } = await school.head.must('GET', '/guardian-links');
  const { id } = items.find(({ parent }) => parent.email === form.email);
  await school.head.must('POST', `/guardian-links/${id}/approve`);
  expect((await claim(await signInByMobile(app, form.phone))).body.link).toBe('pending');
});

test("a barred adult's number loses its link, and then links and reveals nothing", async () => {
  const { pupil, parent, phone } = await addMobileFamily(app, school);
  await school.head.must('POST', `/students/${pupil.id}/bars`, {
    name: 'Somebody',
    phones: [phone],
  });
  expect(await parent.children()).toEqual([]);

  const afresh = new Handset(app, phone);
  await afresh.login({ newOwner: true });
  const wrong = (await claim(afresh, '2016-01-01')).body;
  for (let i = 0; i < 6; i++) expect((await claim(afresh)).body).toEqual(wrong);
  expect(await afresh.must('GET', '/account/listed-children')).toMatchObject({ waiting: 0 });
  expect(await requestBy(phone)).toBeUndefined();
});

test('staff with a barred mobile lose sight of the pupil, and the other parent cannot sign in by it', async () => {
  const { pupil, parent } = await school.addFamily();
  const phone = newPhone();
  await school.head.must('POST', `/students/${pupil.id}/bars`, {
    name: 'Somebody',
    phones: [phone],
  });
  expect((await verifyMobile(app, parent, phone)).body.code).toBe('phone-taken');

  const clerk = await school.addStaff('office');
  expect((await clerk.get(`/students/${pupil.id}`)).status).toBe(200);
  await verifyMobile(app, clerk, phone);
  expect((await clerk.get(`/students/${pupil.id}`)).status).toBe(403);
  await clerk.must('POST', '/account/mobile/removal', { password: PASSWORD });
  expect((await clerk.get(`/students/${pupil.id}`)).status).toBe(403);
});
