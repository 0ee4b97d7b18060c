import { type ReactElement, useState } from 'react';
import { type Status, wasSeenAtSchool } from '#domain/marks';
import { EndSearchDialog } from './end-search-dialog';

interface AskFirst {
  /** Calls `save` at once, unless that mark by the school would end a search. */
  askFirst: (status: Status, save: () => void) => void;
  /** To be rendered. */
  question: ReactElement | null;
}

export function useAskFirst(name: string, missing: boolean): AskFirst {
  const [waiting, setWaiting] = useState<{ save: () => void } | null>(null);
  const close = (): void => setWaiting(null);
  // Somebody else has ended it while the question was open.
  if (waiting && !missing) close();
  return {
    askFirst: (status, save) =>
      missing && wasSeenAtSchool(status) ? setWaiting({ save }) : save(),
    question: waiting && (
      <EndSearchDialog
        name={name}
        ending="found"
        busy={false}
        onConfirm={() => {
          close();
          waiting.save();
        }}
        onClose={close}
      />
    ),
  };
}
