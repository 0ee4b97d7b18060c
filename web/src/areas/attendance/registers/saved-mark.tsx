import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { BothMarks } from '../marks/both-marks';
import { LockedMark } from '../marks/correction';
import { type PupilOnDay, usePupilDay } from '../marks/queries';

export default function SavedMark({
  subject,
  onDone,
}: {
  subject: PupilOnDay;
  onDone: () => void;
}): ReactElement {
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
