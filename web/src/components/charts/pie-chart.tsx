import { Pie } from '@visx/shape';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ChartCursor, TOOLTIP_WIDTH } from './chart-cursor';
import { type Colour, COLOURS, formatValue } from './chart-data';
import { EmptyChart, FigureTable, Swatch } from './chart-parts';

interface Slice {
  key: string;
  label: string;
  value: number;
  colour: Colour;
}

interface Props<Item extends Slice> {
  label: string;
  /** What the slices are: "Status". */
  category: string;
  /** What they count: "Days". */
  unit: string;
  data: Item[];
  empty: string;
  onSelect?: (slice: Item) => void;
}

const RADIUS = 100;
const HOLE = 56;
const ROW = 'flex min-h-11 w-full items-center gap-2 rounded-lg px-2 text-left';

export function PieChart<Item extends Slice>(props: Props<Item>): ReactElement {
  const { label, unit, onSelect } = props;
  const slices = props.data.filter(({ value }) => value > 0);
  const total = slices.reduce((sum, { value }) => sum + value, 0);
  if (total === 0) return <EmptyChart>{props.empty}</EmptyChart>;

  const share = ({ value }: Slice): string =>
    value * 1000 < total ? '<0.1%' : formatValue((value * 100) / total, true);
  const describe = (at: number): string =>
    slices[at]
      ? `${slices[at].label}: ${formatValue(slices[at].value)} (${share(slices[at])})`
      : '';

  function indexAt(x: number, y: number): number | null {
    const distance = Math.hypot(x - RADIUS, y - RADIUS);
    if (distance < HOLE || distance > RADIUS) return null;
    let left = ((Math.atan2(x - RADIUS, RADIUS - y) / (2 * Math.PI) + 1) % 1) * total;
    return slices.findIndex(({ value }) => (left -= value) <= 0);
  }

  return (
    <div className="relative flex flex-wrap items-center justify-center gap-x-10 gap-y-3">
      <ChartCursor
        label={label}
        count={slices.length}
        indexAt={indexAt}
        describe={describe}
        tooltip={(at) => <p className="font-semibold">{describe(at)}</p>}
        place={() => ({ left: RADIUS - TOOLTIP_WIDTH / 2, top: RADIUS - 24 })}
        selectLabel={t('See the pupils')}
        actionOf={(at) => {
          const slice = slices[at];
          return onSelect && slice ? () => onSelect(slice) : undefined;
        }}
      >
        {(active) => (
          <svg aria-hidden width={2 * RADIUS} height={2 * RADIUS}>
            <g transform={`translate(${RADIUS} ${RADIUS})`} textAnchor="middle">
              <Pie
                data={slices}
                pieValue={({ value }) => value}
                pieSort={null}
                pieSortValues={null}
                innerRadius={HOLE}
                outerRadius={RADIUS}
              >
                {({ arcs, path }) =>
                  arcs.map((arc, at) => (
                    <path
                      key={arc.data.key}
                      d={path(arc) ?? ''}
                      fill={COLOURS[arc.data.colour]}
                      stroke="white"
                      opacity={active === null || active === at ? 1 : 0.35}
                    />
                  ))
                }
              </Pie>
              <text y={2} className="fill-ink text-xl font-bold">
                {formatValue(total)}
              </text>
              <text y={20} className="fill-muted text-sm">
                {unit}
              </text>
            </g>
          </svg>
        )}
      </ChartCursor>
      <ul className="max-w-sm min-w-0 flex-1 basis-64">
        {slices.map((slice) => {
          const line = (
            <>
              <Swatch colour={slice.colour} />
              <span className="min-w-0 flex-1">{slice.label}</span>{' '}
              <span className="text-muted">{formatValue(slice.value)}</span>{' '}
              <span className="w-14 text-right font-semibold">{share(slice)}</span>
            </>
          );
          return (
            <li key={slice.key} className={onSelect ? undefined : ROW}>
              {onSelect ? (
                <button
                  type="button"
                  className={`${ROW} hover:bg-paper`}
                  onClick={() => onSelect(slice)}
                >
                  {line} <ChevronRight size={16} className="text-muted" />
                </button>
              ) : (
                line
              )}
            </li>
          );
        })}
      </ul>
      <FigureTable
        label={label}
        headers={[props.category, unit, t('Share')]}
        rows={slices.map((slice) => ({
          key: slice.key,
          title: slice.label,
          cells: [formatValue(slice.value), share(slice)],
        }))}
      />
    </div>
  );
}
