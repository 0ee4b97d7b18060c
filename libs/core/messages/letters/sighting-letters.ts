import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { NoticeOf, SightingNotice } from '#domain/messages/notices';
import { atHome, atSchool } from '#domain/messages/subject-path';
import { describeSighting } from '#domain/sightings';
import { few, type Wording, type Wordings } from './wording.js';

type Handover = NoticeOf<'early-release' | 'handover' | 'handover-voided'>;

const when = ({ date, time }: SightingNotice) => ({ day: formatDay(date), time });

const HANDOVER: Omit<Wording<Handover>, 'headline'> = {
  bell: 'handover',
  page: (_, { child }) => atHome('overview', { child }),
  bellText: ({ pupil, sighting }, headline) => `${headline}. ${describeSighting(pupil, sighting)}`,
  letter: ({ pupil, sighting, schoolPhone }) => ({
    paragraphs: [
      describeSighting(pupil, sighting),
      t('If you did not expect this, ring the school now on {{schoolPhone}}.', { schoolPhone }),
    ],
    ring: schoolPhone,
  }),
};

function handoverHeadline({ pupil, sighting, date, time }: Handover): string {
  const { kind, source, bus, direction } = sighting;
  const values = { pupil, day: formatDay(date), time };
  if (bus && kind === 'boarded')
    return t('{{pupil}} boarded {{bus}} at {{time}} on {{day}}', { ...values, bus });
  if (bus && kind === 'released')
    return t('{{pupil}} got off {{bus}} at {{time}} on {{day}}', { ...values, bus });
  if (kind === 'released' || kind === 'gate-out' || source === 'trip')
    return t('{{pupil}} left school at {{time}} on {{day}}', values);
  return kind === 'gate-in' || direction === 'to-school' || source === 'trip-return'
    ? t('{{pupil}} reached school at {{time}} on {{day}}', values)
    : t('{{pupil}} was seen at school at {{time}} on {{day}}', values);
}

export const SIGHTING_LETTERS: Wordings<SightingNotice['type'] | 'awaited'> = {
  awaited: {
    bell: 'awaited',
    page: () => atSchool('monitoring'),
    headline: ({ className, pupils }) =>
      t('Came after the register of {{className}}: {{names}}. Are they in class?', {
        className,
        names: few(pupils),
      }),
    letter: ({ pupils }) => ({
      paragraphs: [
        t('They are marked absent, and have since come by bus or through the gate:'),
        pupils.join('\n'),
        t(
          'Please say whether they have reached you. With no answer in 15 minutes, a search starts.',
        ),
      ],
      button: t('Say who is here'),
    }),
  },
  'early-release': {
    ...HANDOVER,
    headline: (notice) =>
      t('{{pupil}} left school early, at {{time}} on {{day}}', {
        pupil: notice.pupil,
        ...when(notice),
      }),
  },
  handover: {
    ...HANDOVER,
    job: 'bulk-message',
    mailing: 'handovers',
    headline: handoverHeadline,
  },
  'handover-voided': {
    bell: 'handover',
    page: HANDOVER.page,
    headline: (notice) =>
      t('Correction: our message about {{pupil}} at {{time}} on {{day}} was wrong', {
        pupil: notice.pupil,
        ...when(notice),
      }),
    letter: ({ pupil, sighting, schoolPhone }) => ({
      paragraphs: [
        t('This was recorded by mistake: {{said}}', { said: describeSighting(pupil, sighting) }),
      ],
      ring: schoolPhone,
    }),
  },
  'late-sighting': {
    bell: 'notice',
    page: ({ studentId }) => atSchool(`roster/${studentId}`),
    headline: (notice) =>
      t('Arrived late: a doubt about {{pupil}} from {{time}} on {{day}}', {
        pupil: notice.pupil,
        ...when(notice),
      }),
    letter: ({ pupil, sighting, isAnswered }) => ({
      tone: isAnswered ? 'plain' : 'urgent',
      paragraphs: [
        describeSighting(pupil, sighting),
        isAnswered
          ? t('Somebody has answered for {{pupil}} since, so nobody was alerted.', { pupil })
          : t(
              '{{pupil}} has been marked or seen on a later day, so nobody was alerted. Please make sure that {{pupil}} is safe.',
              {
                pupil,
              },
            ),
      ],
    }),
  },
};
