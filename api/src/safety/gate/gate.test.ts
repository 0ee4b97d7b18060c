import { randomUUID } from 'node:crypto';
import { givePhoto, schoolWithGate } from '#testing/gate';
import { createSchool, newEmail } from '#testing/school';
import { at, sight, whereIs } from '#testing/sightings';
import { useApp } from '#testing/use-app';

const app = useApp();
let school, guard, office, pupil, parent, linkId, aunt, path;
let asked, bar, approvedPass, check, release;

beforeEach(async () => {
  app.clock.set(at('10:00'));
  ({
    school,
    guard,
    office,
    pupil,
    parent,
    linkId,
    aunt,
    path,
    asked,
    bar,
    approvedPass,
    check,
    release,
  } = await schoolWithGate(app));
});

const verdict = async (claim) => (await check(claim)).verdict;
const named = (to: string) => ({ studentId: pupil.id, to });
const passes = async (who = parent) => (await who.must('GET', `${path}/passes`)).items;
const byOffice = (more) =>
  office.post('/gate/office-releases', {
    id: randomUUID(),
    studentId: pupil.id,
    reason: 'Fever',
    ...more,
  });
const refusal = ({ status, body }) => [status, body.errors?.[0].field ?? body.code];

async function mailed({ email }, subject: RegExp) {
  await app.settled();
  return (await app.mails(email)).filter((mail) => subject.test(mail.subject));
}

/** A second guardian of the pupil, with an account. */
async function addFather() {
  const family = await school.addFamily({ name: 'Dev Rao' });
  const { contactId } = family.pupil;
  await app.db.query(
    `insert into student_contact (school_id, student_id, contact_id, kind, position) values ($1, $2, $3, 'guardian', 2)`,
    [school.id, pupil.id, contactId],
  );
  await app.db.query('update guardian_link set student_id = $1 where id = $2', [
    pupil.id,
    family.linkId,
  ]);
  await app.db.query(`update contact set name = 'Suresh Rao' where id = $1`, [contactId]);
  return Object.assign(family.parent, { contactId });
}

