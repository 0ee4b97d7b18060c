import { BellOff, BellRing } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Skeleton } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import type { Obstacle } from './browser-push';
import { usePushState, useSwitchPush } from './use-push';

const OBSTACLES: Record<Obstacle, { title: string; remedy: string }> = {
  insecure: {
    title: t('Push needs a secure address'),
    remedy: t('This page was opened over http. Open Haazir at its https address to turn push on.'),
  },
  iphone: {
    title: t('Add Haazir to your Home Screen first'),
    remedy: t(
      'On an iPhone or iPad, tap Share, then Add to Home Screen. Open Haazir from there, sign in and turn push on. It needs iOS 16.4 or later.',
    ),
  },
  unsupported: {
    title: t('This browser cannot take push'),
    remedy: t(
      'Open Haazir in an up-to-date Chrome, Edge, Firefox or Safari, not in a private window.',
    ),
  },
  blocked: {
    title: t('Notifications are blocked for Haazir'),
    remedy: t(
      "Allow them in your browser's settings for this site, or your phone's for the app, and then come back here.",
    ),
  },
};

export function PushSwitch(): ReactElement {
  const push = usePushState({ watch: true });
  const change = useSwitchPush();
  const state = push.data ?? 'off';
  if (push.isPending) return <Skeleton rows={1} />;
  if (state !== 'on' && state !== 'off' && state !== 'lapsed') {
    return (
      <Notice tone="warn" icon={BellOff} title={OBSTACLES[state].title}>
        {OBSTACLES[state].remedy}
      </Notice>
    );
  }

  const on = state === 'on';
  const error = change.isPending ? null : (change.error ?? push.error);
  return (
    <div className="flex flex-col gap-3">
      {on && (
        <Notice tone="good" title={t('Push is on for this device')}>
          {t('It pauses when you sign out, and resumes when you sign in here again.')}
        </Notice>
      )}
      {state === 'lapsed' && !error && (
        <Notice tone="warn" icon={BellOff} title={t('Push has stopped on this device')}>
          {t(
            "The browser's push service has dropped it, so no alert comes this way until you turn it on.",
          )}
        </Notice>
      )}
      <Failure error={error} title={on ? t('Push is still on') : t('Push is not on')} />
      <Button
        variant={on ? 'secondary' : 'primary'}
        icon={on ? BellOff : BellRing}
        busy={change.isPending}
        className="sm:self-start"
        onClick={() => change.mutate(!on)}
      >
        {on ? t('Turn off push') : t('Turn on push')}
      </Button>
      {state === 'lapsed' && (
        <Button variant="quiet" className="sm:self-start" onClick={() => change.mutate(false)}>
          {t('Leave it off')}
        </Button>
      )}
      {change.isPending && !on && (
        <p role="status" className="text-sm text-muted">
          {t('If your browser asks, choose Allow.')}
        </p>
      )}
    </div>
  );
}
