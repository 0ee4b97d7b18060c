import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Notice } from '../../../components/notice';

/** For someone who was given a recycled number, or who cannot give what its account asks for. */
export function NewOwner({ onConfirm }: { onConfirm: () => void }): ReactElement {
  const [isAsked, setAsked] = useState(false);
  if (!isAsked) {
    return (
      <Button variant="quiet" className="-mt-3" onClick={() => setAsked(true)}>
        {t('This is not my account')}
      </Button>
    );
  }
  return (
    <Notice
      tone="warn"
      action={
        <Button variant="secondary" onClick={onConfirm}>
          {t('Start again with this number')}
        </Button>
      }
    >
      {t(
        'The number is taken off the account that has it now, and that account loses the children that it linked by it. You get a new, empty account.',
      )}{' '}
      {t('If that account has no email, it is closed for good, and its gate passes stop working.')}
    </Notice>
  );
}
