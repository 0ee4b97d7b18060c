import { Bus, Check, Clock, type LucideIcon, Siren, TriangleAlert } from 'lucide-react';
import type { WatchedBus, WatchedRun } from '#contracts/safety/fleet';
import { t } from '#domain/language';
import type { Direction } from '#domain/school/buses';
import type { Tone } from '../../../components/tones';

/** The most pressing first. */
export const STATES = {
  'left-aboard': { label: t('Child still aboard'), tone: 'danger', icon: Siren },
  overdue: { label: t('Overdue'), tone: 'warn', icon: TriangleAlert },
  'never-ended': { label: t('Never ended'), tone: 'warn', icon: TriangleAlert },
  'not-started': { label: t('Not started'), tone: 'warn', icon: TriangleAlert },
  late: { label: t('Late'), tone: 'info', icon: Clock },
  running: { label: t('On the road'), tone: 'brand', icon: Bus },
  ended: { label: t('Run ended'), tone: 'good', icon: Check },
  idle: { label: t('Not on a run'), tone: 'neutral', icon: undefined },
} satisfies Record<string, { label: string; tone: Tone; icon: LucideIcon | undefined }>;
export type State = keyof typeof STATES;

const ORDER = Object.keys(STATES) as State[];

export interface Moment {
  today: string;
  now: number;
  timeZone: string;
}

export const isAhead = (time: string | null, { now }: Moment): time is string =>
  time !== null && Date.parse(time) > now;

export function stateOfRun(run: WatchedRun, moment: Moment): State {
  if (run.aboard.length > 0 && (run.triedAt ?? run.endedAt)) return 'left-aboard';
  if (run.endedAt) return 'ended';
  if (run.date < moment.today) return 'never-ended';
  if (Date.parse(run.dueAt) <= moment.now) return 'overdue';
  return isAhead(run.lateUntil, moment) ? 'late' : 'running';
}

export function stateOfNext({ next }: WatchedBus, moment: Moment): State {
  if (!next) return 'idle';
  if (isAhead(next.lateUntil, moment)) return 'late';
  return Date.parse(next.expectedBy) > moment.now ? 'idle' : 'not-started';
}

export function stateOfBus(bus: WatchedBus, moment: Moment): State {
  const states = [...bus.runs.map((run) => stateOfRun(run, moment)), stateOfNext(bus, moment)];
  return ORDER.find((state) => states.includes(state)) ?? 'idle';
}

export function needsLook(state: State): boolean {
  return ORDER.indexOf(state) < ORDER.indexOf('late');
}

/** Those that need a look come first. The others keep their order, so that no card jumps about. */
export function byUrgency(buses: WatchedBus[], moment: Moment): WatchedBus[] {
  const rank = (bus: WatchedBus): number =>
    Math.min(ORDER.indexOf(stateOfBus(bus, moment)), ORDER.indexOf('late'));
  return buses.toSorted((a, b) => rank(a) - rank(b));
}

export function nameOfLeg(leg: { direction: Direction; shift: string | null }): string {
  const way = leg.direction === 'home' ? t('Going home') : t('To school');
  return leg.shift ? `${way} · ${leg.shift}` : way;
}
