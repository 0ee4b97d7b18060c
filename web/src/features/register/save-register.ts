import type { Status } from '#domain/marks';
import { problemOf } from '../../lib/api-error';

export interface Mark {
  studentId: string;
  status: Status;
}

/** A pupil for whom someone else saved another mark first. */
export interface Conflict {
  studentId: string;
  name: string;
  saved: Status;
  wanted: Status;
}

/** Sends the marks. If some are refused as locked the rest go at once, so no absence is held back. */
export async function saveAroundLocks(
  marks: Mark[],
  put: (marks: Mark[]) => Promise<unknown>,
): Promise<Conflict[]> {
  if (marks.length === 0) return [];
  try {
    await put(marks);
    return [];
  } catch (error) {
    const locked = new Map(problemOf(error)?.pupils?.map((pupil) => [pupil.studentId, pupil]));
    const conflicts = marks.flatMap(({ studentId, status }) => {
      const pupil = locked.get(studentId);
      return pupil ? { studentId, name: pupil.name, saved: pupil.status, wanted: status } : [];
    });
    if (conflicts.length === 0) throw error;
    const rest = marks.filter(({ studentId }) => !locked.has(studentId));
    return [...conflicts, ...(await saveAroundLocks(rest, put))];
  }
}
