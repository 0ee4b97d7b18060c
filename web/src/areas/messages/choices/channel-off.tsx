import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';

/** In place of a channel's tick, when ticking it could do nothing. */
export function ChannelOff({ name, why }: { name: string; why: string }): ReactElement {
  return (
    <p className="flex items-center justify-between gap-3 rounded-xl border border-line bg-paper p-3 leading-snug">
      <span>
        <span className="block font-semibold">{name}</span>{' '}
        <span className="text-sm text-muted">{why}</span>
      </span>{' '}
      <Badge tone="neutral">{t('Off')}</Badge>
    </p>
  );
}
