import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { formatDate } from '../../../lib/dates';
import { useList } from '../../../lib/queries';
import { formatMoment } from '../../../lib/time';
import { useSchool } from '../../school/settings/queries';
import { examTitle } from './wording';

/** It takes no room while there are none. */
export function DeletedExams(): ReactElement | null {
  const timeZone = useSchool().data?.timeZone;
  const query = useList(['exams', 'deleted'], 'GET /deleted-exams');
  if (!timeZone || (!query.data?.length && !query.error)) return null;
  return (
    <Section card title={t('Deleted after publishing')}>
      <Loaded query={query} failure={t('Failed to load exams')} rows={1}>
        {(exams) => (
          <ul className="-my-2 divide-y divide-line">
            {exams.map((exam) => (
              <li key={exam.id} className="py-2 leading-snug">
                <p className="font-semibold">{examTitle(exam)}</p>
                <p>{[exam.name, exam.term, formatDate(exam.date)].join(' · ')}</p>
                <p className="text-sm text-muted">
                  {exam.by ?? t('A former member of staff')} · {formatMoment(exam.at, timeZone)}
                </p>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
