import { type ComponentProps, type ReactElement, useState } from 'react';
import type { LeaveNoteView } from '#contracts/attendance/leave';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { Button } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';
import { describeSpan } from '../../school/calendar/wording';
import { NoteState } from './note-state';
import { useLeaveNotes } from './queries';
import { WriteNote } from './write-note';

export function LeaveNotes(props: ComponentProps<typeof WriteNote>): ReactElement {
  const { student } = props;
  const query = useLeaveNotes(student.id);
  const [cancelling, setCancelling] = useState<LeaveNoteView | null>(null);

  const line = (note: LeaveNoteView): ReactElement => (
    <li key={note.id} className="py-2 leading-snug">
      <div className="flex items-center justify-between gap-2">
        <p className="font-semibold">{describeSpan(note)}</p>
        <NoteState note={note} unanswered={t('Sent')} />
      </div>
      <p className="text-muted">{note.reason}</p>
      {note.declineReason && (
        <p className="text-sm text-muted">
          {t('Declined: {{reason}}', { reason: note.declineReason })}
        </p>
      )}
      {note.canCancel && (
        <Button variant="quiet" className="-mb-2 -ml-4" onClick={() => setCancelling(note)}>
          {t('Cancel this note')}
        </Button>
      )}
    </li>
  );

  function show(notes: LeaveNoteView[]): ReactElement {
    const standing = notes.filter(({ canCancel }) => canCancel).reverse();
    const earlier = notes.filter(({ canCancel }) => !canCancel);
    return (
      <div className="-my-2">
        {standing.length > 0 ? (
          <ul className="divide-y divide-line">{standing.map(line)}</ul>
        ) : (
          <p className="py-2 leading-snug text-muted">
            {t('If {{name}} will be away, tell the school once for all the days.', {
              name: student.name,
            })}
          </p>
        )}
        {earlier.length > 0 && (
          <details>
            <summary className="py-2.5 font-semibold text-brand-700">
              {t('Earlier notes ({{count}})', { count: earlier.length })}
            </summary>
            <ul className="divide-y divide-line">{earlier.map(line)}</ul>
          </details>
        )}
      </div>
    );
  }

  return (
    <Section card title={t('Leave notes')}>
      <Loaded query={query} failure={t('Failed to load leave notes')} rows={1}>
        {show}
      </Loaded>
      <WriteNote {...props} />
      {cancelling && <CancelDialog note={cancelling} onClose={() => setCancelling(null)} />}
    </Section>
  );
}

function CancelDialog({
  note,
  onClose,
}: {
  note: LeaveNoteView;
  onClose: () => void;
}): ReactElement {
  const cancel = useAction(
    ['attendance', 'issues'],
    () => api('DELETE /leave-notes/:id', { params: { id: note.id } }),
    { done: t('Leave note cancelled'), onDone: onClose },
  );
  return (
    <ActionDialog
      title={t('Cancel this leave note?')}
      description={t(
        "{{days}}. The school will expect your child from today. Earlier days stay as they are, and so does today's mark if the register is taken.",
        { days: describeSpan(note) },
      )}
      action={t('Cancel the note')}
      danger
      mutation={cancel}
      onClose={onClose}
    />
  );
}
