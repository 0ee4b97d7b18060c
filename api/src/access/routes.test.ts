import { PATH_METADATA } from '@nestjs/common/constants.js';
import { ModulesContainer } from '@nestjs/core';
import { ROUTES } from '#contracts/routes';
import { Client } from '#testing/client';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { AccessGuard, audienceOf } from './access.guard.js';

const app = useApp();
const TODAY = '2026-07-22';
const OUTSIDERS = [
  'visitor',
  'pending parent',
  "another family's parent",
  "another class's teacher",
  'another school',
];

/** What each of OUTSIDERS gets when it aims at the victim's records. A 200 must reveal nothing. */
const PUBLIC = 'public';
const OWN_RECORD = [401, 404, 404, 404, 404];
const OWN_CLASS = [401, 403, 403, 404, 404];
const OFFICE_RECORD = [401, 403, 403, 403, 404];
const STAFF_LIST = [401, 403, 403, 200, 200];

const RULES = {
  'POST /auth/register': [PUBLIC],
  'POST /auth/confirm-email': [PUBLIC],
  'POST /auth/resend-confirmation': [PUBLIC],
  'POST /auth/login': [PUBLIC],
  'POST /auth/refresh': [PUBLIC],
  'POST /auth/logout': [PUBLIC],
  'GET /schools': [PUBLIC],
  'GET /schools/:id/sections': [PUBLIC],
  'GET /site': [PUBLIC],
  'GET /demo/mail': [PUBLIC],
  'POST /demo/reset-today': [PUBLIC],
  'GET /api/health/live': [PUBLIC],
  'GET /api/health/ready': [PUBLIC],

  'GET /school': [STAFF_LIST],
  'PATCH /school/settings': [[401, 403, 403, 403, 200], () => ({ timeZone: 'Asia/Kolkata' })],
  'POST /calendar/closures': [
    OFFICE_RECORD,
    (v) => ({ from: '2026-08-15', to: '2026-08-15', name: 'Holiday', classIds: [v.classes] }),
  ],
  'POST /roster/imports': [[401, 403, 403, 403, 200], rosterFile],
  'GET /classes': [STAFF_LIST],
  'GET /students': [STAFF_LIST],
  'GET /students/:id': [OWN_RECORD],
  'POST /students/:id/withdraw': [OFFICE_RECORD, () => ({ lastDay: '2027-03-31' })],
  'GET /children': [[401, 200, 200, 403, 403]],
  'GET /guardian-links': [[401, 403, 403, 403, 200]],
  'POST /guardian-links/:id/approve': [OFFICE_RECORD],
  'DELETE /guardian-links/:id': [OFFICE_RECORD],
  'GET /classes/:id/registers/:date': [OWN_CLASS],
  'PUT /classes/:id/registers/:date': [
    OWN_CLASS,
    (v) => ({ marks: [{ studentId: v.students, status: 'absent' }] }),
  ],
  'GET /students/:id/attendance': [OWN_RECORD],
  'GET /students/:id/attendance/:date': [OWN_RECORD],
  'PUT /students/:id/attendance/:date': [OWN_RECORD, () => ({ status: 'absent' })],
  'POST /students/:id/attendance/:date/corrections': [
    OWN_RECORD,
    () => ({ status: 'present', reason: 'Seen' }),
  ],
  'GET /issues': [[401, 200, 200, 200, 200]],
  'GET /issues/:id': [OWN_RECORD],
  'PATCH /issues/:id': [OWN_RECORD, () => ({ resolved: true })],
  'POST /issues/:id/replies': [OWN_RECORD, () => ({ answer: 'found' })],
};
const GUARDED = Object.keys(RULES).filter((key) => RULES[key][0] !== PUBLIC);

function rosterFile() {
  const form = new FormData();
  form.set('dryRun', 'true');
  form.set('file', new Blob(['Name,Class,Section\nRavi,5th,A\n']), 'roster.csv');
  return form;
}

let school, victim, secrets, outsiders;

