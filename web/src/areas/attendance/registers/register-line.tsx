import { Lock } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { isAwayByNote } from '#domain/attendance/away-by-note';
import { marksDisagree } from '#domain/attendance/comparison';
import { t } from '#domain/language';
import { STATUS_LOOK, StatusBadge } from '../../../components/status';
import { NoteOnRegister } from '../leave/note-on-register';
import { PupilLine } from '../pupil-list/pupil-list';
import { deniesArrival, describeApproach } from './approach';
import type { Line } from './draft';

interface Props {
  line: Line;
  onTap: () => void;
  onMore: () => void;
  onLeaveAccepted: () => void;
}

export function RegisterLine({ line, onTap, onMore, onLeaveAccepted }: Props): ReactElement {
  const { row, status, unsaved } = line;
  const mismatch = marksDisagree({ parent: row.parentStatus, school: status });
  const warning =
    (row.missing && t('Missing')) ||
    (row.checking && t('Being checked')) ||
    (mismatch && t('Mismatch'));
  const parentMark = row.parentStatus && STATUS_LOOK[row.parentStatus].label.toLowerCase();
  const parentSaid = isAwayByNote(row)
    ? t('Parent: leave note')
    : parentMark && t('Parent: {{status}}', { status: parentMark });
  const approach = describeApproach(row);
  // On a phone the line is cut short, and an arrival says more than a mismatch.
  const lead = row.missing || row.checking || !approach ? warning : null;
  const remarkWith = (text?: string): string =>
    [lead, text, row.trip && t('Listed for {{trip}}', { trip: row.trip }), parentSaid]
      .filter(Boolean)
      .join(' · ');
  const remark = approach ? (
    <>
      <span aria-hidden className="sm:hidden">
        {remarkWith(approach.short)}
      </span>
      <span className="max-sm:sr-only">{remarkWith(approach.full)}</span>
    </>
  ) : (
    remarkWith()
  );
  // A note that arrives later gets no room of its own; it is read and accepted in the pupil's dialog.
  const [roomForNote] = useState(Boolean(row.leaveNote));
  return (
    <PupilLine
      lead={row.rollNo}
      name={row.name}
      remark={remark}
      alert={row.missing ? 'danger' : warning || deniesArrival(line) ? 'warn' : undefined}
      badge={<StatusBadge status={status} />}
      isAway={row.missing || STATUS_LOOK[status].tone === 'danger'}
      onTap={onTap}
      more={
        unsaved
          ? { label: t('Other statuses for {{name}}', { name: row.name }), onTap: onMore }
          : { label: t('Locked mark of {{name}}', { name: row.name }), icon: Lock, onTap: onMore }
      }
    >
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
    </PupilLine>
  );
}
