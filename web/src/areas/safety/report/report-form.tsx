import { Siren } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Directory } from '#contracts/safety/sightings';
import { t } from '#domain/language';
import { isMissing } from '#domain/safety/issue';
import { ButtonLink } from '../../../components/button';
import { CallLink } from '../../../components/call-link';
import { TextField } from '../../../components/field';
import { Notice } from '../../../components/notice';
import { SteadyButton } from '../../../components/steady-button';
import { reportMissingPath, searchPath } from '../../../lib/paths';
import { serverNow } from '../../../lib/server-clock';
import { useOpenIssues } from '../issues/queries';
import type { Pupil } from './directory';
import { PupilFace } from './pupil-face';
import { timeSince } from './time-since';
import { useAlertsFamilies } from '../../school/settings/queries';
import { NOT_APPROVED } from './not-approved';

export interface Details {
  place: string;
  note: string;
  lastSeenAt?: string;
}

interface Props {
  pupil: Pupil;
  school: Directory['school'];
  busy: boolean;
  error: Error | null;
  onReport: (details: Details) => void;
}

/** Not a form element, so that the Enter of a phone's keyboard cannot alert a family. */
export function ReportForm({ pupil, school, busy, error, onReport }: Props): ReactElement {
  const { name } = pupil;
  const [place, setPlace] = useState('');
  const [time, setTime] = useState('');
  const [note, setNote] = useState('');
  const [isAhead, setAhead] = useState(false);
  const alertsFamilies = useAlertsFamilies();
  const search = useOpenIssues().data?.find(
    (each) => each.studentId === pupil.id && isMissing(each),
  );

  function confirm(): void {
    const ago = time ? timeSince(time, new Date(serverNow()), school.timeZone) : undefined;
    setAhead(ago === null);
    if (ago === null) return;
    const lastSeenAt = ago === undefined ? undefined : new Date(Date.now() - ago).toISOString();
    onReport({ place, note, lastSeenAt });
  }

  return (
    <section aria-label={name} className="card flex flex-col gap-3 p-4 md:p-5">
      <div className="flex items-center gap-3">
        <PupilFace pupil={pupil} size="md" />
        <ButtonLink variant="quiet" replace to={reportMissingPath()} className="-mr-3">
          {t('Change')}
        </ButtonLink>
      </div>
      {search && !busy && (
        <Notice tone="warn">
          {t('A search for {{name}} is already on.', { name })}{' '}
          <Link to={searchPath(search.id)} className="link">
            {t('See the issue')}
          </Link>
        </Notice>
      )}
      <p className="-mb-1 border-t border-line pt-3 text-sm text-muted">
        {t('If you know. The family reads these too.')}
      </p>
      <div className="grid grid-cols-[1fr_8.5rem] items-start gap-2">
        <TextField
          label={t('Last seen where')}
          maxLength={100}
          autoComplete="off"
          value={place}
          onChange={setPlace}
        />
        <TextField
          label={t('Last seen at')}
          type="time"
          error={isAhead ? t('That is later than now') : undefined}
          value={time}
          onChange={setTime}
        />
      </div>
      <TextField
        label={t('Note')}
        maxLength={500}
        autoComplete="off"
        value={note}
        onChange={setNote}
      />
      {error && (
        <Notice
          tone="danger"
          title={t('The report was not saved')}
          action={
            <CallLink urgent phone={school.phone}>
              {t('Ring the school')}
            </CallLink>
          }
        >
          {error.message}
        </Notice>
      )}
      <p className="mt-1 leading-snug font-semibold">
        {alertsFamilies
          ? t("{{name}}'s family and the school's staff are alerted at once.", { name })
          : NOT_APPROVED}
      </p>
      <SteadyButton
        variant="danger"
        icon={Siren}
        className="min-h-14 text-lg"
        busy={busy}
        onClick={confirm}
      >
        {t('Report {{name}} missing', { name })}
      </SteadyButton>
    </section>
  );
}
