import { join } from 'node:path';
import { startApp } from '#testing/app';
import { POSTGRES_BIN, useFolder } from '#testing/backups/programs';
import { restoreInto } from '#testing/backups/restore';
import { addSecondParent, setBarred } from '#testing/bars';
import { Client } from '#testing/client';
import { createDatabase } from '#testing/database';
import { addNotice } from '#testing/notices';
import { createSchool, newEmail } from '#testing/school';
import { useApp } from '#testing/use-app';
import { copyJournal } from '#core/operations/backups/journal-file';
import { backUp } from '../back-up.js';

const folder = useFolder();
const REAL = { DEMO_MODE: 'false', PRIVATE_INBOX: 'false' };
const app = useApp({ env: { ...REAL, POSTGRES_BIN, BACKUP_DIR: folder, BACKUP_TIME: 'off' } });

test('a restore keeps the bars that were made and lifted, the cards that were made and replaced, and a notice that was taken back, since the backup', async () => {
  const school = await createSchool(app);
  const { head } = school;
  const { pupil } = await school.addFamily();
  const lost = await school.addPupil({ name: 'Deleted By Accident' });
  const father = await addSecondParent(app, school, pupil);
  const uncle = await addSecondParent(app, school, pupil, 'Mohan Rao');
  const days = { from: '2026-08-03', to: '2026-08-03', reason: 'Away' };
  await father.must('POST', `/students/${pupil.id}/leave-notes`, days);
  const lifted = await head.must('POST', `/students/${pupil.id}/bars`, { name: 'Cleared Later' });
  await head.must('POST', `/students/${lost.id}/bars`, { name: 'Still Barred' });
  const notice = await addNotice(head);
  const [lostCard] = (await head.must('POST', '/cards', { studentId: pupil.id })).items;
  const file = join(folder, 'before.dump');
  await backUp(app.platform, file);

  await head.must('POST', `/notices/${notice}/withdraw`);
  await head.must('POST', `/students/${pupil.id}/card`);
  const cards = (await head.must('POST', '/cards', {})).items;
  await head.must('DELETE', `/bars/${lifted.id}`);
  await setBarred(head, pupil, father, true);
  // The uncle's barred contact is one that the backup does not have.
  const path = `/students/${pupil.id}/contacts`;
  const contacts = (await head.must('GET', path)).items.map(({ id, name }) =>
    id === uncle.contactId ? { name, email: newEmail(), barred: true } : { id, name },
  );
  await head.must('PUT', path, { contacts });
  await app.db.query('delete from student where id = $1', [lost.id]);
  const journal = JSON.stringify(await app.db.query(`select * from journal where kind = 'bar'`));
  expect(journal).not.toMatch(new RegExp(`${pupil.id}|Still Barred|Cleared Later`));
  await copyJournal(app.db, folder);

  const database = await createDatabase();
  await restoreInto(app, { databaseUrl: database.url }, file);
  const restored = await startApp({ on: () => database, now: app.db.now.toISOString() });
  try {
    const signIn = ({ email }, userType) => new Client(restored).signIn({ email, userType });
    const office = await signIn(head, 'school');
    const barsOf = async ({ id }) => (await office.must('GET', `/students/${id}/bars`)).items;
    expect(await barsOf(pupil)).toMatchObject([
      { name: 'Vikram Rao', contactId: father.contactId },
      { name: 'Mohan Rao', emails: expect.arrayContaining([uncle.email]) },
    ]);
    expect(await barsOf(lost)).toMatchObject([{ name: 'Still Barred' }]);
    for (const adult of [father, uncle])
      expect((await (await signIn(adult, 'parent')).get(`/students/${pupil.id}`)).status).toBe(404);
    expect(await office.must('GET', `/notices/${notice}`)).toMatchObject({
      isCancelled: true,
      attachment: null,
    });
    const holderOf = async ({ card }) => (await office.get(`/cards/holder?code=${card}`)).body;
    expect(await holderOf(lostCard)).toMatchObject({ status: 404 });
    expect(await Promise.all(cards.map(holderOf))).toMatchObject(
      cards.map(({ studentId }) => ({ studentId })),
    );
    expect(await restored.db.query('select from mark')).toEqual([]);
  } finally {
    await restored.stop();
  }
});
