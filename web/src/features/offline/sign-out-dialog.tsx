import type { ReactElement } from 'react';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Notice } from '../../components/notice';
import type { Unsent } from './device';
import { waitingTitle } from './unsent';

interface Props {
  owed: Unsent[];
  busy: boolean;
  onSignOut: () => void;
  onClose: () => void;
}

export function SignOutDialog({ owed, busy, onSignOut, onClose }: Props): ReactElement {
  return (
    <Dialog
      title={t('Sign out with a register unsent?')}
      description={t('Signing out deletes it from this device, and the school may never get it.')}
      onClose={onClose}
    >
      <Notice tone="warn" title={waitingTitle(owed)}>
        {owed.map(({ key, title, date }) => (
          <p key={key}>
            {title}, {formatDay(date)}
          </p>
        ))}
      </Notice>
      <Button variant="danger" busy={busy} onClick={onSignOut}>
        {t('Delete it and sign out')}
      </Button>
      <Button onClick={onClose}>{t('Stay signed in')}</Button>
    </Dialog>
  );
}
