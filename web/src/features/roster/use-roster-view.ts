import { useSearchParams } from 'react-router-dom';
import type { ClassView } from '#contracts/roster';

interface RosterView {
  tab: 'pupils' | 'classes';
  classId: string | undefined;
  left: boolean;
  /** An empty value is the default. */
  change: (name: 'tab' | 'class' | 'show', value: string) => void;
}

/** Kept in the address, so that Back from a pupil's page returns to the same list. */
export function useRosterView(classes: ClassView[]): RosterView {
  const [params, setParams] = useSearchParams();
  return {
    tab: params.get('tab') === 'classes' ? 'classes' : 'pupils',
    classId: classes.find(({ id }) => id === params.get('class'))?.id,
    left: params.get('show') === 'left',
    change(name, value) {
      // The router's copy lags a render behind, and would undo a change made just before.
      const next = new URLSearchParams(location.search);
      if (value) next.set(name, value);
      else next.delete(name);
      setParams(next, { replace: true });
    },
  };
}
