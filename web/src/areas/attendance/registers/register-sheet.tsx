import { type ReactElement, type ReactNode, useState } from 'react';
import type { Register } from '#contracts/attendance/marks';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import { rich } from '../../../lib/rich';
import type { Mark } from '../offline/device';
import { PupilList } from '../pupil-list/pupil-list';
import { useSteadyOrder } from '../pupil-list/use-steady-order';
import { useTaps } from '../pupil-list/use-taps';
import { ConfirmDialog } from './confirm-dialog';
import { DayNotice } from './day-notice';
import { endsSearch, type Line, lineOf } from './draft';
import { PupilDialog } from './pupil-dialog';
import { RegisterLine } from './register-line';
import { SaveBar } from './save-bar';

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
  /** Whether it is the device's copy, for want of an answer from the server. */
  isKept?: boolean;
  /** Saved on the device, and not sent yet. */
  waiting?: Mark[];
  onSave: (marks: Mark[]) => Promise<void>;
}

export function RegisterSheet({
  classId,
  title,
  date,
  today,
  tip,
  register,
  isKept,
  waiting = [],
  onSave,
}: Props): ReactElement {
  const [draft, setDraft] = useTaps<Status>(`${classId} ${date}`);
  const [openId, setOpenId] = useState<string | null>(null);
  const [confirming, setConfirming] = useState<Line[] | null>(null);
  const held = Object.fromEntries(waiting.map(({ studentId, status }) => [studentId, status]));
  const lines = useSteadyOrder(register.items).map((row) => lineOf(row, draft, held));
  const unsaved = lines.filter((line) => line.unsaved);
  const opened = lines.find(({ row }) => row.studentId === openId);
  const allHeld = unsaved.every(({ row, status }) => held[row.studentId] === status);
  const stage = unsaved.length === 0 ? 'saved' : allHeld ? 'waiting' : 'open';
  const heading = `${title}, ${formatDay(date)}`;

  const choose = (id: string, status?: Status): void => setDraft({ ...draft, [id]: status });

  function tap({ row, status, unsaved: open }: Line): void {
    if (open) choose(row.studentId, status === 'present' ? 'absent' : 'present');
    else setOpenId(row.studentId);
  }

  async function save(confirmed: Line[]): Promise<void> {
    await onSave(
      confirmed.map((line) => ({
        studentId: line.row.studentId,
        status: line.status,
        ...(endsSearch(line) && { endsSearch: true }),
      })),
    );
    setDraft({});
    setConfirming(null);
  }

  function hint(): ReactNode {
    if (stage === 'saved') {
      return register.canCorrect
        ? t('Saved and locked. Tap a pupil to correct a mark.')
        : t('Saved and locked. The office can correct this day.');
    }
    if (stage === 'waiting') return t('Until it is sent, you can change it and save again.');
    if (isKept) return t("Tap absentees. Parents' marks may be out of date.");
    if (tip) {
      const name = <strong className="text-ink">{tip}</strong>;
      return rich('Tap {{name}} to mark absent, then save.', { name });
    }
    return lines.some(({ row }) => row.leaveNote)
      ? t('Tap absentees. Leave notes start as absent.')
      : t('Everyone starts as present. Tap those who are absent.');
  }

  return (
    <>
      <DayNotice register={register} date={date} />
      <p className="mb-1.5 truncate text-sm text-muted md:text-base">{hint()} </p>
      <PupilList label={t('Register of {{title}}', { title })}>
        {lines.map((line) => (
          <RegisterLine
            key={line.row.studentId}
            line={line}
            onTap={() => tap(line)}
            onLeaveAccepted={() => choose(line.row.studentId)}
            onMore={() => setOpenId(line.row.studentId)}
          />
        ))}
      </PupilList>
      <SaveBar
        heading={heading}
        lines={lines}
        stage={stage}
        onSave={() => setConfirming(unsaved)}
      />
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
          title={heading}
          lines={confirming}
          onConfirm={() => save(confirming)}
          onClose={() => setConfirming(null)}
        />
      )}
    </>
  );
}
