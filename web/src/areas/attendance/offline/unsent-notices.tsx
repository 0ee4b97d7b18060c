import { CloudOff } from 'lucide-react';
import { type ReactElement, useEffect, useSyncExternalStore } from 'react';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { STATUS_LOOK } from '../../../components/status';
import type { Unsent } from './device';
import { DifferencesDialog } from './differences-dialog';
import { DiscardButton } from './discard-button';
import { keepSending, post, postingStore } from './unsent-store';
import { isOwed, useOwnUnsent, waitingTitle } from './unsent';

/** On every screen, until each register has gone and its differences have been seen. */
export function UnsentNotices(): ReactElement {
  const own = useOwnUnsent();
  const differing = own.find((each) => !isOwed(each));
  const posting = useSyncExternalStore(postingStore.subscribe, postingStore.get);
  const owed = own.filter((each) => isOwed(each) && each.key !== posting);
  useEffect(() => keepSending(), []);
  // A teacher saves from the foot of a long list, and must not miss that it has not gone.
  useEffect(() => {
    if (owed.length > 0) window.scrollTo(0, 0);
  }, [owed.length]);
  return (
    <>
      {owed.map((unsent) => (
        <div key={unsent.key} className="mb-4 print:hidden">
          {unsent.outcome ? <Refused unsent={unsent} /> : <Waiting unsent={unsent} />}
        </div>
      ))}
      {differing && <DifferencesDialog key={differing.key} unsent={differing} />}
    </>
  );
}

function Waiting({ unsent }: { unsent: Unsent }): ReactElement {
  const { title, date } = unsent;
  return (
    <Notice tone="warn" icon={CloudOff} title={waitingTitle([unsent])}>
      {t(
        '{{title}}, {{day}} is kept on this device, and goes by itself when there is a signal. If a child may be missing, tell the office now.',
        { title, day: formatDay(date) },
      )}
    </Notice>
  );
}

/** Lists the marks that matter, so that the office can enter them. */
function Refused({ unsent }: { unsent: Unsent }): ReactElement {
  const { title, date, marks, names, outcome } = unsent;
  const away = marks.filter(({ status }) => status !== 'present');
  const actions = (
    <div className="flex flex-wrap gap-2">
      <Button onClick={() => void post({ ...unsent, outcome: undefined })}>{t('Try again')}</Button>
      <DiscardButton unsent={unsent} />
    </div>
  );
  return (
    <Notice tone="danger" title={t('Failed to save attendance record')} action={actions}>
      <p>
        {outcome?.classNotFound
          ? t('You can no longer take the register of this class.')
          : outcome?.refusal}
      </p>
      <p className="mt-1">
        {unsent.neverTried
          ? t('Parents have not been alerted.')
          : t('Parents may not have been alerted.')}{' '}
        {t('Please give the office the marks of {{title}}, {{day}}:', {
          title,
          day: formatDay(date),
        })}
      </p>
      <ul className="mt-1 font-semibold">
        {away.map(({ studentId, status }) => (
          <li key={studentId}>
            {names[studentId] ?? t('A pupil')}: {STATUS_LOOK[status].label}
          </li>
        ))}
        <li>
          {STATUS_LOOK.present.label}: {marks.length - away.length}
        </li>
      </ul>
    </Notice>
  );
}
