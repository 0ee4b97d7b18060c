import { formatDay } from '../../days.js';
import { t } from '../../language.js';
import { describeSighting } from '../../sightings.js';
import type { TextChannel } from '../channels.js';
import type { Notice } from '../notices.js';
import { type Blanks, HOUR_SECONDS, template } from './template.js';

const example = { name: 'Asha Rao', school: 'Green Valley School', day: 'Mon 6 Jul' };
const GATE = { lifeSeconds: 12 * HOUR_SECONDS, isUncapped: true };

function blanksOf(
  { pupil, school, date, time }: { pupil: string; school: string; date: string; time: string },
  channel: TextChannel,
): typeof example & { time: string } {
  // An SMS's blank takes no colon.
  const clock = channel === 'sms' ? `${time.replace(':', '')} hrs` : time;
  return { name: pupil, school, day: formatDay(date), time: clock };
}

type Timed = Blanks<keyof typeof example | 'time'>;

const correction = ({ name, school, day, time }: Timed): string =>
  t(
    'Haazir: correction. Our message about {{name}} of {{school}} at {{time}} on {{day}} was wrong. Ring the school if in doubt.',
    { name, school, day, time },
  );
const pass = ({ name, school, day, code }: Blanks<keyof typeof example | 'code'>): string =>
  t(
    'Haazir: {{name}} has a gate pass at {{school}} for {{day}}. Its number is {{code}}. Give it only to the person who is collecting.',
    { name, school, day, code },
  );

/** What someone with no email must still hear of, and that has no template of its own. */
function cannotWait(notice: Notice): boolean {
  if (notice.type === 'late-sighting') return !notice.isAnswered;
  const types: Notice['type'][] = [
    ...(['word', 'collector-approved', 'pass-declined', 'pass-cancelled'] as const),
    ...(['hold', 'holds', 'digest', 'summary-clear', 'marks-disputed', 'restored'] as const),
    ...(['awaited', 'muster-started', 'muster-ended'] as const),
    ...(['trip-overdue', 'trip-search', 'trip-uncounted'] as const),
    ...(['run-overdue', 'still-aboard'] as const),
  ];
  return types.includes(notice.type);
}

export const DAY_TEMPLATES = [
  template({
    ...GATE,
    name: 'released',
    example: {
      ...example,
      time: '11:30',
      said: 'Asha Rao left with an aunt.',
      phone: '02012345678',
    },
    fill: (notice, { channel }) =>
      notice.type === 'early-release'
        ? {
            ...blanksOf(notice, channel),
            said: describeSighting(notice.pupil, notice.sighting),
            phone: notice.schoolPhone,
          }
        : null,
    sms: ({ name, school, day, time }) =>
      t(
        'Haazir: {{name}} left {{school}} early, at {{time}} on {{day}}. Ring the school now if you did not expect this.',
        { name, school, day, time },
      ),
    whatsapp: ({ name, school, day, time, said, phone }) =>
      t(
        'Haazir: {{name}} left {{school}} early, at {{time}} on {{day}}. The record says: {{said}} If you did not expect this, ring the school on {{phone}} now.',
        { name, school, day, time, said, phone },
      ),
  }),
  template({
    ...GATE,
    name: 'correction',
    example: { ...example, time: '11:30' },
    fill: (notice, { channel }) =>
      notice.type === 'handover-voided' ? blanksOf(notice, channel) : null,
    sms: correction,
    whatsapp: correction,
  }),
  template({
    ...GATE,
    name: 'pass',
    example: { ...example, code: '482913' },
    fill: (notice, { channel }) =>
      notice.type === 'pass-approved' ? { ...blanksOf(notice, channel), code: notice.code } : null,
    sms: pass,
    whatsapp: pass,
  }),
  template({
    name: 'morning',
    example,
    lifeSeconds: HOUR_SECONDS / 2,
    fill: (notice) =>
      notice.type === 'morning-question'
        ? { name: notice.pupil, school: notice.school, day: formatDay(notice.date) }
        : null,
    whatsapp: ({ name, school, day }) =>
      t(
        'Haazir: is {{name}} going to {{school}} today, {{day}}? Once you have answered, you hear at once if your child is not in class.',
        { name, school, day },
      ),
    buttons: () => [
      { answer: 'present', label: t('Going to school') },
      { answer: 'absent', label: t('Staying at home') },
    ],
  }),
];

/** It takes whatever no other template does, so it is listed last. */
export const NEWS_TEMPLATE = template({
  name: 'news',
  example: { school: example.school },
  lifeSeconds: 6 * HOUR_SECONDS,
  isUncapped: true,
  isInPlaceOfMail: true,
  fill: (notice) => (cannotWait(notice) ? { school: notice.school } : null),
  sms: ({ school, link }) =>
    t('Haazir: {{school}} has an important message for you. See {{link}} for details.', {
      school,
      link,
    }),
  whatsapp: ({ school, headline, link }) =>
    t(
      'Haazir: {{school}} has an important message for you: {{headline}}. See {{link}} for details.',
      { school, headline, link },
    ),
});
