import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();
const NAME = 'Asha <b>Rao</b>';

async function alerted({ missing }) {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily({ name: NAME });
  if (missing) await parent.mark(pupil, 'present');
  await school.head.mark(pupil, 'absent');
  await app.settled();
  app.clock.advance(5 * 60);
  const mail = await app.mailTo(parent.email, /Asha/);
  const token = /reply\?token=([\w-]+)/.exec(mail.text)[1];
  const issue = async () => (await school.head.issuesOf(pupil))[0];
  return { token, issue, parent };
}

const address = (fields) => `${app.url}/reply/plain?${new URLSearchParams(fields)}`;
const post = (fields) => fetch(address({}), { method: 'POST', body: new URLSearchParams(fields) });

test('no GET changes anything, and a name stays text', async () => {
  const { token, issue } = await alerted({ missing: true });
  for (const more of [{}, { ask: 'yes' }, { answer: 'at-home', sure: 'yes' }]) {
    const reply = await fetch(address({ token, ...more }));
    expect(reply.headers.get('cache-control')).toBe('no-store');
    const page = await reply.text();
    expect(page).toContain('Asha &#60;b&#62;Rao');
    expect(page).not.toMatch(/<b>Rao|<script|<link/);
  }
  expect(await issue()).toMatchObject({ kind: 'missing', accountedFor: false });
});

test('an answer from a page that was opened before the child went missing is asked about first', async () => {
  const { token, issue } = await alerted({ missing: false });
  await post({ token, answer: 'left-for-school' });
  expect(await (await post({ token, answer: 'at-home' })).text()).toContain('Are you sure where');
  expect(await issue()).toMatchObject({ kind: 'missing', accountedFor: false });

  // A slow phone's user presses twice.
  await post({ token, answer: 'at-home', sure: 'yes' });
  const second = await post({ token, answer: 'at-home', sure: 'yes' });
  expect([second.status, await second.text()]).toEqual([
    200,
    expect.stringContaining('is accounted for'),
  ]);
});

test("a bad answer or link gets a page that says so, in the reader's language", async () => {
  const { token, issue } = await alerted({ missing: true });
  const refused = await post({ token, answer: 'found', sure: 'yes' });
  expect(refused.status).toBe(400);
  expect(await refused.text()).toMatch(/may not have reached the school.*href="tel:/s);
  expect((await issue()).accountedFor).toBe(false);

  for (const query of ['', 'token="><i>', 'token=a&token=b', 'token=%00']) {
    const lapsed = await fetch(`${app.url}/reply/plain?${query}&lang=hi`);
    expect(lapsed.status).toBe(422);
    const page = await lapsed.text();
    expect(page).toContain('यह लिंक अब काम नहीं करता');
    expect(page).not.toContain('<i>');
  }
});
