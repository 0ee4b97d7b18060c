import { useAddress } from '../../../components/use-address';
import { parseDay } from '../../../lib/time';

/** The day in `?date=`. Today is left out of the address, so that an open tab follows it. */
export function useDateParam(today: string): [string, (day: string) => void] {
  const [search, change] = useAddress();
  const choose = (day: string): void => change({ date: day === today ? '' : day });
  return [parseDay(search.get('date')) ?? today, choose];
}
