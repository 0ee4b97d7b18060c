import { MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { Section } from '../../../components/page';
import { useReply } from '../../../lib/queries';

export function WhatsAppCard(): ReactElement | null {
  const { data } = useReply(['school', 'whatsapp'], 'GET /whatsapp-consents', {
    query: { limit: 1 },
  });
  if (!data?.whatsappIsOn) return null;
  return (
    <Section
      card
      title="WhatsApp"
      lead={t('A guardian who has agreed gets alerts on WhatsApp, and answers with one tap')}
    >
      <ButtonLink
        variant="secondary"
        icon={MessageCircle}
        className="sm:self-start"
        to="/school-dashboard/families/whatsapp"
      >
        {t('Record who has agreed')}
      </ButtonLink>
    </Section>
  );
}
