import type { WayHome } from '#domain/school/custody';
import type { Tx } from '#platform/sql';
import { announceCustody } from './announce-custody.js';

export async function saveWayHome(
  tx: Tx,
  schoolId: string,
  studentIds: string[],
  wayHome: WayHome | null,
): Promise<void> {
  await tx.query(
    `insert into pupil_safety (school_id, student_id, way_home) select $1, unnest($2::uuid[]), $3
     on conflict (student_id) do update set way_home = excluded.way_home`,
    [schoolId, studentIds.toSorted(), wayHome],
  );
  await announceCustody(tx, schoolId, studentIds);
}
