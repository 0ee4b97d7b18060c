import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();
let school;
beforeAll(async () => {
  school = await createSchool(app);
});

const _ = null;
const [MISSING, MISMATCH, UNEXPLAINED] = ['missing', 'mismatch', 'unexplained'];
const SCHOOL = ['present', 'late', 'on-duty', 'half-day', 'absent', 'leave', 'holiday', _];
const TABLE = [
  ['present', [_, _, _, MISMATCH, MISSING, MISSING, MISMATCH, _]],
  ['half-day', [MISMATCH, MISMATCH, MISMATCH, _, MISSING, MISSING, MISMATCH, _]],
  ['absent', [MISMATCH, MISMATCH, MISMATCH, MISMATCH, _, _, _, _]],
  ['holiday', [MISMATCH, MISMATCH, MISMATCH, MISMATCH, MISMATCH, MISMATCH, _, _]],
  [_, [_, _, _, UNEXPLAINED, UNEXPLAINED, _, _, _]],
];

const ORDERS = {
  'parent first': async (byParent, bySchool) => {
    await byParent();
    await app.settled();
    await bySchool();
  },
  'school first': async (byParent, bySchool) => {
    await bySchool();
    await app.settled();
    await byParent();
  },
  'both at once': (byParent, bySchool) => Promise.all([byParent(), bySchool()]),
};

describe.each(Object.keys(ORDERS))('%s', (order) => {
  test.each(TABLE)(
    "the parent's %s against each of the school's marks",
    async (status, expected) => {
      const families = await Promise.all(SCHOOL.map(() => school.addFamily()));
      await ORDERS[order](
        () =>
          Promise.all(families.map(({ parent, pupil }) => status && parent.mark(pupil, status))),
        () =>
          Promise.all(
            families.map(({ pupil }, i) => SCHOOL[i] && school.head.mark(pupil, SCHOOL[i])),
          ),
      );

      for (const [i, { parent, pupil }] of families.entries()) {
        const issues = await school.head.issuesOf(pupil);
        const active = issues.filter((issue) => issue.active).map((issue) => issue.kind);
        expect([SCHOOL[i], active]).toEqual([SCHOOL[i], expected[i] ? [expected[i]] : []]);
        // The school's mark alone may have raised one that the parent's then settled.
        expect(issues.length).toBeLessThanOrEqual(1);
        // Only staff are shown the calls.
        expect(await parent.issuesOf(pupil)).toEqual(
          issues.map((each) => ({ ...each, calls: [] })),
        );
      }
    },
  );
});
