import { ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, type ReactNode, useState } from 'react';
import { cx } from '../../lib/cx';

interface Props {
  label: string;
  count: number;
  /** The datum under a point, measured from the drawing's top left corner. */
  indexAt: (x: number, y: number) => number | null;
  describe: (index: number) => string;
  tooltip: (index: number) => ReactNode;
  /** Where the tooltip goes. */
  place: (index: number) => { left: number; top?: number; bottom?: number };
  /** What choosing this datum does, if anything. */
  actionOf: (index: number) => (() => void) | undefined;
  selectLabel: string;
  children: (active: number | null) => ReactNode;
}

export const TOOLTIP_WIDTH = 168;

/**
 * Points at one datum. A mouse hovers and clicks, and a keyboard uses the arrows and Enter. A finger
 * cannot hover, so its tap shows the tooltip, which then holds the button.
 */
export function ChartCursor(props: Props): ReactElement {
  const { count, actionOf } = props;
  const [pointed, setPointed] = useState<number | null>(null);
  const [touched, setTouched] = useState(false);
  const active = pointed !== null && pointed < count ? pointed : null;
  const action = active === null ? undefined : actionOf(active);

  function indexOf(event: { currentTarget: Element; clientX: number; clientY: number }) {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    return props.indexAt(event.clientX - left, event.clientY - top);
  }

  function press(event: KeyboardEvent): void {
    const [back, on] = [(active ?? 1) - 1, (active ?? -1) + 1];
    const moves: Partial<Record<string, number>> = {
      ArrowLeft: back,
      ArrowDown: back,
      ArrowRight: on,
      ArrowUp: on,
      Home: 0,
      End: count - 1,
    };
    const to = moves[event.key];
    if (to !== undefined) setPointed(Math.min(Math.max(to, 0), count - 1));
    else if (event.key === 'Enter' || event.key === ' ') action?.();
    else if (event.key === 'Escape') setPointed(null);
    else return;
    event.preventDefault();
  }

  return (
    <div
      className="relative"
      onBlur={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget)) setPointed(null);
      }}
    >
      <div
        role="slider"
        tabIndex={0}
        aria-label={props.label}
        aria-valuemin={1}
        aria-valuemax={count}
        aria-valuenow={(active ?? 0) + 1}
        aria-valuetext={props.describe(active ?? 0)}
        className={cx('rounded-lg select-none', action && 'cursor-pointer')}
        onKeyDown={press}
        onFocus={({ currentTarget }) => {
          if (currentTarget.matches(':focus-visible')) setPointed(active ?? 0);
        }}
        onPointerDown={({ pointerType }) => setTouched(pointerType !== 'mouse')}
        onPointerMove={(event) => event.pointerType === 'mouse' && setPointed(indexOf(event))}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(null)}
        onClick={(event) => {
          const index = indexOf(event);
          setPointed(touched && index === active ? null : index);
          if (!touched && index !== null) actionOf(index)?.();
        }}
      >
        {props.children(active)}
      </div>
      {active !== null && (
        <div
          className="pointer-events-none absolute z-10 rounded-xl border border-line bg-white px-3 py-2 text-sm leading-snug shadow-float"
          style={{ ...props.place(active), width: TOOLTIP_WIDTH }}
        >
          {props.tooltip(active)}
          {action && touched && (
            <button
              type="button"
              className="pointer-events-auto -mb-2 flex min-h-11 w-full items-center justify-between gap-1 text-left font-semibold text-brand-700"
              // Safari gives a tapped button no focus, so the tooltip would close before the click.
              onMouseDown={(event) => event.preventDefault()}
              onClick={action}
            >
              {props.selectLabel} <ChevronRight size={16} />
            </button>
          )}
        </div>
      )}
    </div>
  );
}
