import { formatDay } from '#domain/days';
import { t, type Values } from '#domain/language';
import type { AboutPass, GateNotice } from '#domain/messages/notices';
import { atHome, atSchool } from '#domain/messages/subject-path';
import type { Wordings } from './wording.js';

function valuesOf({ pupil, date, time, collector }: AboutPass): Values {
  return { pupil, day: formatDay(date), time, collector: collector ?? t('a guardian') };
}

function plan(pass: AboutPass): string {
  return t('{{collector}} collects {{pupil}} at {{time}} on {{day}}.', valuesOf(pass));
}

export const GATE_LETTERS: Wordings<GateNotice['type']> = {
  'pass-asked': {
    bell: 'pass',
    page: () => atSchool('gate'),
    headline: (pass) => t('Gate pass asked for {{pupil}}: {{day}} at {{time}}', valuesOf(pass)),
    // The reason may be an illness, so it stays behind the sign-in.
    letter: () => ({
      paragraphs: [t('Read the request in Haazir, and approve or decline it.')],
      button: t('Open the gate'),
    }),
  },
  'pass-approved': {
    bell: 'pass',
    page: (_, { child }) => atHome('passes', { child }),
    headline: (pass) => t('Gate pass for {{pupil}} on {{day}}', valuesOf(pass)),
    // A locked phone shows a push's headline and first paragraph, so the code is in neither.
    letter: (pass) => ({
      tone: 'good',
      paragraphs: [
        plan(pass),
        t(
          'The code is {{code}}. It works once, on that day. Give it only to the person who is collecting.',
          { code: pass.code },
        ),
        t('If you did not expect this, ring the school now on {{schoolPhone}}.', {
          schoolPhone: pass.schoolPhone,
        }),
      ],
      button: t('Show the pass'),
    }),
  },
  'pass-expected': {
    bell: 'pass',
    page: ({ studentId }) => atSchool(`roster/${studentId}`),
    headline: (pass) => t('{{pupil}} has a gate pass for {{day}} at {{time}}', valuesOf(pass)),
    letter: (pass) => ({ paragraphs: [plan(pass)] }),
  },
  'pass-declined': {
    bell: 'pass',
    page: (_, { child }) => atHome('passes', { child }),
    headline: (pass) => t('Gate pass declined for {{pupil}} on {{day}}', valuesOf(pass)),
    letter: ({ why, schoolPhone }) => ({
      paragraphs: [
        ...(why ? [t('The school writes: “{{why}}”', { why })] : []),
        t('Please ring the school before you come.'),
      ],
      ring: schoolPhone,
    }),
  },
  'pass-cancelled': {
    bell: 'pass',
    page: ({ side, studentId }, { child }) =>
      side === 'parent' ? atHome('passes', { child }) : atSchool(`roster/${studentId}`),
    headline: (pass) => t('Gate pass cancelled for {{pupil}} on {{day}}', valuesOf(pass)),
    letter: (pass) => ({
      paragraphs: [t('The pass for {{time}} no longer holds.', valuesOf(pass))],
    }),
  },
  'barred-at-gate': {
    bell: 'barred',
    page: () => atSchool('gate'),
    headline: ({ pupil, className, time }) =>
      t('At the gate, {{time}}: a barred adult has come for {{pupil}} ({{className}})', {
        pupil,
        className,
        time,
      }),
    letter: ({ pupil, adult, by }) => ({
      tone: 'urgent',
      paragraphs: [
        t('{{by}} was told not to hand {{pupil}} over to {{adult}}. Please go to the gate now.', {
          by,
          pupil,
          adult: adult ?? t('a guardian'),
        }),
      ],
      button: t('Open the gate'),
    }),
  },
};
