import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { type Status, STATUSES } from '#domain/marks';
import { ButtonLink } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { StatusChoice } from '../../../components/status-choice';
import { LEAVE_NOTES_PATH, pupilDayPath } from '../../../lib/paths';
import { BothMarks } from '../marks/both-marks';
import { LockedMark } from '../marks/correction';
import { type PupilOnDay, usePupilDay } from '../marks/queries';
import { ReportLink } from '../marks/report-link';
import { NoteOnRegister } from '../leave/note-on-register';
import type { Line } from './draft';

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
        <SavedMark subject={{ studentId, name, date, today }} onDone={onClose} />
      )}
      {date === today && !line.row.missing && <ReportLink studentId={studentId} />}
      <ButtonLink variant="quiet" to={pupilDayPath(studentId, date)}>
        {t('History and calendar')}
      </ButtonLink>
    </Dialog>
  );
}

function SavedMark({ subject, onDone }: { subject: PupilOnDay; onDone: () => void }): ReactElement {
  return (
    <Loaded
      query={usePupilDay(subject.studentId, subject.date)}
      failure={t('Failed to load attendance records')}
    >
      {(day) => (
        <>
          {day.missing && (
            <Notice tone="danger" title={t('{{name}} is missing', { name: subject.name })}>
              {t('Nobody has said where the child is.')}
            </Notice>
          )}
          <BothMarks parent={day.parentStatus} school={day.schoolStatus} />
          <LockedMark subject={subject} side="school" day={day} onDone={onDone} />
        </>
      )}
    </Loaded>
  );
}
