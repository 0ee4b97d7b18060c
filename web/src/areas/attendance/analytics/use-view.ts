import { useAddress } from '../../../components/use-address';
import { parseDay } from '../../../lib/time';

const PERIODS = ['weekly', 'monthly', 'yearly'] as const;
const CHARTS = ['pie', 'bar', 'line'] as const;

export interface View {
  period: (typeof PERIODS)[number];
  chart: (typeof CHARTS)[number];
  /** Any day of the period. */
  date: string;
  classId?: string;
}

/** What is shown, kept in the address so that Back from a pupil returns to the same figures. */
export function useView(today: string): [View, (change: Partial<View>) => void] {
  const [search, changeAddress] = useAddress();
  const date = parseDay(search.get('date')) ?? today;
  const view = {
    period: PERIODS.find((each) => each === search.get('period')) ?? 'weekly',
    chart: CHARTS.find((each) => each === search.get('chart')) ?? 'pie',
    date: date < today ? date : today,
    classId: search.get('class') ?? undefined,
  };
  function change(changes: Partial<View>): void {
    const { classId, date, ...rest } = changes;
    changeAddress({
      ...rest,
      ...(date && { date: date < today ? date : undefined }),
      ...('classId' in changes && { class: classId }),
    });
  }
  return [view, change];
}
