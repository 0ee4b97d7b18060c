export interface Move {
  studentId: string;
  /** The first day in the new class. */
  day: string;
  from: { enrolmentId: string; classId: string };
  to: { enrolmentId: string; classId: string };
}

/**
 * What a change of enrolments gives back, with the locks of both classes held. Pass it to
 * `carryHistory` in the same transaction, which completes the change.
 */
export interface Moves {
  schoolId: string;
  today: string;
  moves: Move[];
  /** The rest of the change. An enrolment is deleted only here, since its marks would go with it. */
  finish?: () => Promise<void>;
}

/** SQL: a table of the moves that `$1` holds as JSON. */
export const MOVES = `(
  select "studentId" as student_id, day, ("from" ->> 'enrolmentId')::uuid as from_id,
    ("to" ->> 'enrolmentId')::uuid as to_id, ("to" ->> 'classId')::uuid as to_class_id
  from jsonb_to_recordset($1) as r("studentId" uuid, day date, "from" jsonb, "to" jsonb))`;
