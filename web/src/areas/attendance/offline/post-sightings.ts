import { language } from '#domain/language';
import { ApiError } from '../../../lib/api-error';
import { byServerClock } from '../../../lib/server-clock';
import { currentUser } from '../../../lib/session';
import { isBatch, type QueuedSighting, type UnsentBatch } from './device';
import { MOST_SIGHTINGS } from './next-turn';
import { reasonFor } from './sighting-words';
import { useOwnUnsent } from './unsent';
import { post } from './unsent-store';

/** Unless given, `at` is now, and `byName` is true only for a batch about one pupil that is no roll. */
export type NewSighting = Omit<QueuedSighting, 'id' | 'at' | 'byName'> & Partial<QueuedSighting>;

interface Batch extends Pick<UnsentBatch, 'title' | 'names' | 'isUrgent'> {
  sightings: NewSighting[];
  roll?: { classId: string; rollCallId: string };
}

/** `waiting` is on the device, and goes by itself. With `refused`, the other sightings were saved. */
export type Posted =
  | { state: 'sent' }
  | { state: 'waiting'; neverTried: boolean }
  | { state: 'refused'; reason: string; studentIds: string[] };

/** A page that is served without HTTPS has no `crypto.randomUUID`. */
export function newId(): string {
  return '00000000-0000-4000-8000-000000000000'.replace(/0/g, () =>
    ((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16).toString(16),
  );
}

/**
 * Writes sightings to the device, and then sends them. It answers within a few seconds, and throws
 * only if they could be neither stored nor sent. Times are by the device's own clock, uncorrected.
 */
export async function postSightings({ sightings, roll, ...batch }: Batch): Promise<Posted> {
  const user = currentUser();
  if (!user) throw new ApiError(null);
  const savedAt = Date.now();
  const at = new Date(savedAt).toISOString();
  // Settled here, since the server would judge by whatever shares the request.
  const isAboutOne = !roll && new Set(sightings.map(({ studentId }) => studentId)).size === 1;
  const all = sightings.map((each) => ({
    ...each,
    id: each.id ?? newId(),
    at: each.at ?? at,
    byName: each.byName ?? isAboutOne,
  }));

  let posted: Posted = { state: 'sent' };
  do {
    const left = await post({
      ...batch,
      ...{ key: newId(), savedAt, userId: user.id, userName: user.name, language: language() },
      schoolId: user.schoolId,
      neverTried: true,
      roll: roll && { ...roll, at },
      sightings: all.splice(0, MOST_SIGHTINGS),
    });
    if (left && isBatch(left)) posted = postedOf(left);
  } while (all.length > 0);
  return posted;
}

function postedOf(left: UnsentBatch): Posted {
  if (!left.outcome) return { state: 'waiting', neverTried: left.neverTried ?? false };
  const studentIds = left.sightings.map(({ studentId }) => studentId);
  return { state: 'refused', reason: reasonFor(left, left.sightings[0]), studentIds };
}

export interface WaitingSighting extends QueuedSighting {
  /** By the server's clock, in milliseconds. One may have waited since an earlier day. */
  observedAt: number;
  roll: UnsentBatch['roll'];
}

/** This person's sightings that wait on the device, oldest first, for a screen to show as done. */
export function useUnsentSightings(): WaitingSighting[] {
  return useOwnUnsent()
    .filter(isBatch)
    .filter(({ outcome }) => !outcome)
    .flatMap(({ sightings, roll }) =>
      sightings.map((each) => ({ ...each, roll, observedAt: byServerClock(each.at) })),
    )
    .sort((a, b) => a.observedAt - b.observedAt);
}
