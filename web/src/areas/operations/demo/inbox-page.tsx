import { useInfiniteQuery } from '@tanstack/react-query';
import { Mail, MailX } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { HomeLink } from '../../../components/logo';
import { Outcome } from '../../../components/outcome';
import { Page } from '../../../components/page';
import { api } from '../../../lib/api';
import { BY_CURSOR, itemsOf } from '../../../lib/pages';
import { useSite } from '../../../lib/site';
import { Mailbox } from './mailbox';

export default function InboxPage(): ReactElement {
  const site = useSite().data;
  const hasInbox = Boolean(site?.demo?.inboxUrl);
  const inbox = useInfiniteQuery({
    queryKey: ['site', 'inbox'],
    queryFn: ({ pageParam }) => api('GET /demo/mail', { query: { limit: 25, cursor: pageParam } }),
    ...BY_CURSOR,
    select: ({ pages }) => itemsOf(pages),
    refetchInterval: 1_500,
    enabled: !site || hasInbox,
  });

  if (site && !hasInbox) {
    return (
      <Outcome icon={MailX} tone="brand" title={t('There is no inbox here')}>
        <p>{t('This Haazir sends real mail, so look in your own inbox.')}</p>
        <ButtonLink to="/">{t('Return to Home')}</ButtonLink>
      </Outcome>
    );
  }
  const home = <HomeLink className="flex text-brand-900 max-sm:hidden" />;
  return (
    <main id="main" className="mx-auto w-full max-w-6xl p-4 md:p-8">
      <Page
        title={t('Demo inbox')}
        lead={t('Every mail and SMS that Haazir sends, to anyone, lands here as it is sent.')}
        aside={home}
      >
        <Loaded query={inbox} failure={t('Failed to load the inbox')}>
          {(all) =>
            all.length === 0 ? (
              <EmptyState icon={Mail} title={t('No mail yet')}>
                {t(
                  'Sign up, or mark a child absent whose parent said present. The mail will appear here by itself.',
                )}
              </EmptyState>
            ) : (
              <Mailbox all={all} older={inbox} />
            )
          }
        </Loaded>
      </Page>
    </main>
  );
}
