import fc from 'fast-check';
import { addDays } from '#domain/days';
import { STATUSES } from '#domain/marks';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp({ env: { RATE_LIMITS: 'off' } });

// A few days around the turn of a month, so that steps often meet on one day.
const START = '2026-07-31';
const day = fc.integer({ min: -2, max: 3 }).map((offset) => addDays(START, offset));
const pupil = fc.nat(2);
const schoolClass = fc.nat(1);
const status = fc.constantFrom(...STATUSES);
const step = (type: string, weight: number, fields = {}) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), settle: fc.boolean(), ...fields }),
});
const steps = fc.array(
  fc.oneof(
    step('register', 5, { schoolClass, day, status }),
    step('mark', 2, { pupil, day, status }),
    step('correct', 2, { pupil, day, status }),
    step('transfer', 3, { pupil, day, schoolClass }),
    step('withdraw', 2, { pupil, day }),
    step('close', 2, { day, length: fc.nat(2), only: fc.option(schoolClass, { freq: 2 }) }),
    step('reopen', 1),
    step('sleep', 2, { until: fc.constantFrom('00:01', '09:00') }),
  ),
  { minLength: 1, maxLength: 24, size: 'max' },
);

async function openSchool() {
  app.clock.set(`${START}T09:00+05:30`);
  // No register is expected, so the passing days chase nobody.
  const school = await createSchool(app, { week: { days: [], offs: [] } });
  const classes = [school.classId, await school.addClass('6th', 'A')];
  const pupils = [];
  for (const classId of [classes[0], ...classes])
    pupils.push((await school.addPupil({ classId, email: false })).id);
  return { ...school, classes, pupils };
}

/** A step may be refused, as a mark on a locked day is. */
async function take({ head, classes, pupils }, { type, day, status, ...step }) {
  const student = `/students/${pupils[step.pupil]}`;
  const classId = classes[step.schoolClass];
  if (type === 'mark') return head.put(`${student}/attendance/${day}`, { status });
  if (type === 'correct')
    return head.post(`${student}/attendance/${day}/corrections`, { status, reason: 'A slip' });
  if (type === 'transfer') return head.post(`${student}/transfer`, { classId, from: day });
  if (type === 'withdraw') return head.post(`${student}/withdraw`, { lastDay: day });
  if (type === 'register') {
    const path = `/classes/${classId}/registers/${day}`;
    const { items } = await head.must('GET', path);
    const marks = items.map((row) => ({ ...row, status: row.schoolStatus ?? status }));
    return head.put(path, { marks });
  }
  if (type === 'close') {
    const classIds = step.only === null ? undefined : [classes[step.only]];
    const to = addDays(day, step.length);
    return head.post('/calendar/closures', { from: day, to, name: 'Rain', classIds });
  }
  if (type === 'reopen') {
    const [first] = (await head.must('GET', '/calendar/closures')).items;
    return first && head.send('DELETE', `/calendar/closures/${first.id}`);
  }
  app.clock.set(`${addDays(app.today(), 1)}T${step.until}+05:30`);
}

/** Counts one mark at a time, from what the API shows, with none of the worker's SQL. */
async function recountByHand({ head, pupils }) {
  const closures = (await head.must('GET', '/calendar/closures')).items;
  const counts = {};
  const add = (key: string) => (counts[key] = (counts[key] ?? 0) + 1);
  for (const id of pupils) {
    const { enrolments } = await head.must('GET', `/students/${id}`);
    const { items } = await head.must(
      'GET',
      `/students/${id}/attendance?from=2026-07-01&to=2026-08-31`,
    );
    for (const { date, schoolStatus } of items) {
      const classId = enrolments.find(
        (e) => e.firstDay <= date && date <= (e.lastDay ?? date),
      )?.classId;
      if (!classId) continue;
      add(`class ${classId} ${date} ${schoolStatus}`);
      const closed = closures.some(
        ({ from, to, classIds }) =>
          from <= date && date <= to && (classIds?.includes(classId) ?? true),
      );
      if (!closed && date <= app.today()) add(`pupil ${id} ${date.slice(0, 7)}-01 ${schoolStatus}`);
    }
  }
  return counts;
}

async function readStored(schoolId: string) {
  const rows = await app.db.query<{ key: string; count: number }>(
    `select concat_ws(' ', 'class', class_id, date, key) as key, value::int as count
     from class_day_stat, jsonb_each_text(counts) where school_id = $1
     union all
     select concat_ws(' ', 'pupil', student_id, month, key), value::int
     from student_month_stat, jsonb_each_text(counts) where school_id = $1`,
    [schoolId],
  );
  return Object.fromEntries(rows.map(({ key, count }) => [key, count]));
}

const settled = (type: string, fields: object) => ({ type, settle: true, ...fields });
const KNOWN_TRAPS = [
  // A mark made in advance counts from midnight, not from the bell.
  [
    settled('mark', { pupil: 0, day: '2026-08-01', status: 'present' }),
    settled('sleep', { until: '00:01' }),
  ],
  // A withdrawal dated in July empties August.
  [
    settled('sleep', { until: '09:00' }),
    settled('mark', { pupil: 0, day: '2026-08-01', status: 'present' }),
    settled('withdraw', { pupil: 0, day: '2026-07-30' }),
  ],
];

test('after any sequence of changes, the statistics equal a recount from the marks', async () => {
  const accepted = new Set<string>();
  await fc.assert(
    fc.asyncProperty(steps, async (sequence) => {
      const school = await openSchool();
      for (const each of sequence) {
        const reply = await take(school, each);
        expect(reply?.status ?? 200).toBeLessThan(500);
        if (reply?.status < 300) accepted.add(each.type);
        if (each.settle) await app.settled();
      }
      await app.settled();
      expect(await readStored(school.id)).toEqual(await recountByHand(school));
    }),
    {
      seed: 20260731,
      numRuns: 14,
      endOnFailure: true,
      examples: KNOWN_TRAPS.map((trap) => [trap]),
    },
  );
  expect([...accepted].sort().join(' ')).toBe(
    'close correct mark register reopen transfer withdraw',
  );
});
