import type { App } from './app.js';
import { Client, PASSWORD } from './client.js';
import { newEmail, newPhone } from './school.js';
import { eventually } from './wait.js';

const common = (kind: string) => ({
  userType: kind,
  email: newEmail(kind),
  password: PASSWORD,
  phone: newPhone(),
  state: 'Delhi',
  city: 'New Delhi',
});

export function schoolForm(change = {}) {
  const school = {
    name: 'Peepal School',
    principalName: 'The Principal',
    address: '2 School Road',
  };
  return { ...common('school'), ...school, estdYear: 1998, ...change };
}

export function parentForm(schoolId: string, change = {}) {
  const child = { childName: 'Asha Rao', childClass: '5th', childSection: 'A' };
  return { ...common('parent'), name: 'A New Parent', schoolId, ...child, ...change };
}

export async function confirmByMail(app: App, email: string, password = PASSWORD) {
  // The address may have had such a mail before.
  const queued = `select from delivery where address = lower($1) and state = 'queued'`;
  await eventually(async () => expect(await app.db.query(queued, [email])).toEqual([]));
  const { text } = await app.mailTo(email, /Confirm/);
  await new Client(app).must('POST', '/auth/confirm-email', {
    token: /token=(\w+)/.exec(text)?.[1],
    password,
  });
}

/** Signs up, confirms and signs in. */
export async function join(app: App, form: { email: string; userType: string }) {
  await new Client(app).must('POST', '/auth/register', form);
  await confirmByMail(app, form.email);
  const { email, userType } = form;
  return Object.assign(await new Client(app).signIn({ email, userType }), { email });
}

/** The token in the newest mail to that address with such a subject, once all mail has gone. */
export async function mailedToken(app: App, email: string, subject: RegExp) {
  await app.settled();
  return /token=([\da-f]{32})\b/.exec((await app.mailTo(email, subject)).text)?.[1];
}

export async function reauthenticate(app: App, person: Client & { email: string }) {
  await person.must('POST', '/account/reauthentication');
  const token = await mailedToken(app, person.email, /it is you/);
  await new Client(app).must('POST', '/auth/confirm-reauthentication', { token });
}

/** Moves a signed-in person to a new address, which their later sign-ins use. */
export async function changeEmail(app: App, person: Client & { email: string }, email: string) {
  const { userType } = await person.must('POST', '/account/email', {
    newEmail: email,
    password: PASSWORD,
  });
  const token = await mailedToken(app, email, /new email/);
  await new Client(app).must('POST', '/auth/confirm-email-change', { token, password: PASSWORD });
  person.email = email;
  await person.signIn({ email, userType });
}
