import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t, tAs } from '#domain/language';
import { Badge } from '../../../components/badge';
import { Section } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { api } from '../../../lib/api';
import { formatDate } from '../../../lib/dates';
import { issuesPathOf, pupilDayPath } from '../../../lib/paths';
import { KIND_LOOK, lookOf } from './wording';

export function PupilIssues({ studentId }: { studentId: string }): ReactElement {
  return (
    <Section title={t('Issues')}>
      <PagedList
        label={t('Issues')}
        queryKey={['issues', 'of-pupil', studentId]}
        fetchPage={(page) => api('GET /issues', { query: { ...page, studentId } })}
        failure={t('Failed to load attendance issues')}
        empty={t('No issues so far.')}
      >
        {(issue) => (
          <>
            <div className="flex flex-wrap items-center justify-between gap-x-3">
              <Link
                to={issue.active ? issuesPathOf('school') : pupilDayPath(studentId, issue.date)}
                className="link -my-2 flex min-h-11 items-center"
              >
                {KIND_LOOK[issue.kind].label}, {formatDate(issue.date)}
              </Link>
              <Badge tone={issue.active ? lookOf(issue).tone : 'neutral'}>
                {issue.active ? tAs('issue', 'Open') : t('Resolved')}
              </Badge>
            </div>
            <p className="mt-1 text-sm leading-snug text-muted">{issue.description}</p>
          </>
        )}
      </PagedList>
    </Section>
  );
}
