import { addDays, weekdayOf } from '#domain/days';
import type { IssueKind } from '#domain/issue-kinds';
import type { IssueHappening } from '#domain/safety/issue-text';
import type { ParentStatus, Side, Status } from '#domain/marks';
import { Mark, MarkHistory } from '#platform/entities/attendance';
import { Issue, IssueEvent } from '#platform/entities/issues';
import type { Tx } from '#platform/sql';
import { DEMO, demoId } from './school.js';

interface Story {
  pupil: string;
  daysAgo: number;
  kind: IssueKind;
  parent: ParentStatus;
  /** What the school marked at the bell, then what it corrected that to. */
  first: Status;
  corrected: Status;
  reason: string;
}

const STORIES: Story[] = [
  {
    pupil: '5th-A 1',
    daysAgo: 9,
    kind: 'missing',
    parent: 'present',
    first: 'absent',
    corrected: 'late',
    reason: 'Arrived late',
  },
  {
    pupil: '8th-B 14',
    daysAgo: 3,
    kind: 'missing',
    parent: 'present',
    first: 'absent',
    corrected: 'on-duty',
    reason: 'At choir practice',
  },
  {
    pupil: '3rd-C 7',
    daysAgo: 6,
    kind: 'mismatch',
    parent: 'absent',
    first: 'present',
    corrected: 'absent',
    reason: 'Marked by mistake',
  },
  {
    pupil: '5th-A 1',
    daysAgo: 23,
    kind: 'mismatch',
    parent: 'half-day',
    first: 'present',
    corrected: 'half-day',
    reason: 'Left after lunch',
  },
];

/** A few settled issues, so that the history has something to show. */
export async function addPastIssues(tx: Tx, today: string): Promise<void> {
  const { em } = tx;
  const { schoolId } = DEMO;
  for (const { pupil, daysAgo, kind, parent, first, corrected, reason } of STORIES) {
    const day = addDays(today, -daysAgo);
    const date = weekdayOf(day) === 0 ? addDays(day, -1) : day;
    const at = (time: string): Date => new Date(`${date}T${time}+05:30`);
    const studentId = demoId(`pupil ${pupil}`);
    const enrolmentId = demoId(`enrolment ${pupil}`);
    const issueId = demoId(`issue ${pupil} ${daysAgo}`);
    const parentId = studentId === DEMO.childId ? DEMO.parentId : null;
    const by = (side: Side, status: Status, time: string) => ({
      schoolId,
      studentId,
      date,
      side,
      status,
      markedBy: side === 'school' ? DEMO.headId : parentId,
      markedAt: at(time),
    });

    await em.insert(Mark, { ...by('parent', parent, '07:30'), enrolmentId, locked: true });
    await em.insert(MarkHistory, by('school', first, '08:05'));
    await em.insert(Mark, {
      ...by('school', corrected, '08:17'),
      enrolmentId,
      locked: true,
      reason,
    });
    await em.insert(Issue, {
      id: issueId,
      schoolId,
      studentId,
      enrolmentId,
      date,
      kind,
      kindSince: at('08:05'),
      parentStatus: parent,
      schoolStatus: corrected,
      parentResolved: true,
      schoolResolved: true,
      accountedFor: true,
      round: 1,
    });
    const events: [string, IssueHappening][] = [
      ['08:05', { type: 'raised', kind }],
      ['08:17', { type: 'cleared' }],
    ];
    await em.insertMany(
      IssueEvent,
      events.map(([time, event]) => ({ schoolId, issueId, at: at(time), event })),
    );
  }
}
