import { CloudOff } from 'lucide-react';
import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { useLocation } from 'react-router-dom';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Notice } from '../../../components/notice';
import { STATUS_LOOK } from '../../../components/status';
import { BUS_PATH, MUSTER_PATH } from '../../../lib/paths';
import { isBatch, isRegister, type UnsentRegister } from './device';
import { RefusedActions } from './refused-actions';
import { RefusedSightings, WaitingSightings } from './sighting-notices';
import { keepSending, postingStore } from './unsent-store';
import { isOwed, useOwnUnsent, waitingTitle } from './unsent';
import { lazyDialog } from '../../../components/lazy-dialog';

const DifferencesDialog = lazyDialog(() => import('./differences-dialog'));

/** On every screen, until each entry has gone and its differences have been seen. */
export function UnsentNotices(): ReactElement {
  const own = useOwnUnsent();
  const differing = own.filter(isRegister).find((each) => !isOwed(each));
  // If their dialog cannot be fetched, the differences stay on the device for the next page load.
  const [isPutOff, setPutOff] = useState(false);
  const posting = useSyncExternalStore(postingStore.subscribe, postingStore.get);
  const owed = own.filter((each) => isOwed(each) && !posting.includes(each.key));
  // A muster or a bus says so at its foot. A notice above the list would move the lines under the finger.
  const { pathname } = useLocation();
  const isTicking = pathname === MUSTER_PATH;
  const waiting = owed
    .filter(isBatch)
    .filter(
      ({ outcome, roll, bus, sightings }) =>
        !outcome &&
        !(bus && pathname === BUS_PATH) &&
        !(
          isTicking &&
          !roll &&
          !bus &&
          sightings.every(({ kind, byName }) => kind === 'seen' && !byName)
        ),
    );
  useEffect(() => keepSending(), []);
  // A teacher saves from the foot of a long list, and must not miss that it has not gone.
  // Single ticks leave the list where it is.
  const lists = owed.filter((each) => isRegister(each) || each.roll).length;
  useEffect(() => {
    if (lists > 0) window.scrollTo(0, 0);
  }, [lists]);
  return (
    <>
      <div className="mb-4 grid gap-4 empty:hidden print:hidden">
        {waiting.length > 0 && <WaitingSightings batches={waiting} />}
        {owed.map((each) => {
          if (isBatch(each))
            return each.outcome && <RefusedSightings key={each.key} batch={each} />;
          const Told = each.outcome ? Refused : Waiting;
          return <Told key={each.key} unsent={each} />;
        })}
      </div>
      {differing && !isPutOff && (
        <DifferencesDialog key={differing.key} unsent={differing} onClose={() => setPutOff(true)} />
      )}
    </>
  );
}

function Waiting({ unsent }: { unsent: UnsentRegister }): ReactElement {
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
function Refused({ unsent }: { unsent: UnsentRegister }): ReactElement {
  const { title, date, marks, names, outcome } = unsent;
  const away = marks.filter(({ status }) => status !== 'present');
  return (
    <Notice
      tone="danger"
      title={t('Failed to save attendance record')}
      action={<RefusedActions unsent={unsent} />}
    >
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
