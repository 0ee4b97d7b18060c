import { join } from 'node:path';
import { copyJournal } from '#core/operations/backups/journal-file';
import { POSTGRES_BIN, useFolder } from '#testing/backups/programs';
import { restoreInto } from '#testing/backups/restore';
import { connected } from '#testing/backups/tables';
import { addBus } from '#testing/buses';
import { createDatabase } from '#testing/database';
import { alsoParent, alsoStaff } from '#testing/roles';
import { createSchool } from '#testing/school';
import { reauthenticate } from '#testing/sign-up';
import { useApp } from '#testing/use-app';
import { backUp } from '../back-up.js';

const folder = useFolder();
const app = useApp({ env: { POSTGRES_BIN, BACKUP_DIR: folder, BACKUP_TIME: 'off' } });

test('a restore takes from an account the roles, classes and buses that it had lost, and no others', async () => {
  const [left, changed, same] = await Promise.all(
    ['A', 'B', 'C'].map((name) => createSchool(app, { name })),
  );
  const teacher = await left.addStaff('teacher', { classId: left.classId });
  for (const school of [changed, same])
    await alsoStaff(app, teacher, school, 'teacher', school.classId);
  const { parent } = await alsoParent(app, teacher, same);
  const crew = { crewIds: [teacher.id] };
  const [lost, regained] = [await addBus(changed, crew), await addBus(same, crew)];
  const file = join(folder, 'before.dump');
  await backUp(app.platform, file);

  await left.head.must('DELETE', `/staff/${teacher.id}`);
  await changed.head.must('PATCH', `/staff/${teacher.id}`, { role: 'office', classIds: [] });
  await changed.head.must('PATCH', `/buses/${lost.id}`, { crewIds: [] });
  for (const body of [{ crewIds: [] }, crew])
    await same.head.must('PATCH', `/buses/${regained.id}`, body);
  await reauthenticate(app, parent);
  await parent.must('DELETE', '/account');
  await copyJournal(app.db, folder);

  const database = await createDatabase();
  await restoreInto(app, { databaseUrl: database.url }, file);
  const { rows } = await connected(database.url, (client) =>
    client.query(
      `select school.name, role, user_type,
         (select count(*)::int from class_teacher t where t.school_id = school.id) as classes,
         (select count(*)::int from bus_crew c where c.school_id = school.id) as buses,
         (select count(*)::int from guardian_link) as links
       from staff join school on school.id = school_id join account a on a.id = account_id
       where a.id = $1 order by school.name`,
      [teacher.id],
    ),
  ).finally(database.drop);
  expect(rows).toEqual([
    { name: 'B', role: 'office', user_type: 'school', classes: 0, buses: 0, links: 0 },
    { name: 'C', role: 'teacher', user_type: 'school', classes: 1, buses: 1, links: 0 },
  ]);
});
