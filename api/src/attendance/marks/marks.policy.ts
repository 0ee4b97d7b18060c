import type { ProblemBody } from '#contracts/problem';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { isParentStatus, type Status } from '#domain/marks';
import type { Caller } from '../../http/caller.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import type { Pupil } from '../../school/access/find-pupil.js';

interface MarkingDay {
  classId: string;
  date: string;
  today: string;
  attendanceEnabled: boolean;
}

export function dayOf({ current, school, today }: Pupil, date: string): MarkingDay {
  return { classId: current.classId, date, today, attendanceEnabled: school.attendanceEnabled };
}

/** Each rule gives its refusal, or null. Replies list what passes, so clients repeat no rule. */
export function refuseMark(caller: Caller, day: MarkingDay, status: Status): Problem | null {
  if (!day.attendanceEnabled) return switchedOff();
  if (day.date !== day.today && caller.coveredClassIds.includes(day.classId)) {
    return new Problem('today-only', t("A substitute takes only that day's register"));
  }
  if (caller.userType !== 'parent') return null;
  if (day.date !== day.today) return new Problem('today-only', MESSAGES.parentsTodayOnly);
  return isParentStatus(status)
    ? null
    : fieldProblem('invalid-input', 'status', MESSAGES.selectStatus);
}

export function refuseCorrection(caller: Caller, day: MarkingDay, status: Status): Problem | null {
  const refusal = refuseMark(caller, day, status);
  if (refusal) return refusal;
  // A stale "absent" would hide a missing child. The other way, a parent replies to the issue.
  if (caller.userType === 'parent' && status !== 'present') {
    return new Problem('forbidden', t("Parents can correct today's mark to present only"));
  }
  if (caller.role === 'teacher' && day.date !== day.today) {
    return new Problem('today-only', t('Teachers can correct only today. Please ask the office.'));
  }
  return null;
}

export function requireAttendanceOn(school: { attendanceEnabled: boolean }): void {
  if (!school.attendanceEnabled) throw switchedOff();
}

export function lockedProblem(pupils: ProblemBody['pupils']): Problem {
  return new Problem('locked', MESSAGES.locked, { pupils });
}

function switchedOff(): Problem {
  return new Problem('attendance-disabled', t('Attendance is switched off for this school'));
}
