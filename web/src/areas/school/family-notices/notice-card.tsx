import type { ReactElement } from 'react';
import type { FamilyNotice } from '#contracts/school/circulars';
import { t } from '#domain/language';
import { answerRows } from '#domain/circulars';
import { Badge } from '../../../components/badge';
import { cx } from '../../../lib/cx';
import { formatMoment } from '../../../lib/time';
import { listed } from '../../../lib/words';
import { AnswerRow } from './answer-row';
import { AttachmentButton } from './attachment-button';

export function needsAnswer({ takesAnswers, children }: FamilyNotice): boolean {
  return takesAnswers && children.some(({ isAnswered }) => !isAnswered);
}

export function NoticeCard({ notice }: { notice: FamilyNotice }): ReactElement {
  const { id, text, at, author, school, asks, attachment, children, isCancelled } = notice;
  return (
    <div className="flex flex-col gap-3 leading-snug wrap-anywhere">
      <div>
        <p className="font-semibold">{listed(children.map(({ name }) => name))}</p>
        <p className="text-sm text-muted">
          {[formatMoment(at, school.timeZone), school.name, author].filter(Boolean).join(' · ')}
        </p>
      </div>
      <p className={cx('whitespace-pre-line', isCancelled && 'text-muted line-through')}>{text}</p>
      {isCancelled && (
        <p>
          <Badge tone="warn">{t('No longer so')}</Badge>
        </p>
      )}
      {attachment && <AttachmentButton id={id} attachment={attachment} />}
      {asks &&
        answerRows(asks, children).map((row) => (
          <AnswerRow key={row[0]?.studentId} notice={notice} asks={asks} row={row} />
        ))}
    </div>
  );
}
