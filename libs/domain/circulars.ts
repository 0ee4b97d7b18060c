import { DAY_MS } from './days.js';
import { t } from './language.js';

// A circular is what a school sends to many families at once. The screens and routes call it a notice.

export const CIRCULAR_KINDS = ['notice', 'closure', 'closure-cancelled', 'rehearsal'] as const;
export type CircularKind = (typeof CIRCULAR_KINDS)[number];

/** Whom it is for. `name` is as it was when it was sent, such as "5th-A, 5th-B" or "Afternoon". */
export type CircularAudience =
  | { kind: 'school' }
  | { kind: 'bus'; name: string; busId: string; direction?: 'to-school' | 'home' }
  | { kind: 'trip'; name: string; tripId: string }
  | { kind: 'shift' | 'classes'; name: string; classIds: string[] };

/** The days that a circular says are closed, or open after all. */
export interface ClosureFacts {
  id: string;
  name: string;
  from: string;
  to: string;
}

export const QUESTIONS = ['seen', 'yes-no'] as const;
export type Question = (typeof QUESTIONS)[number];

export const CIRCULAR_ANSWERS = ['seen', 'yes', 'no'] as const;
export type CircularAnswer = (typeof CIRCULAR_ANSWERS)[number];

export const ANSWERS_TO: Record<Question, readonly CircularAnswer[]> = {
  seen: ['seen'],
  'yes-no': ['yes', 'no'],
};

export const LONGEST_NOTICE = 2000;
export const ATTACHMENT_MB = 5;
export const ATTACHMENT_TYPES = ['application/pdf', 'image/jpeg'] as const;
export type AttachmentType = (typeof ATTACHMENT_TYPES)[number];

/** A rehearsal counts the families that answer within this time of its start. */
export const REHEARSAL_MS = 10 * 60_000;

/** Well short of the 90 days after which deliveries are pruned. */
export const NOTICE_OPEN_MS = 60 * DAY_MS;

/** Whether it still takes answers, and may be sent again. */
export function isOpen(
  circular: { kind: CircularKind; createdAt: Date; withdrawnAt?: Date | null },
  now: Date,
): boolean {
  const life = circular.kind === 'rehearsal' ? DAY_MS : NOTICE_OPEN_MS;
  return !circular.withdrawnAt && now.getTime() < circular.createdAt.getTime() + life;
}

/** On a family's button. */
export function answerLabel(answer: CircularAnswer): string {
  return { seen: t('I have seen this'), yes: t('Yes'), no: t('No') }[answer];
}

/** On the button that fetches it. The size is there for those who pay for their data. */
export function attachmentLabel({ type, size }: { type: AttachmentType; size: number }): string {
  const values = {
    size: size < 1e6 ? `${Math.ceil(size / 1000)} kB` : `${(size / 1e6).toFixed(1)} MB`,
  };
  return type === 'application/pdf'
    ? t('Get the PDF ({{size}})', values)
    : t('Get the picture ({{size}})', values);
}

/** One row of buttons answers for all of a reader's children, unless each can have a yes or a no. */
export function answerRows<Child>(asks: Question, children: Child[]): Child[][] {
  return asks === 'yes-no' ? children.map((child) => [child]) : [children];
}

/** What a reader is told under such a row. It never says what another guardian answered. */
export function answerNote(
  row: { answer: CircularAnswer | null; isAnswered: boolean }[],
  takesAnswers: boolean,
): string {
  const own = row.every(({ answer }) => answer) ? row[0]?.answer : null;
  if (own === 'seen') return t('Thank you. The school knows that you have seen this.');
  if (own) {
    const said = t('The school has your answer: {{answer}}.', { answer: answerLabel(own) });
    return takesAnswers ? `${said} ${t('You can change it.')}` : said;
  }
  if (!takesAnswers) return t('This takes no more answers.');
  return row.every(({ isAnswered }) => isAnswered)
    ? t('Another guardian has answered. You may answer too.')
    : t('The school is waiting for your answer.');
}

export function rehearsalText(): string {
  return t(
    'This is only a test. Nothing has happened. The school is checking that it can reach you in an emergency. Please answer with one tap.',
  );
}
