import type { Period } from '#contracts/results/report-cards';
import { useAddress } from '../../../components/use-address';

export type Choices = Partial<Record<'class' | 'exam' | 'pupil' | 'year' | 'term', string>>;

export function useChoices(): [Choices, (changes: Choices) => void] {
  const [search, change] = useAddress();
  return [Object.fromEntries(search), change];
}

export function periodOf({ year, term }: Choices): Period {
  return { year: Number(year) || undefined, term };
}
