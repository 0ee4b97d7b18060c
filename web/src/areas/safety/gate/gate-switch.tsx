import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ActionButton } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';

/** For a school that has no guard on its staff. */
export function GateSwitch({ isOn }: { isOn: boolean }): ReactElement {
  const change = useAction(['school', 'gate'], () => api('PUT /gate', { body: { on: !isOn } }), {
    done: t('Saved'),
    failure: t('Gate passes were not switched'),
  });
  if (isOn)
    return (
      <ActionButton variant="quiet" mutation={change}>
        {t('Switch gate passes off')}
      </ActionButton>
    );
  return (
    <Notice
      tone="brand"
      title={t('Gate passes are off')}
      action={<ActionButton mutation={change}>{t('Switch gate passes on')}</ActionButton>}
    >
      {t(
        'With passes, a parent asks to collect a child early, you approve, and a code is checked here. They also come on when a guard joins your staff.',
      )}
    </Notice>
  );
}
