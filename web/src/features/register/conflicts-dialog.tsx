import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { MESSAGES } from '#contracts/messages';
import { plural, t } from '#domain/language';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Notice } from '../../components/notice';
import { StatusBadge } from '../../components/status';
import { useSaveMark } from '../attendance/queries';
import type { Conflict } from './save-register';

interface Props {
  conflicts: Conflict[];
  date: string;
  today: string;
  onClose: () => void;
}

export function ConflictsDialog({ conflicts, date, today, onClose }: Props): ReactElement {
  return (
    <Dialog
      title={t('{{marks}} not saved', {
        marks: plural('{{count}} mark', '{{count}} marks', conflicts.length),
      })}
      description={t('Someone else marked these pupils first. The rest of the register is saved.')}
      onClose={onClose}
    >
      <Notice tone="neutral" icon={Lock}>
        {MESSAGES.locked}
      </Notice>
      <ul className="divide-y divide-line rounded-xl border border-line">
        {conflicts.map((conflict) => (
          <ConflictLine key={conflict.studentId} conflict={conflict} date={date} today={today} />
        ))}
      </ul>
      <Button onClick={onClose}>{t('Done')}</Button>
    </Dialog>
  );
}

function ConflictLine({
  conflict,
  date,
  today,
}: {
  conflict: Conflict;
  date: string;
  today: string;
}): ReactElement {
  const { studentId, name, saved, wanted } = conflict;
  const correct = useSaveMark({ studentId, name, date, today });
  return (
    <li className="flex flex-wrap items-center gap-2 px-3 py-2.5">
      <span className="min-w-0 flex-auto font-semibold">{name}</span>
      <StatusBadge status={correct.isSuccess ? wanted : saved} />
      {!correct.isSuccess && (
        <Button
          variant="secondary"
          className="max-sm:w-full"
          busy={correct.isPending}
          onClick={() =>
            correct.mutate({ status: wanted, reason: t('Seen while taking the class register') })
          }
        >
          {t('Correct to {{wanted}}', { wanted })}
        </Button>
      )}
    </li>
  );
}
