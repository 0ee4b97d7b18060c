import type { ClassView } from '#contracts/school/roster';
import { useAddress } from '../../../components/use-address';

interface RosterView {
  tab: 'pupils' | 'classes';
  classId: string | undefined;
  left: boolean;
  /** An empty value is the default. */
  change: (changes: Partial<Record<'tab' | 'class' | 'show', string>>) => void;
}

/** Kept in the address, so that Back from a pupil's page returns to the same list. */
export function useRosterView(classes: ClassView[]): RosterView {
  const [search, change] = useAddress();
  return {
    tab: search.get('tab') === 'classes' ? 'classes' : 'pupils',
    classId: classes.find(({ id }) => id === search.get('class'))?.id,
    left: search.get('show') === 'left',
    change,
  };
}
