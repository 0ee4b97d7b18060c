import { setTimeout as pause } from 'node:timers/promises';
import { LaunchError } from '../../../cli/launcher/bootstrap/console.js';
import { logEnding } from '../../../cli/launcher/child.js';
import { recordedPid } from '../../../cli/launcher/pid-files.js';
import type { ScheduleSettings } from '../../k6/protocol.js';
import type { Rig } from '../rig/rig.js';
import { queuesEmpty } from '../verify/queues.js';
import { countCurrent } from '../verify/sockets.js';
import { within } from '../wait.js';
import type { Plan } from './calls.js';
import { Journal } from './journal.js';
import { prepareK6 } from './k6.js';

/** How long after its planned end a run is given up. */
const PATIENCE_SECONDS = 300;

export interface Played {
  plan: Plan;
  journal: Journal;
  startAt: number;
  /** How many sockets were open at the end, and showed what the database holds. */
  current: number;
}

/** For a run that is no benchmark: a slow machine then falls behind the schedule, and is not swamped. */
export const FEW_CLIENTS = 8;

export interface Playing extends Partial<Omit<ScheduleSettings, 'longestSeconds'>> {
  /** Begins a quarter of the way through. */
  meanwhile?: () => Promise<void>;
  /** The plan's one school, if another's jobs are not to be waited for. */
  schoolId?: string;
}

/** Has k6 carry out the plan, and keeps its sockets open until the product has caught up. */
export async function play(rig: Rig, plan: Plan, playing: Playing = {}): Promise<Played> {
  const { supervisor, db } = rig;
  const { apiUrl = rig.apiUrl, socketUrl = apiUrl, tries = 1, meanwhile } = playing;
  const { calls, listeners, seconds } = plan;
  const settings: ScheduleSettings = {
    apiUrl,
    socketUrl,
    tries,
    // Enough to keep to the schedule while replies take a second.
    clients: playing.clients ?? Math.max(20, Math.ceil(calls.length / seconds)),
    longestSeconds: Math.ceil(seconds) + 2 * PATIENCE_SECONDS,
  };
  const { command, journalFile } = prepareK6(rig, {
    settings,
    listeners,
    calls: calls.map(({ marks, ...call }) => call),
  });
  const journal = new Journal(journalFile, listeners.length);

  const closed = listeners.length > 0 ? supervisor.exitCode(command('sockets')) : undefined;
  await within(120, () => journal.catchUp().sockets.every(({ shown }) => shown !== undefined), 500);

  const k6 = { hasEnded: false };
  const ended = supervisor.exitCode(command('schedule')).finally(() => (k6.hasEnded = true));
  const watch = async (): Promise<Played> => {
    await within(120, () => k6.hasEnded || journal.catchUp().startAt !== undefined);
    const { startAt } = journal.catchUp();
    if (!startAt)
      throw new LaunchError(`k6 did not start.${logEnding(supervisor.folder, 'k6-schedule')}`);
    await pause(Math.max(0, startAt + seconds * 250 - Date.now()));
    await meanwhile?.();
    const isDone = () => journal.catchUp().finishedCalls === calls.length;
    await within(seconds + PATIENCE_SECONDS, () => isDone() || k6.hasEnded);
    await queuesEmpty(db, { schoolId: playing.schoolId });

    let current = 0;
    await within(
      60,
      async () => (current = await countCurrent(db, plan, journal)) === listeners.length,
      500,
    );
    // Before k6 closes its sockets, which must not be taken for losses.
    journal.catchUp();
    for (const name of ['k6-schedule', 'k6-sockets']) {
      const pid = recordedPid(supervisor.folder, name);
      if (pid) process.kill(pid, 'SIGINT');
    }
    return { plan, journal, startAt, current };
  };
  const [played] = await Promise.all([rig.meter.during(watch), ended, closed]);
  return played;
}
