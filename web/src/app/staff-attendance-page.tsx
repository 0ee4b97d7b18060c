import { lazy, type ReactElement, Suspense } from 'react';
import type { SchoolView } from '#contracts/school/settings';
import { RegisterPage } from '../areas/attendance/registers/register-page';

// The register must open even if this cannot be fetched.
const NearestRoll = lazy(() =>
  import('../areas/safety/rolls/roll-links').catch(() => ({ default: (): ReactElement => <></> })),
);

/** Its room is kept from the start, so that it moves no pupil under a thumb when it comes. */
function rollLink(school: SchoolView, classId: string, isRegisterTaken: boolean): ReactElement {
  return (
    <div className="mb-1.5 h-11 md:mb-3">
      <Suspense>
        <NearestRoll school={school} classId={classId} isRegisterTaken={isRegisterTaken} />
      </Suspense>
    </div>
  );
}

/** The register, with a way to the day's rolls. */
export default function AttendancePage(): ReactElement {
  return <RegisterPage rollLink={rollLink} />;
}
