import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { RunNotice } from '#domain/messages/run-notices';
import { atSchool } from '#domain/messages/subject-path';
import { few, type Wordings } from './wording.js';

const SHARED = {
  bell: 'bus',
  page: ({ isForCrew, busId }: RunNotice) =>
    isForCrew ? atSchool('bus', { bus: busId }) : atSchool('buses'),
} as const;

export const RUN_LETTERS: Wordings<RunNotice['type']> = {
  'run-overdue': {
    ...SHARED,
    headline: ({ bus, time, date }) =>
      t('{{bus}} is overdue since {{time}} on {{day}}', { bus, time, day: formatDay(date) }),
    letter: ({ aboard, isForCrew }) => ({
      paragraphs: [
        t('Its run has not been ended. Children recorded as aboard: {{aboard}}.', { aboard }),
        isForCrew
          ? t(
              'If the bus is late, say so on its list. If it has arrived, tick each child off and end the run.',
            )
          : t('Please ring the crew. The likeliest reason is traffic, or a phone with no signal.'),
      ],
      button: t('See the bus'),
    }),
  },
  'still-aboard': {
    ...SHARED,
    headline: ({ bus, pupils }) =>
      t('Still aboard {{bus}}: {{names}}', { bus, names: few(pupils) }),
    letter: ({ by, time, date, pupils, alarmTime }) => {
      const values = { by: by ?? '', time, day: formatDay(date), names: pupils.join(', ') };
      return {
        tone: 'urgent',
        paragraphs: [
          by === null
            ? t(
                'The run is long overdue, and nothing more has come from the bus. Nobody has ticked off: {{names}}.',
                values,
              )
            : alarmTime
              ? t(
                  '{{by}} tried to end the run at {{time}} on {{day}}. Nobody has ticked off: {{names}}.',
                  values,
                )
              : t(
                  '{{by}} ended the run at {{time}} on {{day}}, but the record now shows that nobody has ticked off: {{names}}.',
                  values,
                ),
          t('Have the bus searched now, and record where each child is.'),
          ...(alarmTime
            ? [t('Otherwise the family is alerted at {{time}}.', { time: alarmTime })]
            : []),
        ],
        button: t('See the bus'),
      };
    },
  },
  'unlisted-adult': {
    ...SHARED,
    headline: ({ bus, pupil }) => t('Check who collected {{pupil}} from {{bus}}', { bus, pupil }),
    letter: ({ adult, date }) => ({
      tone: 'urgent',
      paragraphs: [
        t(
          'On {{day}} the crew handed this pupil to {{adult}}, who is no longer listed as a collector. Their phone had an older list.',
          { adult, day: formatDay(date) },
        ),
        t('Ring the family now. If in doubt, report the pupil missing.'),
      ],
      button: t('See the bus'),
    }),
  },
  'aboard-settled': {
    ...SHARED,
    headline: ({ bus, isResumed }) =>
      isResumed
        ? t('{{bus}} is still on its way', { bus })
        : t('Nobody is left aboard {{bus}}', { bus }),
    letter: ({ isResumed }) => ({
      paragraphs: [
        isResumed
          ? t('The attempt to end its run has been taken back.')
          : t('Each child who was left aboard now has an answer on the list.'),
        t('A search that has already begun goes on until somebody answers for that child.'),
      ],
      button: t('See the bus'),
    }),
  },
};
