import { useQuery } from '@tanstack/react-query';
import { ChevronRight, DoorClosed, PenLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { SOFT } from '../../../components/tones';
import { api } from '../../../lib/api';
import { cx } from '../../../lib/cx';
import { TODAY_REFETCH_MS } from '../../../lib/time';
import { closingPath } from './paths';
import { figuresText } from './wording';

/** For the head and the office: a line for each shift that is going home, or has yet to be signed. */
export function DueClosings(): ReactElement | null {
  // Under no topic of the socket's, since at home time every tick would have it read the school again.
  const { data } = useQuery({
    queryKey: ['closings'],
    queryFn: () => api('GET /closings'),
    refetchInterval: TODAY_REFETCH_MS,
    staleTime: 0,
  });
  const due = data?.items.filter(
    ({ isSigned, handedOver, total }) => !isSigned || handedOver < total,
  );
  if (!data || !due?.length) return null;
  return (
    <ul className="flex flex-col gap-2">
      {due.map((each) => {
        const isComplete = each.handedOver === each.total;
        const Icon = isComplete ? PenLine : DoorClosed;
        const day = each.date === data.today ? null : formatDay(each.date);
        const state = each.isSigned ? t('Signed') : t('Not signed yet');
        return (
          <li key={each.date + each.shiftId}>
            <Link
              to={closingPath(each)}
              className="card flex items-center gap-3 p-3 hover:bg-brand-50 md:px-5"
            >
              <span
                className={cx(
                  'grid size-11 shrink-0 place-items-center rounded-xl',
                  SOFT[isComplete ? 'good' : 'warn'],
                )}
              >
                <Icon size={22} />
              </span>
              <span className="min-w-0 flex-1 leading-tight">
                <span className="block text-lg leading-tight font-bold">{figuresText(each)}</span>{' '}
                <span className="text-sm text-muted">
                  {[t('Closing the day'), day, each.name, state].filter(Boolean).join(' · ')}
                </span>
              </span>
              <ChevronRight size={20} className="text-muted" />
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
