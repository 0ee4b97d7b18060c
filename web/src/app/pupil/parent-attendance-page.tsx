import type { ReactElement, Ref } from 'react';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { ReplyAfterNote } from '../../areas/safety/issues/reply-after-note';
import { ChildPage } from '../../areas/school/families/child-page';
import { LeaveNotes } from '../../areas/attendance/leave/leave-notes';
import { MonthCalendar } from '../../areas/attendance/marks/month-calendar';
import { OneDayWidget } from '../../areas/attendance/marks/one-day-widget';
import { StatusPanel } from '../../areas/attendance/marks/status-panel';
import { useDateParam } from '../../areas/attendance/marks/use-date-param';
import { useScrollToDay } from '../../areas/attendance/marks/use-scroll-to-day';
import { WhereNotice } from '../../areas/safety/whereabouts/where-notice';
import { hasCome, useWhereabouts } from '../../areas/safety/whereabouts/queries';

export default function ParentAttendancePage(): ReactElement {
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
  const whereabouts = useWhereabouts(id, school.today);
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 lg:grid-rows-[auto_auto_1fr] lg:gap-6">
      <OneDayWidget
        subject={{ ...subject, date: school.today }}
        hasCome={hasCome(whereabouts.data)}
      />
      <div className="lg:row-span-2">
        <MonthCalendar subject={subject} onSelect={setDate} />
      </div>
      <div ref={panel} className="lg:row-span-2">
        <StatusPanel subject={subject} side="parent" timeZone={school.timeZone} Now={WhereNotice} />
      </div>
      <LeaveNotes student={student} WhenMissing={ReplyAfterNote} />
    </div>
  );
}
