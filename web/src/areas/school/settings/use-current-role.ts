import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api } from '../../../lib/api';
import { restoreSession, useSession } from '../../../lib/session';

/** A session learns its role at sign-in. This renews it when the head changes that role. */
export function useCurrentRole(): void {
  const held = useSession().user?.role;
  const { data: current } = useQuery({
    queryKey: ['school', 'own-role'],
    queryFn: async () => (await api('GET /account')).role,
    // Fetched only when the socket calls the school stale, as it does on connecting.
    initialData: held,
    staleTime: Infinity,
  });
  useEffect(() => {
    if (held && current && current !== held) void restoreSession();
  }, [current, held]);
}
