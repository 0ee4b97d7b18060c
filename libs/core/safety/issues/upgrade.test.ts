import { connected } from '#testing/backups/tables';
import { loadStored, upgrade } from '#testing/releases/stored';

test('a search that 0.1.0 left open keeps its hold, and whose mark raised it', async () => {
  const { database } = await loadStored('0.1.0');
  const query = (text: string) =>
    connected(database.url, async (client) => (await client.query(text)).rows);
  try {
    const [before] = await query(
      `with held as (
         update issue set told_family_through = -1 where kind = 'missing' and not accounted_for
         returning *)
       insert into hold (id, school_id, class_id, date, absent, created_at, ends_at)
       select gen_random_uuid(), held.school_id, class_id, date, 10, kind_since,
         kind_since + interval '5 minutes'
       from held join enrolment on enrolment.id = enrolment_id returning ends_at`,
    );
    await upgrade(database);
    const [mother] = await query(
      `select marked_by from mark join issue using (student_id, date)
       where side = 'parent' and kind = 'missing' and not accounted_for`,
    );
    expect(
      await query(
        `select held_until, alarms from issue where kind = 'missing' and not accounted_for`,
      ),
    ).toMatchObject([
      { held_until: before.ends_at, alarms: [{ accountId: mother.marked_by, byMark: true }] },
    ]);
  } finally {
    await database.drop();
  }
});
