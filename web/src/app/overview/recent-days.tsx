import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { addDays, formatDay, partsOfDay } from '#domain/days';
import { t } from '#domain/language';
import { Loaded } from '../../components/loaded';
import { Section } from '../../components/page';
import { pupilDayPath } from '../../lib/paths';
import { lookOfDay } from '../../areas/attendance/marks/day-dot';
import { useAttendance } from '../../areas/attendance/marks/queries';

export function RecentDays({
  studentId,
  today,
}: {
  studentId: string;
  today: string;
}): ReactElement {
  const days = Array.from({ length: 7 }, (_, index) => addDays(today, index - 6));
  const query = useAttendance(studentId, addDays(today, -6), today);
  return (
    <Section card title={t('The last seven days')}>
      <Loaded query={query} failure={t('Failed to load attendance records')} rows={1}>
        {(attendance) => (
          <div className="-mx-2 grid grid-cols-7">
            {days.map((day) => {
              const { said, dot } = lookOfDay(attendance, day);
              return (
                <Link
                  key={day}
                  to={pupilDayPath(studentId, day)}
                  aria-label={`${formatDay(day)}: ${said}`}
                  className="flex h-14 flex-col items-center justify-center gap-1 rounded-xl text-sm text-muted last:bg-brand-50 last:font-bold last:text-brand-700 hover:bg-paper"
                >
                  {partsOfDay(day).weekday}
                  {dot}
                </Link>
              );
            })}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
