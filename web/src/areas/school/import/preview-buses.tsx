import type { ReactElement } from 'react';
import type { ImportPreview } from '#contracts/school/roster-import';
import { plural, t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { PreviewList } from './preview-list';

export function PreviewBuses({ buses }: Pick<ImportPreview, 'buses'>): ReactElement {
  return (
    <PreviewList
      open={buses.some(({ isNew }) => isNew)}
      title={plural('{{count}} bus', '{{count}} buses', buses.length)}
      lead={t(
        'Look for a misspelt bus or stop. Afterwards, put the stops in order under Set up buses.',
      )}
      items={buses}
    >
      {({ name, isNew, riders, newStops }) => (
        <>
          <p className="flex flex-wrap items-center gap-x-2">
            <span className="font-semibold">{name}</span>
            {isNew && <Badge tone="info">{t('New bus')}</Badge>}
            <span className="text-sm text-muted">
              {plural('{{count}} rider', '{{count}} riders', riders)}
            </span>
          </p>
          {newStops.length > 0 && (
            <p className="text-sm text-muted">
              {t('New stops: {{names}}', { names: newStops.join(' · ') })}
            </p>
          )}
        </>
      )}
    </PreviewList>
  );
}
