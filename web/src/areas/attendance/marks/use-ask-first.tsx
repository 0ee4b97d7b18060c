import { type ReactElement, useState } from 'react';
import { type Status, wasSeenAtSchool } from '#domain/marks';
import { EndSearchDialog } from './end-search-dialog';

type Save = (endsSearch?: true) => void;

interface AskFirst {
  /** Calls `save` at once, unless that mark by the school would end a search, which `save` is then told. */
  askFirst: (status: Status, save: Save) => void;
  /** To be rendered. */
  question: ReactElement | null;
}

export function useAskFirst(name: string, missing: boolean): AskFirst {
  const [waiting, setWaiting] = useState<{ save: Save } | null>(null);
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
          waiting.save(true);
        }}
        onClose={close}
      />
    ),
  };
}
