import { DEMO_ACCOUNTS } from '#domain/operations/demo';
import {
  Contact,
  Enrolment,
  GuardianLink,
  Student,
  StudentContact,
} from '#platform/entities/roster';
import type { SchoolClass } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { FAMILIES, GUARDIANS, PUPILS } from './names.js';
import { DEMO, demoId } from './school.js';

/** 30 invented pupils a class, each with a guardian, and the demo parent's link to the demo child. */
export async function addDemoFamilies(
  { em, now }: Tx,
  classes: Pick<SchoolClass, 'id' | 'grade' | 'section'>[],
  firstDay: string,
): Promise<void> {
  const { schoolId } = DEMO;
  const demoClass = classes.findIndex(({ id }) => id === DEMO.classId);
  const pupils = classes.flatMap(({ id: classId, grade, section }, c) =>
    PUPILS.map((first, p) => {
      const key = `${grade}-${section} ${p + 1}`;
      const number = c * PUPILS.length + p + 1;
      const turn = c - demoClass + FAMILIES.length;
      const family = FAMILIES[(p + turn * 7) % FAMILIES.length] ?? '';
      const studentId = demoId(`pupil ${key}`);
      const contactId = demoId(`contact ${key}`);
      const isDemoChild = studentId === DEMO.childId;
      return {
        student: {
          id: studentId,
          schoolId,
          name: `${first} ${family}`,
          admissionNo: String(1000 + number),
          address: `${p + 1} Demo Enclave, New Delhi`,
        },
        enrolment: {
          id: demoId(`enrolment ${key}`),
          schoolId,
          studentId,
          classId,
          rollNo: String(p + 1),
          firstDay,
        },
        contact: {
          id: contactId,
          schoolId,
          name: `${GUARDIANS[p % GUARDIANS.length] ?? ''} ${family}`,
          phone: String(5_550_000_000 + number),
          email: isDemoChild ? DEMO_ACCOUNTS.parent.email : `family${number}@demo.example`,
        },
        tie: { schoolId, studentId, contactId, kind: 'guardian' as const, position: 1 },
      };
    }),
  );
  await em.insertMany(
    Student,
    pupils.map(({ student }) => student),
  );
  await em.insertMany(
    Enrolment,
    pupils.map(({ enrolment }) => enrolment),
  );
  await em.insertMany(
    Contact,
    pupils.map(({ contact }) => contact),
  );
  await em.insertMany(
    StudentContact,
    pupils.map(({ tie }) => tie),
  );

  await em.insert(GuardianLink, {
    id: demoId('link'),
    schoolId,
    accountId: DEMO.parentId,
    status: 'active',
    typedName: DEMO.childName,
    typedClassId: DEMO.classId,
    studentId: DEMO.childId,
    contactId: demoId('contact 5th-A 1'),
    createdAt: now,
    decidedAt: now,
  });
}
