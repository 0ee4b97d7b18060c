import { addDays } from '#domain/days';
import { DEFAULT_LADDERS } from '#domain/safety/ladder';
import type { Database } from '../rig/database.js';
import { DOMAIN, idOf } from '../seed/people.js';
import { type Answered, CALLS_A_ROUTE, type Giant } from './giant.js';

interface Change {
  /** A key of the contracts. */
  route: string;
  id?: string;
  body?: object;
}

/** Makes each change several times, and gives every answer. */
export async function changeEverything(db: Database, giant: Giant): Promise<Answered[]> {
  const before = giant.answered.length;
  for (let nth = 0; nth < CALLS_A_ROUTE; nth++) {
    for (const { route, id = '', body } of await changesOf(db, giant, nth)) {
      const [method, path = ''] = route.replace(':id', id).replace(':date', giant.today).split(' ');
      await giant.ask(route, path, { method, body: body && JSON.stringify(body) });
    }
  }
  return giant.answered.slice(before);
}

/**
 * The changes that grow with a school, or that search it, as its head might make them while every
 * child is missing. Each `nth` gives changes that the ones before it leave possible.
 */
async function changesOf(db: Database, giant: Giant, nth: number): Promise<Change[]> {
  const { today } = giant;
  const atOnce = Math.ceil(giant.pupils.length / 30);
  const some = await db.query<{ id: string; student_id: string }>(
    'select id, student_id from issue where school_id = $1 order by id offset $2 limit $3',
    [giant.id, nth * atOnce, atOnce],
  );
  const [issueIds, studentIds] = [some.map(({ id }) => id), some.map((each) => each.student_id)];
  const [issue, pupil, leaver] = [issueIds[0], studentIds[0], studentIds[1]];
  const classIds = giant.classes.map((classNo) => idOf('class', classNo));
  const soon = addDays(today, nth + 2);
  const contacts = [{ name: 'Guardian', email: `guardian${nth}@${DOMAIN}` }];
  const missing = [...DEFAULT_LADDERS.missing, { afterSeconds: 7200 + nth, to: ['head'] }];
  const papers = [{ subject: 'Maths', date: soon }];

  return [
    { route: 'POST /issues/:id/calls', id: issue, body: { whom: 'Mother', outcome: 'no-answer' } },
    { route: 'POST /issue-notices', body: { issueIds, text: 'The bus is late' } },
    { route: 'PATCH /school/settings', body: { ladder: { missing } } },
    { route: 'POST /attendance-warnings', body: { studentIds } },
    {
      route: 'POST /students/:id/attendance/:date/corrections',
      id: pupil,
      body: { status: 'late', reason: 'Found' },
    },
    { route: 'POST /issue-arrivals', body: { issueIds: issueIds.slice(1), reason: 'The bus' } },
    { route: 'POST /students', body: { name: `Joiner ${nth}`, classId: classIds[0], contacts } },
    { route: 'PUT /students/:id/contacts', id: pupil, body: { contacts } },
    {
      route: 'POST /students/:id/transfer',
      id: pupil,
      body: { classId: classIds.at(-1), from: addDays(today, 1), confirmed: true },
    },
    { route: 'POST /students/:id/withdraw', id: leaver, body: { lastDay: today } },
    { route: 'POST /guardian-invitations', body: {} },
    { route: 'POST /guardian-invitations/slips', body: {} },
    { route: 'PUT /school/attendance-threshold', body: { attendanceThreshold: 70 + nth } },
    {
      route: 'POST /exam-sittings',
      body: { name: `Test ${nth}`, term: 'Term 1', classIds: classIds.slice(0, 200), papers },
    },
    { route: 'POST /calendar/closures', body: { from: soon, to: soon, name: 'Rain' } },
    { route: 'POST /promotions', body: { from: addDays(today, 30) } },
    { route: 'DELETE /promotions' },
  ];
}
