import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();

test("a guard reads today's names by class, with roll numbers only to tell namesakes apart", async () => {
  const school = await createSchool(app);
  const classId = await school.addClass('10th', 'A');
  const elder = await school.addPupil({ name: 'Asha Rao', classId, rollNo: '4' });
  const first = await school.addPupil({ name: 'Asha Rao', rollNo: '1' });
  const second = await school.addPupil({ name: 'Asha Rao', rollNo: '2' });
  await school.addPupil({ name: 'Has Left', lastDay: '2026-07-21' });
  await school.addPupil({ name: 'Joins Later', firstDay: '2026-07-23' });

  const { date, classes } = await (await school.addStaff('guard')).must('GET', '/pupil-directory');
  const shown = ({ id, name }, more = {}) => ({ id, name, photoId: null, ...more });
  expect(date).toBe('2026-07-22');
  expect(classes).toEqual([
    {
      id: first.classId,
      name: '5th-A',
      pupils: [shown(first, { rollNo: '1' }), shown(second, { rollNo: '2' })],
    },
    { id: elder.classId, name: '10th-A', pupils: [shown(elder)] },
  ]);
});
