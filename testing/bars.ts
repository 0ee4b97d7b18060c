import type { App } from './app.js';
import type { Client } from './client.js';
import { newPhone, type TestSchool } from './school.js';

/** A further guardian of the pupil, signed in and linked, who has another child at the school. */
export async function addSecondParent(app: App, school: TestSchool, pupil, name = 'Vikram Rao') {
  const { pupil: sibling, parent } = await school.addFamily({ name: 'Kabir Rao' });
  const { contactId } = sibling;
  const phone = newPhone();
  await app.db.query(
    `with named as (update contact set name = $5, phone = $6 where id = $3),
     owner as (update account set name = $5 where id = $4),
     tie as (insert into student_contact values ($1, $2, $3, 'guardian', 2))
     insert into guardian_link
       (id, school_id, student_id, contact_id, account_id, status, typed_name, typed_class_id, created_at)
     values (gen_random_uuid(), $1, $2, $3, $4, 'active', $7, $8, $9)`,
    [school.id, pupil.id, contactId, parent.id, name, phone, pupil.name, pupil.classId, app.db.now],
  );
  return Object.assign(parent, { name, phone, contactId, sibling });
}

export async function setBarred(office: Client, pupil, { contactId }, barred: boolean) {
  const path = `/students/${pupil.id}/contacts`;
  const contacts = (await office.must('GET', path)).items.map(({ id, name, kind }) => ({
    ...{ id, name, kind },
    ...(id === contactId && { barred }),
  }));
  return (await office.must('PUT', path, { contacts })).items;
}

/** A parent whose link to the pupil was active, and who has had news of them. */
export async function addBarredParent(app: App, school: TestSchool, pupil) {
  const parent = await addSecondParent(app, school, pupil);
  const days = { from: '2026-09-07', to: '2026-09-07', reason: 'Away' };
  const note = await parent.must('POST', `/students/${pupil.id}/leave-notes`, days);
  await school.head.must('POST', `/leave-notes/${note.id}/accept`);
  await setBarred(school.head, pupil, parent, true);
  return parent;
}
