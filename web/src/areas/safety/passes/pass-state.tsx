import type { ReactElement } from 'react';
import type { PassView } from '#contracts/safety/passes';
import { formatDay } from '#domain/days';
import { t, tAs } from '#domain/language';
import type { PassStatus } from '#domain/safety/pass';
import { Badge } from '../../../components/badge';
import type { Tone } from '../../../components/tones';
import { formatTime } from '../../../lib/time';

const LOOKS: Record<PassStatus, [string, Tone]> = {
  asked: [t('Waiting for the office'), 'warn'],
  approved: [tAs('pass', 'Approved'), 'good'],
  declined: [tAs('pass', 'Declined'), 'neutral'],
  cancelled: [tAs('pass', 'Cancelled'), 'neutral'],
  used: [t('Used'), 'neutral'],
  expired: [t('Expired'), 'neutral'],
  void: [t('No longer good'), 'warn'],
};

export function PassState({ status }: { status: PassStatus }): ReactElement {
  const [label, tone] = LOOKS[status];
  return <Badge tone={tone}>{label}</Badge>;
}

/** "12:30 pm", from a pass's `HH:mm`. */
export function formatPassTime(time: string): string {
  return formatTime(`2000-01-01T${time}Z`, 'UTC');
}

export function whenOf({ date, time }: PassView, today: string): string {
  return `${date === today ? t('Today') : formatDay(date)}, ${formatPassTime(time)}`;
}

export function collectedBy(name: string | null): string {
  return t('With {{name}}', { name: name ?? t('a guardian') });
}

/** "482 913", which is easier to read out. */
export function spaced(code: string): string {
  return `${code.slice(0, 3)}\u00A0${code.slice(3)}`;
}
