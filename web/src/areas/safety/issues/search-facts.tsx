import { Bus, Eye, HeartPulse, Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueDetail } from '#contracts/safety/issues';
import { goesBeyondMarks } from '#domain/causes';
import { t } from '#domain/language';
import { Notice } from '../../../components/notice';
import { formatMoment } from '../../../lib/time';
import { BarredAdults } from '../../school/custody/custody-adults';

export function LastSighting({ issue }: { issue: IssueDetail }): ReactElement | null {
  const { lastSighting, school, date } = issue;
  // The marks have already said that the child never arrived.
  if (!lastSighting && !goesBeyondMarks(issue)) return null;
  return (
    <p className="flex gap-2 rounded-xl bg-paper p-2.5 leading-snug">
      <Eye size={18} className="mt-0.5 text-muted" />
      <span className="min-w-0">
        {lastSighting ? (
          <>
            <b className="block font-semibold">
              {t('Last on record at {{time}}', {
                time: formatMoment(lastSighting.at, school.timeZone, date),
              })}
            </b>{' '}
            {lastSighting.text}
          </>
        ) : (
          t('No register or roll call has had {{name}} in school that day.', {
            name: issue.studentName,
          })
        )}
      </span>
    </p>
  );
}

export function BusLine({ bus }: { bus: string }): ReactElement {
  return (
    <p className="flex gap-2 rounded-xl bg-paper p-2.5 leading-snug">
      <Bus size={18} className="mt-0.5 text-muted" />
      <span className="min-w-0">{t('Travels on {{bus}}', { bus })}</span>
    </p>
  );
}

export function SafetyNotes({ issue }: { issue: IssueDetail }): ReactElement | null {
  if (!issue.confidential) return null;
  const { medicalNote, custodyNote, barred } = issue.confidential;
  return (
    <>
      {medicalNote && (
        <Notice tone="warn" icon={HeartPulse} title={t('Medical note')}>
          <p className="whitespace-pre-line">{medicalNote}</p>
        </Notice>
      )}
      {custodyNote && (
        <Notice tone="warn" icon={Scale} title={t('Custody note')}>
          <p className="whitespace-pre-line">{custodyNote}</p>
        </Notice>
      )}
      <BarredAdults custody={{ adults: barred, askOffice: false, photoId: null, wayHome: null }} />
    </>
  );
}
