import { useInfiniteQuery } from '@tanstack/react-query';
import { Mail, MailX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { InboxMailView } from '#contracts/demo';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../components/button';
import { EmptyState } from '../../components/empty-state';
import { Loaded } from '../../components/loaded';
import { Logo } from '../../components/logo';
import { Outcome } from '../../components/outcome';
import { Page } from '../../components/page';
import { Tabs } from '../../components/tabs';
import { api } from '../../lib/api';
import { cx } from '../../lib/cx';
import { useNow } from '../../lib/time';
import { InboxLine } from './inbox-line';
import { MailView } from './mail-view';
import { useSite } from './queries';
import { isSms } from './text-message';

const KINDS = [
  { value: 'all', label: t('All') },
  { value: 'mail', label: t('Mail') },
  { value: 'sms', label: 'SMS' },
] as const;
type Kind = (typeof KINDS)[number]['value'];

export function InboxPage(): ReactElement {
  const site = useSite().data;
  const hasInbox = Boolean(site?.demo?.inboxUrl);
  const [opened, setOpened] = useState<InboxMailView | null>(null);
  const [kind, setKind] = useState<Kind>('all');
  const now = useNow();
  const inbox = useInfiniteQuery({
    queryKey: ['site', 'inbox'],
    queryFn: ({ pageParam }) => api('GET /demo/mail', { query: { limit: 25, cursor: pageParam } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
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
  const home = (
    <Link to="/" className="flex text-brand-900 max-sm:hidden">
      <Logo />
    </Link>
  );
  return (
    <main id="main" className="mx-auto w-full max-w-6xl p-4 md:p-8">
      <Page
        title={t('Demo inbox')}
        lead={t('Every mail and SMS that Haazir sends, to anyone, lands here as it is sent.')}
        aside={home}
      >
        <Loaded query={inbox} failure={t('Failed to load the inbox')}>
          {(all) => {
            const mails = all.filter((mail) => kind === 'all' || isSms(mail) === (kind === 'sms'));
            const shown = opened ?? mails[0];
            if (all.length === 0) {
              return (
                <EmptyState icon={Mail} title={t('No mail yet')}>
                  {t(
                    'Sign up, or mark a child absent whose parent said present. The mail will appear here by itself.',
                  )}
                </EmptyState>
              );
            }
            return (
              <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[20rem_minmax(0,1fr)]">
                <div className={cx('flex flex-col gap-3', opened && 'max-md:hidden')}>
                  <Tabs
                    label={t('Kind of message')}
                    tabs={KINDS}
                    value={kind}
                    onChange={(next) => {
                      setKind(next);
                      setOpened(null);
                    }}
                  />
                  <ul
                    aria-label={t('Mail')}
                    className="card divide-y divide-line overflow-y-auto md:max-h-[calc(72dvh-4rem)]"
                  >
                    {!shown && (
                      <li className="p-4 text-muted">{t('None among the latest messages.')}</li>
                    )}
                    {mails.map((mail) => (
                      <li key={mail.id}>
                        <InboxLine
                          mail={mail}
                          current={mail.id === shown?.id}
                          now={now}
                          onOpen={() => setOpened(mail)}
                        />
                      </li>
                    ))}
                    {inbox.hasNextPage && (
                      <li className="grid p-2">
                        <Button
                          variant="quiet"
                          busy={inbox.isFetchingNextPage}
                          onClick={() => void inbox.fetchNextPage()}
                        >
                          {t('Show older messages')}
                        </Button>
                      </li>
                    )}
                  </ul>
                </div>
                <div className={cx(!opened && 'max-md:hidden')}>
                  {shown && <MailView mail={shown} onBack={() => setOpened(null)} />}
                </div>
              </div>
            );
          }}
        </Loaded>
      </Page>
    </main>
  );
}
