import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { isRegister, removeUnsent, type Unsent } from './device';

/** Asks first, with the safe answer where a double tap would land. */
export function DiscardButton({ entries }: { entries: Unsent[] }): ReactElement {
  const [asking, setAsking] = useState(false);
  const label = entries.every(isRegister)
    ? t('Delete this register')
    : t('Delete from this device');
  return (
    <>
      <Button variant="secondary" onClick={() => setAsking(!asking)}>
        {asking ? t('No, keep it') : label}
      </Button>
      {asking && (
        <Button variant="danger" onClick={() => void removeUnsent(entries)}>
          {t('Delete it for good')}
        </Button>
      )}
    </>
  );
}
