import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Page } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { api } from '../../../lib/api';
import { NoticeCard } from './notice-card';

export default function FamilyNoticesPage(): ReactElement {
  return (
    <Page title={t('Notices')}>
      <div className="max-w-2xl">
        <PagedList
          label={t('Notices')}
          queryKey={['notices', 'family', 'all']}
          fetchPage={(query) => api('GET /family-notices', { query })}
          failure={t('Failed to load the notices')}
          empty={t('The school has sent no notice yet.')}
        >
          {(notice) => (
            <div className="py-1">
              <NoticeCard notice={notice} />
            </div>
          )}
        </PagedList>
      </div>
    </Page>
  );
}
