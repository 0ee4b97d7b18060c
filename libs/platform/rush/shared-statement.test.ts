import { useApp } from '#testing/use-app';

const app = useApp();
const DIVIDE = `select 60 / $1::int as quotient, $2::text as word, statement_timestamp()::text as statement
  where $1 <> 7`;
const divide = (...askers) => askers.map(([by, word]) => app.db.lookUp(DIVIDE, [by, word]));

test('look-ups made together share a statement, and each gets its own row or none', async () => {
  const rows = await Promise.all(divide([2, `'"$1`], [7, 'none'], [3, null], [2, 'again']));
  const { statement } = rows[0];
  expect(rows).toEqual([
    { quotient: 30, word: `'"$1`, statement },
    undefined,
    { quotient: 20, word: null, statement },
    { quotient: 30, word: 'again', statement },
  ]);
});

test("one asker's bad value fails nobody else", async () => {
  const results = await Promise.allSettled(divide([2, 'a'], [0, 'b'], [4, '\0'], [5, 'd']));
  expect(results.map(({ value, reason }) => value?.quotient ?? reason.code.slice(0, 2))).toEqual([
    30,
    '22',
    '22',
    12,
  ]);
});
