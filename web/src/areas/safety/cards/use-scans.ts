import { useState } from 'react';
import { t } from '#domain/language';
import type { ScanTone } from '../../../components/scanner/props';
import { newId, postSightings } from '../../attendance/offline/post-sightings';
import type { Pupil } from '../report/directory';

export type Way = 'gate-in' | 'gate-out';

/** `held` is not recorded: the guard must look into it first. */
export type Scan =
  | { state: 'unknown' | 'not-a-card'; pupil?: undefined }
  | {
      state: 'sending' | 'sent' | 'waiting' | 'refused' | 'held';
      id: string;
      pupil: Pupil;
      way: Way;
      at: number;
      reason?: string;
    };

/** A card that is shown again within this time records nothing more. */
const AGAIN_MS = 60_000;
const KEPT = 60;

export interface Scans {
  /** Newest first. */
  scans: Scan[];
  clear: () => void;
  record: (pupil: Pupil, way: Way) => void;
  hold: (pupil: Pupil, way: Way) => void;
  reject: (state: 'unknown' | 'not-a-card') => ScanTone;
}

export function useScans(): Scans {
  const [scans, setScans] = useState<Scan[]>([]);
  const isRecord = (scan: Scan): boolean => scan.pupil !== undefined && scan.state !== 'held';
  const show = (scan: Scan): void =>
    setScans((all) =>
      [scan, ...all.filter((each) => each !== scan && isRecord(each))].slice(0, KEPT),
    );
  const settle = (id: string, state: 'sent' | 'waiting' | 'refused', reason?: string): void =>
    setScans((all) =>
      all.map((each) => (each.pupil && each.id === id ? { ...each, state, reason } : each)),
    );

  function record(pupil: Pupil, way: Way): void {
    const last = scans.find((each) => isRecord(each) && each.pupil?.id === pupil.id);
    if (
      last?.pupil &&
      last.way === way &&
      last.state !== 'refused' &&
      Date.now() - last.at < AGAIN_MS
    ) {
      show(last);
      return;
    }
    const id = newId();
    show({ state: 'sending', id, pupil, way, at: Date.now() });
    postSightings({
      title: t('Gate'),
      names: { [pupil.id]: pupil.name },
      sightings: [{ id, studentId: pupil.id, kind: way, byName: false }],
    }).then(
      (posted) => settle(id, posted.state, posted.state === 'refused' ? posted.reason : undefined),
      (error: unknown) => settle(id, 'refused', (error as Error).message),
    );
  }

  return {
    scans,
    clear: () => setScans([]),
    record,
    hold: (pupil, way) => show({ state: 'held', id: newId(), pupil, way, at: Date.now() }),
    reject(state) {
      show({ state });
      return 'warn';
    },
  };
}
