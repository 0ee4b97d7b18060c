import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Notice } from '../../../components/notice';
import { useSession } from '../../../lib/session';
import { isBatch, isRegister, type Unsent } from './device';
import { DiscardButton } from './discard-button';
import { isWithinReach, labelsOf, useAllUnsent, waitingTitle } from './unsent';

/** Tells whoever has the device of entries whose maker is no longer signed in on it, or has left their school. */
export function LeftBehind(): ReactElement | null {
  const { status, user } = useSession();
  const left = useAllUnsent().filter((each) => !isWithinReach(user, each));
  const batches = left.filter(isBatch);
  if (left.length === 0 || status === 'restoring') return null;
  return (
    <aside aria-label={t('Registers left on this device')} className="grid gap-2 p-3 print:hidden">
      {left.filter(isRegister).map((unsent) => (
        <Left key={unsent.key} entries={[unsent]}>
          {t('The register of {{title}} for {{day}} will go when {{name}} signs in here again.', {
            title: unsent.title,
            day: formatDay(unsent.date),
            name: unsent.userName,
          })}
        </Left>
      ))}
      {[...new Set(batches.map(({ userName }) => userName))].map((name) => {
        const own = batches.filter(({ userName }) => userName === name);
        return (
          <Left key={name} entries={own}>
            {t('{{titles}} will go when {{name}} signs in here again.', {
              titles: labelsOf(own).join('; '),
              name,
            })}
          </Left>
        );
      })}
    </aside>
  );
}

function Left({ entries, children }: { entries: Unsent[]; children: string }): ReactElement {
  const action = (
    <div className="flex flex-wrap gap-2">
      <DiscardButton entries={entries} />
    </div>
  );
  return (
    <Notice tone="warn" icon={CloudOff} title={waitingTitle(entries)} action={action}>
      {children}
    </Notice>
  );
}
