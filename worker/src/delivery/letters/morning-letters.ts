import type { MorningNotice } from '#domain/notices';
import { type Letter, sentBy } from './letter.js';

const MONITORING = { label: 'Open Monitoring', path: '/school-dashboard/monitoring' };

export function morningLetter(notice: MorningNotice): Letter {
  const footnote = sentBy(notice);
  const optional = `${footnote} You asked for these, and can turn them off in your alert settings.`;
  switch (notice.type) {
    case 'hold':
      return {
        tone: 'urgent',
        paragraphs: [
          'Messages to their families are held for 5 minutes.',
          'If it was a slip, or a bus is late, put it right before then. If it is right, the office can send them now.',
        ],
        action: MONITORING,
        footnote,
      };
    case 'digest':
      return {
        paragraphs: ['Nobody has said where these pupils are:', notice.pupils.join('\n')],
        action: MONITORING,
        footnote,
      };
    case 'late-registers':
      return {
        paragraphs: [
          `The bell rang ${notice.minutes} minutes ago. Until a register is taken, nobody can know that a child is missing.`,
          `Not taken: ${notice.classes.join(', ')}.`,
        ],
        action: { label: 'Take the register', path: '/school-dashboard/attendance' },
        footnote,
      };
    case 'note-cancelled':
      return {
        paragraphs: [
          `The family has cancelled the leave note. Please check that the register is right for ${notice.pupil}.`,
        ],
        action: { label: 'Open the register', path: '/school-dashboard/attendance' },
        footnote,
      };
    case 'reminder':
      return {
        paragraphs: ['Once you have marked, you hear at once if your child is not in class.'],
        action: { label: 'Mark now', path: '/parent-dashboard/overview' },
        footnote: optional,
      };
    case 'arrival':
      return {
        tone: 'good',
        paragraphs: [`The school marked ${notice.pupil} ${notice.status.replace('-', ' ')}.`],
        action: { label: 'Open Haazir', path: '/parent-dashboard/overview' },
        footnote: optional,
      };
  }
}
