import { connected, readTables } from '#testing/backups/tables';
import { loadStored, upgrade } from '#testing/releases/stored';
import { createSchool } from '#testing/school';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp();

async function bellOf(who) {
  await app.settled();
  return who.must('GET', '/notifications');
}

test('the bell, the socket and the mail all lead to the second child', async () => {
  const school = await createSchool(app);
  const { head } = school;
  const sixth = await school.addClass('6th', 'A');
  const { parent } = await school.addFamily({ name: 'Diya Shah' });
  const { pupil, linkId } = await school.addFamily({ name: 'Kabir Shah', classId: sixth });
  await app.db.query('update guardian_link set account_id = $1 where id = $2', [parent.id, linkId]);
  const socket = await listen(app, parent.token);

  const days = { from: '2026-08-10', to: '2026-08-11' };
  await head.must('POST', '/calendar/closures', { ...days, name: 'Repairs', classIds: [sixth] });
  const path = `/parent-dashboard/attendance?child=${pupil.id}&date=2026-08-10`;
  expect((await bellOf(parent)).items).toMatchObject([{ path }]);
  await eventually(() => expect(socket.alerts()).toMatchObject([{ path }]));
  expect((await app.mailTo(pupil.email, /Repairs/)).text).toContain(path);

  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  const [{ id }] = await parent.issuesOf(pupil);
  expect((await bellOf(parent)).items.map((each) => each.path)).toContain(
    `/parent-dashboard/issues?issue=${id}`,
  );
  expect((await bellOf(head)).items[0].path).toBe(`/school-dashboard/monitoring?issue=${id}`);
  expect((await app.mailTo(head.email, /^Missing/)).text).toContain(`/monitoring?issue=${id}`);
});

test("marking some as read leaves the rest, and everybody else's", async () => {
  const school = await createSchool(app);
  const [{ parent }, { parent: other }] = [await school.addFamily(), await school.addFamily()];
  for (const day of ['2026-08-10', '2026-08-17'])
    await school.head.must('POST', '/calendar/closures', { from: day, to: day, name: 'Rain' });
  const ids = [(await bellOf(parent)).items[0].id, (await bellOf(other)).items[0].id];

  await parent.must('POST', '/notifications/read', { ids: [] });
  await parent.must('POST', '/notifications/read', { ids });
  expect((await bellOf(parent)).items.map(({ read }) => read)).toEqual([true, false]);
  await parent.must('POST', '/notifications/read');
  expect([(await bellOf(parent)).unread, (await bellOf(other)).unread]).toEqual([0, 2]);
});

test('a notification that 0.1.0 stored opens its child or its issue', async () => {
  const { database, before } = await loadStored('0.1.0');
  try {
    await upgrade(database);
    const { notification } = await connected(database.url, readTables);
    const child = before.student.find(({ name }) => name === 'आशा राव').id;
    const issue = notification.find(({ type }) => type === 'missing').issue_id;
    expect([...new Set(notification.map(({ type, path }) => `${type} ${path}`))].sort()).toEqual([
      `marks /parent-dashboard/performance?child=${child}`,
      `missing /parent-dashboard/issues?issue=${issue}`,
      `missing /school-dashboard/monitoring?issue=${issue}`,
      'notice /parent-dashboard/attendance',
      `progress /parent-dashboard/performance?child=${child}`,
      `warning /parent-dashboard/analytics?child=${child}`,
    ]);
  } finally {
    await database.drop();
  }
});
