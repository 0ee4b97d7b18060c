import { DEMO_ACCOUNTS } from '#domain/operations/demo';
import type { Tx } from '#platform/sql';
import { addActiveLink, storeContacts, tieContacts } from '../../school/families/save-contacts.js';
import { saveEnrolments, savePupils } from '../../school/roster/save-roster.js';
import { FAMILIES, GUARDIANS, PUPILS } from './names.js';
import { DEMO, demoId } from './school.js';

/** 30 invented pupils a class, each with a guardian, and the demo parent's link to the demo child. */
export async function addDemoFamilies(
  tx: Tx,
  classes: { id: string; name: string }[],
  firstDay: string,
): Promise<void> {
  const { schoolId } = DEMO;
  const demoClass = classes.findIndex(({ id }) => id === DEMO.classId);
  const pupils = [];
  const enrolments = [];
  const contacts = [];
  const ties = [];
  for (const [c, { id: classId, name: className }] of classes.entries()) {
    for (const [p, first] of PUPILS.entries()) {
      const rollNo = String(p + 1);
      const key = `${className} ${rollNo}`;
      const number = c * PUPILS.length + p + 1;
      const turn = c - demoClass + FAMILIES.length;
      const family = FAMILIES[(p + turn * 7) % FAMILIES.length] ?? '';
      const studentId = demoId(`pupil ${key}`);
      const contactId = demoId(`contact ${key}`);
      pupils.push({
        id: studentId,
        name: `${first} ${family}`,
        admissionNo: String(1000 + number),
        address: `${rollNo} Demo Enclave, New Delhi`,
      });
      enrolments.push({ id: demoId(`enrolment ${key}`), studentId, classId, rollNo, firstDay });
      contacts.push({
        id: contactId,
        name: `${GUARDIANS[p % GUARDIANS.length] ?? ''} ${family}`,
        phone: String(5_550_000_000 + number),
        email:
          studentId === DEMO.childId ? DEMO_ACCOUNTS.parent.email : `family${number}@demo.example`,
      });
      ties.push({ studentId, contactId, kind: 'guardian' as const, position: 1 });
    }
  }
  await savePupils(tx, schoolId, pupils);
  await saveEnrolments(tx, schoolId, enrolments);
  await storeContacts(tx, schoolId, contacts);
  await tieContacts(tx, schoolId, ties);
  await addActiveLink(tx, {
    id: demoId('link'),
    schoolId,
    accountId: DEMO.parentId,
    typedName: DEMO.childName,
    typedClassId: DEMO.classId,
    studentId: DEMO.childId,
    contactId: demoId('contact 5th-A 1'),
  });
}
