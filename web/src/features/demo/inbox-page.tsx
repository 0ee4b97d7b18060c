import { useInfiniteQuery } from '@tanstack/react-query';
import { Mail, MailX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { InboxMailView } from '#contracts/demo';
import { Button, ButtonLink } from '../../components/button';
import { EmptyState } from '../../components/empty-state';
import { Loaded } from '../../components/loaded';
import { Logo } from '../../components/logo';
import { Outcome } from '../../components/outcome';
import { Page } from '../../components/page';
import { api } from '../../lib/api';
import { cx } from '../../lib/cx';
import { formatDuration, useNow } from '../../lib/time';
import { MailView } from './mail-view';
import { useSite } from './queries';

export function InboxPage(): ReactElement {
  const site = useSite().data;
  const hasInbox = Boolean(site?.demo?.inboxUrl);
  const [opened, setOpened] = useState<InboxMailView | null>(null);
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
      <Outcome icon={MailX} tone="brand" title="There is no inbox here">
        <p>This Haazir sends real mail, so look in your own inbox.</p>
        <ButtonLink to="/">Return to Home</ButtonLink>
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
        title="Demo inbox"
        lead="Everything Haazir sends, to anyone, lands here as it is sent."
        aside={home}
      >
        <Loaded query={inbox} failure="Failed to load the inbox">
          {(mails) => {
            const shown = opened ?? mails[0];
            if (!shown) {
              return (
                <EmptyState icon={Mail} title="No mail yet">
                  Sign up, or mark a child absent whose parent said present. The mail will appear
                  here by itself.
                </EmptyState>
              );
            }
            return (
              <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[20rem_minmax(0,1fr)]">
                <ul
                  aria-label="Mail"
                  className={cx(
                    'card divide-y divide-line overflow-y-auto md:max-h-[72dvh]',
                    opened && 'max-md:hidden',
                  )}
                >
                  {mails.map((mail) => (
                    <li key={mail.id}>
                      <button
                        type="button"
                        aria-current={mail.id === shown.id}
                        onClick={() => setOpened(mail)}
                        className="block w-full px-4 py-3 text-left -outline-offset-2 hover:bg-paper md:aria-[current=true]:bg-brand-50"
                      >
                        <span className="block leading-snug font-semibold">{mail.subject}</span>
                        <span className="block truncate text-sm text-muted">To {mail.to}</span>
                        <span className="block text-sm text-muted">
                          {formatDuration(now - Date.parse(mail.at))} ago
                        </span>
                      </button>
                    </li>
                  ))}
                  {inbox.hasNextPage && (
                    <li className="grid p-2">
                      <Button
                        variant="quiet"
                        busy={inbox.isFetchingNextPage}
                        onClick={() => void inbox.fetchNextPage()}
                      >
                        Show older mail
                      </Button>
                    </li>
                  )}
                </ul>
                <div className={cx(!opened && 'max-md:hidden')}>
                  <MailView mail={shown} onBack={() => setOpened(null)} />
                </div>
              </div>
            );
          }}
        </Loaded>
      </Page>
    </main>
  );
}
