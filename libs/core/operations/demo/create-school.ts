import { DEMO_ACCOUNTS } from '#domain/operations/demo';
import { NOTICE_VERSION } from '#domain/accounts/privacy';
import { hashPassword } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { recordConsent } from '../../accounts/consent/consent.js';
import { resetDemoAccounts } from '../../accounts/identity/account.js';
import { addClasses } from '../../school/roster/save-roster.js';
import { addSchool } from '../../school/settings/school.js';
import { joinStaff } from '../../school/staff/join-staff.js';
import { addDemoFamilies } from './families.js';
import { FAMILIES, GUARDIANS } from './names.js';
import { DEMO, DEMO_GRADES, demoId, mobileOf } from './school.js';

const PLACE = { state: 'Delhi', city: 'New Delhi' };
const HEAD = DEMO.headName;

const CLASSES = DEMO_GRADES.flatMap((grade) =>
  ['A', 'B', 'C'].map((section) => {
    const name = `${grade}-${section}`;
    return { id: demoId(`class ${name}`), name, grade, section, capacity: 40 };
  }),
);

const TEACHERS = CLASSES.toSorted((a, b) => a.name.localeCompare(b.name, 'en')).map(
  ({ id: classId, name }, index) =>
    classId === DEMO.classId
      ? { classId, id: DEMO.teacherId, name: DEMO.teacherName, email: DEMO_ACCOUNTS.teacher.email }
      : {
          classId,
          id: demoId(`teacher ${name}`),
          name: [GUARDIANS, FAMILIES].map((names) => names[(index + 3) % names.length]).join(' '),
          email: `teacher.${name.toLowerCase()}@demo.example`,
        },
);

/** Classes 1st to 10th, sections A to C, with their staff and families. */
export async function createDemoSchool(tx: Tx, firstDay: string): Promise<void> {
  const { schoolId } = DEMO;
  await addSchool(tx, {
    id: schoolId,
    name: 'Gulmohar Demo School',
    principalName: HEAD,
    address: '12 Demo Marg, New Delhi',
    // Indian mobile numbers begin with 6 to 9, so no demo number is a real one.
    phone: '5550000000',
    estdYear: 2010,
    ...PLACE,
    isDemo: true,
    approvedAt: tx.now,
    calendarSetAt: tx.now,
  });

  const signIn = async (as: Exclude<keyof typeof DEMO_ACCOUNTS, 'guard' | 'attendant'>) => ({
    ...PLACE,
    userType: as === 'teacher' ? ('school' as const) : as,
    email: DEMO_ACCOUNTS[as].email,
    passwordHash: await hashPassword(DEMO_ACCOUNTS[as].password),
  });
  const teacher = await signIn('teacher');
  // The accounts outlive a reset, since the parent's may have a child in a visitor's school.
  await resetDemoAccounts(tx, [
    { ...(await signIn('school')), id: DEMO.headId, name: HEAD, ...mobileOf('school') },
    { ...(await signIn('parent')), id: DEMO.parentId, name: 'Priya Sharma', ...mobileOf('parent') },
    { ...(await signIn('admin')), id: demoId('admin'), name: 'Demo Admin' },
    ...TEACHERS.map(({ id, name, email }) => ({
      ...{ ...teacher, id, name, email },
      // She has a child in the school, and so a parent's role too.
      ...(id === DEMO.teacherId && { userType: 'parent' as const, ...mobileOf('teacher') }),
    })),
  ]);
  for (const id of [DEMO.parentId, DEMO.teacherId]) await recordConsent(tx, id, NOTICE_VERSION);

  await addClasses(tx, schoolId, CLASSES);
  await joinStaff(tx, { accountId: DEMO.headId, schoolId, role: 'head' });
  for (const { id: accountId, classId } of TEACHERS)
    await joinStaff(tx, { accountId, schoolId, role: 'teacher' }, [classId]);
  await addDemoFamilies(tx, CLASSES, firstDay);
}
