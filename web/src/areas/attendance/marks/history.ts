import type { MarkEntry } from '#contracts/attendance/marks';
import { describeReason } from '#domain/mark-reasons';
import { t } from '#domain/language';
import { statusWord } from '#domain/status-word';

function deedOf({ side, action, from, to, by }: MarkEntry): string {
  const who = by ?? (side === 'parent' ? t('The parent') : t('The school'));
  if (action === 'withdrawn') return t('{{who}} cancelled the leave note', { who });
  if (action === 'lifted' && to === 'on-duty') return t('The count for the trip was taken back');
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
  return `${deedOf(entry)}: ${describeReason(reason)}`;
}
