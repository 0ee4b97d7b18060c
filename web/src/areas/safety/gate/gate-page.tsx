import { type ReactElement, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { homeOf } from '../../../lib/paths';
import { useReply } from '../../../lib/queries';
import { useSession } from '../../../lib/session';
import { useSignal } from '../../../lib/signal';
import { useManagesSchool } from '../../school/settings/queries';
import { useDirectory } from '../report/directory';
import { BarredList, useWatched } from './barred-list';
import { CodeEntry } from './code-entry';
import { Expected, Releases, Stops } from './day-lists';
import { GateSwitch } from './gate-switch';
import { NoSignal } from './no-signal';
import { OfficePasses } from './office-passes';
import { PupilFinder } from './pupil-finder';
import { VisitCard } from './visit-card';
import { useVisit } from './use-visit';

export default function GatePage(): ReactElement {
  const isTeacher = useSession().user?.role === 'teacher';
  return isTeacher ? <Navigate to={homeOf('school')} replace /> : <Gate />;
}

function Gate(): ReactElement {
  const manages = useManagesSchool();
  const online = useSignal();
  const query = useReply(['gate', 'day'], 'GET /gate');
  const directory = useDirectory();
  const watched = useWatched(directory.data?.date ?? '');
  const visits = useVisit(watched.data?.items);
  // At home time one class comes after another, so the choice outlasts each child.
  const [className, setClassName] = useState('');
  const day = query.data;
  const phone = directory.data?.school.phone;

  if (visits.visit)
    return (
      <VisitCard
        {...visits}
        visit={visits.visit}
        phone={phone}
        today={day?.usesGate ? day.today : undefined}
      />
    );
  return (
    <Page title={t('Gate')}>
      {!online && <NoSignal phone={phone} />}
      {day && manages && !day.usesGate && <GateSwitch isOn={false} />}
      {/* Not on a guard's screen, which the barred adult may be looking at. */}
      {day && manages && <Stops day={day} />}
      {manages && <OfficePasses show="asked" today={day?.today} />}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 lg:gap-6">
        <div className="flex min-w-0 flex-col gap-4 lg:gap-6">
          {online && <CodeEntry onChecked={visits.show} />}
          <PupilFinder
            directory={directory}
            className={className}
            onClass={setClassName}
            onChoose={visits.open}
          />
        </div>
        <div className="flex min-w-0 flex-col gap-4 lg:gap-6">
          {(online || day) && (
            <Loaded query={query} failure={t("The gate's day could not be loaded")}>
              {(loaded) => (
                <>
                  {manages ? (
                    <OfficePasses show="answered" today={loaded.today} />
                  ) : (
                    <Expected day={loaded} />
                  )}
                  <Releases day={loaded} />
                </>
              )}
            </Loaded>
          )}
          <BarredList watched={watched} isOpen={!online} />
          {day?.usesGate && manages && !day.hasGuard && <GateSwitch isOn />}
        </div>
      </div>
    </Page>
  );
}
