import { t } from '../../language.js';
import { type Blanks, HOUR_SECONDS, template } from './template.js';

const example = { name: 'Asha Rao', school: 'Green Valley School' };
const LINK_NEWS = { lifeSeconds: 12 * HOUR_SECONDS, isInPlaceOfMail: true };
type Words<More extends string = never> = Blanks<keyof typeof example | 'link' | More>;

const code = ({ code }: Blanks<'code'>): string =>
  t('Haazir: your code is {{code}}. It works for ten minutes. Do not tell it to anyone.', { code });
const invited = ({ school, link }: Blanks<'school' | 'link'>): string =>
  t('Haazir: {{school}} invites you to its staff. Sign in at {{link}} with this mobile number.', {
    school,
    link,
  });
const added = ({ parent, name, school }: Words<'parent'>): string =>
  t(
    'Haazir: {{parent}} can now see the attendance of {{name}} at {{school}}. If you do not know this person, ring the school at once.',
    { parent, name, school },
  );
const approved = ({ name, school, link }: Words): string =>
  t('Haazir: {{school}} approved your link to {{name}}. Open {{link}} to see your child.', {
    name,
    school,
    link,
  });
const closed = ({ name, school }: Words): string =>
  t(
    'Haazir: {{school}} has declined or ended your link to {{name}}. Ring the school if this is a mistake.',
    { name, school },
  );

export const ACCOUNT_TEMPLATES = [
  template({
    name: 'code',
    example: { code: '123456' },
    isAuthentication: true,
    isUncapped: true,
    lifeSeconds: 600,
    // Somebody is waiting at the screen.
    patienceSeconds: 30,
    fill: ({ type }) => (type === 'code' ? {} : null),
    sms: code,
    whatsapp: code,
  }),
  template({
    name: 'invited-staff',
    example: { school: example.school },
    lifeSeconds: 12 * HOUR_SECONDS,
    fill: (notice) => (notice.type === 'mobile-invitation' ? { school: notice.school } : null),
    sms: invited,
    whatsapp: invited,
  }),
  template({
    ...LINK_NEWS,
    name: 'link-added',
    example: { ...example, parent: 'Ravi Rao' },
    // It is how a guardian learns that a stranger has been let in.
    isUncapped: true,
    fill: (notice) =>
      notice.type === 'link-added'
        ? { parent: notice.parent, name: notice.pupil, school: notice.school }
        : null,
    sms: added,
    whatsapp: added,
  }),
  template({
    ...LINK_NEWS,
    name: 'link-approved',
    example,
    fill: (notice) =>
      notice.type === 'link-approved' ? { name: notice.pupil, school: notice.school } : null,
    sms: approved,
    whatsapp: approved,
  }),
  template({
    ...LINK_NEWS,
    name: 'link-ended',
    example,
    fill: (notice) =>
      notice.type === 'link-declined' || notice.type === 'link-ended'
        ? { name: notice.pupil || t('your child'), school: notice.school }
        : null,
    sms: closed,
    whatsapp: closed,
  }),
];
