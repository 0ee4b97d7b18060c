import { useMemo } from 'react';
import type { RegisterRow } from '#contracts/attendance/marks';
import type { ListedPupil, MusterView } from '#contracts/safety/musters';
import type { Directory } from '#contracts/safety/sightings';
import { wasSeenAtSchool } from '#domain/marks';
import type { Standing } from '#domain/musters';
import { nameKey } from '#domain/names';
import { useDebounced } from '../../../lib/use-debounced';
import { useKept } from '../../attendance/offline/kept';
import { useStandings } from './queries';
import type { Ticks } from './use-ticks';

export const MOST_MATCHES = 30;

export interface Line extends Omit<ListedPupil, 'at'> {
  /** Neither the server nor today's register on this device has said where the pupil stands. */
  isGuess: boolean;
  isUnsent: boolean;
}

/**
 * One class, or the matches of a search. The names are on the device, so there are lines to tick
 * before the server has answered, and when it cannot.
 */
export function useLines(
  muster: MusterView | undefined,
  directory: Directory,
  today: string,
  { classId, search }: { classId: string; search: string },
  ticks: Ticks,
): { lines: Line[]; isSearch: boolean; error: Error | null } {
  const everyone = useMemo(
    () =>
      directory.classes.flatMap((own) =>
        own.pupils.map(({ id, name, rollNo = null }) => ({
          ...{ id, name, rollNo, classId: own.id, className: own.name },
          key: nameKey(name),
        })),
      ),
    [directory],
  );
  const words = nameKey(useDebounced(search)).split(' ').filter(Boolean);
  const isSearch = words.length > 0;
  const named = isSearch
    ? everyone.filter(({ key }) => words.every((word) => key.includes(word))).slice(0, MOST_MATCHES)
    : everyone.filter((pupil) => pupil.classId === classId);

  const studentIds = named.map(({ id }) => id).join();
  const query = useStandings(muster?.id, isSearch ? { studentIds } : { classId });
  const register = useKept(query, 'register', classId);
  const rows = register?.date === today ? register.value.items : [];
  const known =
    query.data?.map((pupil) => ({ ...pupil, isGuess: false })) ??
    named.map((pupil) => {
      const row = rows.find(({ studentId }) => studentId === pupil.id);
      const unsaid = { by: null, note: null, tickIds: [], isGuess: !row };
      return { ...pupil, ...unsaid, standing: row ? standingIn(row) : 'unaccounted' };
    });

  const lines = known.map((pupil) => {
    const own = ticks.ownOf(pupil.id);
    return { ...pupil, standing: own.reduce(after, pupil.standing), isUnsent: own.length > 0 };
  });
  return { lines, isSearch, error: query.error };
}

function standingIn({ missing, schoolStatus }: RegisterRow): Standing {
  if (missing) return 'missing';
  if (schoolStatus === 'absent' || schoolStatus === 'leave') return schoolStatus;
  return wasSeenAtSchool(schoolStatus) ? 'unaccounted' : 'unknown';
}

function after(standing: Standing, own: ReturnType<Ticks['ownOf']>[number]): Standing {
  if (own.isReport) return 'missing';
  const isAnswer = own.kind === 'seen' || own.kind === 'released';
  if (!isAnswer || (standing === 'missing' && !own.byName)) return standing;
  return own.kind === 'seen' ? 'found' : 'released';
}
