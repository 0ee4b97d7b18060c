import type { ReactElement } from 'react';
import type { RegisterRow } from '#contracts/attendance/marks';
import { t } from '#domain/language';
import { cx } from '../../../lib/cx';
import { describeSpan } from '../../school/calendar/wording';
import { AcceptButton } from './accept-button';
import { NoteState } from './note-state';

interface Props {
  name: string;
  note: NonNullable<RegisterRow['leaveNote']>;
  /** Kept to two lines, for the register's list. */
  brief?: boolean;
  onAccepted: () => void;
}

export function NoteOnRegister({ name, note, brief, onAccepted }: Props): ReactElement {
  return (
    <div className="flex w-full min-w-0 items-center gap-2">
      <div className={cx('min-w-0 flex-1 text-sm leading-tight', brief && '*:truncate')}>
        <p className="font-semibold">{note.reason}</p>
        <p className="text-[0.8125rem] text-muted">{describeSpan(note)}</p>
      </div>
      {note.accepted || note.declined ? (
        <NoteState note={note} unanswered={t('Received')} />
      ) : (
        <AcceptButton name={name} note={note} onAccepted={onAccepted} />
      )}
    </div>
  );
}
