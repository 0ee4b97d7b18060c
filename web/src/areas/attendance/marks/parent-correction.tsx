import type { ReactElement } from 'react';
import type { PupilDay } from '#contracts/attendance/marks';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { type PupilOnDay, useSaveMark } from './queries';

interface Props {
  subject: PupilOnDay;
  day: PupilDay;
}

export function ParentCorrection({ subject, day }: Props): ReactElement | null {
  const save = useSaveMark(subject);
  if (day.parentStatus === 'present' || !day.canCorrect.includes('present')) return null;
  return (
    <Button
      variant="secondary"
      busy={save.isPending}
      onClick={() => save.mutate({ status: 'present', reason: 'Went to school after all' })}
    >
      {t('{{name}} went to school after all', { name: subject.name })}
    </Button>
  );
}
