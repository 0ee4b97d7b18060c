import { randomUUID } from 'node:crypto';
import { GonePush } from '#platform/entities/channels';
import { Hold } from '#platform/entities/issues';
import { recordStop } from '#core/messages/choices/opt-ins';
import { stopMailing } from '#core/messages/choices/unsubscriptions';
import { noteInbound } from '#core/messages/delivery/phone-replies';
import { recordReceipt } from '#core/messages/delivery/record-receipt';
import { signedInAdmin } from '../admin.js';
import type { App } from '../app.js';
import { addNotice } from '../notices.js';
import { addClosedDay } from '../closing.js';
import { createSchool, newEmail } from '../school.js';
import { vouchFor } from '../vouch-for.js';
import { eventually } from '../wait.js';
import { addWholeDay } from '../whole-day-record.js';

const DAY_BEFORE = '2026-07-21';

/**
 * An invented school with something in nearly every table, made through the product's own routes.
 * It ends on the morning of 22 July, with one child missing.
 */
export async function fillTables(app: App) {
  app.clock.set(`${DAY_BEFORE}T12:00:00+05:30`);
  const school = await createSchool(app, { name: `St Mary's "विद्यालय" \\ School` });
  const { head, classId } = school;
  const teacher = await school.addStaff('teacher', { classId });
  const { pupil, parent } = await school.addFamily({ name: 'आशा राव' });
  const classmate = await school.addFamily({ name: 'Kiran Joshi' });
  const admin = await signedInAdmin(app);

  await admin.must('PUT', '/admin/academic-year', { startMonth: 4 });
  await head.must('POST', '/staff-invitations', {
    name: 'Meera',
    email: newEmail(),
    role: 'office',
  });
  await head.must('POST', '/referrals', { schoolName: 'Another School', schoolEmail: newEmail() });
  await head.must('POST', '/calendar/closures', {
    ...{ from: '2026-08-14', to: '2026-08-14', name: 'Picnic', classIds: [classId] },
  });
  await parent.must('POST', `/notices/${await addNotice(head)}/answer`, { answer: 'seen' });
  await parent.must('POST', `/students/${pupil.id}/leave-notes`, {
    ...{ from: '2026-09-01', to: '2026-09-02', reason: 'A wedding' },
  });
  // The admin's, since nothing is ever pushed to an admin.
  await app.db.query(
    `insert into push_subscription (id, account_id, session_id, endpoint, p256dh, auth)
     select $1, account_id, session.id, 'https://push.invalid/invented', 'key', 'secret'
     from session join account on account.id = account_id where email = $2`,
    [randomUUID(), admin.email],
  );

  await app.db.query(
    `insert into withdrawn_consent values (gen_random_uuid(), gen_random_uuid(), $1, null, 1, 'en', $2, $2)`,
    [school.id, app.db.now],
  );
  await app.db.query(
    `insert into mobile_code (id, phone, created_at) values (gen_random_uuid(), '9000000001', $1)`,
    [app.db.now],
  );
  await app.db.query(`insert into birth_date_guess values ($1, $2, '9000000001', 1)`, [
    school.id,
    pupil.id,
  ]);
  await stopMailing(app.db, 'gone@example.com', 'invitations');
  await admin.must('PUT', `/admin/schools/${school.id}/message-cap`, { cap: 900 });
  await head.must('POST', '/whatsapp-consents', {
    contactIds: [
      (await school.addContact(classmate.pupil.id, { kind: 'emergency', position: 2 })).contactId,
    ],
    agreed: true,
  });
  await app.db.transaction(async (tx) => {
    await noteInbound(tx, { id: 'wamid.invented', number: '9000000000', at: tx.now, kind: 'stop' });
    await recordStop(tx, '9000000000');
    await recordReceipt(tx, { channel: 'sms', providerId: 'invented', status: 'delivered' });
  });
  await app.db.em.insert(GonePush, { endpointHash: 'invented', goneAt: app.db.now });

  const leaver = await school.addPupil({ name: 'Left Early', lastDay: '2026-06-30' });
  await vouchFor(app, head);
  await head.must('POST', `/students/${leaver.id}/erase`, { name: leaver.name });

  await app.db.query(`insert into former_section values ($1, $2, '2026-03-31', 'Rose')`, [
    school.id,
    classId,
  ]);
  await head.must('POST', '/promotions', {
    from: '2027-04-01',
    pupils: [{ studentId: classmate.pupil.id, outcome: 'hold' }],
  });

  await parent.mark(pupil, 'absent');
  await teacher.mark(pupil, 'absent');
  await head.mark(classmate.pupil, 'present');
  await teacher.put(`/students/${classmate.pupil.id}/attendance/${DAY_BEFORE}`, {
    status: 'absent',
  });
  await head.correct(classmate.pupil, 'present');
  await addWholeDay(app, school, classmate.pupil, classmate.parent);
  await addClosedDay(app, school, classmate.pupil);
  await head.must('POST', '/attendance-warnings', { studentIds: [pupil.id] });
  await admin.must('POST', `/admin/students/${pupil.id}/marks/${DAY_BEFORE}/unlock`, {
    ...{ side: 'school', reason: 'The school asked' },
  });
  const exam = await head.must('POST', '/exams', {
    ...{ name: 'Unit Test', term: 'Term 1', subject: 'Maths', classId, date: DAY_BEFORE },
  });
  const enter = (score: number) =>
    head.must('PUT', `/exams/${exam.id}/marks`, { marks: [{ studentId: pupil.id, score }] });
  await enter(61);
  await head.must('POST', `/exams/${exam.id}/publish`);
  await enter(64.5);
  const old = await head.must('POST', '/exams', {
    ...{ name: 'Oral', term: 'Term 2', subject: 'Maths', classId, date: '2026-03-02' },
  });
  await head.must('PATCH', '/school/settings', { gradeBands: [{ grade: 'Pass', from: 0 }] });
  await head.must('POST', `/exams/${old.id}/publish`);
  await head.must('DELETE', `/exams/${old.id}`);
  app.clock.set(`${DAY_BEFORE}T17:00:00+05:30`);
  await app.mailTo(parent.email, /^Progress/);

  app.clock.set('2026-07-22T08:05:00+05:30');
  await parent.mark(pupil, 'present');
  await teacher.mark(pupil, 'absent');
  await app.mailTo(parent.email, /^Missing/);
  // Long over. A real one would need ten more pupils.
  const past = new Date(`${DAY_BEFORE}T08:10:00+05:30`);
  await app.db.em.insert(Hold, {
    ...{ id: randomUUID(), schoolId: school.id, classId, date: DAY_BEFORE, absent: 10 },
    ...{ createdAt: past, endsAt: past },
  });
  await app.db.query(
    `insert into summary_line (school_id, account_id, hold_id, told, told_at)
     select school_id, $1, id, 'hold', created_at from hold`,
    [head.id],
  );
  await eventually(async () =>
    expect(
      await app.db.query('select from school where morning_due_at <= $1', [app.db.now]),
    ).toEqual([]),
  );
  await app.settled();
  return { school, pupil, parent, classmate, admin, enter };
}
