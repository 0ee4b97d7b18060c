import { useMutation } from '@tanstack/react-query';
import { MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ReplyPage } from '#contracts/safety/replies';
import { t } from '#domain/language';
import { ActionButton } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { send } from '../../../lib/http';

/** It waits until the child is accounted for, so that nothing draws the eye from the question. */
export function WhatsAppOffer({
  page,
  token,
}: {
  page: ReplyPage;
  token: string;
}): ReactElement | null {
  const agree = useMutation({
    mutationFn: () => send('POST /reply-links/whatsapp', { body: { token } }, null),
  });
  if (agree.isSuccess)
    return <Notice tone="good">{t('WhatsApp is on. Reply STOP to any message to end it.')}</Notice>;
  if (!page.whatsappOffer || !page.accountedFor || page.checking) return null;
  return (
    <Section
      card
      title={t('Next time, answer with one tap')}
      lead={t(
        "Get the school's messages from Haazir on WhatsApp, on your number ending {{digits}}.",
        {
          digits: page.whatsappOffer,
        },
      )}
    >
      <ActionButton variant="secondary" icon={MessageCircle} mutation={agree}>
        {t('Yes, use WhatsApp')}
      </ActionButton>
      <Failure error={agree.error} unexplained={t('Your choice was not saved')} />
    </Section>
  );
}
