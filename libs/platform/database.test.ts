import { randomUUID } from 'node:crypto';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { Enrolment } from './entities/roster.js';
import { SchoolClass } from './entities/schools.js';
import { announce } from './outbox/enqueue.js';

const app = useApp();

test('every entity has exactly the columns that the migrations give its table', async () => {
  const columns = await app.db.query(
    `select table_name as "table", column_name || case is_nullable when 'YES' then '?' else '' end as name
     from information_schema.columns where table_schema = 'public'`,
  );
  const entities = [...app.db.orm.getMetadata().getAll().values()];
  expect(entities.length).toBeGreaterThan(20);
  for (const { tableName, props } of entities) {
    const mapped = props.map(({ fieldNames, nullable }) => fieldNames[0] + (nullable ? '?' : ''));
    const migrated = columns.filter(({ table }) => table === tableName).map(({ name }) => name);
    expect([tableName, mapped.sort()]).toEqual([tableName, migrated.sort()]);
  }
});

test('entities, statements and outbox rows roll back together', async () => {
  const { id: schoolId, classId } = await createSchool(app);
  await app.worker.stop();
  const attempt = app.db.transaction(async (tx) => {
    await tx.em.insert(SchoolClass, { id: randomUUID(), schoolId, grade: '6th', section: 'A' });
    (await tx.em.findOneOrFail(SchoolClass, classId)).section = 'Z';
    await tx.em.flush();
    expect(await tx.query('update class set capacity = 9 returning id')).toHaveLength(2);
    announce(tx, schoolId, { stale: [{ key: '*' }] });
    throw new Error('undo');
  });
  await expect(attempt).rejects.toThrow('undo');
  expect(await app.db.query('select section, capacity from class')).toEqual([
    { section: 'A', capacity: null },
  ]);
  expect(await app.db.query('select id from outbox')).toEqual([]);
});

test('a row cannot point into another school, nor a pupil sit in two classes', async () => {
  const [ours, theirs] = [await createSchool(app), await createSchool(app)];
  const pupil = await ours.addPupil({ lastDay: '2026-06-30' });
  const enrol = (classId, firstDay) =>
    app.db.em.insert(Enrolment, {
      id: randomUUID(),
      schoolId: ours.id,
      studentId: pupil.id,
      classId,
      firstDay,
    });
  await expect(enrol(theirs.classId, '2026-07-01')).rejects.toThrow('foreign key');
  await expect(enrol(ours.classId, '2026-06-30')).rejects.toThrow('one_class_at_a_time');
});
