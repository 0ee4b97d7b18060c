import { randomInt, randomUUID } from 'node:crypto';
import { hash } from '@node-rs/argon2';
import { NOTICE_VERSION } from '#domain/accounts/privacy';
import { Account } from '#platform/entities/accounts';
import {
  Contact,
  Enrolment,
  GuardianLink,
  Student,
  StudentContact,
} from '#platform/entities/roster';
import { ClassTeacher, School, SchoolClass, Staff } from '#platform/entities/schools';
import type { App } from './app.js';
import { Client, PASSWORD } from './client.js';

// Real argon2, at its cheapest: thousands of these accounts sign in during a run.
const passwordHash = await hash(PASSWORD, { memoryCost: 8, timeCost: 1 });

export const newEmail = (kind = 'person') => `${kind}-${randomUUID().slice(0, 8)}@example.com`;
export const newPhone = () => String(randomInt(9_000_000_000, 9_999_999_999));

export type TestSchool = Awaited<ReturnType<typeof createSchool>>;

/** An approved school with a signed-in head and one class, 5th-A, written straight to the database. */
export async function createSchool(app: App, overrides = {}) {
  const { em, now } = app.db;
  const schoolId = randomUUID();
  await em.insert(School, {
    id: schoolId,
    name: 'Neem Tree School',
    principalName: 'The Principal',
    address: '1 School Road',
    phone: newPhone(),
    estdYear: 2001,
    state: 'Delhi',
    city: 'New Delhi',
    approvedAt: now,
    createdAt: now,
    ...overrides,
  });

  async function addAccount(userType, name: string, email: string, then) {
    const id = randomUUID();
    await em.insert(Account, {
      id,
      userType,
      name,
      email,
      passwordHash,
      isDemo: false,
      emailConfirmedAt: now,
      createdAt: now,
    });
    await then(id);
    return Object.assign(await new Client(app).signIn({ email, userType }), {
      id,
      email,
      userType,
    });
  }

  async function addClass(grade: string, section: string) {
    const id = randomUUID();
    await em.insert(SchoolClass, { id, schoolId, grade, section });
    return id;
  }
  const classId = await addClass('5th', 'A');

  const addStaff = (role: string, teaches?: { classId: string; onlyOn?: string }) =>
    addAccount('school', `The ${role}`, newEmail(role), async (accountId) => {
      await em.insert(Staff, { accountId, schoolId, role });
      if (teaches)
        await em.insert(ClassTeacher, { id: randomUUID(), schoolId, accountId, ...teaches });
    });

  async function addContact(
    studentId: string,
    { email = newEmail('guardian'), kind = 'guardian', position = 1 } = {},
  ) {
    const contactId = randomUUID();
    await em.insert(Contact, {
      id: contactId,
      schoolId,
      name: 'The guardian',
      phone: newPhone(),
      email,
    });
    await em.insert(StudentContact, { schoolId, studentId, contactId, kind, position });
    return { contactId, email };
  }

  /** With one guardian, unless `email` is false. */
  async function addPupil({ name = 'Asha Rao', email = newEmail('guardian'), ...enrolment } = {}) {
    const id = randomUUID();
    await em.insert(Student, { id, schoolId, name });
    const row = {
      id: randomUUID(),
      schoolId,
      studentId: id,
      classId,
      firstDay: '2026-04-01',
      ...enrolment,
    };
    await em.insert(Enrolment, row);
    const contact = email === false ? {} : await addContact(id, { email });
    return { id, name, classId: row.classId, ...contact };
  }

  /** A pupil whose guardian has an account, and is signed in. */
  async function addFamily({ link = 'active', agreed = true, ...options } = {}) {
    const pupil = await addPupil(options);
    const linkId = randomUUID();
    const isActive = link === 'active';
    const parent = await addAccount(
      'parent',
      'The parent',
      isActive ? pupil.email : newEmail('parent'),
      (accountId) =>
        em.insert(GuardianLink, {
          id: linkId,
          schoolId,
          accountId,
          status: link,
          typedName: pupil.name,
          typedClassId: pupil.classId,
          ...(isActive && { studentId: pupil.id, contactId: pupil.contactId }),
          createdAt: now,
        }),
    );
    if (agreed)
      await app.db.query(`insert into consent values ($1, $2, 'en', $3)`, [
        parent.id,
        NOTICE_VERSION,
        now,
      ]);
    return { pupil, parent, linkId };
  }

  const head = await addStaff('head');
  return { id: schoolId, classId, head, addClass, addStaff, addContact, addPupil, addFamily };
}
