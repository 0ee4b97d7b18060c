import type { ReactElement } from 'react';
import type { PupilFigures, ScopeQuery } from '#contracts/attendance/analytics';
import { plural, t } from '#domain/language';
import { type Status, STATUSES } from '#domain/marks';
import { Dialog } from '../../../components/dialog';
import { PagedList } from '../../../components/paged-list';
import { StatusBadge } from '../../../components/status';
import { api } from '../../../lib/api';
import { pupilDayPath } from '../../../lib/paths';
import { pupilPath } from '../../school/roster/paths';
import { PupilLine } from './pupil-line';
import { daysAttended, formatAttendance, NO_MARKS } from './wording';

export interface PupilsAsked {
  title: string;
  query: ScopeQuery & { status?: Status };
}

export function PupilsDialog({
  title,
  query,
  onClose,
}: PupilsAsked & { onClose: () => void }): ReactElement {
  const order = query.status ? t('Most days first') : t('Lowest attendance first');
  return (
    <Dialog title={title} description={order} onClose={onClose}>
      <PagedList
        label={t('Pupils')}
        queryKey={['attendance', 'analytics', 'pupils', query]}
        fetchPage={(page) =>
          api('GET /analytics/attendance/pupils', { query: { ...query, ...page } })
        }
        failure={t('Failed to load the pupils')}
        empty={NO_MARKS}
      >
        {(pupil) => <PupilRow pupil={pupil} query={query} />}
      </PagedList>
    </Dialog>
  );
}

function PupilRow({
  pupil,
  query: { period, date, status },
}: Pick<PupilsAsked, 'query'> & { pupil: PupilFigures }): ReactElement {
  const { id, counts, summary } = pupil;
  if (period === 'daily') {
    return (
      <PupilLine pupil={pupil} to={pupilDayPath(id, date)}>
        <StatusBadge status={STATUSES.find((each) => counts[each]) ?? null} />
      </PupilLine>
    );
  }
  return status ? (
    <PupilLine
      pupil={pupil}
      to={pupilPath(id)}
      detail={t('Attendance: {{percent}}', { percent: formatAttendance(summary) })}
    >
      {plural('{{count}} day', '{{count}} days', counts[status] ?? 0)}
    </PupilLine>
  ) : (
    <PupilLine pupil={pupil} to={pupilPath(id)} detail={daysAttended(summary)}>
      {formatAttendance(summary)}
    </PupilLine>
  );
}
