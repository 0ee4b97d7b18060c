import { useMutation } from '@tanstack/react-query';
import type { MouseEvent, ReactElement } from 'react';
import { compareMarks, marksDisagree } from '#domain/comparison';
import { plural, t } from '#domain/language';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Notice } from '../../components/notice';
import { StatusBadge } from '../../components/status';
import { counted } from '../../lib/words';
import type { Line } from './draft';

interface Props {
  title: string;
  lines: Line[];
  onConfirm: () => Promise<void>;
  onClose: () => void;
}

function warningFor({ row, status }: Line): string | null {
  const marks = { parent: row.parentStatus, school: status };
  if (compareMarks(marks) === 'missing') return t('The parent says this child left for school');
  if (row.leaveNote) return t('Leave note: {{reason}}', { reason: row.leaveNote.reason });
  return marksDisagree(marks)
    ? t('The parent marked {{parentStatus}}', { parentStatus: row.parentStatus ?? '' })
    : null;
}

/** Names everyone who is not plainly present, since a slip here frightens a family. */
export function ConfirmDialog({ title, lines, onConfirm, onClose }: Props): ReactElement {
  const save = useMutation({ mutationFn: onConfirm });
  const named = lines.filter((line) => line.status !== 'present' || warningFor(line));
  const absent = lines.filter(({ status }) => status === 'absent').length;
  const others = lines.length - named.length;

  // On a phone this button opens right under "Save register", where a double tap would hit it.
  function confirm({ detail: taps }: MouseEvent): void {
    if (taps < 2) save.mutate();
  }

  return (
    <Dialog
      title={
        absent > 0
          ? t('Confirm {{absentees}}', {
              absentees: plural('{{count}} absentee', '{{count}} absentees', absent),
            })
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
          {t('{{others}} present', {
            others: counted(others, named.length > 0 ? t('other pupil') : 'pupil'),
          })}
        </Notice>
      )}
      {save.error && (
        <Notice tone="danger" title={t('Failed to save attendance record')}>
          {t('{{message}} Your taps are still here.', { message: save.error.message })}
        </Notice>
      )}
      <div className="grid grid-cols-[auto_1fr] gap-2">
        <Button variant="secondary" disabled={save.isPending} onClick={onClose}>
          {t('Go back')}
        </Button>
        <Button busy={save.isPending} onClick={confirm}>
          {t('Confirm and save')}
        </Button>
      </div>
    </Dialog>
  );
}
