import { connected } from '#testing/backups/tables';
import { loadStored, upgrade } from '#testing/releases/stored';

/** Ids are made from names. Every contact has one phone number, and every account another. */
const DIVERGED = `
  create function pg_temp.id(name text) returns uuid language sql as 'select md5(name)::uuid';
  insert into student (id, school_id, name)
    select pg_temp.id(pupil), id, pupil from school, unnest('{A, B, C, D, E}'::text[]) pupil;
  insert into contact (id, school_id, name, phone, email)
    select pg_temp.id(c.name), id, c.name, '9000000001', email
    from school, (values ('moved', 'old@x.in'), ('home', null), ('phone', null)) c(name, email);
  insert into student_contact (school_id, student_id, contact_id, kind, position)
    select id, pg_temp.id(pupil), pg_temp.id(contact), 'guardian', 1
    from school, (values ('A', 'moved'), ('B', 'moved'), ('C', 'home'), ('D', 'phone'), ('E', 'phone')) t(pupil, contact);
  insert into account (id, email, name, user_type, password_hash, phone, is_demo, email_confirmed_at, created_at)
    select pg_temp.id(name), name || '@x.in', name, 'parent', '', '9000000002', false,
      case when name <> 'waiting' then now() end, now()
    from unnest('{new, mother, father, joined, waiting}'::text[]) name;
  insert into guardian_link (id, school_id, account_id, status, typed_name, typed_class_id, student_id, contact_id, created_at)
    select gen_random_uuid(), school_id, pg_temp.id(parent), 'active', pupil, id, pg_temp.id(pupil), pg_temp.id(contact), now()
    from (select * from class limit 1) class, (values
      ('new', 'A', 'moved'), ('mother', 'C', 'home'), ('father', 'C', 'home'), ('joined', 'D', 'phone')) l(parent, pupil, contact);
  insert into invitation (id, school_id, class_ids, student_id, created_at, expires_at)
    select pg_temp.id('slip'), id, '{}', pg_temp.id('E'), now(), 'infinity' from school;
  insert into guardian_link (id, school_id, account_id, status, typed_name, typed_class_id, invitation_id, created_at)
    select gen_random_uuid(), school_id, pg_temp.id('waiting'), 'pending', 'E', id, pg_temp.id('slip'), now()
    from class limit 1;
  update account set name = (select name from school) where name = 'The head'`;

test("0.1.0's contacts take their accounts' addresses, and every link is kept", async () => {
  const { database } = await loadStored('0.1.0');
  const rows = (text: string) =>
    connected(
      database.url,
      async (client) => (await client.query({ text, rowMode: 'array' })).rows,
    );
  try {
    await connected(database.url, (client) => client.query(DIVERGED));
    await upgrade(database);
    expect(
      await rows(`select student.name, r.address, account.name, r.phone, former_emails
        from reachable_contact r join student on student.id = student_id
        join contact on contact.id = contact_id left join account on account.id = account_id
        where length(student.name) = 1 order by 1, 2`),
    ).toEqual([
      ['A', 'new@x.in', 'new', '9000000001', ['old@x.in']],
      ['B', 'new@x.in', null, '9000000001', ['old@x.in']],
      ['C', 'father@x.in', 'father', '9000000001', []],
      ['C', 'mother@x.in', 'mother', '9000000001', []],
      ['D', 'joined@x.in', 'joined', '9000000001', []],
      ['E', null, null, '9000000001', []],
    ]);
    expect(
      await rows(`select name, invitation_id from account join guardian_link on account_id = account.id
        where unproven is not null`),
    ).toEqual([['waiting', null]]);
    expect(await rows(`select name from account where email like 'head-%'`)).toEqual([
      ['The Principal'],
    ]);
  } finally {
    await database.drop();
  }
});
