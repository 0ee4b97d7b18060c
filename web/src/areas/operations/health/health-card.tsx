import { CircleAlert, CircleCheck, CircleMinus, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Health } from '#contracts/operations/jobs';
import { plural, t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { SOFT } from '../../../components/tones';
import { cx } from '../../../lib/cx';
import { useHealth } from '../admin/queries';

const ICONS = { good: CircleCheck, warn: TriangleAlert, danger: CircleAlert, neutral: CircleMinus };

interface Part {
  name: string;
  tone: keyof typeof ICONS;
  state: string;
}

function workersPart(count: number | null): Part {
  const name = t('Workers');
  if (count === null) return { name, tone: 'danger', state: t('Cannot work without Redis') };
  if (count === 0) return { name, tone: 'danger', state: t('None is running: no alerts go out') };
  return {
    name,
    tone: 'good',
    state: plural('{{count}} is running', '{{count}} are running', count),
  };
}

function channelPart({ channel, isOn, sent, failing }: Health['channels'][number]): Part {
  const name = {
    mail: t('Mail'),
    sms: 'SMS',
    push: t('Push'),
    whatsapp: 'WhatsApp',
    voice: t('Calls'),
  }[channel];
  if (!isOn) return { name, tone: 'neutral', state: t('Not configured') };
  if (failing === 0) {
    const state = t('{{sent}} sent in the last hour', { sent });
    return { name, tone: sent > 0 ? 'good' : 'neutral', state };
  }
  const state = t('{{failing}} failed and {{sent}} sent in the last hour', { failing, sent });
  return { name, tone: failing > sent ? 'danger' : 'warn', state };
}

function partsOf({ database, redisIsUp, workers, channels }: Health): Part[] {
  return [
    {
      name: 'PostgreSQL',
      tone: 'good',
      state: t('Version {{version}}, {{megabytes}} MB', database),
    },
    redisIsUp
      ? { name: 'Redis', tone: 'good', state: t('Answering') }
      : { name: 'Redis', tone: 'danger', state: t('Not answering: marks are saved, alerts wait') },
    workersPart(workers),
    ...channels.map(channelPart),
  ];
}

export function HealthCard(): ReactElement {
  const health = useHealth();
  return (
    <Section card title={t('Health')}>
      {health.isRefetchError ? (
        <Notice tone="danger" title={t('The service is not answering')}>
          {health.error.message}
        </Notice>
      ) : (
        <Loaded query={health} failure={t('The service is not answering')}>
          {(loaded) => (
            <ul aria-label={t('Health')} className="grid gap-2 sm:grid-cols-2 lg:grid-cols-3">
              {partsOf(loaded).map(({ name, tone, state }) => {
                const Icon = ICONS[tone];
                return (
                  <li key={name} className={cx('flex gap-2.5 rounded-xl border p-3', SOFT[tone])}>
                    <Icon size={20} className="mt-px shrink-0" />
                    <p className="leading-snug">
                      <b className="block">{name}</b> <span className="text-sm">{state}</span>
                    </p>
                  </li>
                );
              })}
            </ul>
          )}
        </Loaded>
      )}
    </Section>
  );
}
