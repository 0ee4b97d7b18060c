import { useParentSize } from '@visx/responsive';
import type { ReactElement, ReactNode } from 'react';
import { t } from '#domain/language';
import { Axes, type Plot, plotOf } from './axes';
import { ChartCursor, TOOLTIP_WIDTH } from './chart-cursor';
import { type ChartProps, type Datum, formatValue, hasFigures, type Series } from './chart-data';
import { EmptyChart, FigureTable, LineSwatch } from './chart-parts';

interface Props<Item extends Datum> extends ChartProps<Item> {
  /** The values that the vertical axis must span. */
  range: [number, number];
  swatch: (series: Series, index: number) => ReactNode;
  children: (plot: Plot) => ReactNode;
}

/** All that bar and line charts share: size, axes, legend, tooltip and table. */
export function AxisChart<Item extends Datum>(props: Props<Item>): ReactElement {
  const { label, series, data, percent, threshold, height = 240, onSelect, swatch } = props;
  const { parentRef, node, width: observed } = useParentSize({ debounceTime: 50 });
  // The observer first reports a few frames late, which would show as an empty chart.
  const width = observed || (node?.clientWidth ?? 0);
  if (!hasFigures(data)) return <EmptyChart>{props.empty}</EmptyChart>;

  const plot = plotOf(data, props.range, width, height);
  const rows = data.map((datum) => ({
    key: datum.key,
    title: datum.title ?? datum.label,
    cells: series.map((_, index) => formatValue(datum.values[index], percent)),
  }));
  const describe = (at: number): string =>
    [
      rows[at]?.title,
      ...series.map(
        ({ name }, index) => `${name} ${formatValue(data[at]?.values[index], percent)}`,
      ),
    ]
      .concat(data[at]?.note ?? [])
      .join(', ');
  const tooltip = (at: number): ReactElement => (
    <>
      <p className="font-bold">{rows[at]?.title}</p>
      {series.map((each, index) => (
        <p key={each.name} className="flex items-center gap-1.5">
          {series.length > 1 && swatch(each, index)}
          <span className="min-w-0 flex-1">{each.name}</span>
          <span className="font-semibold">{rows[at]?.cells[index]}</span>
        </p>
      ))}
      <p className="text-muted">{data[at]?.note}</p>
    </>
  );

  return (
    <div ref={parentRef} className="relative min-w-0">
      <ChartCursor
        label={label}
        count={data.length}
        describe={describe}
        tooltip={tooltip}
        selectLabel={props.selectLabel ?? t('See the pupils')}
        indexAt={(x) => {
          const index = Math.floor((x - plot.left) / plot.step);
          return data[index] ? index : null;
        }}
        place={(at) => {
          const centre = plot.centre(at);
          const beside = centre < width / 2 ? centre + 14 : centre - 14 - TOOLTIP_WIDTH;
          const left = Math.max(0, Math.min(beside, width - TOOLTIP_WIDTH));
          // With no room beside the datum, it goes above the chart and so hides nothing of it.
          return left === beside ? { left, top: plot.top } : { left, bottom: height - plot.top };
        }}
        actionOf={(at) => {
          const datum = data[at];
          return onSelect && datum && hasFigures([datum]) ? () => onSelect(datum) : undefined;
        }}
      >
        {(active) => (
          <svg aria-hidden width="100%" height={height}>
            {width > 0 && (
              <Axes {...props} plot={plot} active={active}>
                {props.children(plot)}
              </Axes>
            )}
          </svg>
        )}
      </ChartCursor>
      <div aria-hidden className="flex flex-wrap justify-center gap-x-4 text-sm text-muted">
        {series.length > 1 &&
          series.map((each, index) => (
            <span key={each.name} className="flex items-center gap-1.5">
              {swatch(each, index)} {each.name}
            </span>
          ))}
        {threshold && (
          <span className="flex items-center gap-1.5">
            <LineSwatch colour="danger" dash="4 4" /> {threshold.name}
          </span>
        )}
      </div>
      <FigureTable
        label={label}
        headers={[props.category, ...series.map(({ name }) => name)]}
        rows={rows}
      />
    </div>
  );
}
