import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ActionButton, ButtonLink } from '../../../components/button';
import { Section } from '../../../components/page';
import { useAgree, useConsents } from './queries';

/** Goes below whatever a parent came to see or do, and never in its way. */
export function ConsentRequest(): ReactElement | null {
  const consents = useConsents().data;
  const agree = useAgree();
  if (!consents || consents.agreed) return null;
  return (
    <Section
      card
      title={
        consents.items.length > 0 ? t('The privacy notice has changed') : t('We need your consent')
      }
    >
      <p className="leading-snug text-muted">
        {t(
          "Haazir keeps your details and your child's school records, to show you their attendance and to alert you. The privacy notice says who sees them, and for how long. Alerts reach you whether or not you agree.",
        )}
      </p>
      <div className="flex flex-wrap gap-2 max-sm:*:flex-auto">
        <ButtonLink to="/privacy" variant="secondary">
          {t('Read the notice')}
        </ButtonLink>
        <ActionButton icon={Check} mutation={agree}>
          {t('I agree')}
        </ActionButton>
      </div>
    </Section>
  );
}
