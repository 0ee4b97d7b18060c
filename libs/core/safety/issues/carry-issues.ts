import type { Tx } from '#platform/sql';
import { MOVES, type Moves } from '../../school/roster/moves.js';

/** Issues from the day of a move belong to the new class. */
export async function carryIssues(tx: Tx, { moves }: Moves): Promise<void> {
  await tx.query(
    `update issue set enrolment_id = to_id from ${MOVES} move
     where issue.student_id = move.student_id and enrolment_id = from_id and date >= day`,
    [JSON.stringify(moves)],
  );
}
