import type { ReactElement } from 'react';
import { formatDay } from '#domain/days';
import { plural, t } from '#domain/language';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Notice } from '../../components/notice';
import type { Unsent } from '../../areas/attendance/offline/device';
import { waitingTitle } from '../../areas/attendance/offline/unsent';

interface Props {
  owed: Unsent[];
  /** How many exams have unsaved marks. */
  drafts: number;
  busy: boolean;
  onSignOut: () => void;
  onClose: () => void;
}

export function SignOutDialog({ owed, drafts, busy, onSignOut, onClose }: Props): ReactElement {
  return (
    <Dialog
      title={
        owed.length > 0
          ? t('Sign out with a register unsent?')
          : t('Sign out with exam marks unsaved?')
      }
      description={
        owed.length > 0
          ? t('Signing out deletes it from this device, and the school may never get it.')
          : t('Signing out deletes them from this device.')
      }
      onClose={onClose}
    >
      {owed.length > 0 && (
        <Notice tone="warn" title={waitingTitle(owed)}>
          {owed.map(({ key, title, date }) => (
            <p key={key}>
              {title}, {formatDay(date)}
            </p>
          ))}
        </Notice>
      )}
      {drafts > 0 && (
        <Notice
          tone="warn"
          title={plural(
            '{{count}} exam has unsaved marks',
            '{{count}} exams have unsaved marks',
            drafts,
          )}
        >
          {t('They are labelled in the list of exams.')}
        </Notice>
      )}
      <Button variant="danger" busy={busy} onClick={onSignOut}>
        {drafts > 0 ? t('Delete them and sign out') : t('Delete it and sign out')}
      </Button>
      <Button onClick={onClose}>{t('Stay signed in')}</Button>
    </Dialog>
  );
}
