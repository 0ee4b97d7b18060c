import type { Page, PageQuery } from '#contracts/fields';
import type { LeaveNoteView } from '#contracts/leave';
import type { Sql } from '#platform/sql';
import type { Caller } from '../access/caller.js';
import { findPupil } from '../access/find-pupil.js';
import { latestFirst, readPage } from '../http/paging.js';

export async function listNotes(
  sql: Sql,
  caller: Caller,
  studentId: string,
  query: PageQuery,
): Promise<Page<LeaveNoteView>> {
  const { today } = await findPupil(sql, caller, studentId);
  return readPage(sql, query, {
    select: `n.id, first_day as "from", last_day as "to", reason, account.name as by,
      accepted_at is not null as accepted, cancelled_at is not null as cancelled,
      $2 and cancelled_at is null and last_day >= $3 as can_cancel`,
    from: 'leave_note n left join account on account.id = written_by',
    where: 'student_id = $1',
    key: [latestFirst('first_day'), latestFirst('n.created_at'), 'n.id'],
    values: [studentId, caller.userType === 'parent', today],
  });
}
