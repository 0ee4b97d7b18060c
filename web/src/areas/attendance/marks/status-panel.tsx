import type { ComponentType, ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { PupilDay } from '#contracts/attendance/marks';
import { MESSAGES } from '#contracts/specified-texts';
import {
  describeChecking,
  describeCheckingOn,
  describeDoubt,
} from '#domain/attendance/checking-text';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { Badge } from '../../../components/badge';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { Timeline } from '../../../components/timeline';
import { issuesPathOf } from '../../../lib/paths';
import { BothMarks } from './both-marks';
import { LockedMark } from './correction';
import { describeEntry } from './history';
import { MarkForm } from './mark-form';
import { type PupilOnDay, usePupilDay } from './queries';

export interface NowProps {
  subject: PupilOnDay;
  day: PupilDay;
  side: Side;
  timeZone: string;
}

interface Props extends Omit<NowProps, 'day'> {
  /** Says where the child is, on today's panel. */
  Now: ComponentType<NowProps>;
}

/** One pupil's day: both marks, what the caller may do about theirs, and the history. */
export function StatusPanel({ subject, side, timeZone, Now }: Props): ReactElement {
  const { studentId, date, today } = subject;
  const query = usePupilDay(studentId, date);
  return (
    <Section
      card
      title={t('Status for {{date}}', { date: formatDay(date) })}
      aside={date === today && <Badge tone="brand">{t('Today')}</Badge>}
    >
      <Loaded query={query} failure={t('Failed to load attendance records')}>
        {(day) => (
          <>
            {date === today && <Now subject={subject} day={day} side={side} timeZone={timeZone} />}
            {!(side === 'parent' && (day.held || day.checking)) && (
              <BothMarks parent={day.parentStatus} school={day.schoolStatus} />
            )}
            {day.closure && (
              <Notice tone="info">
                {t('School closed: {{closure}}', { closure: day.closure })}
              </Notice>
            )}
            {day.checking && (
              <Notice tone="warn" title={t('The school is checking')}>
                {describeDoubt(subject.name)}
              </Notice>
            )}
            {day.held && (
              <Notice tone="info" title={day.looking ? undefined : t('The school is checking')}>
                {' '}
                {(day.looking ? describeCheckingOn : describeChecking)(subject.name)}
              </Notice>
            )}
            {day.missing && (
              <Notice tone="danger" title={t('{{name}} is missing', { name: subject.name })}>
                {t('Nobody has said where the child is.')}{' '}
                <Link to={issuesPathOf(side)} className="link">
                  {t('Answer now')}
                </Link>
              </Notice>
            )}
            {day.mismatch && !day.missing && (
              <Notice tone="warn" title={t('Attendance mismatch')}>
                {t("The parent's and the school's marks differ.")}{' '}
                {day.issueId && (
                  <Link to={issuesPathOf(side)} className="link">
                    {t('See the issue')}
                  </Link>
                )}
              </Notice>
            )}
            <OwnMark key={`${studentId} ${date}`} subject={subject} side={side} day={day} />
            {day.history.length > 0 && (
              <div className="border-t border-line pt-3">
                <h3 className="mb-3 font-semibold">{t('History')}</h3>
                <Timeline
                  entries={day.history.map((entry) => ({
                    at: entry.at,
                    text: describeEntry(entry),
                  }))}
                  timeZone={timeZone}
                  day={date}
                />
              </div>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function OwnMark({
  subject,
  side,
  day,
}: {
  subject: PupilOnDay;
  side: Side;
  day: PupilDay;
}): ReactNode {
  if (!day.enrolled)
    return (
      <Notice tone="neutral">
        {t('{{name}} was not enrolled on this day.', { name: subject.name })}
      </Notice>
    );
  if (side === 'parent' && subject.date !== subject.today)
    return <Notice tone="neutral">{MESSAGES.parentsTodayOnly}</Notice>;
  if (day.locked) return <LockedMark subject={subject} side={side} day={day} />;
  if (day.canMark.length === 0)
    return <Notice tone="neutral">{t('You cannot mark attendance for this day.')}</Notice>;
  return (
    <MarkForm
      subject={subject}
      choices={day.canMark}
      saved={side === 'parent' ? day.parentStatus : day.schoolStatus}
      canEndSearch={side === 'school' && day.missing}
      schoolStatus={side === 'school' ? day.schoolStatus : null}
    />
  );
}
