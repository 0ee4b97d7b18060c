import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { Page } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { api } from '../../../lib/api';
import { issuesPathOf, MUSTER_PATH } from '../../../lib/paths';
import { formatTime } from '../../../lib/time';
import { useSchool } from '../../school/settings/queries';
import { MUSTERS_PATH, titleOf } from './running';
import { StartMuster } from './start-muster';
import { formatTaken, OUTCOME_LABEL } from './wording';

export default function MustersPage(): ReactElement {
  const timeZone = useSchool().data?.timeZone;
  return (
    <Page
      title={t('Past musters')}
      back={<BackLink to={issuesPathOf('school')} label={t('Monitoring')} />}
      aside={<StartMuster label={t('Start a muster')} />}
    >
      <PagedList
        label={t('Past musters')}
        queryKey={['muster', 'all']}
        fetchPage={(query) => api('GET /musters', { query })}
        failure={t('The musters could not be loaded')}
        empty={t('None yet. Hold a drill, and its timed record will be here to print.')}
      >
        {(muster) => {
          const { id, date, startedAt, endedAt, outcome } = muster;
          const facts = [
            `${formatDay(date)} ${date.slice(0, 4)}`,
            timeZone && formatTime(startedAt, timeZone),
            outcome ? OUTCOME_LABEL[outcome] : t('Not ended'),
            outcome === 'complete' && endedAt && formatTaken(startedAt, endedAt),
          ];
          return (
            <Link
              to={outcome ? `${MUSTERS_PATH}/${id}` : MUSTER_PATH}
              className="flex min-h-11 items-center gap-2"
            >
              <span className="flex-1 leading-snug">
                <span className="block font-bold">{titleOf(muster)}</span>
                <span className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</span>
              </span>
              <ChevronRight size={18} className="text-muted" />
            </Link>
          );
        }}
      </PagedList>
    </Page>
  );
}
