import { Siren } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import type { MusterView } from '#contracts/safety/musters';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Notice } from '../../../components/notice';
import { SOLID } from '../../../components/tones';
import { cx } from '../../../lib/cx';
import { readText, writeText } from '../../../lib/stored';
import { useManagesSchool } from '../../school/settings/queries';
import { soundAlarm } from '../live/alarm';
import { titleOf, useRunningMuster } from './running';
import { MUSTER_PATH } from '../../../lib/paths';

const HEARD_KEY = 'muster_heard';
const REPEAT_MS = 4_000;

/** On every screen of the staff's. */
export default function MusterCall(): ReactElement | null {
  const muster = useRunningMuster().data;
  const manages = useManagesSchool();
  const isThere = useLocation().pathname === MUSTER_PATH;
  if (!muster) return null;
  if (!muster.isLeftRunning) return <Call key={muster.id} muster={muster} isThere={isThere} />;
  if (!manages || isThere) return null;
  const open = (
    <ButtonLink variant="secondary" to={MUSTER_PATH}>
      {t('View')}
    </ButtonLink>
  );
  return (
    <div className="mb-4">
      <Notice tone="warn" title={t('A muster was left running')} action={open} />
    </div>
  );
}

/** Sounds until somebody answers it, and then stays as a bar. */
function Call({ muster, isThere }: { muster: MusterView; isThere: boolean }): ReactElement | null {
  const { id, isDrill, startedBy: by } = muster;
  const navigate = useNavigate();
  const [isHeard, setHeard] = useState(() => readText(HEARD_KEY) === id);
  useEffect(() => {
    if (isHeard) {
      writeText(HEARD_KEY, id);
      return;
    }
    soundAlarm();
    const timer = setInterval(soundAlarm, REPEAT_MS);
    return () => clearInterval(timer);
  }, [isHeard, id]);
  if (isThere && !isHeard) setHeard(true);
  if (isThere) return null;

  return (
    <>
      <Link
        to={MUSTER_PATH}
        className={cx(
          'mb-4 flex min-h-12 items-center gap-3 rounded-xl px-3.5 py-2 leading-tight font-bold',
          SOLID[isDrill ? 'warn' : 'danger'],
        )}
      >
        <Siren size={22} />
        <span className="flex-1">{titleOf(muster)}</span>
        <span className="underline">{t('Tick children')}</span>
      </Link>
      {!isHeard && (
        <Dialog
          title={titleOf(muster)}
          description={
            isDrill
              ? t('{{by}} has started a DRILL. No family is told.', { by })
              : t('{{by}} has started a real muster. This is not a drill.', { by })
          }
          onClose={() => setHeard(true)}
        >
          <Notice tone={isDrill ? 'warn' : 'danger'} icon={Siren}>
            {t('Take the children to the assembly point, and tick each child whom you can see.')}
          </Notice>
          <Button onClick={() => void navigate(MUSTER_PATH)}>{t('Tick children')}</Button>
        </Dialog>
      )}
    </>
  );
}
