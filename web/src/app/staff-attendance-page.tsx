import { lazy, type ReactElement, Suspense } from 'react';
import type { SchoolView } from '#contracts/school/settings';
import { RegisterPage } from '../areas/attendance/registers/register-page';
import { cx } from '../lib/cx';

// The register must open even if this cannot be fetched.
const NearestRoll = lazy(() =>
  import('../areas/safety/rolls/roll-links').catch(() => ({ default: (): ReactElement => <></> })),
);

/** Above a register that is taken there is always a link, so its room is kept while it loads. */
function rollLink(school: SchoolView, classId: string, isRegisterTaken: boolean): ReactElement {
  return (
    <div className={cx('mb-1.5 h-11 md:mb-3', !isRegisterTaken && 'empty:hidden')}>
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
