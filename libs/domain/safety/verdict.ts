import { t } from '../language.js';
import type { PassStatus } from './pass.js';

/** Why the gate says what it does, with the one word that the guard acts on. */
export const WORD_OF = {
  pass: 'release',
  'home-time': 'release',
  barred: 'stop',
  'used-pass': 'stop',
  'void-pass': 'stop',
  missing: 'ask-office',
  'gone-home': 'ask-office',
  'on-bus': 'ask-office',
  'on-trip': 'ask-office',
  'unread-note': 'ask-office',
  'not-permitted': 'ask-office',
  'needs-code': 'ask-office',
  early: 'ask-office',
} as const;
export type Ground = keyof typeof WORD_OF;
export type Word = (typeof WORD_OF)[Ground];

/** Where the record has a child who should not be at the gate. */
export const AWAY_FROM_GATE = ['missing', 'gone-home', 'on-bus', 'on-trip', 'left'] as const;
type Away = (typeof AWAY_FROM_GATE)[number];

export interface AtGate {
  /** Who has come. `permitted` is also a pupil who may leave alone. */
  taker: 'permitted' | 'barred' | 'unknown';
  /** The pass whose code was given. */
  shown: PassStatus | null;
  /** This adult has a pass, whether or not they gave its code. */
  hasPass: boolean;
  away: Away | null;
  hasUnreadNote: boolean;
  /** The shift has ended, or there has been a real muster. */
  isHomeTime: boolean;
}

/** The gravest ground wins. */
export function groundOf(facts: AtGate): Ground {
  const { taker, shown, away } = facts;
  if (taker === 'barred') return 'barred';
  if (shown === 'used') return 'used-pass';
  if (shown && shown !== 'approved') return 'void-pass';
  // A child may tap her card a moment before the guard turns to her.
  if (away && away !== 'left') return away;
  if (facts.hasUnreadNote) return 'unread-note';
  if (taker === 'unknown') return 'not-permitted';
  if (shown) return 'pass';
  if (facts.isHomeTime) return 'home-time';
  return facts.hasPass ? 'needs-code' : 'early';
}

export function describeAway(away: Away): string {
  return {
    missing: t('The school is searching for this child. Tell the office now.'),
    'gone-home': t('This child is recorded as gone home.'),
    'on-bus': t('This child is recorded as on the bus home.'),
    'on-trip': t('This child is recorded as on a trip.'),
    left: t("This child's card has been tapped out."),
  }[away];
}

export function describeGround(ground: Ground): string {
  return {
    pass: t('The pass is good. Check both faces.'),
    'home-time': t('School is over, and this is allowed. Check the faces.'),
    barred: t('Keep the child inside, and do not say why. The head has been told.'),
    'used-pass': t('This code has been used already. Send them to the office.'),
    'void-pass': t('This pass is no longer good. Send them to the office.'),
    missing: describeAway('missing'),
    'gone-home': describeAway('gone-home'),
    'on-bus': describeAway('on-bus'),
    'on-trip': describeAway('on-trip'),
    'unread-note': t('The office has a note to read before this child leaves.'),
    'not-permitted': t('Only the office can allow this.'),
    'needs-code': t('There is a pass. Ask for its code.'),
    early: t('School is not over, and there is no pass.'),
  }[ground];
}
