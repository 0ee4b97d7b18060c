import type { ReactElement, ReactNode } from 'react';
import type { MusterCounts, MusterRecord } from '#contracts/safety/musters';
import type { SchoolView } from '#contracts/school/settings';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { type Standing, STANDINGS } from '#domain/musters';
import { SheetPage, SheetTable, Signatures } from '../../../components/print-sheet';
import { formatMoment } from '../../../lib/time';
import { titleOf } from './running';
import { formatTaken, OUTCOME_LABEL, STANDING_LOOK } from './wording';

const COLUMNS: { label: string; of: Standing[] }[] = [
  { label: t('Found'), of: ['found'] },
  { label: t('Missing'), of: ['missing'] },
  { label: t('Unaccounted for'), of: ['unaccounted', 'unknown'] },
  { label: t('Off site'), of: ['off-site'] },
  { label: t('Not at school'), of: ['released', 'absent', 'leave', 'not-expected'] },
];

interface Props {
  record: MusterRecord;
  school: SchoolView;
}

export function RecordSheet({ record, school }: Props): ReactElement {
  const { date, startedAt, startedBy, endedAt, endedBy, outcome, reason, later } = record;
  const when = (at: string | null): string | null => at && formatMoment(at, school.timeZone, date);
  const joined = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' · ');
  const facts = [
    [t('Started'), joined(when(startedAt), startedBy)],
    [t('Ended'), joined(when(endedAt), endedBy)],
    [t('Time taken'), endedAt && formatTaken(startedAt, endedAt)],
    [t('Outcome'), joined(outcome && OUTCOME_LABEL[outcome], reason)],
  ];
  const cells = (counts: MusterCounts): ReactElement[] =>
    COLUMNS.map(({ label, of }) => (
      <td key={label}>{of.reduce((sum, standing) => sum + counts[standing], 0)}</td>
    ));

  return (
    <SheetPage
      school={school}
      title={titleOf(record)}
      lead={`${formatDay(date)} ${date.slice(0, 4)}`}
    >
      <dl className="mb-3 grid grid-cols-[auto_1fr] gap-x-4 wrap-anywhere">
        {facts.map(([label, value]) => (
          <div key={label} className="contents">
            <dt className="font-semibold whitespace-nowrap">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <SheetTable label={t('Classes')} className="whitespace-nowrap">
        <thead>
          <tr>
            {[t('Class'), t('Complete after'), ...COLUMNS.map(({ label }) => label)].map(
              (label) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {record.classes.map(({ id, name, counts, completeAt }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>{completeAt ? formatTaken(startedAt, completeAt) : '–'}</td>
              {cells(counts)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t('Total')}</th>
            <td />
            {cells(record.counts)}
          </tr>
        </tfoot>
      </SheetTable>
      {STANDINGS.map((standing) => {
        const pupils = record.exceptions.filter((each) => each.standing === standing);
        const named = pupils.map(({ id, name, className, at, by, note }) => ({
          id,
          text: joined(`${name} (${className})`, note, when(at), by),
        }));
        return (
          pupils.length > 0 && (
            <Part key={standing} title={`${STANDING_LOOK[standing].label}: ${pupils.length}`}>
              {pupils.some(({ at }) => at) ? (
                named.map(({ id, text }) => <p key={id}>{text}</p>)
              ) : (
                <p>{named.map(({ text }) => text).join(', ')}</p>
              )}
            </Part>
          )
        );
      })}
      {later.length > 0 && (
        <Part title={t('Arrived after the end')}>
          {later.map(({ arrivedAt, at, className, text }, index) => (
            <p key={index}>
              {joined(when(at), className, text)}{' '}
              {t('Received {{time}}.', { time: when(arrivedAt) ?? '' })}
            </p>
          ))}
        </Part>
      )}
      <Signatures labels={[t('Date'), t('Principal')]} />
    </SheetPage>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="mt-3 text-sm wrap-anywhere">
      <h3 className="break-after-avoid text-base font-bold">{title}</h3>
      {children}
    </div>
  );
}
