import { Radio, RefreshCw, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';
import type { Connection } from './use-live-updates';

const LOOKS = {
  connecting: {
    tone: 'neutral',
    icon: RefreshCw,
    word: t('Connecting'),
    meaning: t('Opening a live connection'),
  },
  live: { tone: 'good', icon: Radio, word: t('Live'), meaning: t('Changes appear as they happen') },
  polling: {
    tone: 'warn',
    icon: RefreshCw,
    word: t('Polling'),
    meaning: t('No live connection: checking every few seconds'),
  },
  offline: {
    tone: 'warn',
    icon: WifiOff,
    word: t('Offline'),
    meaning: t('What you see may be out of date'),
  },
} as const;

export function LiveIndicator({ connection }: { connection: Connection }): ReactElement {
  const { tone, icon, word, meaning } = LOOKS[connection];
  return (
    <span role="status" aria-label={t('Connection')} title={meaning} className="flex">
      <Badge tone={tone} icon={icon}>
        {word}
      </Badge>
    </span>
  );
}
