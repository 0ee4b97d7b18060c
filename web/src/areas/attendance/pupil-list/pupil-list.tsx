import { EllipsisVertical, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { IconButton } from '../../../components/button';
import { cx } from '../../../lib/cx';

/** The lines of a register, a roll or a muster. A `ListBar` closes its foot. */
export function PupilList(props: { label: string; children: ReactNode }): ReactElement {
  return (
    <ul
      aria-label={props.label}
      className="gap-0 overflow-hidden border-line bg-white max-md:-mx-4 max-md:border-t md:rounded-t-2xl md:border md:border-b-0 xl:columns-2 xl:[column-rule:1px_solid_var(--color-line)]"
    >
      {props.children}
    </ul>
  );
}

interface LineProps {
  /** A roll number or a photo. */
  lead: ReactNode;
  name: string;
  /** One line under the name. */
  remark?: ReactNode;
  /** Makes the remark a warning. */
  alert?: 'warn' | 'danger';
  badge: ReactNode;
  /** Tints the line red. */
  isAway?: boolean;
  onTap: (event: MouseEvent) => void;
  /** A second button, for the rarer answers. */
  more?: { label: string; icon?: LucideIcon; onTap: () => void };
  /** Shown beneath. */
  children?: ReactNode;
}

/** Only the name decides its height, so that neither a tap nor news from the server moves the lines below. */
export function PupilLine(props: LineProps): ReactElement {
  const { lead, name, remark, alert, badge, isAway, onTap, more, children } = props;
  return (
    <li
      className={cx(
        'flex break-inside-avoid flex-wrap items-center border-b border-line transition-colors',
        isAway ? 'bg-danger-50' : 'hover:bg-paper',
      )}
    >
      <button
        type="button"
        onClick={onTap}
        className={cx(
          'flex min-h-[3.1875rem] min-w-0 flex-1 items-center gap-2 py-1 pl-2 text-left -outline-offset-2 select-none',
          !more && 'pr-3',
        )}
      >
        <span className="min-w-7 shrink-0 text-center text-sm text-muted">{lead}</span>
        {/* The remark keeps its room when it is empty, and the name then sits in the middle. */}
        <span className={cx('min-w-0 flex-1', !remark && 'translate-y-2')}>
          <span className="block py-0.5 leading-5 font-semibold wrap-anywhere">{name}</span>
          <span
            className={cx(
              'flex h-4 items-center gap-1 text-[0.8125rem] leading-4',
              alert ? 'font-semibold' : 'text-muted',
              alert === 'danger' ? 'text-danger-700' : alert && 'text-warn-700',
            )}
          >
            {alert && <TriangleAlert size={13} />}
            <span className="truncate">{remark}</span>
          </span>
        </span>
        {/* Its width is fixed, so that a tap cannot wrap the name anew. */}
        <span className="flex w-[5.75rem] shrink-0 justify-end">{badge}</span>
      </button>
      {more && (
        <IconButton
          icon={more.icon ?? EllipsisVertical}
          label={more.label}
          className={cx('text-muted -outline-offset-2', more.icon && '*:size-4')}
          onClick={more.onTap}
        />
      )}
      {children}
    </li>
  );
}
