import { DEMO_ACCOUNTS } from '#domain/operations/demo';
import { Account } from '#platform/entities/accounts';
import { SchoolClass, Staff } from '#platform/entities/schools';
import { hashPassword } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { resetDemoAccounts } from '../../accounts/identity/account.js';
import { addPass, approvePass } from '../../safety/gate/passes.js';
import { addPastRolls } from '../../safety/rolls/past-rolls.js';
import { addBar } from '../../school/bars/save-bars.js';
import { saveNotes } from '../../school/custody/save-notes.js';
import { savePhoto } from '../../school/custody/save-photo.js';
import { insertCollector } from '../../school/custody/store-collectors.js';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { addShift, changeShift, firstShiftOf } from '../../school/shifts/save-shift.js';
import { joinStaff } from '../../school/staff/join-staff.js';
import { drawPortrait } from './portrait.js';
import { DEMO, demoId, mobileOf } from './school.js';

const { schoolId, childId } = DEMO;
const AUNT = 'Meena Verma';

/** Two shifts, a roll call after lunch, a guard, an aunt who may collect, and a barred adult. */
export async function setUpDemoDay(tx: Tx, since: string): Promise<void> {
  const rollCalls = [{ name: 'After lunch', time: '12:30', isHomeTime: false }];
  const main = { name: 'Main school', bellTime: '08:00', endTime: '14:00', rollCalls };
  await changeShift(tx, await firstShiftOf(tx, schoolId), main, since);
  const juniors = await tx.em.find(SchoolClass, { schoolId, grade: ['1st', '2nd'] });
  const classIds = juniors.map(({ id }) => id);
  const early = { name: 'Juniors', bellTime: '07:30', endTime: '12:00', classIds };
  await addShift(tx, schoolId, early, demoId('shift'));

  const { email, password } = DEMO_ACCOUNTS.guard;
  const { state, city } = await tx.em.findOneOrFail(Account, DEMO.headId);
  const guard = { id: DEMO.guardId, userType: 'school', name: 'Ram Singh', email } as const;
  await resetDemoAccounts(tx, [
    { ...guard, state, city, ...mobileOf('guard'), passwordHash: await hashPassword(password) },
  ]);
  if ((await tx.em.count(Staff, { accountId: guard.id })) === 0)
    await joinStaff(tx, { accountId: guard.id, schoolId, role: 'guard' });

  const collectorId = await insertCollector(tx, {
    ...{ schoolId, studentId: childId, name: AUNT, relation: 'Aunt' },
    ...{ phone: '5550009001', proposedBy: DEMO.parentId, approvedAt: tx.now },
  });
  const studentId = DEMO.guardedId;
  const adult = { name: 'Manjit Gill', relation: 'Uncle', addresses: [] };
  const barId = await addBar(tx, { schoolId, studentId }, adult);
  const notes = [
    { studentId: childId, medicalNote: 'Asthma. His inhaler is in his bag.' },
    { studentId, custodyNote: 'A court order bars her uncle, Manjit Gill.' },
  ];
  await saveNotes(tx, schoolId, notes, { typedByOffice: true });
  await savePhoto(tx, schoolId, { studentId: childId }, await drawPortrait([30, 90, 160], 20));
  await savePhoto(tx, schoolId, { studentId }, await drawPortrait([30, 90, 160], 90));
  await savePhoto(tx, schoolId, { collectorId }, await drawPortrait([200, 120, 20], 110));
  await savePhoto(tx, schoolId, { barId }, await drawPortrait([80, 80, 80], 6));
}

/** The aunt collects the demo child today, unless a visitor has removed her or made another pass. */
export async function addDemoPass(tx: Tx, date: string): Promise<void> {
  const [aunt] = await tx.query(
    `select id from collector where student_id = $1 and name = $2 and approved_at is not null
       and not exists (select from gate_pass where student_id = $1 and date = $3)`,
    [childId, AUNT, date],
  );
  if (!aunt) return;
  const pass = addPass(tx, {
    ...{ schoolId, studentId: childId, date, time: '13:15', reason: 'The dentist' },
    ...{ collectorId: aunt.id, collectorName: AUNT, holderId: demoId('contact 5th-A 1') },
    ...{ byOffice: false, askedBy: DEMO.parentId, askerName: 'Priya Sharma' },
  });
  await approvePass(tx, pass, DEMO.headName);
}

/** Takes the roll calls whose time has come since `from`, but for the demo child's class today. */
export async function takeDemoRolls(tx: Tx, from: string, today: string): Promise<number> {
  const due = await tx.query(
    `select school.id as school_id, s.class_id, s.date, c.id as roll_call_id, at.taken_at as "taken_at!",
       coalesce((
         select min(name) from class_teacher t join account on account.id = t.account_id
         where t.class_id = s.class_id), principal_name) as taken_by,
       (select count(*)::int from enrolment e join mark m on m.student_id = e.student_id
        where e.class_id = s.class_id and ${enrolledOn('e', 's.date')}
          and (m.date, m.side) = (s.date, 'school') and m.status in ('present', 'late')) as "counted!"
     from school
     join class_shift hours on hours.school_id = school.id
     join roll_call c on c.shift_id = hours.shift_id and c.last_day is null
     join class_day_stat s on s.class_id = hours.class_id and s.counts <> '{}'
       and s.date between greatest($2, c.first_day) and $3
     cross join lateral (
       select (s.date + c.time::time + interval '3 minutes') at time zone time_zone as taken_at) at
     where school.id = $1 and at.taken_at <= $5 and (s.class_id, s.date) <> ($4, $3) and not exists (
       select from roll where (class_id, date, roll_call_id) = (s.class_id, s.date, c.id))`,
    [schoolId, from, today, DEMO.classId, tx.now],
  );
  if (due.length > 0) await addPastRolls(tx, due);
  return due.length;
}