describe('a pass', () => {
  test('the father brings a child and an approved aunt collects: the guard sees her photo, and her name is recorded', async () => {
    const father = await addFather();
    const teacher = await school.addStaff('teacher', { classId: school.classId });
    await givePhoto(office, `/collectors/${aunt.id}`, 'teal');
    const request = await father.must('POST', `${path}/passes`, asked());
    expect(request).toMatchObject({ status: 'asked', code: null });
    expect(await mailed(office, /^Gate pass asked for Asha Rao/)).toHaveLength(1);

    const { code } = await office.must('POST', `/passes/${request.id}/approve`);
    expect(code).toMatch(/^\d{6}$/);
    expect((await mailed(father, /^Gate pass for Asha Rao/))[0].text).toContain(code);
    expect((await mailed(teacher, /has a gate pass/))[0].text).not.toContain(code);

    const seen = await check({ code });
    expect(seen).toMatchObject({
      name: 'Asha Rao',
      collector: { name: 'Meena Iyer' },
      verdict: { word: 'release' },
    });
    expect((await guard.get(`/photos/${seen.collector.photoId}`)).status).toBe(200);
    expect((await release({ code })).status).toBe(201);

    expect(await whereIs(parent, pupil)).toMatchObject({
      state: 'gone-home',
      items: [{ kind: 'released', source: 'gate', by: 'The guard', toName: 'Meena Iyer' }],
    });
    for (const guardian of [parent, father])
      expect(await mailed(guardian, /left school early/)).toMatchObject([
        { text: expect.stringContaining('Meena Iyer') },
      ]);
    expect(await passes(father)).toMatchObject([{ status: 'used', code: null }]);
  });

  test('its code is for its holder, a guardian who collects and the office, and never for a guard', async () => {
    const father = await addFather();
    const { id, code } = await approvedPass();
    expect([await passes(), await passes(father), await passes(office)]).toMatchObject([
      [{ code }],
      [{ code: null, mayCancel: false }],
      [{ code }],
    ]);
    expect(await mailed(father, /pass/i)).toEqual([]);
    expect((await father.post(`/passes/${id}/cancel`)).status).toBe(404);

    const read = [
      await guard.must('GET', '/gate'),
      await check(named(aunt.id)),
      await guard.must('GET', '/notifications'),
    ];
    expect(read[0].expected).toMatchObject([{ name: 'Asha Rao', time: '11:30' }]);
    expect(read[1].verdict).toMatchObject({ word: 'ask-office', ground: 'needs-code' });
    expect(JSON.stringify(read)).not.toMatch(new RegExp(`"${code}"|Dentist`));

    await parent.must('POST', `/passes/${id}/cancel`);
    const second = await approvedPass({ collectorId: father.contactId });
    expect((await passes(father))[0].code).toBe(second.code);
    expect((await mailed(father, /^Gate pass for/))[0].text).toContain(second.code);
  });

  test('one that the office writes is approved at once, and goes to the guardian it chooses', async () => {
    const father = await addFather();
    const { code } = await office.must(
      'POST',
      `${path}/passes`,
      asked({ holderId: father.contactId }),
    );
    expect((await mailed(father, /^Gate pass for/))[0].text).toContain(code);
    expect(await mailed(parent, /^Gate pass for/)).toEqual([]);
    expect(await verdict({ code })).toMatchObject({ word: 'release' });
  });

  test('works once: a double tap, or two guards at once, release the child once', async () => {
    const { code } = await approvedPass();
    const id = randomUUID();
    const taps = await Promise.all([release({ code }, id), release({ code }, id)]);
    expect(taps.map(({ status }) => status)).toEqual([201, 201]);
    expect((await whereIs(office, pupil)).items).toHaveLength(1);

    await sight(guard, pupil, 'seen');
    expect((await whereIs(parent, pupil)).state).toBe('at-school');
    expect(await verdict({ code })).toMatchObject({ word: 'stop', ground: 'used-pass' });

    const again = await approvedPass();
    const both = await Promise.all([release({ code: again.code }), release({ code: again.code })]);
    expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect(await mailed(parent, /left school early/)).toHaveLength(2);
  });

  test('works only on its day, and only at its school', async () => {
    const { code } = await approvedPass({ date: '2026-07-23' });
    expect(refusal(await release({ code }))).toEqual([422, 'code']);
    app.clock.set('2026-07-23T23:58:00+05:30');
    expect(await verdict({ code })).toMatchObject({ word: 'release', ground: 'pass' });
    expect((await (await createSchool(app)).head.post('/gate/checks', { code })).status).toBe(422);
    app.clock.advance(180);
    expect(refusal(await release({ code }))).toEqual([422, 'code']);
    expect(await passes()).toMatchObject([{ status: 'expired', code: null }]);
  });

  test('a second request waits until the first is declined or cancelled, and each side is told once', async () => {
    const first = await parent.must('POST', `${path}/passes`, asked());
    expect(refusal(await parent.post(`${path}/passes`, asked()))).toEqual([409, 'date']);
    for (let tap = 0; tap < 2; tap++)
      await office.must('POST', `/passes/${first.id}/decline`, { reason: 'An exam' });
    expect(await mailed(parent, /declined/)).toMatchObject([
      { text: expect.stringContaining('An exam') },
    ]);
    expect((await office.post(`/passes/${first.id}/approve`)).status).toBe(409);

    const second = await approvedPass();
    expect((await office.must('POST', `/passes/${second.id}/approve`)).code).toBe(second.code);
    await parent.must('POST', `/passes/${second.id}/cancel`);
    expect(await mailed(office, /cancelled/)).toHaveLength(1);
    await office.must('POST', `/passes/${(await approvedPass()).id}/cancel`);
    expect(await mailed(parent, /cancelled/)).toHaveLength(1);
    expect(await verdict({ code: second.code })).toMatchObject({
      word: 'stop',
      ground: 'void-pass',
    });
  });

  test.each([
    ['its collector is barred', () => bar('Meena Iyer'), 'barred'],
    [
      'its collector is removed',
      () => office.must('DELETE', `/collectors/${aunt.id}`),
      'void-pass',
    ],
    ['its asker is barred', () => bar('The guardian', { emails: [parent.email] }), 'void-pass'],
    [
      "its asker's link is ended",
      () => office.must('DELETE', `/guardian-links/${linkId}`),
      'void-pass',
    ],
    [
      'the pupil has gone',
      () => sight(office, pupil, 'released', { to: pupil.contactId }),
      'gone-home',
    ],
    ['the pupil is missing', () => office.must('POST', `${path}/missing`, {}), 'missing'],
  ])('stops working between the check and the release when %s', async (_, change, ground) => {
    const { code } = await approvedPass();
    expect(await verdict({ code })).toMatchObject({ word: 'release' });
    await change();
    expect(refusal(await release({ code }))).toEqual([409, 'changed-meanwhile']);
    expect(await verdict({ code })).toMatchObject({ ground });
    expect((await office.must('GET', '/gate')).releases).toEqual([]);
  });

  test('of a pupil who is withdrawn stops working, and one that has stopped gives way to a new request', async () => {
    await approvedPass();
    await office.must('DELETE', `/collectors/${aunt.id}`);
    expect(await passes()).toMatchObject([{ status: 'void', code: null }]);
    await approvedPass({ collectorId: pupil.contactId });

    const { code } = await approvedPass({ collectorId: pupil.contactId, date: '2026-07-23' });
    await office.must('POST', `${path}/withdraw`, { lastDay: app.today(), confirmed: true });
    app.clock.set('2026-07-23T11:30:00+05:30');
    expect(refusal(await release({ code }))).toEqual([422, 'not-enrolled']);
    expect((await guard.must('GET', '/gate')).expected).toEqual([]);
  });

  test('is refused by its field, and for a barred adult in the same words as for a stranger', async () => {
    const ask = (more) => parent.post(`${path}/passes`, asked(more));
    const bad = [
      { date: '2026-07-21' },
      { date: '2026-07-26' },
      { date: '2026-09-01' },
      { time: '25:00' },
      { reason: ' ' },
    ];
    for (const more of bad) expect(refusal(await ask(more))).toEqual([400, Object.keys(more)[0]]);

    const barred = await ask({ collectorId: (await bar()).id });
    expect(refusal(barred)).toEqual([400, 'collectorId']);
    expect(barred.body).toEqual((await ask({ collectorId: randomUUID() })).body);
    expect(JSON.stringify(await parent.must('GET', `${path}/passes`))).not.toContain('Vikram');

    await bar('The guardian', { emails: [parent.email] });
    expect(refusal(await ask({}))).toEqual([404, 'not-found']);
  });

  test('is offered only by a school that has a guard, or has switched passes on', async () => {
    const uses = async () => [
      (await parent.must('GET', '/children')).items[0].usesGate,
      (await office.must('GET', '/school')).usesGate,
    ];
    expect(await uses()).toEqual([true, true]);
    await school.head.must('DELETE', `/staff/${guard.id}`);
    expect(await uses()).toEqual([false, false]);
    expect((await parent.post(`${path}/passes`, asked())).status).toBe(403);
    await office.must('PUT', '/gate', { on: true });
    expect(await uses()).toEqual([true, true]);
  });

  test("five wrong codes pause that guard's codes for five minutes, and nothing else", async () => {
    const { code } = await approvedPass();
    const wrong = { code: code === '000000' ? '000001' : '000000' };
    for (let tries = 0; tries < 4; tries++)
      expect((await guard.post('/gate/checks', wrong)).status).toBe(422);
    await check({ code });
    expect((await release(wrong)).status).toBe(422);
    const refused = await guard.post('/gate/checks', { code });
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get('retry-after'))).toBeLessThanOrEqual(300);
    expect((await check({ studentId: pupil.id })).name).toBe('Asha Rao');
    expect((await office.post('/gate/releases', { id: randomUUID(), code })).status).toBe(201);
  });

  test('an early release raises no absence alert, and the half-day that follows is no mismatch', async () => {
    await release({ code: (await approvedPass()).code });
    app.clock.advance(600);
    await office.correct(pupil, 'half-day');
    app.clock.advance(3600);
    expect(await office.issuesOf(pupil)).toEqual([]);
    expect(await mailed(parent, /missing|absen|mismatch/i)).toEqual([]);
    expect((await whereIs(parent, pupil)).state).toBe('gone-home');
  });
});

