import type { Tx } from '#platform/sql';
import { announceCustody } from './announce-custody.js';

/** A note that is left out stays as it is, and null clears it. */
export interface Notes {
  studentId: string;
  medicalNote?: string | null;
  custodyNote?: string | null;
}

/**
 * Takes each pupil once, and gives those whose notes changed. A changed custody note is unread,
 * unless the office has just typed it.
 */
export async function saveNotes(
  tx: Tx,
  schoolId: string,
  notes: Notes[],
  { typedByOffice = false } = {},
): Promise<string[]> {
  const studentIds = notes.map(({ studentId }) => studentId);
  await tx.query(
    `insert into pupil_safety (school_id, student_id) select $1, unnest($2::uuid[])
     on conflict do nothing`,
    [
      schoolId,
      notes.flatMap((each) => ((each.medicalNote ?? each.custodyNote) ? each.studentId : [])),
    ],
  );
  const medical = await tx.query(
    `update pupil_safety set medical_note = note
     from unnest($2::uuid[], $3::text[], $4::boolean[]) as given(id, note, is_given)
     where (school_id, student_id) = ($1, id) and is_given and medical_note is distinct from note
     returning student_id`,
    [
      schoolId,
      studentIds,
      notes.map(({ medicalNote }) => medicalNote ?? null),
      notes.map(({ medicalNote }) => medicalNote !== undefined),
    ],
  );
  const custody = await tx.query(
    `update pupil_safety set custody_note = note, custody_read_at = $5
     from unnest($2::uuid[], $3::text[], $4::boolean[]) as given(id, note, is_given)
     where (school_id, student_id) = ($1, id) and is_given and custody_note is distinct from note
     returning student_id`,
    [
      schoolId,
      studentIds,
      notes.map(({ custodyNote }) => custodyNote ?? null),
      notes.map(({ custodyNote }) => custodyNote !== undefined),
      typedByOffice ? tx.now : null,
    ],
  );
  const changed = [...new Set([...medical, ...custody].map(({ studentId }) => studentId))];
  await announceCustody(tx, schoolId, changed);
  return changed;
}
