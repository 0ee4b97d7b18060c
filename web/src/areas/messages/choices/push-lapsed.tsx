import { BellOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { ALERT_SETTINGS_PATH } from '../../../lib/paths';
import { usePushState } from './use-push';

/**
 * Someone who turned push on would not look under Alerts to learn that it has stopped. Asking for the
 * state also renews the subscription, which ended with the last sign-in.
 */
export function PushLapsed({ mayShow }: { mayShow?: boolean }): ReactElement | null {
  const state = usePushState().data;
  const { pathname } = useLocation();
  if (!mayShow || state !== 'lapsed' || pathname === ALERT_SETTINGS_PATH) return null;
  return (
    <div className="mx-auto w-full max-w-6xl px-4 pt-3 md:px-8 md:pt-6 print:hidden">
      <Notice
        tone="warn"
        icon={BellOff}
        title={t('Push has stopped on this device')}
        action={
          <ButtonLink to={ALERT_SETTINGS_PATH} variant="secondary">
            {t('Open your alert settings')}
          </ButtonLink>
        }
      />
    </div>
  );
}
