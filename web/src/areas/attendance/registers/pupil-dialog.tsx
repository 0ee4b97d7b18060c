import { lazy, type ReactElement, Suspense } from 'react';
import { Link } from 'react-router-dom';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { type Status, STATUSES } from '#domain/marks';
import { ButtonLink } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Skeleton } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { StatusChoice } from '../../../components/status-choice';
import { LEAVE_NOTES_PATH, pupilDayPath } from '../../../lib/paths';
import { ReportLink } from '../marks/report-link';
import { NoteOnRegister } from '../leave/note-on-register';
import type { Line } from './draft';

// A saved mark needs a signal anyway, so its code is no part of the first load.
const SavedMark = lazy(() => import('./saved-mark').catch(() => ({ default: NotFetched })));

function NotFetched(): ReactElement {
  return (
    <Notice tone="danger" title={t('This could not be opened')}>
      {t('Check your connection, and reload the page.')}
    </Notice>
  );
}

interface Props {
  line: Line;
  date: string;
  today: string;
  onChoose: (status: Status) => void;
  onLeaveAccepted: () => void;
  onClose: () => void;
}

/** Every status for a mark that is still open, or the correction of one that is locked. */
export function PupilDialog({
  line,
  date,
  today,
  onChoose,
  onLeaveAccepted,
  onClose,
}: Props): ReactElement {
  const { studentId, name, leaveNote } = line.row;
  return (
    <Dialog title={name} description={formatDay(date)} onClose={onClose}>
      {leaveNote && (
        <section aria-label={t('Leave note')} className="rounded-xl bg-paper p-3">
          <h3 className="text-sm text-muted">{t('Leave note')}</h3>
          <NoteOnRegister
            name={name}
            note={leaveNote}
            onAccepted={() => {
              onLeaveAccepted();
              onClose();
            }}
          />
          {!leaveNote.declined && (
            <Link
              to={leaveNote.accepted ? `${LEAVE_NOTES_PATH}?show=answered` : LEAVE_NOTES_PATH}
              className="link -mb-2 flex min-h-11 items-center text-sm"
            >
              {t('To decline it, open the leave notes')}
            </Link>
          )}
        </section>
      )}
      {line.unsaved ? (
        <StatusChoice
          label={t('Status')}
          choices={STATUSES}
          value={line.status}
          onChange={(status) => {
            onChoose(status);
            onClose();
          }}
        />
      ) : (
        <Suspense fallback={<Skeleton />}>
          <SavedMark subject={{ studentId, name, date, today }} onDone={onClose} />
        </Suspense>
      )}
      {date === today && !line.row.missing && <ReportLink studentId={studentId} />}
      <ButtonLink variant="quiet" to={pupilDayPath(studentId, date)}>
        {t('History and calendar')}
      </ButtonLink>
    </Dialog>
  );
}
