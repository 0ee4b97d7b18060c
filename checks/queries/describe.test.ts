import { loadModule } from 'libpg-query';
import postgres from 'postgres';
import { createDatabase } from '#testing/database';
import { describer } from './describe.ts';

let database, sql, describeText;

beforeAll(async () => {
  database = await createDatabase({ migrated: false });
  sql = postgres(database.url, { max: 1 });
  await sql.unsafe(`
    create table pupil (id uuid not null, name text not null, born date, kind text not null);
    create table note (pupil_id uuid not null, at timestamptz not null, words text);
    create view noted as select p.name, n.at from pupil p left join note n on n.pupil_id = p.id`);
  await loadModule();
  describeText = await describer(sql, (_table, column) => (column === 'kind' ? 'Kind' : undefined));
});

afterAll(async () => {
  await sql.end();
  await database.drop();
});

test.each([
  ['select name as x from pupil', 'string'],
  ['select born as x from pupil', 'string | null'],
  ['select kind as x from pupil', 'Kind'],
  ['select upper(kind) as x from pupil', 'string'],
  ['select count(*) as x from pupil', 'string'],
  ['select at as x from pupil join note on pupil_id = id', 'Date'],
  ['select at as x from pupil left join note on pupil_id = id', 'Date | null'],
  ['select name as x from pupil right join note on pupil_id = id', 'string | null'],
  ['select at as x from pupil left join note on pupil_id = id where words is not null', 'Date'],
  ['select born as x from pupil where born > $1', 'string'],
  ['select born as x from pupil where born > $1 or name = $2', 'string | null'],
  ['select born as x from pupil where born is distinct from $1', 'string | null'],
  ['select born as x from pupil where born <> all($1)', 'string | null'],
  [`select name as x from pupil where name in ('a', 'b')`, '"a" | "b"'],
  [`select name as x from pupil where name not in ('a', 'b')`, 'string'],
  ['select max(at) as x from note', 'Date | null'],
  ['select max(at) as x from note group by pupil_id', 'Date'],
  ['select max(at) filter (where words is null) as x from note group by pupil_id', 'Date | null'],
  ['select (select at from note limit 1) as x', 'Date | null'],
  ['select (select count(*)::int from note) as x', 'number'],
  ['select (select count(*)::int from note group by words) as x', 'number | null'],
  [`select case when born is null then 'new' end as x from pupil`, '"new" | null'],
  [`select coalesce(words, 'none') as x from note`, 'string'],
  ['select name || words as x from pupil, note', 'string | null'],
  ['select nullif(name, $1) as x from pupil', 'string | null'],
  ['select substring(name from $1) as x from pupil', 'string | null'],
  ['select name as x from pupil union select words from note', 'string | null'],
  ['select name as x from noted', 'string'],
  ['select at as x from noted', 'Date | null'],
  ['with gone as (delete from note returning *) select at as x from gone', 'Date'],
  ['update pupil set born = null where born > $1 returning born as x', 'string | null'],
  ['select born as "x!" from pupil', 'string'],
  ['select array(select words from note) as x', '(string | null)[]'],
  [
    `select coalesce(json_agg(json_build_object('at', at, 'words', words)), '[]') as x from note`,
    '({ "at": string; "words": string | null })[]',
  ],
  [`select to_jsonb(note) -> 'at' as x from note`, 'unknown | null'],
])('%s gives %s', async (text, type) => {
  expect((await describeText(text)).split('row: ')[1]).toBe(`{ "x": ${type} } }`);
});

test('a parameter may be null, unless a column would then be', async () => {
  expect(await describeText('select $1::int as n from pupil where id = any($2)')).toBe(
    '{ values: [number, readonly (string | Nothing)[] | Nothing]; row: { "n": number } }',
  );
});
