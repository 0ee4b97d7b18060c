import type { ReactElement } from 'react';
import { compareMarks, marksDisagree } from '#domain/attendance/comparison';
import { plural, t } from '#domain/language';
import { STATUS_LOOK, StatusBadge } from '../../../components/status';
import { ConfirmByName } from '../pupil-list/confirm-by-name';
import { deniesArrival, describeApproach } from './approach';
import { endsSearch, type Line } from './draft';

interface Props {
  title: string;
  lines: Line[];
  onConfirm: () => Promise<void>;
  onClose: () => void;
}

function warningFor(line: Line): string | null {
  const { row, status } = line;
  if (row.missing) return t('Missing');
  const approach = describeApproach(row)?.full;
  // Everyone starts as present, which would put at school a child who is still on the bus.
  const isAwaited = status === 'present' && row.approach?.kind === 'on-the-way';
  if (approach && (status === 'absent' || isAwaited || deniesArrival(line))) return approach;
  if (row.trip && status === 'absent')
    return t('Listed for {{trip}}. Ask its leader first.', { trip: row.trip });
  const marks = { parent: row.parentStatus, school: status };
  if (compareMarks(marks) === 'missing') return t('The parent says this child left for school');
  if (row.leaveNote) return t('Leave note: {{reason}}', { reason: row.leaveNote.reason });
  return row.parentStatus && marksDisagree(marks)
    ? t('The parent marked {{status}}', {
        status: STATUS_LOOK[row.parentStatus].label.toLowerCase(),
      })
    : null;
}

/** Names everyone who is not plainly present. */
export function ConfirmDialog({ title, lines, ...actions }: Props): ReactElement {
  const named = lines.filter((line) => line.status !== 'present' || warningFor(line));
  const absent = lines.filter(({ status }) => status === 'absent').length;
  const others = lines.length - named.length;
  const present =
    named.length > 0
      ? plural('{{count}} other pupil present', '{{count}} other pupils present', others)
      : plural('{{count}} pupil present', '{{count}} pupils present', others);
  return (
    <ConfirmByName
      title={
        absent > 0
          ? plural('Confirm {{count}} absentee', 'Confirm {{count}} absentees', absent)
          : t('Confirm the register')
      }
      description={t('{{title}}. Saved marks are locked, and families can see them at once.', {
        title,
      })}
      named={named.map((line) => ({
        ...line.row,
        warning: warningFor(line),
        badge: <StatusBadge status={line.status} />,
      }))}
      others={others > 0 ? present : undefined}
      found={lines.filter(endsSearch).map(({ row }) => row.name)}
      failure={t('Failed to save attendance record')}
      {...actions}
    />
  );
}
