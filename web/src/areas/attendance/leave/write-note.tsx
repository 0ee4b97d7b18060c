import { FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { DialogButton } from '../../../components/dialog-button';
import { lazyDialog } from '../../../components/lazy-dialog';
import { standingOf } from '../../school/pupils/standing';
import type { NoteProps } from './note-dialog';

const NoteDialog = lazyDialog(() => import('./note-dialog'));

export function WriteNote({ student, WhenMissing }: NoteProps): ReactElement | null {
  if (!student.school.attendanceEnabled || standingOf(student).hasLeft) return null;
  return (
    <DialogButton variant="secondary" icon={FileText} label={t('Write a leave note')}>
      {(close) => <NoteDialog student={student} WhenMissing={WhenMissing} onClose={close} />}
    </DialogButton>
  );
}
