import type { ReactElement } from 'react';
import type { IssueDetail } from '#contracts/safety/issues';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { isMissing } from '#domain/safety/issue';
import { SheetPage } from '../../../components/print-sheet';
import { formatDate } from '../../../lib/dates';
import { formatMoment } from '../../../lib/time';
import { Photo } from '../../school/custody/photo';
import { describePolice } from './police';
import { lookOf } from './wording';

interface Props {
  issue: IssueDetail;
  forPolice: boolean;
}

/** Its height on paper is fixed, and the timeline gets what the rest leaves. */
export function SearchSheet({ issue, forPolice }: Props): ReactElement {
  const { studentName: name, school, date, timeline, photoId } = issue;
  const moment = (at: string): string => formatMoment(at, school.timeZone, date);
  const barred = (forPolice && issue.confidential?.barred) || [];
  return (
    <SheetPage
      school={school}
      title={isMissing(issue) ? t('Missing child') : lookOf(issue).label}
      lead={formatDate(date)}
    >
      <div className="flex flex-col gap-3 leading-snug print:h-[248mm] print:overflow-hidden">
        <div className="flex flex-wrap items-start gap-4">
          {photoId && (
            <div className="print:*:size-[55mm]">
              <Photo id={photoId} name={name} size="lg" />
            </div>
          )}
          <div className="flex min-w-0 flex-1 basis-56 flex-col gap-1.5">
            <p className="text-3xl leading-tight font-bold">{name}</p>
            <p className="-mt-1.5 text-lg">
              {t('Class {{className}}', { className: className(issue) })}
            </p>
            <p>{issue.description}</p>
            {isMissing(issue) && (
              <p className="rounded-lg border-2 border-ink p-2 font-bold">
                {t(
                  'If you see {{name}}, ring the school on {{phone}}, the police on 112, or Childline on 1098.',
                  { name, phone: school.phone },
                )}
              </p>
            )}
          </div>
        </div>
        <dl className="grid gap-x-4 text-sm sm:grid-cols-[auto_1fr] sm:gap-y-1">
          {factsOf(issue, forPolice, moment).map(([label, text]) => (
            <div key={label} className="contents">
              <dt className="font-bold">{label}</dt>
              <dd className="min-w-0 max-sm:mb-1.5">{text}</dd>
            </div>
          ))}
        </dl>
        {barred.length > 0 && (
          <div>
            <h3 className="text-sm font-bold">{t('Never hand over to')}</h3>
            <ul className="flex flex-wrap gap-x-4 gap-y-1 text-sm">
              {barred.map((adult) => (
                <li key={adult.id} className="flex min-w-0 items-center gap-2">
                  {adult.photoId && <Photo id={adult.photoId} name={adult.name ?? ''} size="md" />}
                  {[adult.name ?? t('Guardian'), adult.relation].filter(Boolean).join(', ')}
                </li>
              ))}
            </ul>
          </div>
        )}
        <h3 className="-mb-2 border-b border-ink font-bold">
          {t('Timeline, newest first: {{count}} in all', { count: timeline.length })}
        </h3>
        {/* An entry that does not fit wraps whole into a second column, which is out of sight. */}
        <ol className="flex min-h-0 flex-1 flex-col gap-x-4 text-sm print:flex-wrap print:overflow-hidden">
          {timeline
            .map(({ at, text }, index) => (
              <li key={index} className="flex w-full gap-2 py-0.5">
                <span className="w-6 shrink-0 text-right text-muted">{index + 1}</span>
                <time dateTime={at} className="min-w-16 shrink-0 font-semibold">
                  {moment(at)}
                </time>
                <span className="min-w-0">{text}</span>
              </li>
            ))
            .reverse()}
        </ol>
      </div>
    </SheetPage>
  );
}

function factsOf(
  issue: IssueDetail,
  forPolice: boolean,
  moment: (at: string) => string,
): [label: string, text: string][] {
  const { lastSighting, confidential, guardians, police } = issue;
  const numbers = guardians
    .filter(({ phone }) => phone)
    .map(({ name, phone }) => [name, phone].filter(Boolean).join(' '));
  const facts: [string, string | false | null | undefined][] = [
    [t('Last on record'), lastSighting && `${moment(lastSighting.at)} · ${lastSighting.text}`],
    [t('Bus'), issue.bus],
    [t('Medical note'), confidential?.medicalNote],
    [t('Police'), describePolice(police)],
    [t('Family'), forPolice && numbers.join(' · ')],
    [t('Custody note'), forPolice && confidential?.custodyNote],
  ];
  return facts.flatMap(([label, text]) => (text ? [[label, text]] : []));
}
