import type { IssueKind } from '#domain/comparison';
import type { Audience } from '#domain/ladder';
import { counted } from '../../lib/words';

export const AUDIENCE_LABELS: Record<Audience, string> = {
  guardians: 'Guardians',
  teacher: 'Teacher',
  office: 'Office',
  'call-list': 'Call list',
  head: 'Head',
  emergency: 'Emergency contacts',
};

export const KIND_WORDS: Record<IssueKind, { title: string; lead: string; rule?: string }> = {
  missing: {
    title: 'Missing child',
    lead: 'The family says the child left for school, and the register says absent or on leave',
    rule: 'This ladder must start at 0 minutes with the guardians and the teacher, office or head, so that both home and school begin looking at once. After its last step, the office and the head are told every 30 minutes for the rest of the day.',
  },
  unexplained: {
    title: 'Unexplained absence',
    lead: 'The register says absent or half-day, and the family has sent no word',
    rule: 'Staff get these as one digest, not one by one.',
  },
  mismatch: { title: 'Mismatch', lead: 'The two marks differ in any other way' },
};

export function minutesOf(seconds: number): number {
  return Number((seconds / 60).toFixed(2));
}

export function whenOf(seconds: number): string {
  return seconds === 0 ? 'At once' : `After ${counted(minutesOf(seconds), 'minute')}`;
}
