import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { StudentDetail } from '#contracts/school/roster';
import { academicYearName } from '#domain/school/academic-year';
import { plural, t } from '#domain/language';
import type { Years } from '#domain/school/years';
import { Select } from '../../../components/choices';
import { AttendanceBar } from './attendance-bar';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { pupilDayPath } from '../../../lib/paths';
import { MonthCalendar } from './month-calendar';
import { useAttendance } from './queries';
import { standingOf } from '../../school/pupils/standing';

interface Props {
  pupil: StudentDetail;
  years: Years;
}

/** One academic year at a time, from the pupil's first to their latest. */
export function AttendanceYears({
  pupil,
  years: { yearOf, spanOf, monthOf },
}: Props): ReactElement {
  const { id, name, enrolments, school } = pupil;
  const { today } = school;
  const { lastDay, hasLeft } = standingOf(pupil);
  const latestDay = hasLeft && lastDay ? lastDay : today;
  const latest = yearOf(latestDay);
  const earlier = Math.max(0, latest - yearOf(enrolments[0]?.firstDay ?? today));
  const years = Array.from({ length: earlier + 1 }, (_, back) => latest - back);
  const yearName = (year: number): string => academicYearName(year, monthOf(year));

  const [chosen, setChosen] = useState(latest);
  const shown = years.includes(chosen) ? chosen : latest;
  const { from, to: yearEnd } = spanOf(shown);
  const to = shown === latest ? latestDay : yearEnd;
  const query = useAttendance(id, from, to);
  const navigate = useNavigate();
  const picker = years.length > 1 && (
    <Select
      aria-label={t('Academic year')}
      className="-my-1 w-32"
      choices={years.map((year) => ({ value: year, label: yearName(year) }))}
      value={shown}
      onChange={setChosen}
    />
  );

  return (
    <>
      <Section card title={t('Attendance')} aside={picker}>
        <Loaded query={query} failure={t('Failed to load attendance records')} rows={1}>
          {({ summary, unmarked }) => (
            <div>
              <AttendanceBar
                label={t('Year {{year}}', { year: yearName(shown) })}
                summary={summary}
                threshold={school.attendanceThreshold}
              />
              {unmarked > 0 && (
                <p className="text-sm text-muted">
                  {plural(
                    '{{count}} working day not marked, and left out',
                    '{{count}} working days not marked, and left out',
                    unmarked,
                  )}
                </p>
              )}
            </div>
          )}
        </Loaded>
      </Section>
      <MonthCalendar
        subject={{ studentId: id, name, date: to, today }}
        onSelect={(day) => void navigate(pupilDayPath(id, day))}
      />
    </>
  );
}
