import { Bar } from '@visx/shape';
import type { ReactElement } from 'react';
import { AxisChart } from './axis-chart';
import { type ChartProps, COLOURS, type Datum } from './chart-data';
import { Swatch } from './chart-parts';

const WIDEST_BAR = 44;

function sum(values: (number | null)[]): number {
  return values.reduce<number>((total, value) => total + (value ?? 0), 0);
}

/** Several series stand side by side, or on top of one another if `stacked`. */
export function BarChart<Item extends Datum>({
  stacked,
  ...props
}: ChartProps<Item> & { stacked?: boolean }): ReactElement {
  const { data, series, percent } = props;
  const heights = data.flatMap(({ values }) => (stacked ? sum(values) : values.map(Number)));
  const across = stacked ? 1 : series.length;
  return (
    <AxisChart
      {...props}
      range={[0, percent ? 100 : Math.max(1, ...heights)]}
      swatch={({ colour }) => <Swatch colour={colour} />}
    >
      {({ step, centre, y }) => {
        const width = Math.min(WIDEST_BAR, (step * 0.76) / across);
        return data.flatMap((datum, at) =>
          series.map(({ name, colour }, index) => {
            const value = datum.values[index] ?? null;
            if (value === null || (stacked && value === 0)) return null;
            const base = stacked ? sum(datum.values.slice(0, index)) : 0;
            // A zero keeps a sliver, to tell it from no figure.
            const height = Math.max(stacked ? 0 : 2, y(base) - y(base + value));
            return (
              <Bar
                key={`${datum.key} ${name}`}
                x={centre(at) + ((stacked ? 0 : index) - across / 2) * width}
                y={y(base) - height}
                width={width}
                height={height}
                rx={stacked ? 0 : Math.min(3, width / 4)}
                fill={COLOURS[datum.colour ?? colour]}
                stroke="white"
                strokeWidth={series.length > 1 ? 0.5 : 0}
              />
            );
          }),
        );
      }}
    </AxisChart>
  );
}
