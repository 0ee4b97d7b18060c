import { type ReactElement, useState } from 'react';
import { type Status, wasSeenAtSchool } from '#domain/marks';
import { lazyDialog } from '../../../components/lazy-dialog';
import type { PupilOnDay } from './queries';

const GoneDialog = lazyDialog(() => import('./gone-dialog'));

interface AskIfGone {
  /** Calls `goOn` at once, unless that mark makes absent a child who was in school today. */
  ask: (status: Status, goOn: () => void) => void;
  /** To be rendered. */
  question: ReactElement | null;
}

/** `saved` is the school's mark. `onLeave` is called when the answer leads to Report missing. */
export function useAskIfGone(
  subject: PupilOnDay,
  saved: Status | null,
  onLeave?: () => void,
): AskIfGone {
  const [waiting, setWaiting] = useState<{ goOn: () => void } | null>(null);
  const close = (): void => setWaiting(null);
  const wasHere = subject.date === subject.today && wasSeenAtSchool(saved);
  return {
    ask: (status, goOn) => (wasHere && status === 'absent' ? setWaiting({ goOn }) : goOn()),
    question: waiting && (
      <GoneDialog
        subject={subject}
        onNeverCame={() => {
          close();
          waiting.goOn();
        }}
        onLeave={onLeave}
        onClose={close}
      />
    ),
  };
}
