import { join } from 'node:path';
import { POSTGRES_BIN, useFolder } from '#testing/backups/programs';
import { restoreInto } from '#testing/backups/restore';
import { connected } from '#testing/backups/tables';
import { PASSWORD } from '#testing/client';
import { createDatabase } from '#testing/database';
import { addMobileFamily, askForCode, newestCode, verifyMobile } from '#testing/mobile';
import { createSchool, newEmail, newPhone } from '#testing/school';
import { mailedToken } from '#testing/sign-up';
import { useApp } from '#testing/use-app';
import { copyJournal } from '#core/operations/backups/journal-file';
import { backUp } from '../back-up.js';

const folder = useFolder();
const app = useApp({ env: { POSTGRES_BIN, BACKUP_DIR: folder, BACKUP_TIME: 'off' } });

test('a restore brings back no number, and no link that a number proved', async () => {
  const school = await createSchool(app);
  const families = [];
  for (let i = 0; i < 4; i++) families.push(await addMobileFamily(app, school));
  const [corrected, moved, taken, mailed] = families;
  await askForCode(app, corrected.phone);
  const file = join(folder, 'before.dump');
  await backUp(app.platform, file);

  await school.head.must('PUT', `/students/${corrected.pupil.id}/contacts`, {
    contacts: [{ id: corrected.pupil.contactId, phone: newPhone() }],
  });
  const [phone, email] = [newPhone(), newEmail()];
  await moved.parent.reauthenticate();
  await moved.parent.must('POST', '/account/mobile/code', { phone });
  await moved.parent.must('PUT', '/account/mobile', { phone, code: await newestCode(app, phone) });
  await verifyMobile(app, school.head, taken.phone, { confirmed: true });
  await mailed.parent.reauthenticate();
  await mailed.parent.must('POST', '/account/email', { newEmail: email, password: PASSWORD });
  const token = await mailedToken(app, email, /new email/);
  await mailed.parent.must('POST', '/auth/confirm-email-change', { token });
  await mailed.parent.must('POST', '/account/password', {
    currentPassword: PASSWORD,
    password: 'quite another one',
  });
  const [device] = (await mailed.parent.must('GET', '/account/sessions')).items;
  await mailed.parent.must('DELETE', `/account/sessions/${device.id}`);
  await copyJournal(app.db, folder);

  const database = await createDatabase();
  try {
    await restoreInto(app, { databaseUrl: database.url }, file);
    await connected(database.url, async (client) => {
      const { rows } = await client.query(
        `select a.id, mobile, email, exists (
           select from guardian_link where account_id = a.id and status = 'active') as linked
         from account a`,
      );
      expect(Object.fromEntries(rows.map(({ id, ...row }) => [id, row]))).toEqual({
        [school.head.id]: { mobile: taken.phone, email: school.head.email, linked: false },
        [corrected.parent.id]: { mobile: corrected.phone, email: null, linked: false },
        [moved.parent.id]: { mobile: phone, email: null, linked: false },
        [mailed.parent.id]: { mobile: mailed.phone, email, linked: true },
      });
      const guarded = await client.query(
        'select id from account where code_needs_password and device_round = 1',
      );
      expect(guarded.rows).toEqual([{ id: mailed.parent.id }]);
      expect((await client.query('select from mobile_code')).rowCount).toBe(0);
    });
  } finally {
    await database.drop();
  }
});
