import type { ReactElement } from 'react';
import type { ReportCard, ReportCards } from '#contracts/results/report-cards';
import { academicYearName } from '#domain/school/academic-year';
import { gradeFor, gradeRanges } from '#domain/results/grade-bands';
import { t, tAs } from '#domain/language';
import { SheetPage, Signatures } from '../../../components/print-sheet';
import { onSheet } from '../../../components/sheet-language';
import { formatDate } from '../../../lib/dates';
import { CardAttendance } from './card-attendance';
import { CardMarks } from './card-marks';
import { formatPercent } from './wording';
import './report-card.css';

interface Props {
  card: ReportCard;
  reply: ReportCards;
  term?: string;
}

const HEADING = 'mt-5 mb-1.5 font-bold';

export const ReportCardPage = onSheet(function ReportCardPage({
  card,
  reply,
  term,
}: Props): ReactElement {
  const { school, year, asOn } = reply;
  const { percent } = card.total;
  const grade = gradeFor(school.gradeBands, percent);
  const attended = formatPercent(card.attendance.percent);
  const details = [
    [t('Class'), card.className],
    [t('Roll number'), card.rollNo],
    [t('Admission number'), card.admissionNo],
    [t('Date of birth'), card.dateOfBirth && formatDate(card.dateOfBirth)],
  ].filter(([, value]) => value);
  return (
    <SheetPage
      school={school}
      title={t('Report card')}
      lead={[academicYearName(year, school.yearStartMonth), term].filter(Boolean).join(' · ')}
    >
      {/* A rule on the very edge of the page is cut off. */}
      <div className="pr-px">
        <p className="mt-4 text-2xl leading-snug font-bold">{card.name}</p>
        <dl className="flex flex-wrap gap-x-8 gap-y-1">
          {details.map(([name, value]) => (
            <div key={name} className="min-w-0 leading-tight">
              <dt className="text-xs text-muted">{name}</dt>
              <dd className="font-semibold">{value}</dd>
            </div>
          ))}
        </dl>

        <h3 className={HEADING}>
          {grade === null
            ? tAs('exam', 'Marks')
            : t('Marks: {{percent}}, grade {{grade}}', { percent: formatPercent(percent), grade })}
        </h3>
        {card.results.length === 0 ? (
          <p>{t('No marks have been published for this period.')}</p>
        ) : (
          <>
            <CardMarks results={card.results} bands={school.gradeBands} />
            <ul className="mt-1.5 flex flex-wrap gap-x-3 text-xs">
              {gradeRanges(school.gradeBands).map(({ grade, range }) => (
                <li key={range}>
                  <strong>{grade}</strong> {range}%
                </li>
              ))}
            </ul>
            <p className="text-xs text-muted">
              {card.results.every(({ absentIsZero }) => absentIsZero)
                ? t(
                    'An absence counts as 0. Totals leave out exemptions, and marks not entered (–).',
                  )
                : t('Totals leave out absences, and marks not entered (–).')}
            </p>
          </>
        )}

        <h3 className={HEADING}>
          {term && card.span
            ? t('Attendance in the term, {{from}} to {{to}}: {{percent}}', {
                from: formatDate(card.span.from),
                to: formatDate(card.span.to),
                percent: attended,
              })
            : term
              ? t('Attendance')
              : t('Attendance in the year, as on {{day}}: {{percent}}', {
                  day: formatDate(asOn),
                  percent: attended,
                })}
        </h3>
        {card.months.length === 0 ? (
          <p>{t('No attendance is recorded for this period.')}</p>
        ) : (
          <CardAttendance {...card} />
        )}

        <h3 className={HEADING}>{t('Remarks')}</h3>
        <div className="mb-3 h-16 border border-edge" />
        <Signatures labels={[t('Class teacher'), t('Principal'), t('Parent')]} />
      </div>
    </SheetPage>
  );
});
