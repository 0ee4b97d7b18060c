import { useSearchParams } from 'react-router-dom';

/** An empty value takes its name out of the address. */
type Changes = Partial<Record<string, string>>;

/** A screen's choices, kept in the address so that a link, a reload or Back shows the same. */
export function useAddress(): [URLSearchParams, (changes: Changes) => void] {
  const [search, setSearch] = useSearchParams();
  function change(changes: Changes): void {
    // The router's copy lags a render behind, and would undo a change made just before.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setSearch(next, { replace: true });
  }
  return [search, change];
}
