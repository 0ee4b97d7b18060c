import { startProviders } from '#testing/providers';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const providers = await startProviders();
const app = useApp({ env: { ...providers.env, SMS_TEMPLATE_NOTICE: 't-notice' } });
afterAll(() => providers.stop());

const FAMILIES = 1500;
const numberOf = (family: number) => String(8_000_000_000 + family);
const WARDEN = '7000000000';

/** Families 1 to 300 have two children, 1 to 20 share a warden too, and 1,491 to 1,499 have a landline. */
const SEED = `with family as (
    select n, gen_random_uuid() as id,
      case when n > 1490 then (1100000000 + n)::text else (8000000000 + n)::text end as phone
    from generate_series(1, ${FAMILIES - 1}) n
  ), child as (
    select gen_random_uuid() as id, family.id as contact_id, n
    from family, generate_series(1, case when n <= 300 then 2 else 1 end)
  ), warden as (
    insert into contact (id, school_id, phone) values (gen_random_uuid(), $1, '${WARDEN}') returning id
  ), contacts as (insert into contact (id, school_id, phone) select id, $1, phone from family
  ), students as (insert into student (id, school_id, name) select id, $1, 'Pupil ' || n from child
  ), enrolments as (
    insert into enrolment (id, school_id, student_id, class_id, first_day)
    select gen_random_uuid(), $1, id, $2, '2026-04-01' from child)
  insert into student_contact (school_id, student_id, contact_id, kind, position)
  select $1, id, contact_id, 'guardian', 1 from child
  union all select $1, child.id, warden.id, 'guardian', 2 from child, warden where n <= 20`;

test('a notice to 1,500 families reaches each once, names those whom it did not, and delays no alert', async () => {
  const school = await createSchool(app);
  const { head } = school;
  const { pupil, parent } = await school.addFamily();
  const [{ phone }] = (await head.must('GET', `/students/${pupil.id}/contacts`)).items;
  await app.db.query(SEED, [school.id, await school.addClass('6th', 'A')]);
  await app.db.query('analyze contact, student, enrolment, student_contact', []);
  providers.script.set(`91${numberOf(700)}`, [
    [200, { type: 'error', message: 'Invalid mobile number' }],
  ]);
  await parent.mark(pupil, 'present');
  const sentCount = async () =>
    (
      await app.db.query(
        `select count(*)::int from delivery where content->>'type' = 'circular' and state = 'sent'`,
        [],
      )
    )[0].count;

  const { id } = await head.must('POST', '/notices', { text: 'Sports day is on Friday.' });
  await eventually(async () =>
    expect(await app.db.query('select from circular_pupil where is_due limit 1', [])).toEqual([]),
  );
  const before = await sentCount();
  await head.mark(pupil, 'absent');
  await eventually(() =>
    expect(providers.textsTo(phone).map(({ template }) => template)).toContain('t-missing'),
  );
  // All of the notice was in line before the alert, and most of what was left still is.
  expect(await sentCount()).toBeLessThan(before + (FAMILIES - before) / 2);

  // One wait is too short for them all on a busy machine.
  for (let done = 250; done < FAMILIES; done += 250)
    await eventually(async () => expect(await sentCount()).toBeGreaterThan(done));
  await app.settled();
  const copies = (number) =>
    providers.textsTo(number).filter(({ template }) => template === 't-notice').length;
  const numbers = [phone, WARDEN, ...Array.from({ length: 1490 }, (_, n) => numberOf(n + 1))];
  expect(numbers.filter((number) => copies(number) !== 1)).toEqual([numberOf(700)]);
  const { families, standings, notReached } = await head.must('GET', `/notices/${id}`);
  expect([families, standings.sent, standings.left]).toEqual([FAMILIES, 1490, 10]);
  expect(notReached.map(({ name, reasons }) => `${name}: ${reasons}`)).toEqual([
    ...Array.from({ length: 9 }, (_, n) => `Pupil ${1491 + n}: landline`),
    'Pupil 700: number-refused',
  ]);
}, 180_000);
