import { dayIn } from '#domain/days';
import { t } from '#domain/language';
import { serverNow } from '../../../lib/server-clock';
import { formatMoment } from '../../../lib/time';

/** An admin belongs to no school, so has no school's clock to read. */
const TIME_ZONE = 'Asia/Kolkata';

export function serviceToday(): string {
  return dayIn(new Date(serverNow()), TIME_ZONE);
}

export function serviceMoment(instant: string): string {
  return t('{{when}} IST', { when: formatMoment(instant, TIME_ZONE) });
}
