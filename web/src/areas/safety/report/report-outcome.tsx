import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { t } from '#domain/language';
import { isMissing } from '#domain/safety/issue';
import { CallLink } from '../../../components/call-link';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { searchPath } from '../../../lib/paths';
import { Helplines } from '../issues/helplines';
import type { Pupil } from './directory';
import { PupilFace } from './pupil-face';

interface WaitingProps {
  pupil: Pupil;
  phone: string;
  neverTried?: boolean;
}

export function ReportWaiting({ pupil, phone, neverTried }: WaitingProps): ReactElement {
  return (
    <section aria-label={pupil.name} className="card flex flex-col gap-3 p-4 md:p-5">
      <h2 className="text-xl leading-tight font-bold text-danger-700">
        {neverTried
          ? t('Nobody has been alerted yet. Ring the school now.')
          : t('The alert may not have gone. Ring the school now.')}
      </h2>
      <CallLink urgent phone={phone} className="min-h-14 text-lg">
        {t('Ring the school')}: {phone}
      </CallLink>
      <Helplines />
      <div className="flex items-center gap-3 border-t border-line pt-3">
        <PupilFace pupil={pupil} size="sm" />
      </div>
    </section>
  );
}

/** Leads on to the card. A report that had to wait may have been answered before it arrived. */
export function ReportSent({ pupil: { id: studentId, name } }: { pupil: Pupil }): ReactElement {
  const issues = useQuery({
    queryKey: ['issues', 'reported', studentId],
    queryFn: () => api('GET /issues', { query: { studentId, limit: 1 } }),
    gcTime: 0,
  });
  return (
    <Loaded query={issues} failure={t('Your report has arrived, but its card could not be loaded')}>
      {({ items: [issue] }) =>
        issue && isMissing(issue) ? (
          <Navigate to={searchPath(issue.id)} replace />
        ) : (
          <Notice tone="info" title={t('Your report has arrived')}>
            {t('Somebody has answered for {{name}} since you made it, so no search is on.', {
              name,
            })}
          </Notice>
        )
      }
    </Loaded>
  );
}
