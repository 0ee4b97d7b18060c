import type { Sql } from './sql.js';

/**
 * The journal holds what a restore must not undo. Triggers write the entries for changed rows (see
 * migrations 0011, 0014, 0022 and 0025). Removals are written here, by the use case that means them, so that a
 * restore can still bring back rows that were deleted by accident.
 */
interface Entries {
  /** Keyed by the row's id, like the next two. */
  account: null;
  school: null;
  student: null;
  /** Keyed by the row's id. */
  collector: null;
  /** It was withdrawn. Keyed by the row's id. */
  circular: null;
  /** What a stranger may have typed into an account has gone. Keyed by account. */
  take_over: null;
  /** An account that stays on a school's staff has given up the parent's role. Keyed by account. */
  parent_role: null;
  /** Keyed by school and account. */
  staff: null;
  /** The classes that are left to a teacher, in all their schools. Keyed by account. */
  class_teacher: { class_ids: string[] };
  /** Whether someone is in a bus's crew. Keyed by bus and account. */
  bus_crew: { is_crew: true } | null;
  /** The whole row, and for an erasure the head's name. */
  access_record: object;
}

/** Call it in the transaction of the change. A null state says that the thing has gone. */
export async function writeJournal<Kind extends keyof Entries>(
  sql: Sql,
  kind: Kind,
  ids: string[],
  state: Entries[Kind],
): Promise<void> {
  await sql.query('select write_journal($1, journal_key(variadic $2), $3)', [kind, ids, state]);
}
