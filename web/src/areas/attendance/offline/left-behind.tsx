import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Notice } from '../../../components/notice';
import { useSession } from '../../../lib/session';
import { DiscardButton } from './discard-button';
import { useAllUnsent, waitingTitle } from './unsent';

/** Tells whoever has the device of a register whose teacher is no longer signed in on it. */
export function LeftBehind(): ReactElement | null {
  const { status, user } = useSession();
  const left = useAllUnsent().filter(({ userId }) => userId !== user?.id);
  if (left.length === 0 || status === 'restoring') return null;
  return (
    <aside aria-label={t('Registers left on this device')} className="grid gap-2 p-3 print:hidden">
      {left.map((unsent) => (
        <Notice
          key={unsent.key}
          tone="warn"
          icon={CloudOff}
          title={waitingTitle([unsent])}
          action={
            <div className="flex flex-wrap gap-2">
              <DiscardButton unsent={unsent} />
            </div>
          }
        >
          {t('The register of {{title}} for {{day}} will go when {{name}} signs in here again.', {
            title: unsent.title,
            day: formatDay(unsent.date),
            name: unsent.userName,
          })}
        </Notice>
      ))}
    </aside>
  );
}
