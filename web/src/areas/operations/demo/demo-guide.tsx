import { lazy, type ReactElement, Suspense } from 'react';
import type { Side } from '#domain/marks';
import { useDemoTour } from '../../../lib/site';

const GuideCard = lazy(() => import('./guide-card').catch(() => ({ default: () => null })));

/** Fetches its code only for the demo's own accounts, so it is no part of a real first load. */
export function DemoGuide({ side }: { side: Side }): ReactElement {
  return <Suspense>{useDemoTour() && <GuideCard side={side} />}</Suspense>;
}
