import { t } from '../language.js';
import type { CircularAnswer } from '../circulars.js';
import type { Reason, Standing } from './reach.js';

// For staff: on the screen, and in the exported list.

export function standingWord(standing: Standing): string {
  return {
    answered: t('Answered'),
    delivered: t('Delivered to a phone'),
    sent: t('Sent, not confirmed'),
    waiting: t('On its way'),
    left: t('Not reached'),
  }[standing];
}

export function answerWord(answer: CircularAnswer): string {
  return { seen: t('Has seen it'), yes: t('Yes'), no: t('No') }[answer];
}

export function reasonWord(reason: Reason): string {
  return {
    'answered-late': t('Answered late'),
    'not-answered': t('Delivered but not answered'),
    'not-confirmed': t('Sent, but neither confirmed nor answered'),
    'on-its-way': t('Not yet sent'),
    'left-school': t('Has left the school'),
    'no-contact': t('No contact'),
    capped: t('Held by the daily cap'),
    'number-refused': t('Number refused'),
    'provider-failing': t('The provider did not take it'),
    'not-delivered': t('Not delivered to the phone'),
    'rang-in-vain': t('Rung, and no key was pressed'),
    'mail-refused': t('Email address refused'),
    'held-back': t('Unsubscribed, or out of date before it could go'),
    'not-sent': t('Not sent to their present address'),
    'turned-off': t('The family has turned these messages off'),
    landline: t('Only a landline'),
    'no-mobile': t('No mobile number'),
    'no-paid-channel': t('SMS and WhatsApp are off'),
    'no-opt-in': t('No WhatsApp opt-in'),
  }[reason];
}
