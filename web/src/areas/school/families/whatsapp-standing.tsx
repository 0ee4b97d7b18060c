import type { ReactElement } from 'react';
import type { WhatsAppConsent } from '#contracts/messages/whatsapp';
import { dayIn, formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';

export const STANDINGS = {
  agreed: { tone: 'good', word: t('Agreed') },
  'not-asked': { tone: 'neutral', word: t('Not agreed yet') },
  stopped: { tone: 'warn', word: t('Sent STOP') },
  unticked: { tone: 'warn', word: t('Turned it off') },
} as const;

function describeHow({ how, recordedBy }: WhatsAppConsent): string {
  if (how === 'paper')
    return recordedBy ? t('On paper, recorded by {{by}}', { by: recordedBy }) : t('On paper');
  if (how === 'link') return t("By an alert's link");
  return how === 'start' ? t('Sent START') : t('In their account');
}

export function WhatsAppStanding({
  consent,
  timeZone,
}: {
  consent: WhatsAppConsent;
  timeZone: string;
}): ReactElement {
  const { standing, at } = consent;
  const { tone, word } = STANDINGS[standing];
  const facts = [
    standing === 'agreed' && describeHow(consent),
    standing !== 'unticked' && at && formatDay(dayIn(new Date(at), timeZone)),
  ].filter(Boolean);
  return (
    <>
      <Badge tone={tone}>{word}</Badge>{' '}
      {facts.length > 0 && (
        <span className="block text-sm leading-snug text-muted">{facts.join(' · ')}</span>
      )}
    </>
  );
}
