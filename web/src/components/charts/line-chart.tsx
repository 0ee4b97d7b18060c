import { LinePath } from '@visx/shape';
import type { ReactElement } from 'react';
import { AxisChart } from './axis-chart';
import { type ChartProps, COLOURS, type Datum } from './chart-data';
import { LineSwatch } from './chart-parts';

/** So that lines differ by more than colour. */
const DASHES = [undefined, '7 4', '2 4', '10 3 2 3'];

/** A line joins the figures on either side of a place that has none. */
export function LineChart<Item extends Datum>(props: ChartProps<Item>): ReactElement {
  const { data, series, percent, threshold } = props;
  const figures = data
    .flatMap(({ values }) => values.filter((value) => value !== null))
    .concat(threshold?.value ?? []);
  // Percentages crowd the top of the scale, so their axis starts a little under the lowest.
  const floor = Math.max(0, Math.floor((Math.min(...figures) - 5) / 10) * 10);
  return (
    <AxisChart
      {...props}
      range={percent ? [floor, 100] : [0, Math.max(1, ...figures)]}
      swatch={({ colour }, index) => <LineSwatch colour={colour} dash={DASHES[index]} />}
    >
      {({ step, centre, y }) =>
        series
          .map(({ name, colour }, index) => {
            const points = data.flatMap(({ key, values }, at) => {
              const value = values[index] ?? null;
              return value === null ? [] : [{ key, x: centre(at), y: y(value) }];
            });
            return (
              <g key={name} fill={COLOURS[colour]}>
                <LinePath
                  data={points}
                  x={(point) => point.x}
                  y={(point) => point.y}
                  fill="none"
                  stroke={COLOURS[colour]}
                  strokeWidth={index === 0 ? 2.5 : 2}
                  strokeDasharray={DASHES[index]}
                  strokeLinejoin="round"
                />
                {points.map((point) => (
                  <circle key={point.key} cx={point.x} cy={point.y} r={step < 16 ? 2.5 : 4} />
                ))}
              </g>
            );
          })
          // The first series matters most, so it is drawn on top.
          .reverse()
      }
    </AxisChart>
  );
}
