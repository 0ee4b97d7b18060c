import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { ChoiceBox } from '../../messages/choices/choice-box';
import { useAlertSettings } from '../../messages/choices/queries';

export function ProgressChoice(): ReactElement {
  return (
    <Loaded query={useAlertSettings()} failure={t('Failed to load your choice of mail')} rows={1}>
      {(settings) => (
        <ChoiceBox
          name="progress"
          settings={settings}
          label={t('Mail me the daily progress update')}
          hint={t('One mail in the evening, only on days when marks are published or changed.')}
        />
      )}
    </Loaded>
  );
}
