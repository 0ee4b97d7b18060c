import type { MarkEntry } from '#contracts/attendance/marks';
import { UNANSWERED } from '#domain/attendance/dispute';
import { t } from '#domain/language';
import { statusWord } from '#domain/status-word';

export const CHECKED = 'Checked after staff disagreed';
export const FOUND = 'Found at school after a search';
export const LEFT_EARLY = 'Left school during the day';

/** The reasons that a button gives are stored in English, and read in either language. */
const STOCK_REASONS = new Map([
  ['Arrived late', t('Arrived late')],
  ['Went to school after all', t('Went to school after all')],
  [CHECKED, t('Checked after staff disagreed')],
  [FOUND, t('Found at school after a search')],
  [LEFT_EARLY, t('Left school during the day')],
  [UNANSWERED, t('Staff disagreed, and nobody confirmed that the child was at school')],
]);

function deedOf({ side, action, from, to, by }: MarkEntry): string {
  const who = by ?? (side === 'parent' ? t('The parent') : t('The school'));
  if (action === 'withdrawn') return t('{{who}} cancelled the leave note', { who });
  if (action === 'lifted') return t('The planned leave was lifted');
  if (action === 'disputed')
    return t('{{who}} marked {{status}}, and the office was asked to look', {
      who,
      status: statusWord(to),
    });
  if (action === 'unlocked') {
    return side === 'parent'
      ? t("{{who}} unlocked the parent's mark", { who })
      : t("{{who}} unlocked the school's mark", { who });
  }
  return from && from !== to
    ? t('{{who}} changed {{from}} to {{to}}', { who, from: statusWord(from), to: statusWord(to) })
    : t('{{who}} marked {{status}}', { who, status: statusWord(to) });
}

export function describeEntry(entry: MarkEntry): string {
  const { action, reason } = entry;
  if (!reason || action === 'withdrawn') return deedOf(entry);
  return `${deedOf(entry)}: ${STOCK_REASONS.get(reason) ?? reason}`;
}
