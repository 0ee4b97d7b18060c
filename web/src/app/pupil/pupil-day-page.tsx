import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { StudentDetail } from '#contracts/school/roster';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { AttendanceBar } from '../../areas/attendance/marks/attendance-bar';
import { BackLink } from '../../components/back-link';
import { DayPicker } from '../../components/day-picker';
import { Loaded } from '../../components/loaded';
import { Page } from '../../components/page';
import { homeOf, registerPath } from '../../lib/paths';
import { useSession } from '../../lib/session';
import { useStudent } from '../../areas/school/settings/queries';
import { MonthCalendar } from '../../areas/attendance/marks/month-calendar';
import { StatusPanel } from '../../areas/attendance/marks/status-panel';
import { useDateParam } from '../../areas/attendance/marks/use-date-param';
import { WhereNotice } from '../../areas/safety/whereabouts/where-notice';

export default function PupilDayPage(): ReactElement {
  const { studentId = '' } = useParams();
  return (
    <Loaded query={useStudent(studentId)} failure={t('Failed to load attendance records')}>
      {(student) => <PupilDay student={student} />}
    </Loaded>
  );
}

function PupilDay({ student }: { student: StudentDetail }): ReactElement {
  const { id, name, rollNo, school } = student;
  const side = useSession().user?.userType === 'parent' ? 'parent' : 'school';
  const [date, setDate] = useDateParam(school.today);
  const subject = { studentId: id, name, date, today: school.today };
  const lead = [
    t('Class {{className}}', { className: className(student) }),
    rollNo && t('Roll no. {{rollNo}}', { rollNo }),
    school.name,
  ];
  return (
    <Page
      back={
        <BackLink
          to={side === 'parent' ? homeOf(side) : registerPath(student.classId, date)}
          label={side === 'parent' ? t('Overview') : t('Class register')}
        />
      }
      title={name}
      lead={lead.filter(Boolean).join(' · ')}
      aside={<DayPicker value={date} onChange={setDate} />}
    >
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 lg:gap-6">
        <div className="flex flex-col gap-4 lg:gap-6">
          <StatusPanel subject={subject} side={side} timeZone={school.timeZone} Now={WhereNotice} />
          <div className="card p-4 md:p-5">
            <AttendanceBar
              label={t('Attendance this year')}
              summary={student.year}
              threshold={student.school.attendanceThreshold}
            />
          </div>
        </div>
        <MonthCalendar subject={subject} onSelect={setDate} />
      </div>
    </Page>
  );
}
