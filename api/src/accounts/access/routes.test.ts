import { PATH_METADATA } from '@nestjs/common/constants.js';
import { ModulesContainer } from '@nestjs/core';
import { ROUTES } from '#contracts/routes';
import { Hold } from '#platform/entities/issues';
import { signedInAdmin } from '#testing/admin';
import { unzip } from '#testing/archive';
import { addAttendant, addBus } from '#testing/buses';
import { Client } from '#testing/client';
import { addNotice } from '#testing/notices';
import { PEOPLE } from '#testing/route-rules/kinds';
import { RULES } from '#testing/route-rules/rules';
import { alsoParent, alsoStaff } from '#testing/roles';
import { createSchool, newEmail } from '#testing/school';
import { addTrip } from '#testing/trips';
import { useApp } from '#testing/use-app';
import { Bar, Photo } from '#platform/entities/custody';

import { addBarredParent, addSecondParent } from '#testing/bars';
import { AccessGuard, audienceOf } from '../../http/access.guard.js';

const app = useApp({ env: { PUSH_EXTRA_ORIGIN: 'http://127.0.0.1:1' } });
const TODAY = '2026-07-22';
const GUARDED = Object.keys(RULES).filter((key) => RULES[key].outsiders !== 'public');

/** Each outsider, and whose statuses they are held to. */
const CALLERS = [
  ...PEOPLE.map((each) => [each, each]),
  ['barred parent', "another family's parent"],
];

let victim, secrets, outsiders, insiders, farAttendant;

beforeAll(async () => {
  const school = await createSchool(app);
  const { head, classId } = school;
  const { pupil, parent } = await school.addFamily({ name: 'Zubeida Qureshi' });
  const father = await addSecondParent(app, school, pupil);
  const bus = await addBus(school, { studentIds: [pupil.id] });
  insiders = {
    parent,
    guard: await school.addStaff('guard'),
    attendant: await addAttendant(school, bus.id),
    "another bus's attendant": await addAttendant(school, (await addBus(school)).id),
    teacher: await school.addStaff('teacher', { classId }),
    office: await school.addStaff('office'),
    head,
  };
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  const pending = await school.addFamily({ link: 'pending', name: 'Bela Sen' });
  // Even a pending link that names the very pupil must grant nothing.
  await app.db.query('update guardian_link set student_id = $1 where id = $2', [
    pupil.id,
    pending.linkId,
  ]);
  const barred = await addBarredParent(app, school, pupil);
  const colleague = await school.addStaff('teacher');
  await new Client(app).signIn({ email: parent.email, userType: 'parent' });
  const made = async (who, path, body) => (await who.must('POST', path, body)).id;
  const days = { from: '2026-08-10', to: '2026-08-10' };

  const classmate = await school.addPupil({ name: 'Charu Das' });
  const sighting = { id: crypto.randomUUID(), studentId: classmate.id, kind: 'seen' };
  await head.must('POST', '/sightings', { sightings: [sighting] });

  const muster = await made(head, '/musters', { isDrill: true });
  await head.must('POST', `/musters/${muster}/call-off`, { reason: 'A slip' });

  await head.must('PUT', '/gate', { on: true });
  const pass = { date: TODAY, time: '12:00', collectorId: pupil.contactId, reason: 'Dentist' };

  victim = {
    buses: bus.id,
    runs: await made(head, `/buses/${bus.id}/runs`, { direction: 'to-school' }),
    spareBus: (await addBus(school)).id,
    musters: muster,
    notices: await addNotice(head, { classIds: [classId] }),
    rehearsals: await made(head, '/rehearsals'),
    trips: (await addTrip(app, school, insiders.teacher, [pupil], { asksConsent: false })).id,
    tripLeader: insiders.teacher.id,
    guardian: pupil.contactId,
    passes: await made(parent, `/students/${pupil.id}/passes`, pass),
    students: pupil.id,
    liftable: await made(head, `/students/${pupil.id}/bars`, { name: 'Yusuf Qureshi' }),
    classmate: classmate.id,
    sightings: sighting.id,
    issues: (await parent.issuesOf(pupil))[0].id,
    classes: classId,
    staff: colleague.id,
    users: colleague.id,
    sessions: (await parent.must('GET', '/account/sessions')).items.find(({ current }) => !current)
      .id,
    'guardian-links': pending.linkId,
    'leave-notes': await made(parent, `/students/${pupil.id}/leave-notes`, {
      ...days,
      reason: 'Away',
    }),
    closures: await made(head, '/calendar/closures', { ...days, name: 'Rain' }),
    substitutions: await made(head, '/substitutions', {
      staffId: colleague.id,
      classId,
      date: days.from,
    }),
    'staff-invitations': await made(head, '/staff-invitations', {
      name: 'N',
      email: newEmail(),
      role: 'office',
    }),
    holds: await app.db.em.insert(Hold, {
      ...{ id: crypto.randomUUID(), schoolId: school.id, classId, date: TODAY, absent: 10 },
      ...{ createdAt: app.db.now, endsAt: app.db.now },
    }),
    photos: await app.db.em.insert(Photo, {
      ...{
        id: crypto.randomUUID(),
        schoolId: school.id,
        bytes: Buffer.from('Zubeida'),
        createdAt: app.db.now,
      },
      contactId: pupil.contactId,
    }),
    contacts: pupil.contactId,
    collectors: await made(head, `/students/${pupil.id}/collectors`, { name: 'An aunt' }),
    barredStranger: await app.db.em.insert(Bar, {
      ...{ id: crypto.randomUUID(), schoolId: school.id, studentId: classmate.id },
      ...{ name: 'A stranger', createdAt: app.db.now },
    }),
    schools: school.id,
    shifts: await made(head, '/shifts', { name: 'Late', bellTime: '12:00', endTime: '17:00' }),
    subjects: await made(head, '/subjects', { name: 'Art' }),
    exams: await made(head, '/exams', {
      ...{ name: 'Unit Test', term: 'Term 1', subject: 'Maths' },
      ...{ classId, date: TODAY },
    }),
  };
  await app.db.query(`insert into card values ($1, $2, 'HZ000000000000', now())`, [
    classmate.id,
    school.id,
  ]);
  // Its class holds the barred parent's other child, for whom they would rightly have it.
  await app.db.query('delete from circular_pupil where circular_id = $1 and student_id <> $2', [
    victim.notices,
    pupil.id,
  ]);
  // A teacher of the same school may know its classes and calendar, but nothing of this pupil.
  secrets = [victim.students, victim.issues, victim['leave-notes'], 'Zubeida', parent.email];

  // Four of the outsiders are the victim's own people in another of their roles, which must open
  // nothing of the first. The father alone has three roles, in two schools.
  const other = await createSchool(app);
  farAttendant = await addAttendant(other, (await addBus(other)).id);
  outsiders = [
    new Client(app),
    pending.parent,
    (await alsoParent(app, insiders.office, school)).parent,
    await alsoStaff(app, father, school, 'teacher', await school.addClass('6th', 'A')),
    await alsoStaff(app, insiders.teacher, other, 'office'),
    await alsoStaff(app, father, other, 'head'),
    await signedInAdmin(app),
    barred,
  ];
});

