import { channelsFor } from '#domain/messages/channels';
import { Client } from '#testing/client';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();
let school, head, day;

beforeEach(async () => {
  school = await createSchool(app);
  ({ head } = school);
  day = 10;
});

/** Announces another holiday, and gives all the mail that the address has. */
async function afterHoliday(address) {
  const from = `2026-08-${day++}`;
  await head.must('POST', '/calendar/closures', { from, to: from, name: 'A holiday' });
  await app.settled();
  return app.mails(address);
}
const linkIn = ([mail]) => /Stop mail like this: (\S+)/.exec(mail.text)[1];
const tokenOf = (link) => new URL(link).searchParams.get('token');
const oneClick = (link, body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' })) =>
  fetch(link, { method: 'POST', body });

test('one click stops that mail for a guardian with no account, a GET does not, and alerts go on', async () => {
  const pupil = await school.addPupil();
  const link = linkIn(await afterHoliday(pupil.email));
  const visitor = new Client(app);
  await (await fetch(link)).arrayBuffer();
  expect(await visitor.must('POST', '/unsubscribe-links/view', { token: tokenOf(link) })).toEqual({
    mailing: 'closures',
    subscribed: true,
  });

  expect([(await oneClick(link)).status, (await oneClick(link)).status]).toEqual([200, 200]);
  expect(await afterHoliday(pupil.email)).toHaveLength(1);
  await head.mark(pupil, 'absent');
  await app.settled();
  app.clock.advance(300);
  await app.mailTo(pupil.email, /absent without word/);

  await visitor.must('POST', '/unsubscribe-links/choose', {
    token: tokenOf(link),
    subscribed: true,
  });
  expect(await afterHoliday(pupil.email)).toHaveLength(3);
});

test('for an account it clears that one tick, and ticking it again brings the mail back', async () => {
  const { parent } = await school.addFamily();
  const form = new FormData();
  form.set('List-Unsubscribe', 'One-Click');
  expect((await oneClick(linkIn(await afterHoliday(parent.email)), form)).status).toBe(200);
  expect(await parent.must('GET', '/account/alerts')).toMatchObject({
    closures: false,
    mail: true,
    progress: true,
  });
  expect(await afterHoliday(parent.email)).toHaveLength(1);
  await parent.must('PATCH', '/account/alerts', { closures: true });
  expect(await afterHoliday(parent.email)).toHaveLength(2);
});

test("a link that is cut short, or holds only the mail's id, changes nothing", async () => {
  const { email } = await school.addPupil();
  const token = tokenOf(linkIn(await afterHoliday(email)));
  for (const wrong of [token.slice(0, -1), token.slice(0, 36), '']) {
    const response = await oneClick(`${app.url}/unsubscribe?token=${wrong}`);
    expect(await response.json()).toMatchObject({ status: 422, code: 'invalid-token' });
  }
  expect(await afterHoliday(email)).toHaveLength(2);
});

test.each([
  [{ type: 'closure' }, false],
  [{ type: 'daily-progress' }, false],
  [{ type: 'shortage-warning' }, false],
  [{ type: 'link-requested' }, false],
  [{ type: 'alert', kind: 'unexplained' }, false],
  [{ type: 'alert', kind: 'missing' }, true],
  [{ type: 'all-clear' }, true],
  [{ type: 'link-added' }, true],
])('with Email unticked, %j goes by mail: %s', (notice, goes) => {
  expect(channelsFor(notice, { mail: false }).includes('mail')).toBe(goes);
});
