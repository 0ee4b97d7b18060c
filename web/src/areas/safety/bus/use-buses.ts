import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { dayIn } from '#domain/days';
import { useKeptScanner } from '../../../components/scanner/scanner';
import { api } from '../../../lib/api';
import { holderOf } from '../../../lib/roles';
import { byServerClock } from '../../../lib/server-clock';
import { currentUser } from '../../../lib/session';
import { TODAY_REFETCH_MS, useNow } from '../../../lib/time';
import {
  isBatch,
  isMadeBy,
  isOfBus,
  type Kept,
  type KeptValues,
  onDevice,
  readUnsent,
  removeUnsent,
  type UnsentBatch,
} from '../../attendance/offline/device';
import { type OrKept, useKeptList } from '../../attendance/offline/kept';
import { isOwed, useOwnUnsent } from '../../attendance/offline/unsent';
import { keepPhotos } from '../../school/custody/photo';
import { type Bus, busNow } from './bus-now';

type Lists = KeptValues['buses'];

export interface BusDay {
  today: string;
  /** The day on which the lists were read. */
  readOn: string;
  school: Lists['school'];
  buses: Bus[];
}

/** Gives the keys of the entries that have been sent, and erases those that the kept list has. */
async function sentSoFar(busId: string): Promise<string[]> {
  const user = currentUser();
  const kept = (await onDevice((db) => db.get('kept', [holderOf(user), 'buses', busId]))) as
    Kept<'buses'> | undefined;
  const sent = (await readUnsent()).filter(
    (each) => isOfBus(each) && isMadeBy(user, each) && !isOwed(each),
  );
  const spent = sent.filter(({ key }) => kept?.value.covers.includes(key));
  if (spent.length > 0) await removeUnsent(spent);
  return sent.map(({ key }) => key);
}

async function fetchLists(busId: string): Promise<Lists> {
  // A device that cannot store has none.
  const covers = await sentSoFar(busId).catch(() => []);
  return { ...(await api('GET /bus-lists', { query: { busId: busId || undefined } })), covers };
}

/** The barred adults' come first, in case the signal goes. */
function photosOf({ items }: Lists): (string | null)[] {
  const custodies = items.flatMap(({ pupils }) => pupils.map(({ custody }) => custody));
  const adults = custodies.flatMap((custody) => custody.adults);
  const barred = adults.filter(({ standing }) => standing === 'barred');
  return [...barred, ...custodies, ...adults].map(({ photoId }) => photoId);
}

/** That bus or, given none, the caller's own, as this device knows them. It keeps their lists and photos. */
export function useBuses(busId = ''): OrKept<BusDay> {
  const fetched = useQuery({
    queryKey: ['buses', 'lists', busId],
    queryFn: () => fetchLists(busId),
    refetchInterval: TODAY_REFETCH_MS,
  });
  useEffect(() => {
    if (fetched.data) void keepPhotos(photosOf(fetched.data));
  }, [fetched.data]);
  useKeptScanner(
    Boolean(fetched.data?.items.some(({ pupils }) => pupils.some(({ card }) => card))),
  );
  const query = useKeptList(fetched, 'buses', fetched.data?.date ?? '', busId);
  const now = useNow();
  const lists = query.data;
  const own = useOwnUnsent()
    .filter(isBatch)
    .filter(({ key, outcome }) => !outcome?.refusal && !lists?.covers.includes(key));
  if (!lists) return { ...query, data: undefined };

  const { date, school, items } = lists;
  const dayOf = (time: number): string => dayIn(new Date(time), school.timeZone);
  // A clock that has been reset must not put the list in the future.
  const today = dayOf(now) > date ? dayOf(now) : date;
  const madeOn = ({ bus, savedAt }: UnsentBatch): string =>
    bus?.date ?? dayOf(byServerClock(new Date(savedAt).toISOString()));
  const entries = own.filter((entry) => madeOn(entry) === today);
  const buses = items.map((list) => busNow(list, { date, today, entries }));
  return { ...query, data: { today, readOn: date, school, buses } };
}
