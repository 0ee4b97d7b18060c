import { BellRing, X } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { t } from '#domain/language';
import { Button, IconButton } from '../../../components/button';
import { Skeleton } from '../../../components/loaded';
import { useAlertSettings, useChoose } from './queries';
import { currentUser } from '../../../lib/session';

const Steps = lazy(() => import('./first-steps'));

/** Asks once for push and a mobile number. It stays one row high until it is opened. */
export function FirstAsk(): ReactElement | null {
  const settings = useAlertSettings().data;
  const choose = useChoose();
  const [open, setOpen] = useState(false);
  if (!settings || settings.asked || choose.isPending) return null;

  const finish = (): void => choose.mutate({ asked: true });
  return (
    <aside
      aria-label={t('Set up alerts')}
      className="mx-auto w-full max-w-6xl px-4 pt-3 md:px-8 md:pt-6 print:hidden"
    >
      <div className="card">
        <div className="flex items-center gap-1 py-2 pr-1 pl-3 md:gap-3 md:pl-5">
          <BellRing size={24} className="text-brand-700 max-md:hidden" />
          <p className="min-w-0 flex-1 text-sm leading-tight text-muted">
            <strong className="block text-base leading-tight text-ink">
              {t('Never miss an alert')}
            </strong>
            {currentUser()?.mobile ? t('Turn on push') : t('Add push and your mobile')}
          </p>
          {!open && <Button onClick={() => setOpen(true)}>{t('Set up')}</Button>}
          <IconButton icon={X} label={t('Not now')} className="text-muted" onClick={finish} />
        </div>
        {open && (
          <div className="border-t border-line p-3 md:p-5">
            <Suspense fallback={<Skeleton />}>
              <Steps settings={settings} onDone={finish} />
            </Suspense>
          </div>
        )}
      </div>
    </aside>
  );
}
