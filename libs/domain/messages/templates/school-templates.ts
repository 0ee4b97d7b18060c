import { formatDay } from '../../days.js';
import { t } from '../../language.js';
import type { TextChannel } from '../channels.js';
import type { ClosureNotice } from '../notices.js';
import { cleanForSms, LONGEST_SMS_BLANK } from './sms-blank.js';
import { type Blanks, HOUR_SECONDS, template } from './template.js';

const example = { name: 'all classes', school: 'Green Valley School', day: 'Mon 6 Jul' };
type Words = Blanks<keyof typeof example | 'link'>;

const closed = ({ school, name, day }: Words): string =>
  t('Haazir: {{school}} is closed for {{name}} on {{day}}. Ring the school if in doubt.', {
    school,
    name,
    day,
  });
const open = ({ school, name, day }: Words): string =>
  t('Haazir: {{school}} is open after all for {{name}} on {{day}}. Ring the school if in doubt.', {
    school,
    name,
    day,
  });
const test = ({ name, school, day, link }: Words): string =>
  t(
    'Haazir: this is a test for {{name}} of {{school}} on {{day}}. See {{link}} to check the link.',
    { name, school, day, link },
  );

export const SCHOOL_TEMPLATES = [
  template({
    name: 'closed',
    example,
    lifeSeconds: 12 * HOUR_SECONDS,
    fill: (notice, { channel }) => (notice.type === 'closure' ? blanksOf(notice, channel) : null),
    sms: closed,
    whatsapp: closed,
  }),
  template({
    name: 'open',
    example,
    lifeSeconds: 12 * HOUR_SECONDS,
    // A family that was told of the closure would otherwise keep the child at home.
    isUncapped: true,
    fill: (notice, { channel }) =>
      notice.type === 'closure-cancelled' ? blanksOf(notice, channel) : null,
    sms: open,
    whatsapp: open,
  }),
  template({
    name: 'test',
    example: { ...example, name: 'Test Pupil' },
    lifeSeconds: 6 * HOUR_SECONDS,
    fill: ({ type }, { today }) =>
      type === 'test' ? { name: 'Test Pupil', school: 'Test School', day: formatDay(today) } : null,
    sms: test,
    whatsapp: test,
  }),
];

function blanksOf(notice: ClosureNotice, channel: TextChannel): typeof example {
  const [from, to] = [formatDay(notice.from), formatDay(notice.to)];
  const day = notice.from === notice.to ? from : t('{{from}} to {{to}}', { from, to });
  return { name: closedFor(notice, channel), school: notice.school, day };
}

/** A list that was cut short would leave a child out, so an SMS takes a shorter way to say it. */
function closedFor({ pupils, classes }: ClosureNotice, channel: TextChannel): string {
  if (!classes) return t('all classes');
  if (channel === 'whatsapp') return pupils?.join(', ') ?? classes;
  const ways = [pupils ?? [], classes.split(', ')].map((names) =>
    cleanForSms(names.join(` ${t('and')} `)),
  );
  return ways.find((way) => way && way.length <= LONGEST_SMS_BLANK) ?? t('some classes');
}
