import { PenLine, RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { NoticeView } from '#contracts/school/circulars';
import { locale, plural, t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { Page } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { api } from '../../../lib/api';
import { useManagesSchool } from '../settings/queries';
import { WithSchool } from '../settings/with-school';
import { Byline, NoticeBadges } from './byline';
import { noticePath, NOTICES_PATH, REHEARSALS_PATH } from './paths';

export default function NoticesPage(): ReactElement {
  const manages = useManagesSchool();
  return (
    <Page
      title={t('Notices')}
      lead={t('Write to families once, and see who was reached.')}
      aside={
        <div className="flex flex-wrap gap-2 *:flex-auto max-sm:w-full">
          <ButtonLink icon={PenLine} to={`${NOTICES_PATH}/new`}>
            {t('Write a notice')}
          </ButtonLink>
          {manages && (
            <ButtonLink variant="secondary" icon={RadioTower} to={REHEARSALS_PATH}>
              {t('Rehearsals')}
            </ButtonLink>
          )}
        </div>
      }
    >
      <WithSchool>
        {({ school }) => (
          <>
            {!school.approved && (
              <Notice tone="neutral">
                {t('No notice goes to parents until your school is approved.')}
              </Notice>
            )}
            <PagedList
              label={t('Notices')}
              queryKey={['notices', 'list']}
              fetchPage={(query) => api('GET /notices', { query })}
              failure={t('Failed to load the notices')}
              empty={t(
                'No notice has been sent yet. Those that you write, and closures, show here.',
              )}
            >
              {(notice) => (
                <Link to={noticePath(notice.id)} className="flex flex-col gap-1 leading-snug">
                  <span className="line-clamp-2 font-semibold text-brand-700">{notice.text}</span>
                  <Byline notice={notice} school={school} />
                  <span className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm">
                    {tally(notice)} <NoticeBadges notice={notice} />
                  </span>
                </Link>
              )}
            </PagedList>
          </>
        )}
      </WithSchool>
    </Page>
  );
}

function tally({ asks, answered, families }: NoticeView): string {
  return asks
    ? plural(
        '{{answered}} of {{count}} family answered',
        '{{answered}} of {{count}} families answered',
        families,
        { answered: answered.toLocaleString(locale()) },
      )
    : plural('For {{count}} family', 'For {{count}} families', families);
}
