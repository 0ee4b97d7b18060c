import { MailX } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { Outcome } from '../../../components/outcome';
import { hasPhone, useSite } from '../../../lib/site';
import { Desk } from './phone/desk';

export default function InboxPage(): ReactElement {
  const site = useSite();
  const demo = site.data?.demo;
  if (site.data && !hasPhone(demo)) {
    return (
      <Outcome icon={MailX} tone="brand" title={t('There is no inbox here')}>
        <p>{t('This Haazir sends real mail, so look in your own inbox.')}</p>
        {demo?.inboxUrl && (
          <a href={demo.inboxUrl} className="link">
            {t('Inbox')}
          </a>
        )}
        <ButtonLink to="/">{t('Return to Home')}</ButtonLink>
      </Outcome>
    );
  }
  return (
    <main id="main" className="mx-auto flex w-full max-w-5xl flex-1 flex-col md:px-8 md:py-5">
      <Loaded query={site} failure={t('Failed to load the inbox')}>
        {() => <Desk />}
      </Loaded>
    </main>
  );
}
