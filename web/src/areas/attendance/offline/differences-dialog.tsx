import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { MESSAGES } from '#contracts/specified-texts';
import { SEEN_AT_REGISTER } from '#domain/mark-reasons';
import { formatDay } from '#domain/days';
import { plural, t } from '#domain/language';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Notice } from '../../../components/notice';
import { STATUS_LOOK, StatusBadge } from '../../../components/status';
import { type PupilOnDay, useSaveMark } from '../marks/queries';
import { useAskFirst } from '../marks/use-ask-first';
import { useSchool } from '../../school/settings/queries';
import { registerQuery } from '../registers/queries';
import { type Difference, removeUnsent, type UnsentRegister } from './device';

interface Props {
  unsent: UnsentRegister;
  /** Called only by the lazy loader, if this dialog cannot be fetched. */
  onClose: () => void;
}

export default function DifferencesDialog({ unsent }: Props): ReactElement {
  const { classId, title, date, names, outcome } = unsent;
  const differences = outcome?.differences ?? [];
  const today = useSchool().data?.today ?? date;
  const register = useQuery(registerQuery(classId, date)).data;
  const canCorrect = register?.canCorrect ?? false;
  const rowOf = (id: string) => register?.items.find((row) => row.studentId === id);
  const nameOf = (id: string): string => names[id] ?? rowOf(id)?.name ?? t('A pupil');
  const close = (): void => void removeUnsent([unsent]);
  return (
    <Dialog
      title={plural('{{count}} mark not saved', '{{count}} marks not saved', differences.length)}
      description={t(
        '{{title}}, {{day}} changed before your register arrived. Nothing was overwritten, and the rest is saved.',
        { title, day: formatDay(date) },
      )}
      onClose={close}
    >
      {register && !canCorrect && differences.some(({ saved, disputed }) => saved && !disputed) && (
        <Notice tone="neutral" icon={Lock}>
          {MESSAGES.locked} {t('The office can correct this day.')}
        </Notice>
      )}
      <ul className="divide-y divide-line rounded-xl border border-line">
        {differences.map(({ studentId, saved, ...marks }) => (
          <DifferenceLine
            key={studentId}
            {...marks}
            // It may have been corrected since the register was answered.
            saved={saved && (rowOf(studentId)?.schoolStatus ?? saved)}
            subject={{ studentId, name: nameOf(studentId), date, today }}
            canCorrect={canCorrect}
            missing={rowOf(studentId)?.missing ?? false}
          />
        ))}
      </ul>
      <Button onClick={close}>{t('Done')}</Button>
    </Dialog>
  );
}

interface LineProps extends Omit<Difference, 'studentId'> {
  subject: PupilOnDay;
  canCorrect: boolean;
  missing: boolean;
}

function DifferenceLine(props: LineProps): ReactElement {
  const { subject, saved, wanted, disputed, canCorrect, missing } = props;
  const correct = useSaveMark(subject);
  const { askFirst, question } = useAskFirst(subject.name, missing);
  const send = (): void => correct.mutate({ status: wanted, reason: SEEN_AT_REGISTER });
  const agrees = correct.isSuccess || saved === wanted;
  const status = STATUS_LOOK[wanted].label.toLowerCase();
  return (
    <li className="flex flex-wrap items-center gap-2 px-3 py-2.5">
      <div className="min-w-0 flex-1 leading-snug">
        <p className="font-semibold">
          {subject.name} {missing && <b className="text-sm text-danger-700">{t('Missing')}</b>}
        </p>
        <p className="text-sm text-muted">
          {saved
            ? t('Your mark: {{status}}', { status })
            : t('No longer in this class. Your mark: {{status}}', { status })}
        </p>
      </div>
      <StatusBadge status={agrees ? wanted : saved} />
      {disputed && !agrees && (
        <p className="w-full text-sm leading-snug font-semibold text-warn-700">
          {t('Your mark is kept in the history, and the office has been asked to look.')}
        </p>
      )}
      {saved && canCorrect && !agrees && (
        <Button
          variant="secondary"
          className="max-sm:w-full"
          busy={correct.isPending}
          // Her "present" may only be the register's default, which must not end a search.
          onClick={() => askFirst(wanted, send)}
        >
          {t('Correct to {{status}}', { status })}
        </Button>
      )}
      {question}
    </li>
  );
}
