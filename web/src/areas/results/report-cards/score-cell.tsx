import type { ReactElement } from 'react';
import { t } from '#domain/language';
import type { Result } from '#domain/exam-score';
import { formatOutOf, formatResult } from './wording';

/** The percentage, over the marks that make it. */
export function ScoreCell({ score, maxMarks }: Result): ReactElement {
  if (score === null) return <span className="text-sm text-muted">{t('Not entered')}</span>;
  return (
    <>
      <span className="font-bold">{formatResult({ score, maxMarks })}</span>{' '}
      {typeof score === 'number' && maxMarks !== 100 && (
        <span className="block text-xs text-muted">{formatOutOf(score, maxMarks)}</span>
      )}
    </>
  );
}
