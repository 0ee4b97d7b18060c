import type { Holder } from '#contracts/operations/demo';
import { dayIn } from '#domain/days';
import { t } from '#domain/language';
import { ROLE_NAMES } from '../../../../lib/role-names';
import { serverNow } from '../../../../lib/server-clock';
import { formatMoment } from '../../../../lib/time';

const ZONE = 'Asia/Kolkata';

/** On the phone's clock, which keeps Indian time. */
export function timeOf(at: string): string {
  return formatMoment(at, ZONE, dayIn(new Date(serverNow()), ZONE));
}

export function nameOf({ name, phone, email }: Holder): string {
  return name ?? phone ?? email ?? '';
}

/** "Teacher · Family of Diya Desai". */
export function describe({ roles, pupils, email }: Holder): string {
  const isFamily = pupils.length > 0;
  return [
    ...roles.map((role) => ROLE_NAMES[role]),
    isFamily && t('Family of {{names}}', { names: pupils.join(', ') }),
    isFamily && !email && t('No email'),
  ]
    .filter(Boolean)
    .join(' · ');
}
