import type { ReactElement } from 'react';
import type { Attendance } from '#contracts/attendance/marks';
import { isWithin } from '#domain/school/calendar';
import { t } from '#domain/language';
import { statusWord } from '#domain/status-word';
import { StatusDot } from './status-dot';

export function UnmarkedDot(): ReactElement {
  return <span className="size-4 rounded-full border border-dashed border-muted" />;
}

/** How a day shows on a calendar, and what a screen reader says. A closure outranks any mark. */
export function lookOfDay(
  attendance: Attendance | undefined,
  day: string,
): { said: string; dot: ReactElement } {
  const closure = attendance?.closures.find((each) => isWithin(day, each));
  if (closure)
    return {
      said: t('closed for {{name}}', { name: closure.name }),
      dot: <StatusDot status="holiday" />,
    };
  const { schoolStatus, parentStatus } = attendance?.items.find(({ date }) => date === day) ?? {};
  if (schoolStatus)
    return { said: statusWord(schoolStatus), dot: <StatusDot status={schoolStatus} /> };
  if (parentStatus)
    return {
      said: t('parent marked {{status}}', { status: statusWord(parentStatus) }),
      dot: <StatusDot status={parentStatus} hollow />,
    };
  return attendance?.unmarkedDays.includes(day)
    ? { said: t('not marked by the school'), dot: <UnmarkedDot /> }
    : { said: t('not marked'), dot: <StatusDot status={null} /> };
}
