import type { UseQueryResult } from '@tanstack/react-query';
import { FileText } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { ReportCards } from '#contracts/results/report-cards';
import { academicYearName } from '#domain/school/academic-year';
import { plural, t } from '#domain/language';
import { OneOf } from '../../../components/choices';
import { EmptyState } from '../../../components/empty-state';
import { Loaded, Skeleton } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { PrintSheet } from '../../../components/print-sheet';
import { ReportCardPage } from './report-card';
import { periodOf, useChoices } from './use-choices';

interface Props {
  query: UseQueryResult<ReportCards>;
  /** Pickers to stand before those of the year and the term. */
  children?: ReactNode;
}

export function CardSheets({ query, children }: Props): ReactElement {
  const [{ term }] = useChoices();
  return (
    <>
      <div className="grid max-w-[210mm] grid-cols-2 gap-2 md:grid-cols-4">
        {children}
        {query.data && <PeriodPickers {...query.data} />}
      </div>
      <Loaded query={query} failure={t('Failed to load the report card')}>
        {/* The cards of an earlier choice must not be printed under this one. */}
        {(reply) => (query.isPlaceholderData ? <Skeleton /> : <Sheets reply={reply} term={term} />)}
      </Loaded>
    </>
  );
}

function PeriodPickers({ school, year, years, terms }: ReportCards): ReactElement {
  const [choices, choose] = useChoices();
  const { term = '' } = choices;
  return (
    <>
      <OneOf
        label={t('Academic year')}
        value={periodOf(choices).year ?? year}
        choices={[...new Set([...years, year])].map((value) => ({
          value,
          label: academicYearName(value, school.yearStartMonth),
        }))}
        onChange={(chosen) => choose({ year: String(chosen), term: '' })}
      />
      <OneOf
        label={t('Term')}
        value={term}
        choices={[...new Set(['', ...terms, term])].map((value) => ({
          value,
          label: value || t('Whole year'),
        }))}
        onChange={(chosen) => choose({ term: chosen })}
      />
    </>
  );
}

function Sheets({ reply, term }: { reply: ReportCards; term?: string }): ReactElement {
  if (reply.cards.length === 0) {
    return (
      <EmptyState icon={FileText} title={t('No report card')}>
        {t('There was no enrolment in that academic year. Choose another.')}
      </EmptyState>
    );
  }
  return (
    <>
      {reply.unpublished > 0 && (
        <div className="max-w-[210mm]">
          <Notice tone="info">
            {plural(
              '{{count}} exam is left off, since its marks are not published yet.',
              '{{count}} exams are left off, since their marks are not published yet.',
              reply.unpublished,
            )}
          </Notice>
        </div>
      )}
      <PrintSheet>
        {reply.cards.map((card) => (
          <ReportCardPage key={card.studentId} card={card} reply={reply} term={term} />
        ))}
      </PrintSheet>
    </>
  );
}
