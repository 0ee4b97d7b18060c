import { createHash } from 'node:crypto';
import { DEMO_ACCOUNTS } from '#domain/demo';
import { GRADES } from '#domain/grades';
import { NOTICE_VERSION } from '#domain/privacy';
import { Account } from '#platform/entities/accounts';
import {
  Contact,
  Enrolment,
  GuardianLink,
  Student,
  StudentContact,
} from '#platform/entities/roster';
import { ClassTeacher, School, SchoolClass, Staff } from '#platform/entities/schools';
import { hashPassword } from '#platform/secrets';
import type { Tx } from '#platform/sql';

/** The same name always gives the same id, so every demo is the same demo. */
export function demoId(name: string): string {
  const hex = createHash('sha256').update(`haazir demo ${name}`).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*$/, '$1-$2-4$3-8$4-$5');
}

export const DEMO = {
  schoolId: demoId('school'),
  headId: demoId('head'),
  parentId: demoId('parent'),
  classId: demoId('class 5th-A'),
  className: '5th-A',
  childId: demoId('pupil 5th-A 1'),
  childName: 'Aarav Sharma',
};

export const PUPILS = (
  'Aarav Aditi Ananya Arjun Ayaan Diya Farhan Gauri Gurpreet Harsh Ira Ishaan Jaspreet Kabir ' +
  'Kavya Krish Lakshmi Meera Mohit Naina Neel Pranav Riya Rohan Saanvi Sara Tanvi Vihaan Yash Zoya'
).split(' ');
export const FAMILIES = (
  'Sharma Verma Nair Gupta Khan Reddy Ansari Joshi Singh Patel Bose Mehta Gill Kapoor Iyer Yadav ' +
  'Pillai Das Chauhan Malhotra Rao Kulkarni Saxena Thomas Mishra Fernandes Desai Bhatt Jain Sheikh Sen'
).split(' ');
const GUARDIANS = 'Priya Rajesh Sunita Amit Neha Vikram Anjali Sanjay Pooja Deepak Rekha'.split(
  ' ',
);
const PLACE = { state: 'Delhi', city: 'New Delhi' };

/** Classes 1st to 10th, sections A to C, 30 invented pupils each, enrolled from `firstDay`. */
export async function createDemoSchool(tx: Tx, firstDay: string): Promise<void> {
  const { em, now } = tx;
  const { schoolId } = DEMO;
  const name = 'Gulmohar Demo School';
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
    principalName: 'Kavita Menon',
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
  await em.upsert(Account, { id: DEMO.headId, name, ...(await signIn('school')) });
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
