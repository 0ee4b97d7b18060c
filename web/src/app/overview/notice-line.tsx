import { type ComponentType, lazy, type ReactElement, Suspense } from 'react';

// The Overview must not fail for want of this line, as it may be showing an alarm.
const LatestNotice = lazy<ComponentType>(() =>
  import('../../areas/school/family-notices/latest-notice').catch(() => ({ default: () => null })),
);

export function NoticeLine(): ReactElement {
  return (
    <Suspense>
      <LatestNotice />
    </Suspense>
  );
}
