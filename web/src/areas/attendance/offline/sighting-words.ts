import { t } from '#domain/language';
import type { QueuedSighting, UnsentBatch } from './device';

/** "Asha Rao: not seen". */
export function describeQueued({ names }: UnsentBatch, sighting: QueuedSighting): string {
  const { studentId, kind, report } = sighting;
  const name = names[studentId] ?? t('A pupil');
  if (report) return t('{{name}}: reported missing', { name });
  if (kind === 'not-seen') return t('{{name}}: not seen', { name });
  if (kind === 'boarded') return t('{{name}}: on the bus', { name });
  const hasLeft = kind === 'released' || kind === 'gate-out';
  return hasLeft ? t('{{name}}: sent home', { name }) : t('{{name}}: seen', { name });
}

/** The server's words continue a field's name, as in "is not enrolled". Here they stand alone. */
export function reasonFor({ outcome }: UnsentBatch, sighting?: QueuedSighting): string {
  const why = outcome?.reasons?.[sighting?.id ?? ''] ?? outcome?.refusal ?? '';
  return why.charAt(0).toUpperCase() + why.slice(1);
}
