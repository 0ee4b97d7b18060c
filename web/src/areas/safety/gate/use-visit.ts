import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Claim, GateCheck, WatchedPupil } from '#contracts/safety/gate';
import { api } from '../../../lib/api';
import { isTransient } from '../../../lib/api-error';
import type { Pupil } from '../report/directory';

/** One child at the gate. */
export interface Visit {
  claim: Claim;
  check: GateCheck;
  /** Until the server has answered, `check` holds only what the device knows, and no verdict. */
  isAnswered: boolean;
}

export interface Visits {
  visit: Visit | null;
  isAsking: boolean;
  error: Error | null;
  show: (claim: Claim, check: GateCheck) => void;
  open: (pupil: Pupil) => void;
  /** Asks again about the same child. */
  ask: (claim: Claim) => void;
  close: () => void;
}

const UNKNOWN = { away: null, collector: null, passTime: null, verdict: null };

export function useVisit(watched: WatchedPupil[] = []): Visits {
  const [visit, setVisit] = useState<Visit | null>(null);
  const asking = useMutation({ mutationFn: (body: Claim) => api('POST /gate/checks', { body }) });
  const show: Visits['show'] = (claim, check) => setVisit({ claim, check, isAnswered: true });

  function ask(claim: Claim, known: WatchedPupil): void {
    const collector = known.custody.adults.find(({ id }) => id === claim.to) ?? null;
    setVisit({ claim, check: { ...known, ...UNKNOWN, collector }, isAnswered: false });
    // Given here, this runs only for the latest question, and not after a reset.
    asking.mutate(claim, { onSuccess: (check) => show(claim, check) });
  }

  return {
    visit,
    isAsking: asking.isPending,
    error: asking.error,
    show,
    open({ id: studentId, name, className, photoId }) {
      const custody = { photoId, wayHome: null, askOffice: false, adults: [] };
      const kept = watched.find((each) => each.studentId === studentId);
      ask({ studentId }, kept ?? { studentId, name, className, custody });
    },
    ask: (claim) => visit && ask(claim, visit.check),
    close() {
      asking.reset();
      setVisit(null);
    },
  };
}

export function isUnreachable({ error }: Pick<Visits, 'error'>): boolean {
  return error !== null && isTransient(error);
}
