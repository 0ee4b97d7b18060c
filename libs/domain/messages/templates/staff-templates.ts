import { formatDay } from '../../days.js';
import { t } from '../../language.js';
import { type Blanks, HOUR_SECONDS, template } from './template.js';

const FOR_STAFF = { isForStaff: true, isUncapped: true };
const school = 'Green Valley School';

const barred = ({ name, school, link }: Blanks<'name' | 'school' | 'link'>): string =>
  t(
    'Haazir: a barred adult has come to the gate of {{school}} for {{name}}. Go to the gate now, or see {{link}} for details.',
    { name, school, link },
  );
const muster = ({ school, link }: Blanks<'school' | 'link'>): string =>
  t(
    'Haazir: EMERGENCY at {{school}}. This is not a drill. Take the children to the assembly point, and count them at {{link}} now.',
    { school, link },
  );

export const STAFF_TEMPLATES = [
  // Staff answer in the app, so theirs has no buttons. Their SMS is the family's.
  template({
    ...FOR_STAFF,
    name: 'missing-staff',
    example: { name: 'Asha Rao', school, day: 'Mon 6 Jul' },
    lifeSeconds: 6 * HOUR_SECONDS,
    fill: (notice) => {
      if (notice.type !== 'alert' && notice.type !== 'summary') return null;
      if (notice.kind !== 'missing') return null;
      const name =
        notice.type === 'alert'
          ? `${notice.pupil} (${notice.className})`
          : t('A group of {{number}} pupils', { number: notice.pupils.length });
      return { name, school: notice.school, day: formatDay(notice.date) };
    },
    whatsapp: ({ name, school, day, link }) =>
      t(
        'Haazir: {{name}} is not accounted for at {{school}} on {{day}}. Please start looking now, and open {{link}} to see what is known.',
        { name, school, day, link },
      ),
  }),
  template({
    ...FOR_STAFF,
    name: 'barred',
    example: { name: 'Asha Rao', school },
    lifeSeconds: HOUR_SECONDS,
    fill: (notice) =>
      notice.type === 'barred-at-gate' ? { name: notice.pupil, school: notice.school } : null,
    sms: barred,
    whatsapp: barred,
  }),
  template({
    ...FOR_STAFF,
    name: 'muster',
    example: { school },
    lifeSeconds: HOUR_SECONDS / 2,
    fill: (notice) =>
      notice.type === 'muster-started' && !notice.isDrill ? { school: notice.school } : null,
    sms: muster,
    whatsapp: muster,
  }),
];
