import { useMutation } from '@tanstack/react-query';
import type { MouseEvent, ReactElement } from 'react';
import { compareMarks, marksDisagree } from '#domain/attendance/comparison';
import { plural, t } from '#domain/language';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Notice } from '../../../components/notice';
import { STATUS_LOOK, StatusBadge } from '../../../components/status';
import { EndsSearchNotice } from '../marks/ends-search-notice';
import { endsSearch, type Line } from './draft';

interface Props {
  title: string;
  lines: Line[];
  onConfirm: () => Promise<void>;
  onClose: () => void;
}

function warningFor({ row, status }: Line): string | null {
  if (row.missing) return t('Missing');
  const marks = { parent: row.parentStatus, school: status };
  if (compareMarks(marks) === 'missing') return t('The parent says this child left for school');
  if (row.leaveNote) return t('Leave note: {{reason}}', { reason: row.leaveNote.reason });
  return row.parentStatus && marksDisagree(marks)
    ? t('The parent marked {{status}}', {
        status: STATUS_LOOK[row.parentStatus].label.toLowerCase(),
      })
    : null;
}

/** Names everyone who is not plainly present, since a slip here frightens a family. */
export function ConfirmDialog({ title, lines, onConfirm, onClose }: Props): ReactElement {
  const save = useMutation({ mutationFn: onConfirm });
  const named = lines.filter((line) => line.status !== 'present' || warningFor(line));
  const absent = lines.filter(({ status }) => status === 'absent').length;
  const found = lines.filter(endsSearch).map(({ row }) => row.name);
  const others = lines.length - named.length;

  // On a phone this button opens right under "Save register", where a double tap would hit it.
  function confirm({ detail: taps }: MouseEvent): void {
    if (taps < 2) save.mutate();
  }

  return (
    <Dialog
      title={
        absent > 0
          ? plural('Confirm {{count}} absentee', 'Confirm {{count}} absentees', absent)
          : t('Confirm the register')
      }
      description={t('{{title}}. Saved marks are locked, and families can see them at once.', {
        title,
      })}
      onClose={() => {
        if (!save.isPending) onClose();
      }}
    >
      {named.length > 0 && (
        <ul className="divide-y divide-line rounded-xl border border-line">
          {named.map((line) => (
            <li key={line.row.studentId} className="flex items-center gap-3 px-3 py-2.5">
              <div className="min-w-0 flex-1 leading-snug">
                <p className="font-semibold">{line.row.name}</p>
                <p className="text-sm font-semibold text-warn-700">{warningFor(line)}</p>
              </div>
              <StatusBadge status={line.status} />
            </li>
          ))}
        </ul>
      )}
      {others > 0 && (
        <Notice tone="good">
          {named.length > 0
            ? plural('{{count}} other pupil present', '{{count}} other pupils present', others)
            : plural('{{count}} pupil present', '{{count}} pupils present', others)}
        </Notice>
      )}
      <EndsSearchNotice names={found} />
      {save.error && (
        <Notice tone="danger" title={t('Failed to save attendance record')}>
          {save.error.message} {t('Your taps are still here.')}
        </Notice>
      )}
      <div className="grid grid-cols-[auto_1fr] gap-2">
        <Button variant="secondary" disabled={save.isPending} onClick={onClose}>
          {t('Go back')}
        </Button>
        <Button busy={save.isPending} onClick={confirm}>
          {found.length > 0 ? t('Save, and end the search') : t('Confirm and save')}
        </Button>
      </div>
    </Dialog>
  );
}