describe('with no pass', () => {
  test('a permitted adult needs the office until the shift ends, and anybody else always', async () => {
    expect(await verdict({ studentId: pupil.id })).toBeNull();
    app.clock.set(at('13:59'));
    expect(await verdict(named(aunt.id))).toMatchObject({ word: 'ask-office', ground: 'early' });
    expect((await release(named(aunt.id))).status).toBe(409);
    app.clock.set(at('14:00'));
    for (const to of ['other', 'alone', randomUUID()])
      expect(await verdict(named(to))).toMatchObject({
        word: 'ask-office',
        ground: 'not-permitted',
      });
    expect((await release(named(aunt.id))).status).toBe(201);
    expect(await mailed(parent, /early/)).toEqual([]);
  });

  test('a real muster lets permitted adults collect, and a drill does not', async () => {
    const drill = await office.must('POST', '/musters', { isDrill: true });
    expect(await verdict(named(aunt.id))).toMatchObject({ word: 'ask-office' });
    await office.must('POST', `/musters/${drill.id}/call-off`, { reason: 'A real one' });
    await office.must('POST', '/musters', { isDrill: false });
    expect(await verdict(named(aunt.id))).toMatchObject({ word: 'release', ground: 'home-time' });
  });

  test('an unread custody note needs the office even with a pass, and its text reaches no guard', async () => {
    const { code } = await approvedPass();
    await app.db.query(
      `insert into pupil_safety (student_id, school_id, custody_note, way_home) values ($1, $2, 'Court order', 'alone')`,
      [pupil.id, school.id],
    );
    app.clock.set(at('14:00'));
    for (const claim of [{ code }, named('alone')])
      expect(await verdict(claim)).toMatchObject({ word: 'ask-office', ground: 'unread-note' });
    expect(JSON.stringify(await check({ code }))).not.toContain('Court');
    await app.db.query('update pupil_safety set custody_read_at = now() where student_id = $1', [
      pupil.id,
    ]);
    expect((await release(named('alone'))).status).toBe(201);
    expect((await whereIs(parent, pupil)).items).toMatchObject([{ handedTo: 'alone' }]);
  });

  test('the office releases to anybody it names, with a reason that a guard does not read', async () => {
    expect(refusal(await byOffice({ to: 'other' }))).toEqual([400, 'toName']);
    expect((await byOffice({ to: 'other', toName: 'Ravi Nair' })).status).toBe(201);
    expect((await byOffice({ to: aunt.id })).status).toBe(409);
    expect((await mailed(parent, /left school early/))[0].text).toContain('Ravi Nair');
    const lists = [await office.must('GET', '/gate'), await guard.must('GET', '/gate')];
    expect(lists.map(({ releases }) => releases)).toMatchObject([
      [{ handedTo: 'other', toName: 'Ravi Nair', reason: 'Fever', mayVoid: true }],
      [{ reason: null, mayVoid: false }],
    ]);
    await office.must('POST', `/sightings/${lists[0].releases[0].id}/void`, { reason: 'A slip' });
    expect((await office.must('GET', '/gate')).releases).toEqual([]);
  });

  test("the office's release to a pass's collector uses the pass up", async () => {
    await approvedPass();
    await byOffice({ to: aunt.id });
    expect(await passes()).toMatchObject([{ status: 'used' }]);
  });

  test('the release of a child who is being searched for must say that it ends the search', async () => {
    await guard.must('POST', `${path}/missing`, {});
    expect(refusal(await byOffice({ to: aunt.id }))).toEqual([409, 'endsSearch']);
    expect(await office.issuesOf(pupil)).toMatchObject([{ accountedFor: false }]);
    await byOffice({ to: aunt.id, endsSearch: true });
    expect(await office.issuesOf(pupil)).toMatchObject([{ accountedFor: true }]);
  });
});

