import { locale } from '#domain/language';
import { oneDecimal } from '#domain/one-decimal';

export const COLOURS = {
  brand: 'var(--color-brand-700)',
  good: 'var(--color-good-500)',
  goodSoft: 'var(--color-good-200)',
  warn: 'var(--color-warn-500)',
  danger: 'var(--color-danger-500)',
  dangerSoft: 'var(--color-danger-200)',
  info: 'var(--color-info-500)',
  neutral: 'var(--color-edge)',
};
export type Colour = keyof typeof COLOURS;

export interface Series {
  name: string;
  colour: Colour;
}

/** One place along the horizontal axis. */
export interface Datum {
  key: string;
  /** Short, for the axis. */
  label: string;
  /** In full, for the tooltip and the table. */
  title?: string;
  /** One for each series; null is "no figure", which is not zero. */
  values: (number | null)[];
  note?: string;
  /** Overrides the series' colour for this bar. */
  colour?: Colour;
}

export interface ChartProps<Item extends Datum> {
  /** Names the chart and its table for screen readers. */
  label: string;
  /** What runs along the horizontal axis: "Day". */
  category: string;
  /** What the vertical axis measures: "Pupils", "Attendance (%)". */
  unit: string;
  series: Series[];
  data: Item[];
  /** Shown in place of a chart that has no figure at all. */
  empty: string;
  /** The values are percentages: the axis runs to 100, and figures have one decimal. */
  percent?: boolean;
  /** A dashed line across the chart. */
  threshold?: { value: number; name: string };
  height?: number;
  onSelect?: (datum: Item) => void;
  /** Says where `onSelect` leads. */
  selectLabel?: string;
}

export function formatValue(value: number | null | undefined, percent = false): string {
  if (value === null || value === undefined) return '–';
  return percent ? `${oneDecimal(value)}%` : value.toLocaleString(locale());
}

export function hasFigures(data: Datum[]): boolean {
  return data.some(({ values }) => values.some((value) => value !== null));
}
