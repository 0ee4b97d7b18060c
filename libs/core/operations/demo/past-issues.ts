import { addDays, weekdayOf } from '#domain/days';
import type { Tx } from '#platform/sql';
import { addPastMarks, correctMark } from '../../attendance/marks/save-marks.js';
import { addSettledIssue } from '../../safety/issues/past-issues.js';
import { DEMO, demoId } from './school.js';

/** Class, roll number, days ago, kind, the parent's mark, the school's at the bell, and its correction. */
const STORIES = [
  ['5th-A', 1, 9, 'missing', 'present', 'absent', 'late', 'Arrived late'],
  ['8th-B', 14, 3, 'missing', 'present', 'absent', 'on-duty', 'At choir practice'],
  ['3rd-C', 7, 6, 'mismatch', 'absent', 'present', 'absent', 'Marked by mistake'],
  ['5th-A', 1, 23, 'mismatch', 'half-day', 'present', 'half-day', 'Left after lunch'],
] as const;

/** A few settled issues, so that the history has something to show. */
export async function addPastIssues(tx: Tx, today: string): Promise<void> {
  const { schoolId, headId } = DEMO;
  for (const [className, rollNo, daysAgo, kind, parentStatus, first, status, reason] of STORIES) {
    const day = addDays(today, -daysAgo);
    const date = weekdayOf(day) === 0 ? addDays(day, -1) : day;
    const at = (time: string): Date => new Date(`${date}T${time}+05:30`);
    const key = `${className} ${rollNo}`;
    const of = { studentId: demoId(`pupil ${key}`), enrolmentId: demoId(`enrolment ${key}`), date };
    const parentId = of.studentId === DEMO.childId ? DEMO.parentId : null;

    await addPastMarks(tx, schoolId, [
      { ...of, side: 'parent', status: parentStatus, markedBy: parentId, markedAt: at('07:30') },
      { ...of, side: 'school', status: first, markedBy: headId, markedAt: at('08:05') },
    ]);
    const marking = { schoolId, date, side: 'school' as const, accountId: headId };
    const classId = demoId(`class ${className}`);
    await correctMark(tx, marking, { ...of, classId, status }, reason, at('08:17'));
    const issue = { ...of, id: demoId(`issue ${key} ${daysAgo}`), schoolId, kind, parentStatus };
    await addSettledIssue(
      tx,
      { ...issue, kindSince: at('08:05'), schoolStatus: status },
      at('08:17'),
    );
  }
}
