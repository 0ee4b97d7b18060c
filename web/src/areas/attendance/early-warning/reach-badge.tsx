import { Bell, Check, Clock, MailX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Reach } from '#contracts/attendance/reports';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';

const LOOKS = {
  sent: { tone: 'neutral', icon: Check, label: t('Sent to the family') },
  sending: { tone: 'neutral', icon: Clock, label: t('On its way') },
  'in-app': { tone: 'warn', icon: Bell, label: t('In the app only') },
  nobody: { tone: 'danger', icon: MailX, label: t('Reached nobody') },
} as const;

export function ReachBadge({ reach }: { reach: Reach }): ReactElement {
  const { label, ...look } = LOOKS[reach];
  return <Badge {...look}>{label}</Badge>;
}
