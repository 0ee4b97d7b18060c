import { language, t } from '#domain/language';
import type { Run } from '#domain/safety/run';
import { TICKED_BY_MISTAKE } from '#domain/safety/void-reasons';
import { toastFailure } from '../../../lib/mutations';
import { refetchStale } from '../../../lib/query-client';
import { currentUser } from '../../../lib/session';
import {
  type BusStep,
  changeUnsent,
  isOfBus,
  type QueuedSighting,
  type UnsentBatch,
} from '../../attendance/offline/device';
import { newId } from '../../attendance/offline/post-sightings';
import { reloadUnsent, unsentStore } from '../../attendance/offline/unsent';
import { post } from '../../attendance/offline/unsent-store';
import { noteOwnReport } from '../live/missing-news';

export type Answer = Pick<QueuedSighting, 'kind' | 'byName' | 'to' | 'toName' | 'place' | 'runId'>;
export type Way = Omit<Run, 'id'>;

/** All that can be done on a bus's screen. Each is written to the queue, and none throws. */
export interface Acts {
  /** With a run's id, it takes that run over. */
  start: (way: Way & { id?: string }) => void;
  tick: (pupil: { studentId: string; name: string }, ...answers: Answer[]) => void;
  undo: (tickIds: string[]) => void;
  delay: (way: Way, minutes: number) => void;
  tryToEnd: (runId: string) => void;
  resume: (runId: string) => void;
  end: (runId: string) => void;
}

let lastTime = 0;

/** Now by the device's clock, but after every earlier entry, even if the clock has been put back. */
function nextTime(): number {
  const held = unsentStore.get().filter(isOfBus);
  const waiting = held.filter(({ outcome }) => !outcome).map(({ savedAt }) => savedAt + 1);
  const now = Date.now();
  // Two taps in one millisecond are not in the store yet.
  lastTime = Math.max(now, ...waiting, lastTime - now < 1_000 ? lastTime + 1 : 0);
  return lastTime;
}

/** Takes an entry out of the queue. False if there is none that has surely not left the device. */
async function withdraw(isIt: (entry: UnsentBatch) => boolean): Promise<boolean> {
  let taken = 0;
  await changeUnsent((all) => {
    const rest = all.filter(
      (each) => !(isOfBus(each) && each.neverTried && !each.outcome && isIt(each)),
    );
    taken = all.length - rest.length;
    return rest;
  }).catch(() => (taken = 0));
  await reloadUnsent();
  return taken > 0;
}

export function actsOn({ id, name: title }: { id: string; name: string }, date: string): Acts {
  function queue(savedAt: number, runId: string | undefined, parts: Partial<UnsentBatch>): void {
    const user = currentUser();
    if (!user) return;
    post({
      ...{ key: newId(), savedAt, userId: user.id, userName: user.name, schoolId: user.schoolId },
      ...{ language: language(), title, neverTried: true, names: {}, sightings: [] },
      bus: { id, date, runId },
      ...parts,
    })
      // A full phone has sent it without keeping it.
      .then((left) => (left ? undefined : refetchStale('buses')))
      .catch(toastFailure(t('That was not saved. Please do it again.')));
  }
  const step = (runId: string | undefined, what: BusStep): void =>
    queue(nextTime(), runId, { step: what });

  return {
    start({ id: runId, direction, shiftId }) {
      const body = { id: newId(), direction, shiftId };
      step(runId ?? body.id, { route: 'POST /buses/:id/runs', body, label: t('Run started') });
    },
    tick({ studentId, name }, ...answers) {
      if (answers.some(({ kind }) => kind === 'not-seen')) noteOwnReport(studentId);
      const times = answers.map(nextTime);
      const sightings = answers.map((answer, index) => ({
        ...{ ...answer, id: newId(), studentId },
        at: new Date(times[index] ?? 0).toISOString(),
      }));
      queue(Math.max(...times), answers.at(-1)?.runId, { sightings, names: { [studentId]: name } });
    },
    undo(tickIds) {
      const body = { reason: TICKED_BY_MISTAKE };
      const label = t('A tick undone');
      void withdraw(({ sightings }) => sightings.some((each) => tickIds.includes(each.id))).then(
        (isGone) => {
          for (const sightingId of isGone ? [] : tickIds)
            step(undefined, { route: 'POST /sightings/:id/void', sightingId, body, label });
        },
      );
    },
    delay({ direction, shiftId }, minutes) {
      const body = { id: newId(), minutes, direction, shiftId };
      const label = t('{{minutes}} min late', { minutes });
      step(undefined, { route: 'POST /buses/:id/delays', body, label });
    },
    tryToEnd(runId) {
      const label = t('A child was still on the bus at the end');
      step(runId, { route: 'POST /runs/:id/attempts', body: {}, label });
    },
    resume(runId) {
      const label = t('The bus is still on its way');
      // The server may have an attempt of its own, so this goes whether or not one was waiting here.
      void withdraw(
        (each) => each.step?.route === 'POST /runs/:id/attempts' && each.bus?.runId === runId,
      ).then(() => step(runId, { route: 'POST /runs/:id/resume', body: {}, label }));
    },
    end(runId) {
      const body = { emptyChecked: true } as const;
      step(runId, { route: 'POST /runs/:id/end', body, label: t('Run ended') });
    },
  };
}
