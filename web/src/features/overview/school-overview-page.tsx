import { ArrowRight, Siren } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import type { SchoolView } from '#contracts/school';
import { formatDay } from '#domain/days';
import { isMissing } from '#domain/issue';
import { ButtonLink } from '../../components/button';
import { Loaded } from '../../components/loaded';
import { Notice } from '../../components/notice';
import { Page } from '../../components/page';
import { useSession } from '../../lib/session';
import { counted, listed } from '../../lib/words';
import { DemoGuide } from '../demo/demo-guide';
import { useOpenIssues } from '../issues/queries';
import { managesSchool, useClasses, useSchool } from '../school/queries';
import { ClassGrid } from './class-grid';
import { SetupChecklist } from './setup-checklist';
import { TodayFigures } from './today-figures';

export function SchoolOverviewPage(): ReactElement {
  const query = useSchool();
  // A teacher's home is their own register.
  if (!managesSchool(useSession().user))
    return <Navigate to="/school-dashboard/attendance" replace />;
  return (
    <Loaded query={query} failure="Failed to load the school" rows={5}>
      {(school) => <Overview school={school} />}
    </Loaded>
  );
}

function Overview({ school }: { school: SchoolView }): ReactElement {
  const classes = useClasses(school.today);
  const missing = useOpenIssues().data?.filter(isMissing) ?? [];
  return (
    <Page title="Overview" lead={`Today, ${formatDay(school.today)}`}>
      {missing.length > 0 ? (
        <div className="on-dark flex flex-wrap items-center gap-4 rounded-2xl bg-danger-700 p-4 text-white md:p-6">
          <Siren size={32} />
          <div className="min-w-0 flex-1 basis-48">
            <h2 className="text-xl leading-tight font-bold">
              {counted(missing.length, 'child is', 'children are')} missing
            </h2>
            <p>{listed(missing.map(({ studentName }) => studentName))}</p>
          </div>
          <ButtonLink
            to="/school-dashboard/monitoring"
            variant="secondary"
            className="max-sm:w-full"
          >
            See whom to call <ArrowRight size={18} />
          </ButtonLink>
        </div>
      ) : (
        <DemoGuide side="school" />
      )}
      {!school.approved && (
        <Notice tone="warn" title="Your school is waiting for approval">
          You can set everything up now. Until the Haazir admin approves it, parents cannot find the
          school and no alerts go to families.
        </Notice>
      )}
      <Loaded query={classes} failure="Failed to load attendance records" rows={4}>
        {(all) => (
          <>
            {all.length > 0 && <TodayFigures classes={all} />}
            <SetupChecklist school={school} />
            {all.length > 0 && school.attendanceEnabled && <ClassGrid classes={all} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
