import { FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { isWithin } from '#domain/school/calendar';
import { t } from '#domain/language';
import { Notice } from '../../../components/notice';
import { useLeaveNotes } from './queries';

export function TodaysNote({
  studentId,
  today,
}: {
  studentId: string;
  today: string;
}): ReactElement | null {
  const note = useLeaveNotes(studentId).data?.find(
    (each) => !each.cancelled && isWithin(today, each),
  );
  if (!note) return null;
  return (
    <Notice tone="info" icon={FileText} title={t('Your leave note covers today')}>
      {t('There is nothing to mark, unless plans have changed.')}
    </Notice>
  );
}
