import type { ReactElement } from 'react';
import type { StudentDetail } from '#contracts/school/roster';
import { isMissing } from '#domain/safety/issue';
import { t } from '#domain/language';
import { Loaded } from '../../components/loaded';
import { OneDayWidget } from '../../areas/attendance/marks/one-day-widget';
import { usePupilDay } from '../../areas/attendance/marks/queries';
import { DemoGuide } from '../../areas/operations/demo/demo-guide';
import { UpcomingExams } from '../../areas/results/exams/upcoming-exams';
import { ReplyAfterNote } from '../../areas/safety/issues/reply-after-note';
import { AddChild } from '../../areas/school/families/add-child';
import { ChildPage } from '../../areas/school/families/child-page';
import { ListedChild } from '../../areas/school/families/listed-child';
import { ParentIssueCard } from '../../areas/safety/issues/parent-issue-card';
import { useOpenIssues } from '../../areas/safety/issues/queries';
import { KeepInPlace, useKeptInPlace } from '../../areas/safety/issues/use-kept-in-place';
import { WriteNote } from '../../areas/attendance/leave/write-note';
import { ConsentRequest } from '../../areas/accounts/consent/consent-request';
import { RecentDays } from './recent-days';
import { StudentCard } from './student-card';
import { TodaysAnswer } from './todays-answer';
import { ChildWord } from '../../areas/safety/whereabouts/child-word';
import { Handovers } from '../../areas/safety/whereabouts/handovers';
import { hasCome, useWhereabouts } from '../../areas/safety/whereabouts/queries';
import { GatePassLine } from './gate-pass-line';
import { TripLine } from './trip-line';
import { NoticeLine } from './notice-line';

export default function ParentOverviewPage(): ReactElement {
  return (
    // The tab at the foot names this screen, and a small phone needs the room for the day's mark.
    <div className="max-md:-mt-2 max-md:[&_h1]:sr-only">
      <ChildPage title={t('Overview')} Note={ChildWord}>
        {(student) => <ChildOverview student={student} />}
      </ChildPage>
    </div>
  );
}

function ChildOverview({ student }: { student: StudentDetail }): ReactElement {
  const { id, name, school } = student;
  const today = usePupilDay(id, school.today);
  const whereabouts = useWhereabouts(id, school.today);
  const issues = useOpenIssues();
  const open = issues.data ?? [];
  const todays = open.find((issue) => issue.studentId === id && issue.date === school.today);
  // What needs an answer comes first whichever child is chosen: a missing child whatever day it
  // began, and then today's other issues.
  const pressing = [
    ...open.filter(isMissing),
    ...open.filter(
      (issue) => !isMissing(issue) && !issue.accountedFor && issue.date === school.today,
    ),
  ];
  const { issues: cards, keep } = useKeptInPlace(pressing);
  const answered = pressing.some(({ studentId }) => studentId === id);
  return (
    <>
      {cards.length > 0 && <h2 className="sr-only">{t('Needs your answer')}</h2>}
      <KeepInPlace value={keep}>
        {cards.map((issue) => (
          <ParentIssueCard key={issue.id} issue={issue} />
        ))}
      </KeepInPlace>
      {/* A calm "absent today" must not stand in for an alarm that has yet to load. */}
      {!issues.data && (
        <Loaded query={issues} failure={t('Failed to check for open issues')} rows={2}>
          {() => null}
        </Loaded>
      )}
      {issues.data && !answered && (
        <Loaded query={today} failure={t('Failed to load attendance records')} rows={2}>
          {(day) => (
            <Loaded
              query={whereabouts}
              failure={t('Failed to load the latest news of the child')}
              rows={2}
            >
              {(where) => (
                <TodaysAnswer
                  name={name}
                  day={day}
                  where={where}
                  timeZone={school.timeZone}
                  toConfirm={todays?.parentResolved === false}
                />
              )}
            </Loaded>
          )}
        </Loaded>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 lg:gap-6">
        <div className="flex flex-col gap-4 lg:gap-6">
          <OneDayWidget
            subject={{ studentId: id, name, date: school.today, today: school.today }}
            hasCome={hasCome(whereabouts.data)}
          />
          <GatePassLine studentId={id} today={school.today} />
          <NoticeLine />
          <TripLine studentId={id} />
          {whereabouts.data && (
            <Handovers name={name} where={whereabouts.data} timeZone={school.timeZone} />
          )}
          {issues.data && pressing.length === 0 && <ListedChild />}
          {issues.data && pressing.length === 0 && <ConsentRequest />}
          <RecentDays studentId={id} today={school.today} />
        </div>
        <div className="flex flex-col gap-4 lg:gap-6">
          <StudentCard student={student} />
          <UpcomingExams studentId={id} />
          <div className="flex flex-wrap gap-2 *:flex-auto">
            <WriteNote student={student} WhenMissing={ReplyAfterNote} />
            <AddChild />
          </div>
        </div>
      </div>
      <DemoGuide side="parent" />
    </>
  );
}
