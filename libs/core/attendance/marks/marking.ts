import type { Side, Status } from '#domain/marks';

export interface ClassDay {
  classId: string;
  date: string;
}

/** As two arrays, for `unnest($1::uuid[], $2::date[])`. */
export function columnsOf(days: ClassDay[]): [string[], string[]] {
  return [days.map((day) => day.classId), days.map((day) => day.date)];
}

/** Who is marking, for which side and day. */
export interface Marking {
  schoolId: string;
  date: string;
  side: Side;
  /** Null for a guardian who answers by link, with no account. */
  accountId: string | null;
  /** When a register was taken, if it has waited on a phone since. */
  takenAt?: Date;
}

export interface PupilMark {
  studentId: string;
  enrolmentId: string;
  classId: string;
  status: Status;
}
