import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueDetail } from '#contracts/safety/issues';
import { dayIn } from '#domain/days';
import { FOUND, LEFT_EARLY } from '#domain/mark-reasons';
import { t } from '#domain/language';
import { markAfterSearch } from '#domain/safety/mark-after-search';
import { statusWord } from '#domain/status-word';
import { Notice } from '../../../components/notice';
import { SteadyButton } from '../../../components/steady-button';
import { useNow } from '../../../lib/time';
import { usePupilDay, useSaveMark } from '../../attendance/marks/queries';

/** No answer changes the day's attendance, so staff are asked where the mark now looks wrong. */
export function MarkOffer({ issue }: { issue: IssueDetail }): ReactElement | null {
  const { studentId, studentName: name, date, answeredAs, school } = issue;
  const today = dayIn(new Date(useNow()), school.timeZone);
  const day = usePupilDay(studentId, date).data;
  const save = useSaveMark({ studentId, name, date, today });
  const status = day && markAfterSearch(day.schoolStatus, answeredAs);
  if (!status || !(day.locked ? day.canCorrect : day.canMark).includes(status)) return null;

  const facts = { name, status: statusWord(day.schoolStatus ?? status) };
  const reason = answeredAs === 'seen' ? FOUND : LEFT_EARLY;
  return (
    <Notice
      tone="info"
      icon={Pencil}
      action={
        <SteadyButton
          variant="secondary"
          busy={save.isPending}
          onClick={() => save.mutate({ status, reason: day.locked ? reason : undefined })}
        >
          {t('Correct the mark to {{status}}', { status: statusWord(status) })}
        </SteadyButton>
      }
    >
      {answeredAs === 'seen'
        ? t('{{name}} was found at school, but the register still says {{status}}.', facts)
        : t('{{name}} has left school, and the register still says {{status}}.', facts)}
    </Notice>
  );
}
