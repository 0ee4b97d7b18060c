import { formatDay } from '../../days.js';
import { t } from '../../language.js';
import type { IssueNotice, SummaryNotice } from '../notices.js';
import { HOUR_SECONDS, template } from './template.js';

const example = { name: 'Asha Rao', school: 'Green Valley School', day: 'Mon 6 Jul' };
const ALARM = { lifeSeconds: 6 * HOUR_SECONDS, isUncapped: true };

function blanksOf(notice: IssueNotice | Extract<SummaryNotice, { pupils: string[] }>) {
  const name =
    'pupil' in notice
      ? notice.pupil
      : t('A group of {{number}} pupils', { number: notice.pupils.length });
  return { name, school: notice.school, day: formatDay(notice.date) };
}

export const ISSUE_TEMPLATES = [
  template({
    ...ALARM,
    name: 'missing',
    example: { ...example, phone: '02012345678' },
    fill: (notice, { channel }) => {
      if (notice.type !== 'alert' && notice.type !== 'summary') return null;
      if (notice.kind !== 'missing') return null;
      if (channel === 'sms') return blanksOf(notice);
      const isForFamily = notice.type === 'alert' && notice.side === 'parent';
      return isForFamily ? { ...blanksOf(notice), phone: notice.schoolPhone } : null;
    },
    sms: ({ name, school, day, link }) =>
      t(
        'Haazir: {{name}} is not in class at {{school}} on {{day}} and is not accounted for. Answer at {{link}} or ring the school now.',
        { name, school, day, link },
      ),
    whatsapp: ({ name, school, day, phone, link }) =>
      t(
        'Haazir: {{name}} is not accounted for at {{school}} on {{day}}. Please ring the school now on {{phone}}, or see {{link}} for more. Say that your child is safe only if you are sure, since that ends the search.',
        { name, school, day, phone, link },
      ),
    buttons: () => [
      { answer: 'left-for-school', label: t('I do not know where') },
      { answer: 'at-home', label: t('Safe with me') },
    ],
  }),
  template({
    ...ALARM,
    name: 'not-at-stop',
    example,
    lifeSeconds: HOUR_SECONDS,
    fill: (notice) =>
      notice.type === 'alert' && notice.kind === 'unexplained' && notice.evidence
        ? blanksOf(notice)
        : null,
    sms: notAtStop,
    whatsapp: notAtStop,
    buttons: () => [
      { answer: 'at-home', label: t('Safe with me') },
      { answer: 'left-for-school', label: t('I do not know where') },
    ],
  }),
  template({
    ...ALARM,
    name: 'unexplained',
    example: { ...example, phone: '02012345678' },
    fill: (notice) =>
      notice.type === 'alert' && notice.kind === 'unexplained'
        ? { ...blanksOf(notice), phone: notice.schoolPhone }
        : null,
    sms: ({ name, school, day, link }) =>
      t(
        'Haazir: {{name}} is absent from {{school}} on {{day}} with no word from home. Answer at {{link}} or ring the school.',
        { name, school, day, link },
      ),
    whatsapp: ({ name, school, day, phone, link }) =>
      t(
        'Haazir: {{name}} is absent from {{school}} on {{day}} with no word from home. Please answer below, or at {{link}} if you prefer. If your child left for school, also ring {{phone}} now.',
        { name, school, day, phone, link },
      ),
    buttons: () => [
      { answer: 'at-home', label: t('Safe with me') },
      { answer: 'left-for-school', label: t('Left for school') },
    ],
  }),
  template({
    ...ALARM,
    name: 'all-clear',
    example,
    lifeSeconds: 12 * HOUR_SECONDS,
    // The text says "all clear" and has no room for "but".
    fill: (notice) =>
      notice.type === 'all-clear' || (notice.type === 'summary-clear' && notice.stillMissing === 0)
        ? blanksOf(notice)
        : null,
    sms: allClear,
    whatsapp: allClear,
  }),
];

function allClear({ name, school, day, link }: typeof example & { link: string }): string {
  return t(
    'Haazir: all clear. {{name}} of {{school}} is accounted for on {{day}}. See {{link}} for details.',
    { name, school, day, link },
  );
}

function notAtStop({ name, school, day, link }: typeof example & { link: string }): string {
  return t(
    'Haazir: {{name}} was not at the stop for the bus to {{school}} on {{day}}. Do you know where your child is? Answer at {{link}} within ten minutes.',
    { name, school, day, link },
  );
}
