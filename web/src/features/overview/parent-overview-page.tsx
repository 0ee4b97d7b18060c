import type { ReactElement } from 'react';
import type { StudentDetail } from '#contracts/roster';
import { isMissing } from '#domain/issue';
import { Loaded } from '../../components/loaded';
import { OneDayWidget } from '../attendance/one-day-widget';
import { usePupilDay } from '../attendance/queries';
import { DemoGuide } from '../demo/demo-guide';
import { ChildPage } from '../families/child-page';
import { ParentIssueCard } from '../issues/parent-issue-card';
import { useOpenIssues } from '../issues/queries';
import { RecentDays } from './recent-days';
import { StudentCard } from './student-card';
import { TodaysAnswer } from './todays-answer';

export function ParentOverviewPage(): ReactElement {
  return <ChildPage title="Overview">{(student) => <ChildOverview student={student} />}</ChildPage>;
}

function ChildOverview({ student }: { student: StudentDetail }): ReactElement {
  const { id, name, school } = student;
  const today = usePupilDay(id, school.today);
  const open = useOpenIssues().data ?? [];
  const todays = open.find((issue) => issue.studentId === id && issue.date === school.today);
  // A missing child comes first whichever child is chosen, and whatever day it began.
  const pressing = open.filter(
    (issue) => isMissing(issue) || (issue === todays && !issue.accountedFor),
  );
  const answered = pressing.some(({ studentId }) => studentId === id);
  return (
    <>
      {pressing.length > 0 && <h2 className="sr-only">Needs your answer</h2>}
      {pressing.map((issue) => (
        <ParentIssueCard key={issue.id} issue={issue} />
      ))}
      {!answered && (
        <Loaded query={today} failure="Failed to load attendance records" rows={2}>
          {(day) => (
            <TodaysAnswer
              name={name}
              day={day}
              timeZone={school.timeZone}
              toConfirm={todays?.parentResolved === false}
            />
          )}
        </Loaded>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 lg:gap-6">
        <div className="flex flex-col gap-4 lg:gap-6">
          <OneDayWidget
            subject={{ studentId: id, name, date: school.today, today: school.today }}
          />
          <RecentDays studentId={id} today={school.today} />
        </div>
        <StudentCard student={student} />
      </div>
      <DemoGuide side="parent" />
    </>
  );
}
