import { randomUUID } from 'node:crypto';
import { GuardianLink } from '#platform/entities/roster';
import { ClassTeacher, Staff } from '#platform/entities/schools';
import type { App } from './app.js';
import { Client } from './client.js';
import type { TestSchool } from './school.js';

type Person = { id: string; email: string };

async function signedIn(app: App, { id, email }: Person, userType: string, schoolId?: string) {
  const client = await new Client(app).signIn({ email, userType, schoolId });
  return Object.assign(client, { id, email, userType });
}

/** Puts someone on one more school's staff, and signs them in there. A new head replaces the old. */
export async function alsoStaff(
  app: App,
  person: Person,
  { id: schoolId }: { id: string },
  role: string,
  classId?: string,
) {
  const { em } = app.db;
  const member = { schoolId, accountId: person.id };
  if (role === 'head') await em.nativeDelete(Staff, { schoolId, role });
  await em.insert(Staff, { ...member, role });
  if (classId) await em.insert(ClassTeacher, { id: randomUUID(), ...member, classId });
  return signedIn(app, person, 'school', schoolId);
}

/** Gives a member of staff a child at that school, and signs them in as its parent. */
export async function alsoParent(app: App, person: Person, school: TestSchool, options = {}) {
  const pupil = await school.addPupil({ ...options, email: person.email });
  await app.db.query(`update account set user_type = 'parent' where id = $1`, [person.id]);
  await app.db.em.insert(GuardianLink, {
    ...{ id: randomUUID(), schoolId: school.id, accountId: person.id, status: 'active' },
    ...{ typedName: pupil.name, typedClassId: pupil.classId, createdAt: app.db.now },
    ...{ studentId: pupil.id, contactId: pupil.contactId },
  });
  return { pupil, parent: await signedIn(app, person, 'parent') };
}
