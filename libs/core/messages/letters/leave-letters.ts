import { formatDay, formatSpan } from '#domain/days';
import { t, type Values } from '#domain/language';
import type { LeaveNotice } from '#domain/messages/notices';
import { atHome, atSchool, withQuery } from '#domain/messages/subject-path';
import type { Wordings } from './wording.js';

const NOTE = { bell: 'leave', job: 'bulk-message' } as const;

function valuesOf(note: { pupil: string; from: string; to: string }): Values {
  return { pupil: note.pupil, span: formatSpan(note) };
}

export const LEAVE_LETTERS: Wordings<LeaveNotice['type']> = {
  'note-sent': {
    ...NOTE,
    page: () => atSchool('leave-notes'),
    headline: (note) => t('Leave note: {{pupil}} will be away {{span}}', valuesOf(note)),
    // The reason may be an illness, so it stays behind the sign-in.
    letter: () => ({
      paragraphs: [t('Read the note in Haazir, and accept or decline it.')],
      button: t('Open the leave notes'),
    }),
  },
  'note-withdrawn': {
    ...NOTE,
    page: () => atSchool('leave-notes', { show: 'earlier' }),
    headline: (note) =>
      t('Leave note cancelled: {{pupil}} will not be away {{span}}', valuesOf(note)),
    letter: () => ({
      paragraphs: [t('The family has cancelled the note. There is nothing to do.')],
    }),
  },
  'note-accepted': {
    ...NOTE,
    page: ({ from }, { child }) => atHome('attendance', { child, date: from }),
    headline: (note) => t('Leave accepted for {{pupil}} {{span}}', valuesOf(note)),
    letter: () => ({
      tone: 'good',
      paragraphs: [t('If your child goes to school after all, mark that day present.')],
    }),
  },
  'note-declined': {
    ...NOTE,
    page: ({ from }, { child }) => atHome('attendance', { child, date: from }),
    headline: (note) => t('Leave declined for {{pupil}} {{span}}', valuesOf(note)),
    letter: ({ why, schoolPhone }) => ({
      paragraphs: [
        ...(why ? [t('The school writes: “{{why}}”', { why })] : []),
        t(
          'Days away will be marked absent. If your child will go to school, please cancel the note, so that you hear at once if they are not in class.',
        ),
      ],
      ring: schoolPhone,
    }),
  },
  'note-cancelled': {
    bell: 'leave',
    page: ({ date }, { child }) =>
      child ? withQuery(`/attendance/${child}`, { date }) : atSchool('attendance', { date }),
    headline: ({ pupil, date }) =>
      t('{{pupil}} is expected on {{day}} after all', { pupil, day: formatDay(date) }),
    letter: ({ pupil }) => ({
      paragraphs: [
        t(
          'The family has cancelled the leave note. Please check that the register is right for {{pupil}}.',
          { pupil },
        ),
      ],
      button: t('Open the register'),
    }),
  },
};
