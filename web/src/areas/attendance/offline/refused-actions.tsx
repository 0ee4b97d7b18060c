import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import type { Unsent } from './device';
import { DiscardButton } from './discard-button';
import { post } from './unsent-store';

export function RefusedActions({ unsent }: { unsent: Unsent }): ReactElement {
  const isTold = unsent.office === 'told';
  const again = { ...unsent, outcome: undefined, office: isTold ? unsent.office : undefined };
  return (
    <div className="flex flex-wrap gap-2">
      <p className="w-full font-semibold">
        {isTold ? t('The office has been sent a message.') : t('The office has not been told.')}
      </p>
      <Button onClick={() => void post(again)}>{t('Try again')}</Button>
      <DiscardButton entries={[unsent]} />
    </div>
  );
}
