import type { ReactElement } from 'react';
import type { AccessEntry } from '#contracts/operations/privacy';
import { t } from '#domain/language';
import { Section } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { api } from '../../../lib/api';
import { formatInstant } from './format-instant';

const ACTIONS: Record<AccessEntry['action'], string> = {
  'export-school': t("Exported all of the school's data"),
  'export-roster': t('Exported the roster'),
  'export-reach': t('Exported the list of a notice or a rehearsal'),
  'erase-pupil': t('Erased a pupil'),
};

export function AccessRecord(): ReactElement {
  return (
    <Section title={t('Record of exports and erasures')}>
      <PagedList
        label={t('Record of exports and erasures')}
        queryKey={['school', 'access-record']}
        fetchPage={(query) => api('GET /school/access-record', { query })}
        failure={t('The record could not be loaded')}
        empty={t('Nothing has been exported or erased.')}
      >
        {({ action, at, by }) => (
          <div className="leading-snug">
            <p className="font-semibold">{ACTIONS[action]}</p>
            <p className="text-sm text-muted">
              {[formatInstant(at), by].filter(Boolean).join(' · ')}
            </p>
          </div>
        )}
      </PagedList>
    </Section>
  );
}