describe('a barred adult', () => {
  test('is Stop, is recorded, and pages the head once a visit, whatever the head has switched off', async () => {
    const { id } = await bar();
    await school.head.must('PATCH', '/account/alerts', { mail: false });
    app.clock.set(at('14:10'));
    await guard.must('GET', '/gate'); // Signs in again, which the two taps would both do.
    const taps = await Promise.all([check(named(id)), check(named(id))]);
    expect(taps[0].verdict).toMatchObject({ word: 'stop', ground: 'barred' });
    expect((await release(named(id))).status).toBe(409);
    expect(await mailed(school.head, /barred adult has come for Asha Rao/)).toMatchObject([
      { text: expect.stringContaining('Vikram Rao') },
    ]);
    expect((await school.head.must('GET', '/notifications')).items[0].type).toBe('barred');
    expect((await office.must('GET', '/gate')).stops).toMatchObject([
      { name: 'Asha Rao', adultName: 'Vikram Rao', by: 'The guard' },
    ]);
    expect((await whereIs(parent, pupil)).state).toBe('at-school');

    app.clock.advance(31 * 60);
    await check(named(id));
    expect(await mailed(school.head, /barred adult has come/)).toHaveLength(2);
  });

  test('who takes the child all the same opens a search', async () => {
    await sight(guard, pupil, 'released', { to: (await bar()).id });
    expect(await guard.issuesOf(pupil)).toMatchObject([
      { kind: 'missing', cause: 'gate', held: false },
    ]);
    expect((await office.must('GET', '/gate')).releases).toMatchObject([
      { handedTo: 'barred', toName: 'Vikram Rao', mayVoid: false },
    ]);
  });

  test('gets no child from the office either, by id or by name', async () => {
    const { id } = await bar();
    expect(
      refusal(await byOffice({ to: 'other', toName: 'vikram  RAO', notBarred: true })),
    ).toEqual([409, 'locked']);
    expect((await office.must('GET', '/gate')).stops).toHaveLength(1);
    expect(refusal(await byOffice({ to: id }))).toEqual([409, 'locked']);
    expect(refusal(await byOffice({ to: 'other', toName: 'V. Rao' }))).toEqual([409, 'notBarred']);
    expect((await byOffice({ to: 'other', toName: 'Ravi Nair', notBarred: true })).status).toBe(
      201,
    );
  });
});

