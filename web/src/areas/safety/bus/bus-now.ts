import type { BusList, PassengerView, RunView } from '#contracts/safety/runs';
import type { Custody } from '#contracts/school/custody';
import { dueAt } from '#domain/safety/run';
import { isWithin } from '#domain/school/calendar';
import { byServerClock } from '../../../lib/server-clock';
import type { QueuedSighting, UnsentBatch } from '../../attendance/offline/device';

export type Tick = PassengerView['sightings'][number] & {
  /** It is on this device alone, and taking it back leaves no trace. */
  isHere?: boolean;
};

export interface Rider extends Omit<PassengerView, 'custody' | 'sightings'> {
  sightings: Tick[];
  /** Null for a child who was added on the spot, until the server has sent her row. */
  custody: Custody | null;
}

export interface Bus extends Omit<BusList, 'pupils'> {
  pupils: Rider[];
}

interface Known {
  /** The day on which the list was read. */
  date: string;
  today: string;
  /** This person's entries of today that the list may not have, refused ones left out. */
  entries: UnsentBatch[];
}

/** The bus as it will be once the server has all that this device has recorded. */
export function busNow(list: BusList, { date, today, entries }: Known): Bus {
  const start = date < today ? onLaterDay(list, today) : list;
  return entries.toSorted((a, b) => a.savedAt - b.savedAt).reduce<Bus>(after, start);
}

/** Its riders, their adults and their leave still hold, and so does a search. */
function onLaterDay(list: BusList, today: string): BusList {
  const pupils = list.pupils.map((pupil): PassengerView => {
    const isOnLeave = pupil.leave.some((period) => isWithin(today, period));
    return { ...pupil, sightings: [], away: isOnLeave ? 'on-leave' : null };
  });
  return { ...list, runs: [], delays: [], pupils };
}

function after(bus: Bus, entry: UnsentBatch): Bus {
  if (entry.step) return entry.bus?.id === bus.id ? afterStep(bus, entry) : bus;
  return entry.sightings.reduce((now, sighting) => afterTick(now, entry, sighting), bus);
}

function afterStep(bus: Bus, entry: UnsentBatch): Bus {
  const { step, userName: by } = entry;
  const id = entry.bus?.runId ?? '';
  const at = new Date(byServerClock(new Date(entry.savedAt).toISOString())).toISOString();
  const change = (changes: Partial<RunView>): Bus => ({
    ...bus,
    runs: bus.runs.map((run) => (run.id === id ? { ...run, ...changes } : run)),
  });
  switch (step?.route) {
    case 'POST /buses/:id/runs': {
      if (bus.runs.some((run) => run.id === id)) return change({ by });
      const { direction, shiftId = null } = step.body;
      const run = {
        ...{ id, direction, shiftId, by, startedAt: at },
        dueAt: dueAt(at, bus.usualMinutes, []).toISOString(),
        ...{ triedAt: null, endedAt: null, endedBy: null },
      };
      return { ...bus, runs: [...bus.runs, run] };
    }
    case 'POST /buses/:id/delays': {
      const { id: delayId = '', minutes, direction = 'to-school', shiftId = null } = step.body;
      if (bus.delays.some((delay) => delay.id === delayId)) return bus;
      const delay = { id: delayId, minutes, direction, shiftId, at, by };
      return { ...bus, delays: [...bus.delays, delay] };
    }
    case 'POST /runs/:id/end':
      return change({ endedAt: at, endedBy: by, triedAt: null });
    case 'POST /runs/:id/attempts':
      return change({ triedAt: at });
    case 'POST /runs/:id/resume':
      return change({ triedAt: null });
    default: {
      const pupils = bus.pupils.map((pupil) => ({
        ...pupil,
        sightings: pupil.sightings.filter((tick) => tick.id !== step?.sightingId),
      }));
      return { ...bus, pupils };
    }
  }
}

function addedOnTheSpot(studentId: string, name = ''): Rider {
  return {
    ...{ studentId, name, className: '', shiftId: null, rides: [], away: null, leave: [] },
    ...{ card: null, isSought: false, sightings: [], custody: null },
  };
}

function afterTick(bus: Bus, entry: UnsentBatch, sighting: QueuedSighting): Bus {
  const { id, studentId, kind, byName, to, report, runId = null } = sighting;
  const listed = bus.pupils.find((pupil) => pupil.studentId === studentId);
  if (listed ? listed.sightings.some((tick) => tick.id === id) : entry.bus?.id !== bus.id)
    return bus;

  const pupil = listed ?? addedOnTheSpot(studentId, entry.names[studentId]);
  const adult = pupil.custody?.adults.find((each) => each.id === to);
  const isBarred = adult?.standing === 'barred';
  // The device knows the server's time only to the second, and this came after all that it shows.
  const times = pupil.sightings.map((tick) => Date.parse(tick.at) + 1);
  const tick: Tick = {
    ...{ id, kind, byName, runId, toName: adult?.name ?? null },
    at: new Date(Math.max(byServerClock(sighting.at), ...times)).toISOString(),
    handedTo: isBarred ? 'barred' : to === 'alone' ? to : to ? 'permitted' : null,
    isHere: entry.neverTried && !entry.outcome,
  };
  const isHomeRun = bus.runs.some((run) => run.id === runId && run.direction === 'home');
  const starts = isBarred || report !== undefined || (kind === 'not-seen' && isHomeRun);
  const ends = byName && (kind === 'seen' || kind === 'released');
  const isSought = starts || (pupil.isSought && !ends);
  const next = { ...pupil, isSought, sightings: [...pupil.sightings, tick] };
  const pupils = bus.pupils.map((each) => (each === listed ? next : each));
  return { ...bus, pupils: listed ? pupils : [...pupils, next] };
}
