import { t } from '#domain/language';
import type { MusterNotice } from '#domain/messages/notices';
import { atSchool } from '#domain/messages/subject-path';
import type { Wordings } from './wording.js';

const page = (): string => atSchool('muster');

export const MUSTER_LETTERS: Wordings<MusterNotice['type']> = {
  'muster-started': {
    bell: 'muster',
    page,
    headline: ({ isDrill, time }) =>
      isDrill
        ? t('DRILL: a muster began at {{time}}. Count the children.', { time })
        : t('EMERGENCY: a muster began at {{time}}. Count the children.', { time }),
    letter: ({ isDrill, by }) => ({
      tone: isDrill ? 'plain' : 'urgent',
      paragraphs: [
        isDrill
          ? t('{{by}} has started a DRILL. No family is told.', { by })
          : t('{{by}} has started a real muster. This is not a drill.', { by }),
        t('Take the children to the assembly point, and tick each child whom you can see.'),
      ],
      button: t('Tick children'),
    }),
  },
  'muster-ended': {
    bell: 'muster',
    page,
    headline: ({ isDrill, isCalledOff, time }) => {
      if (isCalledOff) {
        return isDrill
          ? t('The DRILL was called off at {{time}}', { time })
          : t('The muster was called off at {{time}}', { time });
      }
      return isDrill
        ? t('The DRILL ended at {{time}}', { time })
        : t('The muster ended at {{time}}', { time });
    },
    bellText: ({ missing }, headline) =>
      missing ? `${headline}. ${stillMissing(missing)}` : headline,
    letter: ({ by, missing }) => ({
      tone: missing ? 'urgent' : 'plain',
      paragraphs: [
        t('{{by}} has stopped the count.', { by }),
        ...(missing ? [stillMissing(missing)] : []),
      ],
    }),
  },
};

function stillMissing(missing: number): string {
  return t('Children still missing: {{missing}}. That search is real, and goes on.', { missing });
}
