import { Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Dispute } from '#contracts/attendance/marks';
import { plural, t } from '#domain/language';
import { Button } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { useList } from '../../../lib/queries';
import { lazyDialog } from '../../../components/lazy-dialog';

const DisputeDialog = lazyDialog(() => import('./dispute-dialog'));

/** On every school screen, while staff disagree about whether a pupil is at school. */
export function DisputeNotice(): ReactElement {
  const { data: open = [] } = useList(['issues', 'disputes'], 'GET /mark-disputes');
  // The dialog keeps the list that it opened with, so that no button moves under a finger.
  const [asking, setAsking] = useState<Dispute[] | null>(null);
  const names = [...new Map(open.map(({ studentId, name }) => [studentId, name])).values()];
  return (
    <>
      {names.length > 0 && (
        <div className="mb-4 print:hidden">
          <Notice
            tone="warn"
            icon={Search}
            title={plural(
              'Staff disagree about {{count}} pupil',
              'Staff disagree about {{count}} pupils',
              names.length,
            )}
            action={<Button onClick={() => setAsking(open)}>{t('Check now')}</Button>}
          >
            <p className="line-clamp-3">
              {t('Marked as at school, but not seen in class: {{names}}', {
                names: names.join(', '),
              })}
            </p>
          </Notice>
        </div>
      )}
      {asking && <DisputeDialog disputes={asking} open={open} onClose={() => setAsking(null)} />}
    </>
  );
}
