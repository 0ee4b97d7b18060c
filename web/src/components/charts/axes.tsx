import { AxisBottom, AxisLeft } from '@visx/axis';
import { GridRows } from '@visx/grid';
import { scaleBand, scaleLinear } from '@visx/scale';
import type { ReactElement, ReactNode } from 'react';
import { locale } from '#domain/language';
import { type ChartProps, COLOURS, type Datum } from './chart-data';

const MARGIN = { top: 28, right: 6, bottom: 28 };
const LETTER_WIDTH = 7;
const TEXT = { fontSize: 13, fontFamily: 'inherit', fill: 'var(--color-muted)' };

export interface Plot {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The width that each datum has to itself. */
  step: number;
  centre: (index: number) => number;
  y: ReturnType<typeof scaleLinear<number>>;
}

export function plotOf(
  data: Datum[],
  range: [number, number],
  width: number,
  height: number,
): Plot {
  const bottom = height - MARGIN.bottom;
  const y = scaleLinear<number>({ domain: range, range: [bottom, MARGIN.top] }).nice(5);
  const left = 12 + Math.max(...y.domain()).toLocaleString(locale()).length * LETTER_WIDTH;
  const right = width - MARGIN.right;
  const step = (right - left) / data.length;
  const centre = (index: number): number => left + (index + 0.5) * step;
  return { left, right, top: MARGIN.top, bottom, step, centre, y };
}

interface Props extends Pick<ChartProps<Datum>, 'data' | 'unit' | 'threshold'> {
  plot: Plot;
  active: number | null;
  children: ReactNode;
}

export function Axes({ data, unit, threshold, plot, active, children }: Props): ReactElement {
  const { left, right, top, bottom, step, y } = plot;
  const places = data.map((_, index) => index);
  const ticks = y.ticks(5).filter(Number.isInteger);
  // Labels are cut short before any is left out, but never to under five letters.
  const longest = Math.max(...data.map(({ label }) => label.length));
  const every = Math.ceil((Math.min(longest, 5) * LETTER_WIDTH + 4) / step);
  const room = Math.max(6, Math.floor((step * every) / LETTER_WIDTH));
  const labelAt = (index: number): string => {
    const label = data[index]?.label ?? '';
    return label.length > room ? `${label.slice(0, room - 1).trimEnd()}…` : label;
  };
  return (
    <>
      <text y={14} {...TEXT} fontWeight={600}>
        {unit}
      </text>
      {active !== null && (
        <rect
          x={left + active * step}
          y={top}
          width={step}
          height={bottom - top}
          className="fill-brand-50"
        />
      )}
      <GridRows
        scale={y}
        left={left}
        width={right - left}
        tickValues={ticks}
        stroke="var(--color-line)"
      />
      <AxisLeft
        scale={y}
        left={left}
        tickValues={ticks}
        tickFormat={(value) => Number(value).toLocaleString(locale())}
        tickLength={4}
        tickLabelProps={TEXT}
        hideAxisLine
        hideTicks
      />
      <AxisBottom
        scale={scaleBand<number>({ domain: places, range: [left, right] })}
        top={bottom}
        tickValues={places.filter((index) => index % every === 0)}
        tickFormat={labelAt}
        tickLength={4}
        tickLabelProps={TEXT}
        stroke={COLOURS.neutral}
        tickStroke={COLOURS.neutral}
      />
      {children}
      {threshold && (
        <path
          d={`M${left} ${y(threshold.value)}H${right}`}
          stroke={COLOURS.danger}
          strokeWidth={1.5}
          strokeDasharray="4 4"
        />
      )}
    </>
  );
}
