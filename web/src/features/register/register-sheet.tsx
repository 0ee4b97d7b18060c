import { CircleCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Register } from '#contracts/attendance';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { type Status, STATUSES } from '#domain/marks';
import { countStatuses } from '#domain/percentage';
import { Button } from '../../components/button';
import { ConfirmDialog } from './confirm-dialog';
import { DayNotice } from './day-notice';
import { type Line, lineOf, useDraft, useSteadyOrder } from './draft';
import { PupilDialog } from './pupil-dialog';
import { RegisterLine } from './register-line';
import type { Mark } from './save-register';

export interface Sheet {
  classId: string;
  title: string;
  date: string;
  today: string;
  /** The pupil whom a newcomer to the demo should tap. */
  tip?: string;
}

interface Props extends Sheet {
  register: Register;
  onSave: (marks: Mark[]) => Promise<void>;
}

export function RegisterSheet({
  classId,
  title,
  date,
  today,
  tip,
  register,
  onSave,
}: Props): ReactElement {
  const [draft, setDraft] = useDraft(`${classId} ${date}`);
  const [openId, setOpenId] = useState<string | null>(null);
  const [confirming, setConfirming] = useState<Line[] | null>(null);
  const lines = useSteadyOrder(register.items).map((row) => lineOf(row, draft));
  const unsaved = lines.filter((line) => line.unsaved);
  const opened = lines.find(({ row }) => row.studentId === openId);
  const counts = countStatuses(lines.map(({ status }) => status));
  const tally = STATUSES.flatMap((status) => (counts[status] ? `${counts[status]} ${status}` : []));

  const choose = (id: string, status?: Status): void => setDraft({ ...draft, [id]: status });

  function tap({ row, status, unsaved: open }: Line): void {
    if (open) choose(row.studentId, status === 'present' ? 'absent' : 'present');
    else setOpenId(row.studentId);
  }

  async function save(confirmed: Line[]): Promise<void> {
    await onSave(confirmed.map(({ row, status }) => ({ studentId: row.studentId, status })));
    setDraft({});
    setConfirming(null);
  }

  return (
    <>
      <DayNotice register={register} date={date} />
      <p className="mb-1.5 truncate text-sm text-muted md:text-base">
        {unsaved.length === 0 ? (
          t('Saved and locked. {{value}}', {
            value: register.canCorrect
              ? t('Tap a pupil to correct a mark.')
              : t('The office can correct this day.'),
          })
        ) : tip ? (
          <>
            Tap <strong className="text-ink">{tip}</strong> to mark absent, then save.
          </>
        ) : lines.some(({ row }) => row.leaveNote) ? (
          t('Tap absentees. Leave notes start as absent.')
        ) : (
          t('Everyone starts as present. Tap those who are absent.')
        )}
      </p>
      <ul
        aria-label={t('Register of {{title}}', { title })}
        className="gap-0 overflow-hidden border-line bg-white max-md:-mx-4 max-md:border-t md:rounded-t-2xl md:border md:border-b-0 xl:columns-2 xl:[column-rule:1px_solid_var(--color-line)]"
      >
        {lines.map((line) => (
          <RegisterLine
            key={line.row.studentId}
            line={line}
            onTap={() => tap(line)}
            onLeaveAccepted={() => choose(line.row.studentId)}
            onMore={() => setOpenId(line.row.studentId)}
          />
        ))}
      </ul>
      <div className="sticky bottom-0 z-10 -mt-px flex min-h-16 items-center gap-3 border-line bg-white px-4 py-2 shadow-[0_-8px_16px_-12px_rgb(28_38_40/0.3)] max-md:-mx-4 max-md:-mb-4 max-md:border-t md:rounded-b-2xl md:border">
        <p role="status" className="min-w-0 flex-1 leading-tight">
          <span className="block font-bold">{tally.join(' · ')}</span>
          <span className="text-sm text-muted">
            {unsaved.length > 0 ? t('Not saved yet') : `${title}, ${formatDay(date)}`}
          </span>
        </p>
        {unsaved.length > 0 ? (
          <Button className="shrink-0" onClick={() => setConfirming(unsaved)}>
            {t('Save register')}
          </Button>
        ) : (
          <span className="flex shrink-0 items-center gap-1.5 font-semibold text-good-700">
            <CircleCheck size={20} /> {t('Register taken')}
          </span>
        )}
      </div>
      {opened && (
        <PupilDialog
          line={opened}
          date={date}
          today={today}
          onChoose={(status) => choose(opened.row.studentId, status)}
          onLeaveAccepted={() => choose(opened.row.studentId)}
          onClose={() => setOpenId(null)}
        />
      )}
      {confirming && (
        <ConfirmDialog
          title={`${title}, ${formatDay(date)}`}
          lines={confirming}
          onConfirm={() => save(confirming)}
          onClose={() => setConfirming(null)}
        />
      )}
    </>
  );
}
