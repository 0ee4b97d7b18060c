import { t } from '../language.js';

/** A phone rings for this long, which is usually too short for voicemail. */
export const RING_SECONDS = 30;
/** Twilio ends a call after this long: the message twice, and the question that follows a key. */
export const TALK_SECONDS = 180;
/** How long Twilio's word on a call may be late before the next person is rung without it. */
export const GRACE_SECONDS = 30;
/** A call that Twilio has not taken by then is given up. */
export const PLACING_SECONDS = 60;

export function callPath(deliveryId: string, event: 'picked-up' | 'ended' | Question): string {
  return `/api/webhooks/twilio/${deliveryId}/${event}`;
}

/** What a key is the answer to. `sure` is asked before an answer ends a search. */
export type Question = 'menu' | 'sure';

/** The sentences of one turn of a call. */
export interface Speech {
  lines: string[];
  /** Without it the call ends after the lines. */
  asks?: Question;
  /** Said before hanging up, if no key is pressed. */
  otherwise?: string;
}

export interface Press {
  question: Question;
  key: string;
}

/** From least to most that is known. A webhook can move a call only down this list. */
export const CALL_RESULTS = [
  'unknown',
  'cancelled',
  'failed',
  'busy',
  'no-answer',
  'picked-up',
  'heard',
  'does-not-know',
  'answered',
] as const;
export type CallResult = (typeof CALL_RESULTS)[number];

export const CALL_STATUSES = [
  'waiting',
  'retrying',
  'dropped',
  'ringing',
  'on-the-line',
  ...CALL_RESULTS,
] as const;
export type CallStatus = (typeof CALL_STATUSES)[number];

interface Call {
  state: string;
  failures: number;
  callResult?: CallResult | null;
  /** Set until the call is over. */
  callDeadline?: Date | string | null;
}

export function statusOfCall({ state, failures, callResult, callDeadline }: Call): CallStatus {
  if (callResult) return callResult === 'picked-up' && callDeadline ? 'on-the-line' : callResult;
  if (state === 'queued') return failures > 0 ? 'retrying' : 'waiting';
  if (state === 'sent') return callDeadline ? 'ringing' : 'unknown';
  return state === 'failed' ? 'failed' : 'dropped';
}

export function describeCall(status: CallStatus): string {
  return {
    waiting: t('about to be rung'),
    retrying: t('the call could not be made, and is being tried again'),
    dropped: t('not rung'),
    ringing: t('ringing'),
    'on-the-line': t('picked up, and listening'),
    unknown: t('it is not known whether the phone rang'),
    cancelled: t('stopped before it was picked up'),
    failed: t('the call could not be made'),
    busy: t('the line was busy'),
    'no-answer': t('no answer'),
    'picked-up': t('picked up, perhaps by voicemail, and gave no answer'),
    heard: t('pressed the key for “I have heard”'),
    'does-not-know': t('pressed the key for “I have heard, and do not know”'),
    answered: t('answered on the keypad'),
  }[status];
}

export function isUnderWay(status: CallStatus): boolean {
  return ['waiting', 'retrying', 'ringing', 'on-the-line'].includes(status);
}

/** Only a key shows that a person heard it. */
export function isHeard(status: CallStatus): boolean {
  return ['heard', 'does-not-know', 'answered'].includes(status);
}
