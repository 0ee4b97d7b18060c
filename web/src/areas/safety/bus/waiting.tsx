import { ChevronRight, CloudOff } from 'lucide-react';
import { type ReactElement, useSyncExternalStore } from 'react';
import { t } from '#domain/language';
import { CallLink } from '../../../components/call-link';
import { SOLID } from '../../../components/tones';
import { cx } from '../../../lib/cx';
import { isOfBus, type UnsentBatch } from '../../attendance/offline/device';
import { describeQueued } from '../../attendance/offline/sighting-words';
import { isOwed, useOwnUnsent, waitingTitle } from '../../attendance/offline/unsent';
import { postingStore } from '../../attendance/offline/unsent-store';
import { Sheet } from './sheet';

export interface Sending {
  /** Of any bus and any day, oldest first. Those that were made a moment ago are left out. */
  waiting: UnsentBatch[];
  /** How things stand, in two words. */
  note: string;
}

export function useSending(): Sending {
  const posting = useSyncExternalStore(postingStore.subscribe, postingStore.get);
  const owed = useOwnUnsent().filter(isOfBus).filter(isOwed);
  const waiting = owed
    .filter(({ key, outcome }) => !outcome && !posting.includes(key))
    .sort((a, b) => a.savedAt - b.savedAt);
  if (owed.some(({ outcome }) => outcome)) return { waiting, note: t('Not all saved') };
  if (waiting.length > 0) return { waiting, note: t('Not sent') };
  return { waiting, note: owed.length > 0 ? t('Sending…') : t('All sent') };
}

/** A start or a plain tick that may have gone has alerted nobody, so it casts no doubt on the rest. */
function titleOf(waiting: UnsentBatch[]): string {
  const isQuiet = ({ step, sightings }: UnsentBatch): boolean =>
    step ? step.route === 'POST /buses/:id/runs' : sightings.every(({ byName }) => !byName);
  const telling = waiting.filter((each) => each.neverTried === true || !isQuiet(each));
  return waitingTitle(telling.length > 0 ? telling : waiting);
}

interface Props {
  waiting: UnsentBatch[];
}

export function WaitingStrip(
  props: Props & { className: string; onOpen: () => void },
): ReactElement | false {
  const { waiting, className, onOpen } = props;
  return (
    waiting.length > 0 && (
      <button
        type="button"
        onClick={onOpen}
        className={cx(
          'flex min-h-11 items-center gap-2 px-3 py-1 text-left leading-tight font-bold -outline-offset-2',
          SOLID.warn,
          className,
        )}
      >
        <CloudOff size={20} />
        <span className="flex-1">{titleOf(waiting)}</span>
        <ChevronRight size={20} />
      </button>
    )
  );
}

export function WaitingDialog(props: Props & { phone: string; onClose: () => void }): ReactElement {
  const { waiting, phone, onClose } = props;
  return (
    <Sheet
      title={waiting.length > 0 ? titleOf(waiting) : t('Nothing is waiting')}
      description={t(
        'This phone sends it when there is a signal. If a child may be missing, ring the office now.',
      )}
      onClose={onClose}
    >
      <CallLink phone={phone} className="min-h-14 text-lg">
        {t('Ring the office')}
      </CallLink>
      <ol className="divide-y divide-line *:py-1.5">
        {waiting.toReversed().map((entry) => {
          const last = entry.sightings.at(-1);
          return <li key={entry.key}>{last ? describeQueued(entry, last) : entry.step?.label}</li>;
        })}
      </ol>
    </Sheet>
  );
}
