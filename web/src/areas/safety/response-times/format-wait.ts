import { t } from '#domain/language';
import { formatDuration } from '../../../lib/time';

export function formatWait(seconds: number | null): string {
  return seconds === null ? t('Waiting') : formatDuration(seconds * 1000);
}
