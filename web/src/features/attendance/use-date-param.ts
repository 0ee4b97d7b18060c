import { useSearchParams } from 'react-router-dom';
import { parseDay } from '../../lib/time';

/** The day in `?date=`. Today is left out of the address, so that an open tab follows it. */
export function useDateParam(today: string): [string, (day: string) => void] {
  const [search, setSearch] = useSearchParams();
  function choose(day: string): void {
    const next = new URLSearchParams(search);
    if (day === today) next.delete('date');
    else next.set('date', day);
    setSearch(next, { replace: true });
  }
  return [parseDay(search.get('date')) ?? today, choose];
}
