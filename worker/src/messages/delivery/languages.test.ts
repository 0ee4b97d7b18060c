import { queueMail } from '#core/messages/delivery/queue-mail';
import { cleanForSms } from '#domain/messages/templates/sms-blank';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();
const TAMIL = /\p{Script=Tamil}/u;
let school;

beforeAll(async () => {
  school = await createSchool(app);
  await school.head.must('PATCH', '/account', { language: 'ta' });
});

test('a family is alerted in Tamil, and staff who chose Tamil in English', async () => {
  const { parent, pupil } = await school.addFamily();
  await parent.must('PATCH', '/account', { language: 'ta' });
  await parent.mark(pupil, 'present');
  await school.head.mark(pupil, 'absent');

  const home = await app.mailTo(parent.email, /^காணவில்லை: .* புத 22 ஜூலை/);
  expect(home.html).toContain('<html lang="ta">');
  const [, query] = /reply\?(token=\w+&lang=ta)/.exec(home.text);
  const page = await (await fetch(`${app.url}/reply/plain?${query}`)).text();
  expect(page).toContain('<html lang="ta">');
  expect(page.match(/(?<=<a lang=")\w+/g)).toEqual(['en', 'hi', 'mr', 'bn', 'te']);

  expect((await app.mailTo(school.head.email, /^Missing/)).html).not.toMatch(TAMIL);
  expect((await school.head.must('GET', '/notifications')).items[0].text).toMatch(/^Missing/);
  expect((await school.head.must('GET', '/account')).language).toBe('ta');
});

test("staff's own letters and routes are in English where a family's language is asked for", async () => {
  const content = { type: 'handed-over', school: 'Old School' } as const;
  await app.db.transaction((tx) => queueMail(tx, [{ address: school.head.email, content }]));
  expect((await app.mailTo(school.head.email, /Old School/)).html).toContain('<html lang="en">');

  const teacher = await school.addStaff('teacher');
  const refusal = async (method, path) =>
    (await teacher.send(method, path, {}, { 'accept-language': 'ta-IN' })).body.detail;
  expect(await refusal('POST', '/referrals')).toBe('Your account is not allowed to do this');
  expect(await refusal('POST', `/students/${school.id}/leave-notes`)).toMatch(TAMIL);
});

test('a language that Haazir lacks is refused', async () => {
  expect((await school.head.send('PATCH', '/account', { language: 'fr' })).status).toBe(400);
});

test.each([
  ['Marathi', 'सूर्\u200dयकांत कुळकर्णी'],
  ['Bengali', 'মৌসুমী বন্দ্যোপাধ্যায়'],
  ['Tamil', 'கௌசல்யா கோவிந்தன்'],
  ['Telugu', 'రామ్\u200cకుమార్ శైలజ'],
])('a name in %s is kept, found and sent by SMS as it was typed', async (_, typed) => {
  const name = typed.normalize('NFC');
  await school.addPupil({ name });
  const surname = encodeURIComponent(name.split(' ')[1].normalize('NFD'));
  const { items } = await school.head.must('GET', `/pupil-search?q=${surname}`);
  expect(items.map((pupil) => pupil.name)).toEqual([name]);
  expect(cleanForSms(`${name}\u200f.`)).toBe(name);
});
