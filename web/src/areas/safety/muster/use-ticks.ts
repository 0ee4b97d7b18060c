import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { MusterView } from '#contracts/safety/musters';
import { t } from '#domain/language';
import { TICKED_BY_MISTAKE } from '#domain/safety/void-reasons';
import { api } from '../../../lib/api';
import { toastFailure } from '../../../lib/mutations';
import { refetchStale } from '../../../lib/query-client';
import { byServerClock, serverNow } from '../../../lib/server-clock';
import { currentUser } from '../../../lib/session';
import { changeUnsent, isBatch, isMadeBy } from '../../attendance/offline/device';
import { postSightings, useUnsentSightings } from '../../attendance/offline/post-sightings';
import { reloadUnsent } from '../../attendance/offline/unsent';

/** Ticks gather for this long, so that a class costs a few requests and not forty. */
const GATHER_MS = 4_000;
/** With no muster to go by, a tick that has waited longer than this is not shown. */
const RECENT_MS = 2 * 3_600_000;

interface Tick {
  studentId: string;
  name: string;
  at: string;
}

export interface Ticks {
  /** What this device knows and the server's list may not yet, oldest first. */
  ownOf: (studentId: string) => { kind: string; byName: boolean; isReport: boolean }[];
  isAnyWaiting: boolean;
  tick: (pupil: { id: string; name: string }) => void;
  /** Throws if the server has the tick, or may have, and cannot be reached. */
  undo: (pupil: { id: string; tickIds: string[] }) => Promise<void>;
}

export function useTicks(muster: MusterView | undefined, title: string): Ticks {
  const gathered = useRef<Tick[]>([]);
  const posting = useRef<Promise<unknown>>(null);
  // A tick stays here from the tap until the queue has answered for it.
  const [shown, setShown] = useState<Tick[]>([]);
  const [openedAt] = useState(serverNow);
  // The device knows the server's time only to the second.
  const since = muster ? Date.parse(muster.startedAt) - 1_000 : openedAt - RECENT_MS;
  const unsent = useUnsentSightings().filter(
    ({ observedAt, roll, byName }) => observedAt >= since && (!roll || byName),
  );

  const send = useEffectEvent(() => {
    const ticks = gathered.current.splice(0);
    if (ticks.length === 0) return;
    posting.current = postSightings({
      title,
      names: Object.fromEntries(ticks.map(({ studentId, name }) => [studentId, name])),
      // Not by name: this list may be too old to show that the child is being searched for.
      sightings: ticks.map(({ studentId, at }) => ({ studentId, at, kind: 'seen', byName: false })),
    })
      .catch(toastFailure(t('Some ticks were not saved. Please tick them again.')))
      .finally(() => setShown((all) => all.filter((each) => !ticks.includes(each))));
  });
  useEffect(() => {
    const timer = setInterval(() => send(), GATHER_MS);
    const leaving = new AbortController();
    document.addEventListener('visibilitychange', () => send(), { signal: leaving.signal });
    return () => {
      clearInterval(timer);
      leaving.abort();
      send();
    };
  }, []);

  async function undo({ id, tickIds }: { id: string; tickIds: string[] }): Promise<void> {
    const isGathered = gathered.current.some(({ studentId }) => studentId === id);
    gathered.current = gathered.current.filter(({ studentId }) => studentId !== id);
    const isQueued = !isGathered && [...shown, ...unsent].some(({ studentId }) => studentId === id);
    if (isQueued) await posting.current;
    if (isQueued && !(await withdraw(id, since)))
      throw new Error(t('This tick is on its way. Undo it once it has been sent.'));
    setShown((all) => all.filter(({ studentId }) => studentId !== id));
    const body = { reason: TICKED_BY_MISTAKE };
    for (const tickId of tickIds)
      await api('POST /sightings/:id/void', { params: { id: tickId }, body });
    if (tickIds.length > 0) await refetchStale('issues');
  }

  return {
    ownOf: (id) => [
      ...unsent
        .filter(({ studentId }) => studentId === id)
        .map(({ kind, byName, report }) => ({ kind, byName, isReport: Boolean(report) })),
      ...shown
        .filter(({ studentId }) => studentId === id)
        .map(() => ({ kind: 'seen', byName: false, isReport: false })),
    ],
    isAnyWaiting: unsent.length > 0 || shown.length > 0,
    tick({ id: studentId, name }) {
      const tick = { studentId, name, at: new Date().toISOString() };
      gathered.current.push(tick);
      setShown((all) => [...all, tick]);
    },
    undo,
  };
}

/** Takes a pupil's ticks out of the queue. False if there was none that had surely not left the device. */
async function withdraw(id: string, since: number): Promise<boolean> {
  let taken = 0;
  await changeUnsent((all) =>
    all.flatMap((entry) => {
      const isOwn = isMadeBy(currentUser(), entry);
      if (!isOwn || !isBatch(entry) || !entry.neverTried || entry.roll || entry.bus) return entry;
      const sightings = entry.sightings.filter(
        ({ studentId, kind, at }) =>
          !(studentId === id && kind === 'seen' && byServerClock(at) >= since),
      );
      taken += entry.sightings.length - sightings.length;
      return sightings.length > 0 ? { ...entry, sightings } : [];
    }),
  );
  await reloadUnsent();
  return taken > 0;
}
