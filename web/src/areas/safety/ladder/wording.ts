import type { IssueKind } from '#domain/issue-kinds';
import type { Audience } from '#domain/audiences';
import { plural, t } from '#domain/language';

export const AUDIENCE_LABELS: Record<Audience, string> = {
  guardians: t('Guardians'),
  teacher: t('Teacher'),
  office: t('Office'),
  'call-list': t('Call list'),
  head: t('Head'),
  emergency: t('Emergency contacts'),
};

export const KIND_WORDS: Record<IssueKind, { title: string; lead: string; rule?: string }> = {
  missing: {
    title: t('Missing child'),
    lead: t('The family says the child left for school, and the register says absent or on leave'),
    rule: t(
      'This ladder must start at 0 minutes with the guardians and the teacher, office or head, so that both home and school begin looking at once. After its last step, the office and the head are told every 30 minutes for the rest of the day.',
    ),
  },
  unexplained: {
    title: t('Unexplained absence'),
    lead: t('The register says absent or half-day, and the family has sent no word'),
    rule: t('Staff get these as one digest, not one by one.'),
  },
  mismatch: { title: t('Mismatch'), lead: t('The two marks differ in any other way') },
};

export function minutesOf(seconds: number): number {
  return Number((seconds / 60).toFixed(2));
}

export function whenOf(seconds: number): string {
  return seconds === 0
    ? t('At once')
    : plural('After {{count}} minute', 'After {{count}} minutes', minutesOf(seconds));
}
