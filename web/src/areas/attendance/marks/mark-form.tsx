import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import { Button } from '../../../components/button';
import { StatusChoice } from '../../../components/status-choice';
import { type PupilOnDay, useSaveMark } from './queries';
import { useAskFirst } from './use-ask-first';
import { useAskIfGone } from './use-ask-if-gone';

interface Props {
  subject: PupilOnDay;
  choices: Status[];
  /** A mark that an admin has unlocked. */
  saved: Status | null;
  /** The mark is the school's, and the child is missing. */
  canEndSearch: boolean;
  /** The school's mark, if it is the school that marks here. */
  schoolStatus: Status | null;
}

export function MarkForm({
  subject,
  choices,
  saved,
  canEndSearch,
  schoolStatus,
}: Props): ReactElement {
  const [status, setStatus] = useState(saved);
  const save = useSaveMark(subject);
  const { askFirst, question } = useAskFirst(subject.name, canEndSearch);
  const gone = useAskIfGone(subject, schoolStatus);

  function submit(): void {
    if (status) askFirst(status, (endsSearch) => save.mutate({ status, endsSearch }));
    else toast.error(t('Select an option'), { description: MESSAGES.selectStatus });
  }

  return (
    <>
      <StatusChoice
        label={t('Status')}
        choices={choices}
        value={status}
        onChange={(next) => gone.ask(next, () => setStatus(next))}
      />
      <Button busy={save.isPending} onClick={submit}>
        {t('Save Attendance')}
      </Button>
      {question}
      {gone.question}
    </>
  );
}
