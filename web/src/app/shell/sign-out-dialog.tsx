import type { ReactElement } from 'react';
import { plural, t } from '#domain/language';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Notice } from '../../components/notice';
import { isBatch, type Unsent } from '../../areas/attendance/offline/device';
import { labelsOf, waitingTitle } from '../../areas/attendance/offline/unsent';

interface Props {
  owed: Unsent[];
  /** How many exams have unsaved marks. */
  drafts: number;
  busy: boolean;
  onSignOut: () => void;
  onClose: () => void;
}

export default function SignOutDialog({
  owed,
  drafts,
  busy,
  onSignOut,
  onClose,
}: Props): ReactElement {
  const unsent = owed.some(isBatch)
    ? t('Sign out with a record unsent?')
    : t('Sign out with a register unsent?');
  return (
    <Dialog
      title={owed.length > 0 ? unsent : t('Sign out with exam marks unsaved?')}
      description={
        owed.length > 0
          ? t('Signing out deletes it from this device, and the school may never get it.')
          : t('Signing out deletes them from this device.')
      }
      onClose={onClose}
    >
      {owed.length > 0 && (
        <Notice tone="warn" title={waitingTitle(owed)}>
          {labelsOf(owed).map((label) => (
            <p key={label}>{label}</p>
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
