import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import type { Unsent } from './device';
import { DiscardButton } from './discard-button';
import { post } from './unsent-store';

export function RefusedActions({ unsent }: { unsent: Unsent }): ReactElement {
  return (
    <div className="flex flex-wrap gap-2">
      <Button onClick={() => void post({ ...unsent, outcome: undefined })}>{t('Try again')}</Button>
      <DiscardButton entries={[unsent]} />
    </div>
  );
}
