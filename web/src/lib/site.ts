import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Reply } from '#contracts/routes';
import { api } from './api';
import { useSession } from './session';

type Site = Reply<'GET /site'>;
export type Demo = NonNullable<Site['demo']>;

/** What the operator has set for the whole service. */
export function useSite(): UseQueryResult<Site> {
  return useQuery({ queryKey: ['site'], queryFn: () => api('GET /site'), staleTime: Infinity });
}

export function useDemo(): Demo | null {
  return useSite().data?.demo ?? null;
}

export const PHONE_PATH = '/demo/inbox';

/** A demo whose mail goes to another inbox has no pretend phone. */
export function hasPhone(demo: Demo | null | undefined): boolean {
  return demo?.inboxUrl === PHONE_PATH;
}

/** The demo's details, only for someone signed in to one of its two accounts. */
export function useDemoTour(): Demo | null {
  const demo = useDemo();
  const email = useSession().user?.email;
  return demo && (email === demo.parent.email || email === demo.school.email) ? demo : null;
}
