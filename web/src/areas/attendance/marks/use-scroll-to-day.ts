import { useIsFetching, useQueryClient } from '@tanstack/react-query';
import { type RefObject, useEffect, useRef, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

const ATTENDANCE = { queryKey: ['attendance'] };

/**
 * A link that names a day, as a closure's notification does, is about that day's panel, which on a
 * phone lies below the calendar. Gives the panel its ref. Choosing a day on the page scrolls nothing.
 */
export function useScrollToDay(): RefObject<HTMLDivElement | null> {
  const panel = useRef<HTMLDivElement>(null);
  const client = useQueryClient();
  const fetching = useIsFetching(ATTENDANCE);
  const location = useLocation();
  const [arrival, setArrival] = useState(location);
  if (useNavigationType() === NavigationType.Push && arrival !== location) setArrival(location);
  const scrolledFor = useRef<string>(null);

  useEffect(() => {
    if (scrolledFor.current === arrival.key || !new URLSearchParams(arrival.search).has('date'))
      return;
    // After a new screen has been scrolled to its top, and once nothing above the panel will grow.
    const frame = requestAnimationFrame(() => {
      if (!panel.current || client.isFetching(ATTENDANCE) > 0) return;
      scrolledFor.current = arrival.key;
      panel.current.scrollIntoView({ block: 'nearest' });
    });
    return () => cancelAnimationFrame(frame);
  }, [arrival, client, fetching]);
  return panel;
}
