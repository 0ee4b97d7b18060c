import type { Reply } from '#contracts/routes';
import type { RollRow } from '#contracts/safety/rolls';
import { type DaySighting, readWhereabouts } from '#core/safety/sightings/read-whereabouts';
import { readCustody } from '#core/school/custody/read-custody';
import { isAwayByNote } from '#domain/attendance/away-by-note';
import { standingOnRoll } from '#domain/safety/roll';
import { Issue } from '#platform/entities/issues';
import type { Sql } from '#platform/sql';
import { readRegister } from '../../attendance/registers/register.queries.js';
import type { StaffCaller } from '../../http/caller.js';
import { findClass } from '../../school/access/find-class.js';

function shown(sighting: DaySighting): RollRow['sightings'][number] {
  const { kind, place, handedTo, toName, rollCallId, byName, direction, observedAt } = sighting;
  return {
    kind,
    place,
    handedTo,
    toName,
    direction,
    rollCallId,
    byName,
    at: observedAt.toISOString(),
  };
}

/** One list serves all of the day's roll calls, so that a phone keeps only one. */
export async function readRollList(
  sql: Sql,
  caller: StaffCaller,
  classId: string,
): Promise<Reply<'GET /classes/:id/roll'>> {
  const { today: date } = await findClass(sql, caller, classId);
  const register = await readRegister(sql, caller, classId, date);
  const studentIds = register.items.map(({ studentId }) => studentId);
  const pupils = await readWhereabouts(sql, studentIds, date);
  const custodies = await readCustody(sql, studentIds);
  const heldIds = [...pupils.values()].flatMap(({ search }) =>
    search?.isHeld ? search.issueId : [],
  );
  const held = heldIds.length > 0 ? await sql.em.find(Issue, heldIds) : [];

  const items = register.items.flatMap((row): RollRow[] => {
    const { studentId, name, rollNo, schoolStatus, parentStatus, leaveNote, comingNotes } = row;
    const [where, custody] = [pupils.get(studentId), custodies.get(studentId)];
    if (!where || !custody) return [];
    const known = {
      whereabouts: where.state,
      schoolStatus,
      onLeave: isAwayByNote(row),
      sightings: where.record.sightings.filter(({ isVoided }) => !isVoided).map(shown),
    };
    const heldUntil = held.find(({ id }) => id === where.search?.issueId)?.heldUntil?.toISOString();
    const notes = [leaveNote ?? [], comingNotes ?? []].flat();
    return [
      {
        ...{ studentId, name, rollNo, parentStatus, custody, ...known },
        standing: standingOnRoll(known),
        leave: notes.map(({ from, to }) => ({ from, to })),
        search: where.search && { issueId: where.search.issueId, heldUntil: heldUntil ?? null },
      },
    ];
  });
  return { date, items };
}
