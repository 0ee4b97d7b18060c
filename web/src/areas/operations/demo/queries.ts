import type { Site } from '#contracts/operations/demo';
import { useSession } from '../../../lib/session';
import { useSite } from '../site/use-site';

export type Demo = NonNullable<Site['demo']>;

export function useDemo(): Demo | null {
  return useSite().data?.demo ?? null;
}

/** The demo's details, only for someone signed in to one of its two accounts. */
export function useDemoTour(): Demo | null {
  const demo = useDemo();
  const email = useSession().user?.email;
  return demo && (email === demo.parent.email || email === demo.school.email) ? demo : null;
}
