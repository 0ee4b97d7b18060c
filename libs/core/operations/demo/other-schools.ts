import { DEMO_ACCOUNTS } from '#domain/operations/demo';
import { hashPassword } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { resetDemoAccounts } from '../../accounts/identity/account.js';
import { addClasses, saveEnrolments, savePupils } from '../../school/roster/save-roster.js';
import { addSchool } from '../../school/settings/school.js';
import { joinStaff } from '../../school/staff/join-staff.js';
import { FAMILIES, PUPILS } from './names.js';
import { DEMO_GRADES, demoId, md5Id } from './school.js';

/** `best` is about the highest percentage there, so that class, city and state toppers differ. */
export const OTHER_SCHOOLS = [
  { name: 'Amaltas Public School', city: 'New Delhi', principalName: 'Ravi Kaul', best: 97 },
  { name: 'Neem Tree Academy', city: 'New Delhi', principalName: 'Leela Rao', best: 95 },
  { name: 'Palash Vidyalaya', city: 'North Delhi', principalName: 'Imran Ali', best: 100 },
].map((school) => ({ ...school, id: demoId(`school ${school.name}`) }));

const ROLL_NUMBERS = ['1', '2', '3', '4', '5', '6', '7', '8'];

/** Small schools with one section of each of the demo's grades. They keep marks, not attendance. */
export async function createOtherSchools(tx: Tx, firstDay: string): Promise<void> {
  const passwordHash = await hashPassword(DEMO_ACCOUNTS.school.password);
  for (const [index, { id, name, city, principalName }] of OTHER_SCHOOLS.entries()) {
    const place = { state: 'Delhi', city };
    await addSchool(tx, {
      id,
      name,
      principalName,
      address: `${index + 1} Demo Lane, ${city}`,
      phone: String(5_551_000_000 + index),
      estdYear: 2005 + index,
      ...place,
      attendanceEnabled: false,
      isDemo: true,
      approvedAt: tx.now,
    });
    const head = { id: demoId(`head ${name}`), name, email: `school${index + 2}@demo.example` };
    await resetDemoAccounts(tx, [{ ...head, ...place, userType: 'school', passwordHash }]);
    await joinStaff(tx, { accountId: head.id, schoolId: id, role: 'head' });
    await addSmallClasses(tx, id, firstDay);
  }
}

async function addSmallClasses(tx: Tx, schoolId: string, firstDay: string): Promise<void> {
  const classes = DEMO_GRADES.map((grade) => ({
    id: md5Id(schoolId + grade),
    grade,
    section: 'A',
  }));
  const enrolments = classes.flatMap(({ id: classId }) =>
    ROLL_NUMBERS.map((rollNo) => {
      const studentId = md5Id(classId + rollNo);
      return { id: md5Id(studentId), studentId, classId, rollNo, firstDay };
    }),
  );
  const pupils = enrolments.map(({ studentId: id, rollNo }) => {
    const family = FAMILIES[parseInt(id.slice(0, 2), 16) % 30];
    return { id, name: [PUPILS[Number(rollNo) * 3 - 1], family].join(' ') };
  });
  await addClasses(tx, schoolId, classes);
  await savePupils(tx, schoolId, pupils);
  await saveEnrolments(tx, schoolId, enrolments);
}