async function call(who, key, ids = victim) {
  const [method, pattern] = key.split(' ');
  const path = pattern
    .replace(/([\w-]+)\/:id/, (_, kind) => `${kind}/${ids[RULES[key].about ?? kind]}`)
    .replace(':date', TODAY)
    .concat(RULES[key].query ?? '');
  const { status, headers, ...reply } = await who.send(method, path, RULES[key].body?.(ids));
  // Packed, a leak would go unseen.
  const body = headers.get('content-type') === 'application/zip' ? unzip(reply.bytes) : reply.body;
  expect([key, status < 500 && body.code !== 'invalid-input']).toEqual([key, true]);
  const isKeptOut = ['not-signed-in', 'forbidden', 'not-found'].includes(body.code);
  return { status: isKeptOut ? status : 200, body };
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
  expect(handlers().length).toBe(described.length);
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
    const [person, like] = CALLERS[i];
    expect([person, status]).toEqual([person, RULES[key].outsiders[PEOPLE.indexOf(like)]]);
    if (status === 200 && key.includes(' /admin/')) continue;
    const isNamed = RULES[key].namesPupils && PEOPLE[i] === "another class's teacher";
    expect(secrets.filter((secret) => JSON.stringify(body).includes(secret))).toEqual(
      isNamed ? [victim.students, 'Zubeida'] : [],
    );
    if (status === 404) expect(body).toEqual((await call(who, key, unknown)).body);
  }
});

test.each(GUARDED)("%s gives another school's attendant nothing", async (key) => {
  const { outsiders: statuses, insiders: letIn } = RULES[key];
  const { status, body } = await call(farAttendant, key);
  const asItsHead = statuses[PEOPLE.indexOf("another school's head")];
  expect(letIn.includes('attendant') ? [asItsHead] : [403, 404]).toContain(status);
  expect(secrets.filter((secret) => JSON.stringify(body).includes(secret))).toEqual([]);
});

test('filters and bodies that name the victim get outsiders no further', async () => {
  const [, pending, neighbour, teacher, , stranger, , barred] = outsiders;
  for (const who of [pending, neighbour, barred, teacher, stranger]) {
    expect((await who.must('GET', `/issues?studentId=${victim.students}`)).items).toEqual([]);
  }
  for (const who of [teacher, stranger]) {
    expect((await who.get(`/students?classId=${victim.classes}`)).status).toBe(404);
  }
  const [own] = (await stranger.must('GET', '/classes')).items;
  const marks = [{ studentId: victim.students, status: 'present' }];
  expect((await stranger.put(`/classes/${own.id}/registers/${TODAY}`, { marks })).status).toBe(404);
  const pupil = await stranger.must('POST', '/students', { name: 'Ravi', classId: own.id });
  expect(
    (
      await stranger.post(`/students/${pupil.id}/transfer`, {
        classId: victim.classes,
        from: TODAY,
      })
    ).status,
  ).toBe(404);
  expect(
    (await stranger.post('/substitutions', { staffId: victim.staff, classId: own.id, date: TODAY }))
      .status,
  ).toBe(404);
});

test("none of that changed the victim's records", async () => {
  expect(await insiders.head.issuesOf({ id: victim.students })).toMatchObject([
    {
      schoolStatus: 'absent',
      parentStatus: 'present',
      parentResolved: false,
      schoolResolved: false,
    },
  ]);
});

test.each(GUARDED)(
  "%s lets in the right ones of the victim's parent and school's staff",
  async (key) => {
    const letIn = [];
    for (const [role, who] of Object.entries(insiders)) {
      const { status, body } = await call(who, key);
      if (role === "another bus's attendant" && !RULES[key].namesPupils)
        expect(secrets.filter((secret) => JSON.stringify(body).includes(secret))).toEqual([]);
      // What the office has just deleted is a 404 to the head, who was not refused.
      const isGone =
        status === 404 && role === 'head' && key.startsWith('DELETE') && letIn.includes('office');
      if (status === 200 || isGone) letIn.push(role);
    }
    expect(letIn.sort()).toEqual(RULES[key].insiders.toSorted());
  },
);
