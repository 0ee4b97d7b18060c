import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

/**
 * Like `Navigate`, for a screen that has waited for data. That may come between a tap on a link
 * and the drawing of the next screen, and must not call back somebody who has moved on.
 */
export function PinAddress({ to }: { to: string }): null {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  useEffect(() => {
    const hasMovedOn = location.pathname !== pathname || location.search !== search;
    if (!hasMovedOn) void navigate(to, { replace: true });
  }, [navigate, pathname, search, to]);
  return null;
}
