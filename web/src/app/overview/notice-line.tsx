import { type ComponentType, lazy, type ReactElement, Suspense } from 'react';
import type { Props } from '../../areas/school/family-notices/latest-notice';
import { useReply } from '../../lib/queries';

// The Overview must not fail for want of this line, as it may be showing an alarm.
const LatestNotice = lazy<ComponentType<Props>>(() =>
  import('../../areas/school/family-notices/latest-notice').catch(() => ({ default: () => null })),
);

/** Fetches its code only if there is a notice to show. */
export function NoticeLine(): ReactElement {
  const notices = useReply(['notices', 'family', 'latest'], 'GET /family-notices', {
    query: { limit: 30 },
  }).data?.items;
  return <Suspense>{notices?.[0] && <LatestNotice notices={notices} />}</Suspense>;
}
