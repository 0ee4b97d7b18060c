import type { RegisterRow } from '#contracts/attendance/marks';
import { t } from '#domain/language';
import { wasSeenAtSchool } from '#domain/marks';
import { formatClock } from '../../../lib/time';
import type { Line } from './draft';

/** `short` fits under a name on a phone. */
export function describeApproach({
  approach,
}: RegisterRow): { full: string; short: string } | undefined {
  if (!approach) return undefined;
  const bus = approach.bus ?? t('the bus');
  if (approach.kind === 'on-the-way' || !approach.time)
    return { full: t('On their way on {{bus}}', { bus }), short: t('On their way') };
  const time = formatClock(approach.time);
  return approach.kind === 'bus'
    ? { full: t('Came on {{bus}} at {{time}}', { bus, time }), short: `${bus}, ${time}` }
    : { full: t('Came through the gate at {{time}}', { time }), short: `${t('Gate')}, ${time}` };
}

/** The pupil has come, and the mark says that she has not. */
export function deniesArrival({ row: { approach }, status }: Line): boolean {
  return Boolean(approach?.time) && !wasSeenAtSchool(status) && status !== 'holiday';
}
