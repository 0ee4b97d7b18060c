import type { ClosingFigures } from '#contracts/safety/closing';
import type { ClosingStanding } from '#domain/closing-standings';
import { locale, t, tAs } from '#domain/language';

export const STANDING_LABEL: Record<ClosingStanding, string> = {
  released: tAs('closing', 'Released'),
  'on-bus': t('On a bus home'),
  'own-bus': t('Sent to a bus with no list'),
  'on-trip': t('On a trip or on duty'),
  left: t('Tapped out at the gate'),
  found: t('Found after a search'),
  missing: t('Missing'),
  'missed-bus': t('Not on their bus'),
  waiting: t('Waiting to be collected'),
  'not-on-roll': t('At school, but not on the roll'),
  'awaits-bus': t('Not ticked on a bus yet'),
  'stays-back': t('Staying back'),
  'no-roll': t('In a class with no roll'),
};

export const numeral = (count: number): string => count.toLocaleString(locale());

export function figuresText({ handedOver, total }: ClosingFigures): string {
  return t('{{handedOver}} of {{total}} handed over', {
    handedOver: numeral(handedOver),
    total: numeral(total),
  });
}
