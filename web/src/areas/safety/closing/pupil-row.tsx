import { Siren } from 'lucide-react';
import type { ReactElement } from 'react';
import type { OpenPupil } from '#contracts/safety/closing';
import { t, tAs } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { reportMissingPath, searchPath } from '../../../lib/paths';
import { formatMoment, formatTime } from '../../../lib/time';
import { Photo } from '../../school/custody/photo';
import { ReleaseDialog } from './release-dialog';
import { StaysBackDialog } from './stays-back-dialog';

interface Props {
  pupil: OpenPupil;
  date: string;
  timeZone: string;
  /** What happened on an earlier day cannot be done now. */
  isToday: boolean;
}

export function PupilRow({ pupil, date, timeZone, isToday }: Props): ReactElement {
  const { studentId, name, className, photoId, standing, bus, lastSighting, missingAt } = pupil;
  return (
    <li aria-label={name} className="flex flex-wrap items-center gap-x-6 gap-y-2 py-3">
      <div className="flex min-w-0 flex-1 basis-72 gap-3">
        <Photo id={photoId} name={name} size="sm" />
        <div className="min-w-0 leading-tight">
          <p>
            <b>{name}</b>{' '}
            <span className="text-muted">
              · {[className, bus?.name].filter(Boolean).join(' · ')}
            </span>
          </p>
          {lastSighting && (
            <p className="mt-0.5 text-sm leading-tight text-muted">
              {formatMoment(lastSighting.at, timeZone, date)}: {lastSighting.text}
            </p>
          )}
          {missingAt && (
            <p className="mt-0.5 text-sm leading-tight font-semibold text-danger-700">
              {t('The family will be alerted at {{time}}.', {
                time: formatTime(missingAt, timeZone),
              })}
            </p>
          )}
        </div>
      </div>
      {standing === 'missing' ? (
        <ButtonLink
          variant="danger"
          icon={Siren}
          className="max-sm:w-full"
          to={searchPath(pupil.issueId)}
        >
          {t('Open the search')}
        </ButtonLink>
      ) : (
        isToday && (
          <div className="flex gap-2 max-sm:w-full max-sm:*:flex-auto max-sm:*:px-1.5 max-sm:*:text-sm">
            <DialogButton variant="secondary" label={tAs('closing', 'Release')}>
              {(close) => <ReleaseDialog pupil={pupil} onClose={close} />}
            </DialogButton>
            <DialogButton
              variant="secondary"
              label={standing === 'stays-back' ? t('Still here') : t('Stays back')}
            >
              {(close) => <StaysBackDialog pupil={pupil} onClose={close} />}
            </DialogButton>
            <ButtonLink variant="alarm" to={reportMissingPath(studentId)}>
              {t('Report missing')}
            </ButtonLink>
          </div>
        )
      )}
    </li>
  );
}
