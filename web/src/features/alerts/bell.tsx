import { useInfiniteQuery, useMutation, useQueryClient } from '@tanstack/react-query';
import { Bell as BellIcon, Settings } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { User } from '#contracts/accounts';
import { t } from '#domain/language';
import { Button, ButtonLink, IconButton } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Loaded } from '../../components/loaded';
import { Notice } from '../../components/notice';
import { api } from '../../lib/api';
import { BY_CURSOR, itemsOf } from '../../lib/pages';
import { ALERT_SETTINGS_PATH } from '../../lib/paths';
import { useNow } from '../../lib/time';
import { NotificationLine } from './notification-line';

const queryKey = ['notifications'];

export function Bell({ user }: { user: User }): ReactElement {
  const client = useQueryClient();
  const now = useNow();
  const [open, setOpen] = useState(false);
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) =>
      api('GET /notifications', { query: { limit: 15, cursor: pageParam } }),
    ...BY_CURSOR,
    select: ({ pages }) => ({ unread: pages[0]?.unread ?? 0, items: itemsOf(pages) }),
  });
  const markRead = useMutation({
    mutationFn: () => api('POST /notifications/read'),
    onSuccess: () => client.invalidateQueries({ queryKey }),
  });
  const unread = markRead.isPending ? 0 : (query.data?.unread ?? 0);

  function show(): void {
    setOpen(true);
    void query.refetch();
  }

  // Read on closing, so that the new ones stand out for as long as the list is open.
  function close(): void {
    setOpen(false);
    if (unread > 0) markRead.mutate();
  }

  return (
    <div className="relative">
      <IconButton
        icon={BellIcon}
        label={unread > 0 ? t('Notifications, {{unread}} unread', { unread }) : t('Notifications')}
        aria-haspopup="dialog"
        className="text-muted"
        onClick={show}
      />
      {unread > 0 && (
        <span
          aria-hidden
          className="pointer-events-none absolute top-0.5 right-0.5 min-w-5 rounded-full bg-marigold px-1 text-center text-xs leading-5 font-bold"
        >
          {unread > 99 ? '99+' : unread}
        </span>
      )}
      {open && (
        <Dialog
          title={t('Notifications')}
          description={t('What Haazir has told you')}
          onClose={close}
        >
          <Loaded query={query} failure={t('Failed to load your notifications')}>
            {({ items }) =>
              items.length === 0 ? (
                <p className="rounded-2xl bg-paper px-5 py-7 text-center text-muted">
                  {t('Nothing yet. Alerts and all-clears will be kept here.')}
                </p>
              ) : (
                <ul className="-mx-2 max-h-[55dvh] overflow-y-auto">
                  {items.map((item) => (
                    <li key={item.id}>
                      <NotificationLine
                        notification={item}
                        user={user}
                        now={now}
                        onFollow={close}
                      />
                    </li>
                  ))}
                </ul>
              )
            }
          </Loaded>
          {query.isFetchNextPageError && <Notice tone="danger">{query.error.message}</Notice>}
          <div className="flex gap-2 *:flex-1">
            {query.hasNextPage && (
              <Button
                variant="secondary"
                busy={query.isFetchingNextPage}
                onClick={() => void query.fetchNextPage()}
              >
                {t('Show older')}
              </Button>
            )}
            <ButtonLink to={ALERT_SETTINGS_PATH} variant="quiet" icon={Settings} onClick={close}>
              {t('Alert settings')}
            </ButtonLink>
          </div>
        </Dialog>
      )}
    </div>
  );
}
