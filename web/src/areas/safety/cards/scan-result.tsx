import { CloudOff, LogIn, LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { useUnsentSightings } from '../../attendance/offline/post-sightings';
import { Photo } from '../../school/custody/photo';
import type { Pupil } from '../report/directory';
import type { Scan, Scans } from './use-scans';

interface Props {
  scan: Scan;
  isMissing: boolean;
  onOpen: (pupil: Pupil) => void;
  onRecord: Scans['record'];
}

/** The last card. A scan says who passed, so nothing here is green or says that a child may go. */
export function ScanResult({ scan, isMissing, onOpen, onRecord }: Props): ReactElement {
  const unsent = useUnsentSightings();
  if (!scan.pupil)
    return scan.state === 'unknown' ? (
      <Notice tone="warn" title={t('This card is not in use')}>
        {t("It may have been replaced, or be another school's. Find the pupil by name.")}
      </Notice>
    ) : (
      <Notice tone="warn" title={t("This is not a pupil's card")} />
    );

  const { id, pupil, way, state } = scan;
  const { name, className } = pupil;
  const Icon = way === 'gate-in' ? LogIn : LogOut;
  const isWaiting = state === 'waiting' && unsent.some((each) => each.id === id);
  return (
    <div className="card flex flex-col gap-3 p-3">
      <div role="status" className="flex items-center gap-3">
        <Photo id={pupil.photoId} name={name} size="lg" />
        <div className="min-w-0 leading-tight">
          <p className="text-lg leading-tight font-bold">{name}</p>
          <p className="text-muted">{t('Class {{className}}', { className })}</p>
          {state !== 'held' && state !== 'refused' && (
            <p className="mt-2 flex items-center gap-1.5 text-lg leading-tight font-bold text-brand-700">
              <Icon size={20} /> {way === 'gate-in' ? t('Scanned in') : t('Scanned out')}
            </p>
          )}
          {isWaiting && (
            <p className="mt-1 flex items-center gap-1.5 text-sm leading-tight text-warn-700">
              <CloudOff size={16} /> {t('Not sent yet')}
            </p>
          )}
        </div>
      </div>
      {state === 'refused' && (
        <Notice tone="danger" title={t('The scan was not recorded')}>
          {scan.reason}
        </Notice>
      )}
      {(isMissing || state === 'held') && (
        <>
          <Notice tone="danger" title={t('Keep the child with you')}>
            {isMissing
              ? t('The school is searching for this child. A scan does not end the search.')
              : t('This child may leave only with a named adult.')}
          </Notice>
          <Button onClick={() => onOpen(pupil)}>
            {isMissing ? t('Confirm by name') : t('Check who is collecting')}
          </Button>
        </>
      )}
      {state === 'held' && (
        <Button variant="secondary" onClick={() => onRecord(pupil, way)}>
          {t('Record that the child has gone out')}
        </Button>
      )}
    </div>
  );
}
