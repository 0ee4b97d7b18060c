import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { replaceUnsent, type Unsent } from './device';

/** Asks first, with the safe answer where a double tap would land. */
export function DiscardButton({ unsent }: { unsent: Unsent }): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="secondary" onClick={() => setAsking(!asking)}>
        {asking ? t('No, keep it') : t('Delete this register')}
      </Button>
      {asking && (
        <Button variant="danger" onClick={() => void replaceUnsent(unsent, null)}>
          {t('Delete it for good')}
        </Button>
      )}
    </>
  );
}
