import { ChevronRight, Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { PASSES_PATH } from '../../../lib/paths';
import { collectedBy, formatPassTime, PassState } from './pass-state';
import { usePupilPasses } from './queries';
import { cx } from '../../../lib/cx';

/** A line for the Overview of a child whose school uses the gate. It leads to the passes. */
export default function TodaysPass({
  studentId,
  today,
}: {
  studentId: string;
  today: string;
}): ReactElement {
  const latest = usePupilPasses(studentId).data?.items.find(({ date }) => date === today);
  const pass = latest?.status === 'used' || latest?.status === 'cancelled' ? undefined : latest;
  return (
    <Link
      to={`${PASSES_PATH}?child=${studentId}`}
      className="card flex min-h-14 items-center gap-3 px-4 py-2 hover:bg-brand-50"
    >
      <Ticket size={22} className="text-brand-700" />
      <span className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <span className="leading-snug">
          <span className="block font-semibold">
            {pass
              ? t('Gate pass for {{time}}', { time: formatPassTime(pass.time) })
              : t('Gate passes')}
          </span>{' '}
          <span className="text-sm text-muted">
            {pass ? collectedBy(pass.collectorName) : t('To collect your child early')}
          </span>
        </span>
        {pass && <PassState status={pass.status} />}
      </span>
      {/* A phone has room for the state or the arrow, but not both. */}
      <ChevronRight size={20} className={cx('text-muted', pass && 'max-sm:hidden')} />
    </Link>
  );
}
