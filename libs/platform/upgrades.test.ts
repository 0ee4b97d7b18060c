import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startApp } from '#testing/app';
import { connected, inOrder, readTables, type Tables } from '#testing/backups/tables';
import { Client } from '#testing/client';
import { createDatabase } from '#testing/database';
import { breakingChanges } from '#testing/releases/breaking-changes';
import { loadStored, upgrade } from '#testing/releases/stored';
import { useApp } from '#testing/use-app';
import { migrate, openOrm } from './orm.js';
import { hashToken } from './secrets.js';

const FIXTURES = 'testing/fixtures/releases';
const RELEASES = readdirSync(FIXTURES);
const fixture = (release: string, name: string) =>
  readFileSync(join(FIXTURES, release, name), 'utf8');

const app = useApp();
const currentOpenApi = async () => (await fetch(`${app.url}/api/openapi.json`)).json();

/** The tables of which some row or value is no longer there. New rows and columns are welcome. */
function tablesWithLosses(before: Tables, after: Tables): string[] {
  const losesRows = (name: string) => {
    const columns = Object.keys(before[name][0] ?? {});
    const textOf = (row) => JSON.stringify(columns.map((column) => [column in row, row[column]]));
    const left = after[name].map(textOf);
    return before[name].some((row) => {
      const index = left.indexOf(textOf(row));
      if (index >= 0) left.splice(index, 1);
      return index < 0;
    });
  };
  return inOrder(Object.keys(before).filter((name) => !after[name] || losesRows(name)));
}

async function loaded(release: string) {
  const database = await createDatabase({ migrated: false });
  await connected(database.url, (client) => client.query(fixture(release, 'database.sql')));
  return { database, before: await connected(database.url, readTables) };
}

test.each(RELEASES)(
  'the database of %s migrates whole, and the product carries on with it',
  async (release) => {
    const { database, before } = await loaded(release);
    const orm = await openOrm(database.url, app.platform.log);
    await migrate(orm).finally(() => orm.close());
    expect(tablesWithLosses(before, await connected(database.url, readTables))).toEqual([]);

    const upgraded = await startApp({ on: () => database, now: '2026-07-22T08:08:00+05:30' });
    try {
      const signIn = (id) => {
        const { email, user_type } = before.account.find((each) => each.id === id);
        return new Client(upgraded).signIn({ email, userType: user_type });
      };
      const head = await signIn(before.staff.find(({ role }) => role === 'head').account_id);
      const pupils = (await head.must('GET', '/students')).items;
      expect(pupils.map(({ name }) => name).sort()).toEqual(
        before.student.map(({ name }) => name).sort(),
      );

      // A sign-in that the old release stored goes on in the role that it had.
      for (const { id, account_id } of before.session) {
        const { user_type } = before.account.find((each) => each.id === account_id);
        const member = before.staff.find((each) => each.account_id === account_id);
        await upgraded.db.query(
          `insert into refresh_token (hash, session_id, expires_at) values ($1, $2, '2030-01-01')`,
          [hashToken(id), id],
        );
        const cookie = `haazir_refresh_${new URL(upgraded.url).port}=${id}`;
        const { body } = await new Client(upgraded).send('POST', '/auth/refresh', undefined, {
          cookie,
        });
        expect(body.user).toMatchObject({
          id: account_id,
          userType: user_type,
          role: member?.role ?? null,
        });
      }
      expect(before.session.length).toBeGreaterThan(1);

      const [issue] = before.issue;
      const link = before.guardian_link.find(({ student_id }) => student_id === issue.student_id);
      const parent = await signIn(link.account_id);
      expect(await parent.must('GET', `/issues/${issue.id}`)).toMatchObject({ kind: 'missing' });
      const results = await parent.must('GET', `/students/${issue.student_id}/performance`);
      expect(results.items).toMatchObject([{ score: before.score[0].marks }]);

      // The old release had saved this child's marks, and not yet compared them.
      const waiting = before.outbox.find(({ job }) => job === 'compare').payload.studentId;
      expect(await head.issuesOf({ id: waiting })).toMatchObject([{ kind: 'missing' }]);
    } finally {
      await upgraded.stop();
    }
  },
);

test('leave and a promotion that 0.1.0 had booked change in form alone', async () => {
  const { database, before } = await loadStored('0.1.0', 'with-plans.sql');
  await upgrade(database);
  const after = await connected(database.url, readTables).finally(database.drop);
  // The plan's enrolments are compared on its day, in promotions-upgrade.test.ts.
  const rewritten = {
    enrolment: ['last_day'],
    mark: ['locked', 'enrolment_id'],
    student: ['promoted_on', 'last_day_before_promotion'],
    class_day_stat: ['counts'],
  };
  before.enrolment = before.enrolment.filter(({ first_day }) => first_day !== '2027-04-01');
  for (const [table, columns] of Object.entries(rewritten))
    before[table] = before[table].map((row) =>
      Object.fromEntries(Object.entries(row).filter(([column]) => !columns.includes(column))),
    );
  expect(tablesWithLosses(before, after)).toEqual([]);
});

test('a migration that lost a table, a column, a row or a value would be caught', async () => {
  const { database, before } = await loaded(RELEASES[0]);
  const after = await connected(database.url, async (client) => {
    await client.query(`
      drop table referral;
      alter table student drop date_of_birth;
      delete from mark where side = 'parent';
      update score set marks = round(marks);
      alter table school add motto text;
      insert into admin_action values (default, now(), 'a', 'b', 'c')`);
    return readTables(client);
  }).finally(database.drop);
  expect(tablesWithLosses(before, after)).toEqual(['mark', 'referral', 'score', 'student']);
});

test.each(RELEASES)('a client of %s finds every route and field that it knew', async (release) => {
  const released = JSON.parse(fixture(release, 'openapi.json'));
  expect(Object.keys(released.paths).length).toBeGreaterThan(100);
  expect(breakingChanges(released, await currentOpenApi())).toEqual([]);
});

test('a route or field that had gone, or become required, would be caught', async () => {
  const [released, changed] = [await currentOpenApi(), await currentOpenApi()];
  const json = ({ content }) => content['application/json'].schema;
  const { get: list, post: add } = changed.paths['/api/v1/students'];
  const [body, pupil] = [json(add.requestBody), json(list.responses[200]).properties.items.items];

  body.properties.bus = { properties: { route: {} }, required: ['route'] };
  pupil.properties.house = {};
  list.parameters.push({ in: 'query', name: 'house' });
  expect(breakingChanges(released, changed)).toEqual([]);

  delete changed.paths['/api/v1/classes'].post;
  list.parameters = list.parameters.filter(({ name }) => name !== 'classId');
  list.parameters.find(({ name }) => name === 'limit').required = true;
  delete pupil.properties.name;
  pupil.required = pupil.required.filter((name) => name !== 'id');
  delete body.properties.pen;
  body.required.push('rollNo', 'bus');
  expect(breakingChanges(released, changed).sort()).toEqual([
    'GET /api/v1/students: query parameter classId has gone',
    'GET /api/v1/students: query parameter limit has become required',
    'GET /api/v1/students: reply 200 (application/json).items[].id has become optional',
    'GET /api/v1/students: reply 200 (application/json).items[].name has gone',
    'POST /api/v1/classes has gone',
    'POST /api/v1/students: body (application/json).bus has become required',
    'POST /api/v1/students: body (application/json).bus.route has become required',
    'POST /api/v1/students: body (application/json).pen has gone',
    'POST /api/v1/students: body (application/json).rollNo has become required',
  ]);
});
