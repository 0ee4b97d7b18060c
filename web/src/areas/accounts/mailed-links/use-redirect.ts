import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';

/** Replaces the page, so that Back does not return to a link that has been spent. */
export function useRedirect(to: string, afterMs: number): void {
  const navigate = useNavigate();
  useEffect(() => {
    const timer = setTimeout(() => void navigate(to, { replace: true }), afterMs);
    return () => clearTimeout(timer);
  }, [navigate, to, afterMs]);
}
