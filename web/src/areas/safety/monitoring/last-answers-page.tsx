import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { Page } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { api } from '../../../lib/api';
import { issuesPathOf } from '../../../lib/paths';
import { WithSchool } from '../../school/settings/with-school';
import { LastAnswerLine } from './last-answers';

export default function LastAnswersPage(): ReactElement {
  return (
    <Page
      title={t('When families last answered')}
      lead={t('An alert, a notice, a rehearsal or a morning mark. The longest silence is first.')}
      back={<BackLink to={issuesPathOf('school')} label={t('Monitoring')} />}
    >
      <WithSchool>
        {({ school }) => (
          <PagedList
            label={t('When families last answered')}
            queryKey={['roster', 'last-answers', 'all']}
            fetchPage={async (page) => {
              const query = { ...page, limit: 100 };
              const { items, nextCursor } = await api('GET /last-answers', { query });
              return { nextCursor, items: items.map((line) => ({ ...line, id: line.studentId })) };
            }}
            failure={t('Failed to load when families last answered')}
            empty={t('Nobody is in this list.')}
          >
            {(line) => <LastAnswerLine line={line} school={school} />}
          </PagedList>
        )}
      </WithSchool>
    </Page>
  );
}
