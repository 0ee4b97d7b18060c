import type { ReactElement, Ref } from 'react';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { ChildPage } from '../../school/families/child-page';
import { LeaveNotes } from '../leave/leave-notes';
import { MonthCalendar } from './month-calendar';
import { OneDayWidget } from './one-day-widget';
import { StatusPanel } from './status-panel';
import { useDateParam } from './use-date-param';
import { useScrollToDay } from './use-scroll-to-day';

export function ParentAttendancePage(): ReactElement {
  const panel = useScrollToDay();
  return (
    <ChildPage title={t('Attendance')}>
      {(student) => <ChildAttendance student={student} panel={panel} />}
    </ChildPage>
  );
}

interface Props {
  student: StudentDetail;
  panel: Ref<HTMLDivElement>;
}

function ChildAttendance({ student, panel }: Props): ReactElement {
  const { id, name, school } = student;
  const [date, setDate] = useDateParam(school.today);
  const subject = { studentId: id, name, date, today: school.today };
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 lg:grid-rows-[auto_auto_1fr] lg:gap-6">
      <OneDayWidget subject={{ ...subject, date: school.today }} />
      <div className="lg:row-span-2">
        <MonthCalendar subject={subject} onSelect={setDate} />
      </div>
      <div ref={panel} className="lg:row-span-2">
        <StatusPanel subject={subject} side="parent" timeZone={school.timeZone} />
      </div>
      <LeaveNotes student={student} />
    </div>
  );
}
