import type { Page } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import type { ListedPupil, MusterPupil } from '#contracts/safety/musters';
import { GRADES } from '#domain/grades';
import type { Muster } from '#platform/entities/musters';
import { isGuardOrAttendant } from '#domain/roles';
import type { Sql } from '#platform/sql';
import { seesClass } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { mapPage, slicePage } from '../../http/paging.js';
import { type Line, readList } from './read-list.js';

export async function listPupils(
  sql: Sql,
  caller: StaffCaller,
  muster: Muster,
  query: Parsed<'GET /musters/:id/pupils', 'query'>,
): Promise<Page<ListedPupil>> {
  const page = slicePage(query, await readList(sql, muster, query), (line) => [
    GRADES.indexOf(line.grade),
    line.className,
    line.name,
    line.id,
  ]);
  return mapPage(page, (line) => {
    const isOwn = seesClass(caller, { schoolId: muster.schoolId, classId: line.classId });
    const isHidden = isGuardOrAttendant(caller.role) && ['absent', 'leave'].includes(line.standing);
    return {
      ...presentPupil(line),
      standing: isHidden ? 'not-expected' : line.standing,
      note: isOwn ? line.note : null,
      tickIds: line.ticks
        .filter(({ madeBy }) => isOwn || madeBy === caller.accountId)
        .map(({ id }) => id),
    };
  });
}

export function presentPupil(line: Line): MusterPupil {
  const { id, name, rollNo, classId, className, standing, at, by, note } = line;
  return { id, name, rollNo, classId, className, standing, by, note, at: at && at.toISOString() };
}
