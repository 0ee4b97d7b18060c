import { DEMO_ACCOUNTS } from '#domain/operations/demo';
import { GRADES } from '#domain/grades';
import { NOTICE_VERSION } from '#domain/accounts/privacy';
import { Account } from '#platform/entities/accounts';
import { ClassTeacher, School, SchoolClass, Staff } from '#platform/entities/schools';
import { hashPassword } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { addDemoFamilies } from './families.js';
import { DEMO, demoId } from './school.js';

const PLACE = { state: 'Delhi', city: 'New Delhi' };

/** Classes 1st to 10th, sections A to C, with their staff and families. */
export async function createDemoSchool(tx: Tx, firstDay: string): Promise<void> {
  const { em, now } = tx;
  const { schoolId } = DEMO;
  const name = 'Gulmohar Demo School';
  const principalName = 'Kavita Menon';
  // The accounts outlive a reset, since the parent's may have a child in a visitor's school.
  const changeable = { phone: null, alertChoices: {}, language: null, suspendedAt: null };
  const account = { ...PLACE, ...changeable, isDemo: true, emailConfirmedAt: now, createdAt: now };
  const signIn = async (as: keyof typeof DEMO_ACCOUNTS) => ({
    ...account,
    userType: as === 'teacher' ? ('school' as const) : as,
    email: DEMO_ACCOUNTS[as].email,
    passwordHash: await hashPassword(DEMO_ACCOUNTS[as].password),
  });

  await em.insert(School, {
    id: schoolId,
    name,
    principalName,
    address: '12 Demo Marg, New Delhi',
    // Indian mobile numbers begin with 6 to 9, so no demo number is a real one.
    phone: '5550000000',
    estdYear: 2010,
    ...PLACE,
    isDemo: true,
    approvedAt: now,
    calendarSetAt: now,
    createdAt: now,
  });
  await em.upsert(Account, { id: DEMO.headId, name: principalName, ...(await signIn('school')) });
  await em.upsert(Account, {
    id: DEMO.parentId,
    name: 'Priya Sharma',
    ...(await signIn('parent')),
    phone: '5550000361',
  });
  await tx.query(`insert into consent values ($1, $2, 'en', $3) on conflict do nothing`, [
    DEMO.parentId,
    NOTICE_VERSION,
    now,
  ]);
  await em.insert(Staff, { accountId: DEMO.headId, schoolId, role: 'head' });

  const classes = GRADES.slice(GRADES.indexOf('1st'), GRADES.indexOf('11th')).flatMap((grade) =>
    ['A', 'B', 'C'].map((section) => ({
      id: demoId(`class ${grade}-${section}`),
      schoolId,
      grade,
      section,
      capacity: 40,
    })),
  );
  await em.insertMany(SchoolClass, classes);

  const teacherId = demoId('teacher');
  await em.upsert(Account, { id: teacherId, name: 'Anita Desai', ...(await signIn('teacher')) });
  await em.insert(Staff, { accountId: teacherId, schoolId, role: 'teacher' });
  await em.insert(ClassTeacher, {
    id: demoId('class teacher'),
    schoolId,
    classId: DEMO.classId,
    accountId: teacherId,
  });
  await em.upsert(Account, { id: demoId('admin'), name: 'Demo Admin', ...(await signIn('admin')) });

  await addDemoFamilies(tx, classes, firstDay);
}
