import type { ReactElement } from 'react';
import type { ScopeQuery, Wait } from '#contracts/attendance/analytics';
import type { IssueKind } from '#domain/issue-kinds';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Dialog } from '../../../components/dialog';
import { PagedList } from '../../../components/paged-list';
import { api } from '../../../lib/api';
import { pupilDayPath } from '../../../lib/paths';
import { KIND_LOOK } from '../issues/wording';
import { PupilLine } from '../../attendance/analytics/pupil-line';
import { formatWait } from './format-wait';

export interface IssuesAsked {
  title: string;
  query: ScopeQuery & { kind?: IssueKind; wait?: Wait };
}

export function IssuesDialog({
  title,
  query,
  onClose,
}: IssuesAsked & { onClose: () => void }): ReactElement {
  return (
    <Dialog title={title} description={t('Slowest first')} onClose={onClose}>
      <PagedList
        label={t('Issues')}
        queryKey={['issues', 'response-times', 'list', query]}
        fetchPage={(page) =>
          api('GET /analytics/response-times/issues', { query: { ...query, ...page } })
        }
        failure={t('Failed to load the response times')}
        empty={t('There are no such issues.')}
      >
        {(issue) => (
          <PupilLine
            pupil={issue}
            to={pupilDayPath(issue.studentId, issue.date)}
            detail={`${formatDay(issue.date)} · ${KIND_LOOK[issue.kind].label}`}
          >
            {formatWait(issue.seconds)}
          </PupilLine>
        )}
      </PagedList>
    </Dialog>
  );
}
