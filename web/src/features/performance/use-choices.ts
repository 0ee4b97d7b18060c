import { useSearchParams } from 'react-router-dom';

export type Choices = Partial<Record<'class' | 'exam' | 'pupil' | 'year' | 'term', string>>;

/** Choices kept in the address, so that a link or a reload shows the same. An empty one is dropped. */
export function useChoices(): [Choices, (changes: Choices) => void] {
  const [search, setSearch] = useSearchParams();
  const choices: Choices = Object.fromEntries(search);
  function choose(changes: Choices): void {
    const next = Object.entries({ ...choices, ...changes }).filter(([, value]) => value);
    setSearch(next, { replace: true });
  }
  return [choices, choose];
}
