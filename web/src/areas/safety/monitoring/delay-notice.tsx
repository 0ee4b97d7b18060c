import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Notice } from '../../../components/notice';
import { formatMoment } from '../../../lib/time';
import { useSchool } from '../../school/settings/queries';
import { useDelayedSince } from './queries';

/** Above every staff screen: a teacher who saves a register must know that nobody has been told. */
export function DelayNotice(): ReactElement | null {
  const since = useDelayedSince();
  const school = useSchool().data;
  if (!since || !school) return null;
  return (
    <div className="mb-4 print:hidden">
      <Notice tone="danger" title={t('Alerts are delayed')}>
        {t(
          'Some have been waiting since {{time}}. Marks are saved, but this page may be behind and families may not have been told. Ring the family of any absent pupil.',
          { time: formatMoment(since, school.timeZone, school.today) },
        )}
      </Notice>
    </div>
  );
}
