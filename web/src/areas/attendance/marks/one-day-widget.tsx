import { Lock } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import { statusWord } from '#domain/status-word';
import { Button } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { STATUS_LOOK } from '../../../components/status';
import { StatusChoice } from '../../../components/status-choice';
import { SOFT } from '../../../components/tones';
import { cx } from '../../../lib/cx';
import { TodaysNote } from '../leave/todays-note';
import { ParentCorrection } from './parent-correction';
import { type PupilOnDay, usePupilDay, useSaveMark } from './queries';

const CHOICES = ['present', 'absent'] as const;

interface Props {
  subject: PupilOnDay;
  /** The school has had the child in its care today. */
  hasCome: boolean;
}

/** The parent's mark for today in two taps: choose, save. */
export function OneDayWidget({ subject, hasCome }: Props): ReactElement {
  const query = usePupilDay(subject.studentId, subject.date);
  return (
    <Section
      card
      title={t('Your mark for today')}
      aside={<span className="shrink-0 text-sm text-muted">{formatDay(subject.date)}</span>}
    >
      <Loaded query={query} failure={t('Failed to load attendance records')} rows={2}>
        {(day) => {
          if (day.locked && day.parentStatus) {
            return (
              <>
                <Chosen
                  status={day.parentStatus}
                  text={t('You marked {{status}}', { status: statusWord(day.parentStatus) })}
                >
                  <span className="flex items-center gap-1 pr-3 text-sm">
                    <Lock size={14} /> {t('Saved')}
                  </span>
                </Chosen>
                <ParentCorrection subject={subject} day={day} />
              </>
            );
          }
          if (day.canMark.length === 0) {
            return (
              <p className="text-muted">
                {day.enrolled
                  ? t('Attendance cannot be marked today.')
                  : t('{{name}} is not enrolled today.', { name: subject.name })}
              </p>
            );
          }
          return (
            <>
              {day.parentStatus === 'absent' && (
                <TodaysNote studentId={subject.studentId} today={subject.today} />
              )}
              <Chooser key={subject.date} subject={subject} hasCome={hasCome} />
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}

function Chooser({ subject, hasCome }: Props): ReactElement {
  const [status, setStatus] = useState<Status | null>(null);
  const save = useSaveMark(subject);

  function submit(): void {
    if (status) save.mutate({ status });
    else
      toast.error(t('Select an option'), {
        description: t('Please select present or absent before saving'),
      });
  }

  return (
    <>
      <p className="leading-snug">
        {hasCome
          ? t('Did {{name}} go to school today?', { name: subject.name })
          : t('Is {{name}} going to school today?', { name: subject.name })}
      </p>
      {status ? (
        <Chosen
          status={status}
          text={t('{{status}}, not saved yet', { status: STATUS_LOOK[status].label })}
        >
          <Button
            variant="quiet"
            autoFocus
            disabled={save.isPending}
            onClick={() => setStatus(null)}
          >
            {t('Change')}
          </Button>
        </Chosen>
      ) : (
        <StatusChoice
          label={t("Today's mark")}
          choices={CHOICES}
          value={null}
          onChange={setStatus}
        />
      )}
      <Button busy={save.isPending} onClick={submit}>
        {t('Save')}
      </Button>
    </>
  );
}

function Chosen({
  status,
  text,
  children,
}: {
  status: Status;
  text: string;
  children: ReactElement;
}): ReactElement {
  const { tone, icon: Icon } = STATUS_LOOK[status];
  return (
    <div
      className={cx(
        'flex min-h-12 items-center gap-2 rounded-xl border pl-3 font-semibold',
        SOFT[tone],
      )}
    >
      <Icon size={18} />
      <span className="flex-1 leading-tight">{text}</span>
      {children}
    </div>
  );
}
