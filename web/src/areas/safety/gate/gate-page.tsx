import { type ReactElement, useState } from 'react';
import { Link, Navigate } from 'react-router-dom';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { CARDS_PATH, homeOf } from '../../../lib/paths';
import { useReply } from '../../../lib/queries';
import { useSession } from '../../../lib/session';
import { useSignal } from '../../../lib/signal';
import { useManagesSchool } from '../../school/settings/queries';
import { GateScanning, ScanButtons } from '../cards/gate-scanning';
import { useCards } from '../cards/use-cards';
import { useScans, type Way } from '../cards/use-scans';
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
  const [way, setWay] = useState<Way | null>(null);
  const scans = useScans();
  // After the barred adults' photos, which matter more.
  const cards = useCards(directory, watched.data !== undefined && (!manages || way !== null));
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
  if (way)
    return (
      <GateScanning
        {...cards}
        {...scans}
        way={way}
        watched={watched.data?.items.map(({ studentId }) => studentId) ?? []}
        finder={(onChoose) => (
          <PupilFinder
            title={t('No card? Tap the pupil')}
            {...{ directory, className, onChoose }}
            onClass={setClassName}
          />
        )}
        onOpen={(pupil) => {
          scans.clear();
          visits.open(pupil);
        }}
        onClose={() => {
          scans.clear();
          setWay(null);
        }}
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
          {cards.holders.length > 0 && <ScanButtons onChoose={setWay} />}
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
          {manages && (
            <Link to={CARDS_PATH} className="link inline-flex min-h-11 items-center self-start">
              {t('Print QR cards')}
            </Link>
          )}
        </div>
      </div>
    </Page>
  );
}