beforeAll(async () => {
  school = await createSchool(app);
  const { pupil, parent } = await school.addFamily({ name: 'Zubeida Qureshi' });
  await parent.mark(pupil, 'present');
  await school.head.mark(pupil, 'absent');
  const [issue] = await parent.issuesOf(pupil);
  const pending = await school.addFamily({ link: 'pending', name: 'Bela Sen' });
  // Even a pending link that names the very pupil must grant nothing.
  await app.db.query('update guardian_link set student_id = $1 where id = $2', [
    pupil.id,
    pending.linkId,
  ]);

  victim = {
    students: pupil.id,
    classes: school.classId,
    issues: issue.id,
    'guardian-links': pending.linkId,
  };
  secrets = [...Object.values(victim), 'Zubeida', parent.email];
  outsiders = [
    new Client(app),
    pending.parent,
    (await school.addFamily()).parent,
    await school.addStaff('teacher', { classId: await school.addClass('6th', 'A') }),
    (await createSchool(app)).head,
  ];
});

function call(who, key, ids = victim) {
  const [method, pattern] = key.split(' ');
  const path = pattern.replace(':id', ids[pattern.split('/')[1]]).replace(':date', TODAY);
  return who.send(method, path, RULES[key][1]?.(ids));
}

function handlers() {
  return [...app.nest.get(ModulesContainer).values()]
    .flatMap((module) => [...module.controllers.values()])
    .flatMap(({ metatype }) =>
      Object.getOwnPropertyNames(metatype.prototype).map((name) => metatype.prototype[name]),
    )
    .filter((method) => !method.prototype && Reflect.hasMetadata(PATH_METADATA, method));
}

test('every route has an access rule, a line in this test and an OpenAPI entry', async () => {
  expect(handlers().filter((handler) => !audienceOf(handler))).toEqual([]);
  expect(handlers()).toHaveLength(Object.keys(RULES).length);

  const { paths } = await (await fetch(`${app.url}/api/openapi.json`)).json();
  const described = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, { security }]) => ({
      key: `${method.toUpperCase()} ${path.replace('/api/v1', '').replace(/\{(\w+)\}/g, ':$1')}`,
      security,
    })),
  );
  expect(described.map(({ key }) => key).sort()).toEqual(Object.keys(RULES).sort());
  expect(
    described
      .filter(({ security }) => security)
      .map(({ key }) => key)
      .sort(),
  ).toEqual(GUARDED.toSorted());
  expect(Object.keys(RULES)).toEqual(expect.arrayContaining(Object.keys(ROUTES)));
});

test('the guard refuses a route that has no rule', async () => {
  const guard = new AccessGuard(app.platform);
  await expect(guard.canActivate({ getHandler: () => function unruled() {} })).rejects.toThrow(
    'forbidden',
  );
});

test.each(GUARDED)('%s gives outsiders nothing', async (key) => {
  const unknown = Object.fromEntries(
    Object.keys(victim).map((kind) => [kind, crypto.randomUUID()]),
  );
  for (const [i, who] of outsiders.entries()) {
    const { status, body } = await call(who, key);
    expect([OUTSIDERS[i], status]).toEqual([OUTSIDERS[i], RULES[key][0][i]]);
    expect(secrets.filter((secret) => JSON.stringify(body).includes(secret))).toEqual([]);
    if (status === 404) expect(body).toEqual((await call(who, key, unknown)).body);
  }
});

test('filters and bodies that name the victim get outsiders no further', async () => {
  const [, pending, neighbour, teacher, stranger] = outsiders;
  for (const who of [pending, neighbour, teacher, stranger]) {
    expect((await who.must('GET', `/issues?studentId=${victim.students}`)).items).toEqual([]);
  }
  for (const who of [teacher, stranger]) {
    expect((await who.get(`/students?classId=${victim.classes}`)).status).toBe(404);
  }
  const [own] = (await stranger.must('GET', '/classes')).items;
  const marks = [{ studentId: victim.students, status: 'present' }];
  expect((await stranger.put(`/classes/${own.id}/registers/${TODAY}`, { marks })).status).toBe(404);
});

test("none of that changed the victim's records, and the same calls work for their own head", async () => {
  expect(await school.head.issuesOf({ id: victim.students })).toMatchObject([
    {
      schoolStatus: 'absent',
      parentStatus: 'present',
      parentResolved: false,
      schoolResolved: false,
    },
  ]);
  for (const key of GUARDED.filter((each) => each !== 'GET /children')) {
    expect([key, (await call(school.head, key)).status]).toEqual([key, ROUTES[key].status ?? 200]);
  }
});