describe('a guard', () => {
  test('is invited as one, and has no class, substitution or handover', async () => {
    const { head, classId } = school;
    const invited = { name: 'Ram', email: newEmail(), role: 'guard' };
    expect(
      refusal(await head.post('/staff-invitations', { ...invited, classIds: [classId] })),
    ).toEqual([400, 'classIds']);
    await head.must('POST', '/staff-invitations', invited);
    expect((await app.mailTo(invited.email)).text).toContain('as a guard');

    const teacher = await school.addStaff('teacher', { classId });
    const cover = {
      staffId: teacher.id,
      classId: await school.addClass('6th', 'A'),
      date: app.today(),
    };
    await head.must('POST', '/substitutions', cover);
    await head.must('PATCH', `/staff/${teacher.id}`, { role: 'guard' });
    const member = (await head.must('GET', '/staff')).items.find(({ id }) => id === teacher.id);
    expect(member).toMatchObject({ role: 'guard', classIds: [], substitutions: [] });
    expect(refusal(await head.patch(`/staff/${teacher.id}`, { classIds: [classId] }))).toEqual([
      400,
      'classIds',
    ]);
    expect(refusal(await head.post('/substitutions', cover))).toEqual([400, 'staffId']);
    expect(refusal(await head.post(`/staff/${teacher.id}/handover`))).toEqual([403, 'forbidden']);
  });

  test('reads no mark, address, number or note, even of a child whom they reported', async () => {
    await bar('Vikram Rao', { phones: ['9811122233'] });
    await app.db.query(
      `insert into pupil_safety (student_id, school_id, medical_note) values ($1, $2, 'Asthma')`,
      [pupil.id, school.id],
    );
    const { phone } = (await office.must('GET', `${path}/contacts`)).items[0];
    const absent = await school.addFamily({ name: 'Bela Sen' });
    await absent.parent.mark(absent.pupil, 'absent');
    await office.mark(absent.pupil, 'present');
    await app.settled();
    const read = [await guard.must('GET', '/gate/barred')];
    for (const { id: studentId } of [pupil, absent.pupil]) {
      const { id } = await guard.must('POST', `/students/${studentId}/missing`, {});
      await office.must('POST', `/issues/${id}/notes`, { text: 'Rang home' });
      read.push(await guard.must('GET', `/issues/${id}`), await check({ studentId }));
    }
    // The marks then open the search again.
    await sight(guard, pupil, 'seen');
    app.clock.advance(60);
    await office.correct(pupil, 'absent');
    await app.settled();
    read.push(await guard.must('GET', '/issues'), await guard.must('GET', '/notifications'));
    expect(read[0].items).toMatchObject([{ name: 'Asha Rao' }]);
    expect(JSON.stringify(read)).not.toMatch(
      new RegExp(`${phone}|9811122233|@example|Asthma|Rang home|present|absent|mismatch`),
    );
  });
});
