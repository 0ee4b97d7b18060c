import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { Button, IconButton } from '../../../components/button';
import { NoticeDialog } from './notice-dialog';
import type { Selection } from './use-selection';

/** The most that the API takes in one request. */
const MOST = 500;

interface Props {
  selection: Selection;
  onArrived: () => void;
}

export function SelectionBar({ selection: { chosen, clear }, onArrived }: Props): ReactElement {
  const [writing, setWriting] = useState(false);
  const tooMany = chosen.length > MOST;
  return (
    <>
      {chosen.length > 0 && (
        <section
          aria-label={t('Selected issues')}
          className="on-dark sticky bottom-3 z-10 flex flex-wrap items-center gap-x-2 rounded-2xl bg-brand-900 p-2 text-white shadow-float max-sm:pt-0"
        >
          <p aria-live="polite" className="flex-1 pl-2 font-semibold">
            {tooMany
              ? t('{{count}} selected: at most {{most}} at a time', {
                  count: chosen.length,
                  most: MOST,
                })
              : t('{{count}} selected', { count: chosen.length })}
          </p>
          <IconButton icon={X} label={t('Clear the selection')} onClick={clear} />
          <div className="flex gap-2 *:flex-auto max-sm:w-full">
            <Button variant="secondary" disabled={tooMany} onClick={() => setWriting(true)}>
              {t('Send a notice')}
            </Button>
            <Button variant="accent" disabled={tooMany} onClick={onArrived}>
              {t('Mark all arrived')}
            </Button>
          </div>
        </section>
      )}
      {writing && <NoticeDialog issues={chosen} onClose={() => setWriting(false)} />}
    </>
  );
}
