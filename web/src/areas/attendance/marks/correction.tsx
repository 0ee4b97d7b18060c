import { Clock, Lock, Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { PupilDay } from '#contracts/attendance/marks';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { type Side, type Status, wasSeenAtSchool } from '#domain/marks';
import { Button } from '../../../components/button';
import { TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { StatusChoice } from '../../../components/status-choice';
import { type PupilOnDay, useSaveMark } from './queries';
import { useAskFirst } from './use-ask-first';
import { useAskIfGone } from './use-ask-if-gone';
import { ParentCorrection } from './parent-correction';

interface Props {
  subject: PupilOnDay;
  day: PupilDay;
  onDone?: () => void;
}

/** Whichever way past the lock the reader has, or else whom to ask. */
export function LockedMark({ side, ...props }: Props & { side: Side }): ReactElement {
  return (
    <>
      <Notice tone="neutral" icon={Lock}>
        {props.day.canCorrect.length > 0 ? t('This mark is saved and locked.') : MESSAGES.locked}
      </Notice>
      {side === 'parent' ? <ParentCorrection {...props} /> : <StaffCorrection {...props} />}
    </>
  );
}

function StaffCorrection({ subject, day, onDone }: Props): ReactElement | null {
  const [open, setOpen] = useState(false);
  const [status, setStatus] = useState<Status | null>(null);
  const [reason, setReason] = useState('');
  const [tried, setTried] = useState(false);
  const save = useSaveMark(subject);
  const { askFirst, question } = useAskFirst(subject.name, day.missing);
  const gone = useAskIfGone(subject, day.schoolStatus);
  const choices = day.canCorrect.filter((choice) => choice !== day.schoolStatus);
  if (choices.length === 0) return null;

  function finish(): void {
    setOpen(false);
    setStatus(null);
    setReason('');
    setTried(false);
    onDone?.();
  }

  function correct(correction: { status: Status; reason: string }): void {
    askFirst(correction.status, (endsSearch) =>
      save.mutate({ ...correction, endsSearch }, { onSuccess: finish }),
    );
  }

  function submit(): void {
    setTried(true);
    if (status && reason.trim()) correct({ status, reason });
  }

  if (!open) {
    return (
      <div className="flex flex-wrap gap-2 *:flex-auto">
        {choices.includes('late') && !wasSeenAtSchool(day.schoolStatus) && (
          <Button
            icon={Clock}
            busy={save.isPending}
            onClick={() => correct({ status: 'late', reason: 'Arrived late' })}
          >
            {t('Arrived late')}
          </Button>
        )}
        <Button variant="secondary" icon={Pencil} onClick={() => setOpen(true)}>
          {t('Correct this mark')}
        </Button>
        {question}
      </div>
    );
  }
  return (
    <Form onSubmit={submit} className="flex flex-col gap-3">
      <StatusChoice
        label={t('Correct the mark to')}
        choices={choices}
        value={status}
        onChange={(next) => gone.ask(next, () => setStatus(next))}
      />
      {tried && !status && <Notice tone="danger">{t('Select an option')}</Notice>}
      <TextField
        label={t('Reason')}
        required
        maxLength={300}
        hint={t('Kept in the history, which the family can read.')}
        error={tried && !reason.trim() ? t('Say why the mark is changing') : undefined}
        value={reason}
        onChange={setReason}
      />
      <Button type="submit" busy={save.isPending}>
        {t('Save correction')}
      </Button>
      {question}
      {gone.question}
    </Form>
  );
}
