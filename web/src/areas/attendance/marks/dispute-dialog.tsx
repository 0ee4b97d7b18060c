import type { ReactElement } from 'react';
import type { Dispute } from '#contracts/attendance/marks';
import type { SchoolView } from '#contracts/school/settings';
import { formatDay } from '#domain/days';
import { CHECKED } from '#domain/mark-reasons';
import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import { statusWord } from '#domain/status-word';
import { Button, ButtonLink } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { pupilDayPath } from '../../../lib/paths';
import { formatTime } from '../../../lib/time';
import { useSchool } from '../../school/settings/queries';
import { useSaveMark } from './queries';
import { useAskFirst } from './use-ask-first';
import { useAskIfGone } from './use-ask-if-gone';

interface Props {
  disputes: Dispute[];
  /** Those that nobody has settled yet. */
  open: Dispute[];
  onClose: () => void;
}

const keyOf = ({ studentId, date }: Dispute): string => `${studentId} ${date}`;

export default function DisputeDialog({ disputes, open, onClose }: Props): ReactElement {
  const school = useSchool().data;
  return (
    <Dialog
      title={t('Which mark is right?')}
      description={t('Look for the child, or ask the class, before you answer.')}
      onClose={onClose}
    >
      <ul className="divide-y divide-line rounded-xl border border-line">
        {[...new Map(disputes.map((each) => [keyOf(each), each]))].map(
          ([key, dispute]) =>
            school && (
              <DisputeLine
                key={key}
                dispute={dispute}
                school={school}
                isOpen={open.some((each) => keyOf(each) === key)}
                missing={open.some((each) => keyOf(each) === key && each.missing)}
                onLeave={onClose}
              />
            ),
        )}
      </ul>
      <Button variant="secondary" onClick={onClose}>
        {t('Done')}
      </Button>
    </Dialog>
  );
}

interface LineProps {
  dispute: Dispute;
  school: SchoolView;
  isOpen: boolean;
  missing: boolean;
  onLeave: () => void;
}

function DisputeLine({ dispute, school, isOpen, missing, onLeave }: LineProps): ReactElement {
  const { studentId, name, date, saved, doubted, dueAt } = dispute;
  const subject = { studentId, name, date, today: school.today };
  const save = useSaveMark(subject);
  const gone = useAskIfGone(subject, saved, onLeave);
  const { askFirst, question } = useAskFirst(name, missing);
  const said = (by: string | null, status: Status): string =>
    t('{{who}} marked {{status}}', { who: by ?? t('The school'), status: statusWord(status) });
  const choice = (status: Status, label: string): ReactElement => (
    <Button
      variant="secondary"
      busy={save.isPending}
      onClick={() =>
        gone.ask(status, () =>
          askFirst(status, (endsSearch) => save.mutate({ status, reason: CHECKED, endsSearch })),
        )
      }
    >
      {label}
    </Button>
  );
  return (
    <li className="p-3 leading-snug wrap-anywhere">
      <p className="font-semibold">{name}</p>
      <p className="text-sm text-muted">
        {dispute.className}, {formatDay(date)}
      </p>
      <p className="mt-1">{said(dispute.savedBy, saved)}</p>
      <p>{said(dispute.doubtedBy, doubted)}</p>
      {dueAt && (
        <p
          className={
            isOpen
              ? 'mt-1 text-sm font-semibold text-warn-700'
              : 'invisible mt-1 text-sm font-semibold'
          }
        >
          {t('With no answer by {{time}}, “{{status}}” counts.', {
            time: formatTime(dueAt, school.timeZone),
            status: statusWord(doubted),
          })}
        </p>
      )}
      <div className="mt-2 grid grid-cols-2 items-center gap-2">
        {isOpen && !save.isSuccess ? (
          <>
            {choice(saved, t('At school'))}
            {choice(doubted, t('Not at school'))}
          </>
        ) : (
          <>
            <p role="status" className="font-semibold">
              {save.isSuccess
                ? t('Marked {{status}}', { status: statusWord(save.variables.status) })
                : t('Already settled')}
            </p>
            <ButtonLink variant="quiet" to={pupilDayPath(studentId, date)} onClick={onLeave}>
              {t('See or change')}
            </ButtonLink>
          </>
        )}
      </div>
      {question}
      {gone.question}
    </li>
  );
}
