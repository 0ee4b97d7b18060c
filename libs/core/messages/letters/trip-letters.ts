import { formatDay } from '#domain/days';
import { plural, t } from '#domain/language';
import type { TripNews, TripNotice } from '#domain/messages/trip-notices';
import { atSchool } from '#domain/messages/subject-path';
import { few, type Wordings } from './wording.js';

const SHARED = {
  bell: 'trip',
  page: ({ tripId }: TripNotice) => atSchool(`trips/${tripId}`),
} as const;

export const TRIP_LETTERS: Wordings<TripNews> = {
  'trip-yours': {
    ...SHARED,
    headline: ({ trip, date, leavesAt: from, returnsAt: to }) =>
      t('You lead {{trip}}: {{day}}, from {{from}} to {{to}}', {
        trip,
        day: formatDay(date),
        from,
        to,
      }),
    letter: () => ({
      paragraphs: [
        t(
          'Open Haazir on your phone in the three days before it. The list then works with no signal.',
        ),
      ],
      button: t('See the trip'),
    }),
  },
  'trip-off': {
    ...SHARED,
    page: () => atSchool('trips'),
    headline: ({ trip, date }) =>
      t('You no longer lead {{trip}} on {{day}}', { trip, day: formatDay(date) }),
    letter: () => ({ paragraphs: [t('The office has cancelled it, or named another leader.')] }),
  },
  'trip-uncounted': {
    ...SHARED,
    headline: ({ trip, leavesAt: time }) =>
      t('{{trip}} was to leave at {{time}}, and nobody has been counted', { trip, time }),
    letter: () => ({
      paragraphs: [
        t(
          'Until the count arrives, its pupils are expected in their classes, and may be reported missing there. If the leader has no signal, the office can take the count by phone.',
        ),
      ],
      button: t('See the trip'),
    }),
  },
  'trip-no-consent': {
    ...SHARED,
    headline: ({ trip, pupils }) =>
      t('On {{trip}} without consent: {{names}}', { trip, names: few(pupils) }),
    letter: () => ({
      paragraphs: [t('Ring the family or the leader. If there is a signed form, record it.')],
      button: t('See the trip'),
    }),
  },
  'trip-search': {
    ...SHARED,
    headline: ({ trip, pupils }) =>
      t('Missing on {{trip}}: {{names}}', { trip, names: few(pupils) }),
    letter: () => ({
      tone: 'urgent',
      paragraphs: [
        t('A search is on. If you can see the child, say so now on the list of the trip.'),
      ],
      button: t('See the trip'),
    }),
  },
  'trip-overdue': {
    ...SHARED,
    headline: ({ trip, pupils }) =>
      plural(
        '{{trip}} is not back: {{count}} pupil is still on it',
        '{{trip}} is not back: {{count}} pupils are still on it',
        pupils.length,
        { trip },
      ),
    letter: ({ date, returnsAt: time, pupils }) => ({
      tone: 'urgent',
      paragraphs: [
        t('It was due at {{time}} on {{day}}. Not counted back: {{names}}.', {
          time,
          day: formatDay(date),
          names: few(pupils),
        }),
        t(
          'If it is back, take the count on return. If it is late, the office can change its time.',
        ),
      ],
      button: t('See the trip'),
    }),
  },
};
