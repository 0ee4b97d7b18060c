import { ROUTES } from '#contracts/routes';
import { signedInAdmin } from '#testing/admin';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { recordEvent } from '#core/safety/issues/issue-case';
import { readPage, slicePage } from './paging.js';

const app = useApp();

async function walk(client, path: string, between = async (_items) => undefined, from = '') {
  const items = [];
  for (let cursor = from; cursor !== null;) {
    const page = await client.must('GET', `${path}&cursor=${cursor}`);
    items.push(...page.items);
    await between(page.items);
    cursor = page.nextCursor;
  }
  return items;
}

test('settling issues while paging through the open ones skips no missing child', async () => {
  const school = await createSchool(app);
  const names = ['Asha', 'Bela', 'Chand', 'Dev', 'Esha'];
  for (const name of names) {
    const { pupil, parent } = await school.addFamily({ name });
    await parent.mark(pupil, 'present');
    await school.head.mark(pupil, 'absent');
  }
  await app.settled();

  const seen = await walk(school.head, '/issues?active=true&limit=2', async ([{ id }]) => {
    await school.head.must('PATCH', `/issues/${id}`, { resolved: true });
    await school.head.must('PATCH', `/issues/${id}`, { resolved: true, saidBy: 'Mother' });
  });
  expect(seen.map(({ studentName }) => studentName).sort()).toEqual(names);
});

test('a child who turns missing during a walk is met, even one raised by a slow transaction', async () => {
  const { id: schoolId, head, addFamily } = await createSchool(app);
  const families = {};
  for (const name of ['Esha', 'Dev', 'Chand', 'Bela', 'Asha']) {
    families[name] = await addFamily({ name });
    await head.mark(families[name].pupil, 'absent');
  }
  const [slow] = await head.issuesOf(families.Esha.pupil);
  const first = await app.db.transaction(async (tx) => {
    await tx.query(`update issue set kind = 'missing' where id = $1`, [slow.id]);
    await recordEvent(tx, { id: slow.id, schoolId }, { type: 'raised', kind: 'missing' });
    // A later transaction ends first.
    await app.db.query('select pg_current_xact_id()');
    return head.must('GET', '/issues?active=true&limit=1');
  });

  // Dev has not been met yet, and Asha has. Bela turns missing a page later.
  const turning = [['Dev', 'Asha'], ['Bela']];
  const turn = async () => {
    for (const name of turning.shift() ?? []) {
      const [{ id }] = await head.issuesOf(families[name].pupil);
      await families[name].parent.must('POST', `/issues/${id}/replies`, {
        answer: 'left-for-school',
      });
    }
  };
  await turn();
  const seen = await walk(head, '/issues?active=true&limit=1', turn, first.nextCursor);
  expect([...first.items, ...seen].map((each) => `${each.studentName} ${each.kind}`)).toEqual([
    ...['Asha unexplained', 'Bela unexplained', 'Chand unexplained'],
    ...['Bela missing', 'Asha missing', 'Dev missing', 'Esha missing'],
  ]);
});

test('a pupil who joins above the page that was read makes nobody repeat', async () => {
  const school = await createSchool(app);
  for (const rollNo of ['10', '2', null, '3']) await school.addPupil({ rollNo });
  const seen = await walk(school.head, '/students?limit=1', () => school.addPupil({ rollNo: '1' }));
  expect(seen.map(({ rollNo }) => rollNo)).toEqual(['2', '3', '10', null]);
});

test('a list that is read whole goes on after its key, though that row has gone', () => {
  const first = slicePage({ limit: 2 }, [4, 3, 1, 2], (n) => [n]);
  const rest = slicePage({ limit: 2, cursor: first.nextCursor }, [4, 3], (n) => [n]);
  expect([first.items, rest]).toEqual([[1, 2], { items: [3, 4], nextCursor: null }]);
});

test('every list that needs no id gives the same rows one at a time as in one page', async () => {
  const school = await createSchool(app);
  await school.addClass('10th', 'B');
  await school.addStaff('office');
  const { parent } = await school.addFamily();
  await school.addFamily();
  const callers = [school.head, parent, await signedInAdmin(app)];
  const lists = Object.entries(ROUTES)
    .filter(([key, { query }]) => !key.includes(':') && query?.shape.cursor)
    .map(([key]) => `${key.slice('GET '.length)}?q=e`);

  let longLists = 0;
  for (const list of lists) {
    for (const caller of callers) {
      const whole = await caller.get(`${list}&limit=500`);
      if (whole.status !== 200) continue;
      expect([list, await walk(caller, `${list}&limit=1`)]).toEqual([list, whole.body.items]);
      if (whole.body.items.length > 1) longLists += 1;
    }
  }
  expect(longLists).toBeGreaterThan(5);
});

const encode = (text: string) => Buffer.from(text).toString('base64url');

test('a cursor of issues that names no snapshot is refused by name', async () => {
  const { head } = await createSchool(app);
  expect(await head.get(`/issues?cursor=${encode('["1:x:"]')}`)).toMatchObject({
    status: 400,
    body: { errors: [{ field: 'cursor' }] },
  });
});

test.each(['100', encode('{}'), encode('["\\u0000"]'), encode('["\\ud800"]'), encode('[1e999]')])(
  'the cursor %s is refused by name',
  async (cursor) => {
    const { head } = await createSchool(app);
    expect(await head.get(`/students?cursor=${cursor}`)).toMatchObject({
      status: 400,
      body: { errors: [{ field: 'cursor' }] },
    });
  },
);

test('a list is never prepared, so it cannot be given one plan for schools of every size', async () => {
  const prepared = await app.db.transaction(async (tx) => {
    await readPage(
      tx,
      { limit: 1 },
      'select id as listed, jsonb_build_array(id) as sort_key from student',
      [],
    );
    await tx.query('select id as listed from class');
    return tx.query(
      `select statement from pg_prepared_statements where statement ~ 'id as [l]isted'`,
    );
  });
  expect(prepared).toEqual([{ statement: 'select id as listed from class' }]);
});
