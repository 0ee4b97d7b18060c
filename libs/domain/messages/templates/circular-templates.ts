import { t } from '../../language.js';
import { answerLabel, ANSWERS_TO, type Question } from '../../circulars.js';
import type { Notice } from '../notices.js';
import { type Blanks, type Button, HOUR_SECONDS, template } from './template.js';

const example = { school: 'Green Valley School', text: 'Sports day is on Friday' };
type Words = Blanks<keyof typeof example | 'link'>;

const buttonsFor = (asks: Question): Button[] =>
  ANSWERS_TO[asks].map((answer) => ({ answer, label: answerLabel(answer) }));

/** WhatsApp has a template for each set of buttons. One SMS serves them all, since its link does the asking. */
const asking =
  (asks: Question | null) =>
  (notice: Notice, { channel }: { channel: string }): typeof example | null =>
    notice.type === 'circular' && (channel === 'sms' || notice.asks === asks)
      ? { school: notice.school, text: notice.text }
      : null;

const shared = { example, lifeSeconds: 12 * HOUR_SECONDS };

const withQuestion = ({ school, text, link }: Words): string =>
  t(
    'Haazir: {{school}} has sent you a notice, and asks for your answer. “{{text}}” Answer with a button below, or open {{link}} to see the whole notice and any attachment.',
    { school, text, link },
  );

export const CIRCULAR_TEMPLATES = [
  template({
    ...shared,
    name: 'notice',
    fill: asking(null),
    sms: ({ school, text, link }) =>
      t('Haazir: notice from {{school}}: {{text}}... Open {{link}} to read or answer it.', {
        school,
        text,
        link,
      }),
    whatsapp: ({ school, text, link }) =>
      t(
        'Haazir: {{school}} has sent you a notice. “{{text}}” Open {{link}} to see the whole notice and any attachment.',
        { school, text, link },
      ),
  }),
  template({
    ...shared,
    name: 'notice-seen',
    fill: asking('seen'),
    whatsapp: withQuestion,
    buttons: () => buttonsFor('seen'),
  }),
  template({
    ...shared,
    name: 'notice-yes-no',
    fill: asking('yes-no'),
    whatsapp: withQuestion,
    buttons: () => buttonsFor('yes-no'),
  }),
  template({
    name: 'rehearsal',
    example: { school: example.school },
    lifeSeconds: HOUR_SECONDS,
    fill: (notice) => (notice.type === 'rehearsal' ? { school: notice.school } : null),
    sms: ({ school, link }) =>
      t(
        'Haazir: only a test, nothing has happened. {{school}} is checking it can reach you. Open {{link}} and tap once.',
        { school, link },
      ),
    whatsapp: ({ school }) =>
      t(
        'Haazir: this is only a test, and nothing has happened. {{school}} is checking that it can reach you in an emergency. Please tap the button below.',
        { school },
      ),
    buttons: () => buttonsFor('seen'),
  }),
];
