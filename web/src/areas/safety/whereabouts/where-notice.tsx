import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { issuesPathOf } from '../../../lib/paths';
import type { NowProps } from '../../attendance/marks/status-panel';
import { useWhereabouts } from './queries';
import { whereNow } from './where-now';

/** Stands beside today's marks, which may say "present" of a child who has left, or the reverse. */
export function WhereNotice({ subject, day, side, timeZone }: NowProps): ReactElement | null {
  const query = useWhereabouts(subject.studentId, subject.today);
  // The panel has its own notices for these.
  if (day.missing || day.checking || day.held || query.isPending) return null;
  return (
    <Loaded query={query} failure={t('Failed to load the latest news of the child')}>
      {(where) => {
        const now = whereNow(subject.name, where, timeZone);
        return (
          now && (
            <Notice tone={now.tone} icon={now.icon} title={now.title}>
              {now.text}{' '}
              {where.standing === 'missing' && (
                <Link to={issuesPathOf(side)} className="link">
                  {t('Answer now')}
                </Link>
              )}
            </Notice>
          )
        );
      }}
    </Loaded>
  );
}
