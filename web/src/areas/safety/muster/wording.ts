import { t } from '#domain/language';
import type { Outcome, Standing } from '#domain/musters';
import type { Tone } from '../../../components/tones';

/** `badge` has the room of one short word. */
export const STANDING_LOOK: Record<Standing, { label: string; badge: string; tone: Tone }> = {
  missing: { label: t('Missing'), badge: t('Missing'), tone: 'danger' },
  unaccounted: { label: t('Unaccounted for'), badge: t('To find'), tone: 'warn' },
  unknown: { label: t('Unknown: not marked today'), badge: t('Unknown'), tone: 'warn' },
  found: { label: t('Found'), badge: t('Found'), tone: 'good' },
  'off-site': { label: t('Off site'), badge: t('Off site'), tone: 'info' },
  released: { label: t('Gone home'), badge: t('Gone'), tone: 'neutral' },
  absent: { label: t('Absent'), badge: t('Absent'), tone: 'neutral' },
  leave: { label: t('Leave'), badge: t('Leave'), tone: 'neutral' },
  'not-expected': { label: t('Not expected'), badge: t('Not due'), tone: 'neutral' },
};

export const OUTCOME_LABEL: Record<Outcome, string> = {
  complete: t('Completed'),
  'called-off': t('Called off'),
  replaced: t('Replaced by a real muster'),
  'left-running': t('Left running'),
};

/** "4 min 07 s". A drill is judged to the second. */
export function formatTaken(from: string, to: string): string {
  const all = Math.max(0, Math.round((Date.parse(to) - Date.parse(from)) / 1000));
  const seconds = String(all % 60).padStart(2, '0');
  return t('{{minutes}} min {{seconds}} s', { minutes: Math.floor(all / 60), seconds }).replaceAll(
    ' ',
    '\u00A0',
  );
}
