import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { t } from '#domain/language';
import { Page } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { api } from '../../../lib/api';
import { NoticeCard } from './notice-card';

const bringIntoView = (card: HTMLElement | null): void => card?.scrollIntoView({ block: 'center' });

export default function FamilyNoticesPage(): ReactElement {
  // The bell and a push name the notice that they are about.
  const askedId = useSearchParams()[0].get('notice');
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
            <div ref={notice.id === askedId ? bringIntoView : undefined} className="py-1">
              <NoticeCard notice={notice} />
            </div>
          )}
        </PagedList>
      </div>
    </Page>
  );
}
