import { createSchool } from '#testing/school';
import { sight } from '#testing/sightings';
import { useApp } from '#testing/use-app';

const app = useApp();

async function notAtRoll() {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily();
  await school.head.mark(pupil, 'present');
  app.clock.advance(60);
  await sight(school.head, pupil, 'not-seen');
  const [issue] = await school.head.issuesOf(pupil);
  return { ...school, pupil, parent, issue };
}

test("during a roll call's hold staff read when it ends, and a family only that they are looking", async () => {
  const { head, pupil, parent, issue } = await notAtRoll();
  expect(Date.parse(issue.heldUntil) - Date.parse(issue.since)).toBe(300_000);
  expect(await parent.issuesOf(pupil)).toMatchObject([{ held: true, heldUntil: null }]);
  const day = () => parent.must('GET', `/students/${pupil.id}/attendance/${issue.date}`);
  expect(await day()).toMatchObject({ held: true, looking: true, missing: false });

  expect(await head.must('POST', `/students/${pupil.id}/missing`, {})).toMatchObject({
    heldUntil: null,
  });
  expect(await day()).toMatchObject({ held: false, looking: false, missing: true });
});

test('the plain reply page says why a child is sought, and asks who has her', async () => {
  const { head, pupil, parent, issue } = await notAtRoll();
  await head.must('POST', `/students/${pupil.id}/missing`, { place: 'The playground' });
  const [, token] = /reply\?token=([\w-]+)/.exec((await app.mailTo(parent.email, /^Missing/)).text);
  const address = `${app.url}/reply/plain`;
  const read = async (more = '') => (await fetch(`${address}?token=${token}${more}`)).text();

  const page = await read();
  expect(page).toContain('Last seen: The playground');
  expect(page).toContain('Asha Rao is with me, or with an adult I have just spoken to');
  expect(page).not.toContain('left for school');
  expect(await read('&ask=yes')).toContain('Is Asha Rao with you');

  const body = new URLSearchParams({ token, answer: 'at-home', sure: 'yes' });
  expect(await (await fetch(address, { method: 'POST', body })).text()).toContain(
    'I do not know where Asha Rao is',
  );
  expect(await head.must('GET', `/issues/${issue.id}`)).toMatchObject({
    answeredAs: 'released',
    schoolStatus: 'present',
  });
});
