import { EllipsisVertical, Lock, TriangleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { marksDisagree } from '#domain/attendance/comparison';
import { t } from '#domain/language';
import { IconButton } from '../../../components/button';
import { STATUS_LOOK, StatusBadge } from '../../../components/status';
import { cx } from '../../../lib/cx';
import { NoteOnRegister } from '../leave/note-on-register';
import { isAwayByNote, type Line } from './draft';

interface Props {
  line: Line;
  onTap: () => void;
  onMore: () => void;
  onLeaveAccepted: () => void;
}

/** Only the name decides its height, so that neither a tap nor a parent's mark arriving moves the rows below. */
export function RegisterLine({
  line: { row, status, unsaved },
  onTap,
  onMore,
  onLeaveAccepted,
}: Props): ReactElement {
  const mismatch = marksDisagree({ parent: row.parentStatus, school: status });
  const warning =
    (row.missing && t('Missing')) ||
    (row.checking && t('Being checked')) ||
    (mismatch && t('Mismatch'));
  const parentMark = row.parentStatus && STATUS_LOOK[row.parentStatus].label.toLowerCase();
  const parentSaid = isAwayByNote(row)
    ? t('Parent: leave note')
    : parentMark && t('Parent: {{status}}', { status: parentMark });
  const remark = [warning, parentSaid].filter(Boolean).join(' · ');
  // A note that arrives later gets no room of its own; it is read and accepted in the pupil's dialog.
  const [roomForNote] = useState(Boolean(row.leaveNote));
  return (
    <li
      className={cx(
        'flex break-inside-avoid flex-wrap items-center border-b border-line transition-colors',
        STATUS_LOOK[status].tone === 'danger' ? 'bg-danger-50' : 'hover:bg-paper',
      )}
    >
      <button
        type="button"
        onClick={onTap}
        className="flex min-h-[3.1875rem] min-w-0 flex-1 items-center gap-2 py-1 pl-2 text-left -outline-offset-2 select-none"
      >
        <span className="min-w-7 shrink-0 text-center text-sm text-muted">{row.rollNo}</span>
        {/* The remark keeps its room when it is empty, and the name then sits in the middle. */}
        <span className={cx('min-w-0 flex-1', !remark && 'translate-y-2')}>
          <span className="block py-0.5 leading-5 font-semibold wrap-anywhere">{row.name}</span>
          <span
            className={cx(
              'flex h-4 items-center gap-1 text-[0.8125rem] leading-4',
              warning ? 'font-semibold' : 'text-muted',
              row.missing ? 'text-danger-700' : warning && 'text-warn-700',
            )}
          >
            {warning && <TriangleAlert size={13} />}
            <span className="truncate">{remark}</span>
          </span>
        </span>
        {/* Its width is fixed, so that a tap cannot wrap the name anew. */}
        <span className="flex w-[5.75rem] shrink-0 justify-end">
          <StatusBadge status={status} />
        </span>
      </button>
      <IconButton
        icon={unsaved ? EllipsisVertical : Lock}
        label={
          unsaved
            ? t('Other statuses for {{name}}', { name: row.name })
            : t('Locked mark of {{name}}', { name: row.name })
        }
        className={cx('text-muted -outline-offset-2', !unsaved && '*:size-4')}
        onClick={onMore}
      />
      {roomForNote && (
        <div className="flex h-13 w-full items-center pr-2 pb-2 pl-11">
          {row.leaveNote ? (
            <NoteOnRegister
              brief
              name={row.name}
              note={row.leaveNote}
              onAccepted={onLeaveAccepted}
            />
          ) : (
            <p className="text-sm text-muted">
              {t('The leave note no longer stands for this day.')}
            </p>
          )}
        </div>
      )}
    </li>
  );
}
