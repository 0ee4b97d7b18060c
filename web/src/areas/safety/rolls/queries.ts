import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { ClassRolls, RollRow } from '#contracts/safety/rolls';
import type { SchoolView } from '#contracts/school/settings';
import { dayIn, wallClock } from '#domain/days';
import { rollStateAt } from '#domain/safety/roll';
import { isWorkingDay } from '#domain/school/calendar';
import { api } from '../../../lib/api';
import { useReply } from '../../../lib/queries';
import { byServerClock } from '../../../lib/server-clock';
import { useNow } from '../../../lib/time';
import { isBatch, isRegister } from '../../attendance/offline/device';
import { type OrKept, useKeptList } from '../../attendance/offline/kept';
import { useUnsentSightings } from '../../attendance/offline/post-sightings';
import { useOwnUnsent } from '../../attendance/offline/unsent';
import { keepPhotos } from '../../school/custody/photo';
import { onLaterDay, withUnsent } from './pupils-now';

/** One class's roll call, today. */
export type Roll = ClassRolls['rolls'][number] &
  Pick<ClassRolls, 'classId' | 'className'> & {
    /** Some of it is saved on this device, and nowhere else. */
    isWaiting: boolean;
  };

/** By class, and then in the order of the day. Their states follow the clock, with or without a signal. */
export function useRolls({ today, timeZone }: SchoolView): OrKept<Roll[]> {
  const query = useKeptList(useReply(['day', 'rolls', today], 'GET /rolls'), 'rolls', today);
  const now = wallClock(new Date(useNow()), timeZone).time;
  const waiting = useOwnUnsent()
    .filter(isBatch)
    .flatMap(({ roll, outcome }) => (outcome ? [] : (roll ?? [])))
    .filter(({ at }) => at && dayIn(new Date(byServerClock(at)), timeZone) === today);
  const isOld = query.data !== undefined && query.data.date < today;

  const data = query.data?.items.flatMap(({ classId, className, week, rolls }) =>
    rolls.map((roll): Roll => {
      const { rollCallId, time } = roll;
      const isWaiting = waiting.some(
        (it) => it.classId === classId && it.rollCallId === rollCallId,
      );
      const taken = isOld ? null : roll.taken;
      const isExpected = isOld ? isWorkingDay(week, today) : roll.state !== 'not-expected';
      const state = rollStateAt(now, { time, isExpected, isTaken: isWaiting || taken !== null });
      return { ...roll, classId, className, taken, state, isWaiting };
    }),
  );
  return { ...query, data };
}

/** Each class's roll that should be taken now. One that was missed gives way to the next. */
export function dueRolls(rolls: Roll[]): Roll[] {
  const reached = rolls.filter(({ state }) => state !== 'later' && state !== 'not-expected');
  const latest = new Map(reached.map((roll) => [roll.classId, roll]));
  return [...latest.values()].filter(({ state }) => state !== 'taken');
}

/** Of one class's rolls, the one that is due, or else the next, or else the last. */
export function currentRoll(rolls: Roll[]): Roll | undefined {
  return dueRolls(rolls)[0] ?? rolls.find(({ state }) => state === 'later') ?? rolls.at(-1);
}

/** A class's pupils as this device knows them. It keeps the list, and the photos of their adults. */
export function useRollList(classId: string, { today, timeZone }: SchoolView): OrKept<RollRow[]> {
  const fetched = useQuery({
    queryKey: ['day', 'roll', classId, today],
    queryFn: () => api('GET /classes/:id/roll', { params: { id: classId } }),
  });
  useEffect(() => {
    const adults = fetched.data?.items.flatMap(({ custody }) => custody.adults) ?? [];
    const barred = adults.filter(({ standing }) => standing === 'barred');
    void keepPhotos([...barred, ...adults].map(({ photoId }) => photoId));
  }, [fetched.data]);
  const query = useKeptList(fetched, 'roll', today, classId);

  const register = useOwnUnsent()
    .filter(isRegister)
    .find((each) => each.classId === classId && each.date === today && !each.outcome);
  const sightings = useUnsentSightings().filter(
    ({ observedAt }) => dayIn(new Date(observedAt), timeZone) === today,
  );
  const isOld = query.data !== undefined && query.data.date < today;
  const data = query.data?.items.map((row) => {
    const mark = register?.marks.find(({ studentId }) => studentId === row.studentId);
    return withUnsent(isOld ? onLaterDay(row, today) : row, mark?.status, sightings);
  });
  return { ...query, data };
}
