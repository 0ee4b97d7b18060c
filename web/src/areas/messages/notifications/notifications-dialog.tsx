import { CheckCheck, Settings } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { ALERT_SETTINGS_PATH } from '../../../lib/paths';
import { useNow } from '../../../lib/time';
import { NotificationLine } from './notification-line';
import { useMarkRead, useNotifications } from './use-notifications';

/** As many as one request may name. */
const MOST_MARKED = 500;

export default function NotificationsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const query = useNotifications();
  const markRead = useMarkRead();
  const now = useNow();
  const [seen] = useState(() => new Set<string>());

  function watch(line: HTMLElement | null, id: string): () => void {
    const observer = new IntersectionObserver(
      (entries) =>
        entries.some(({ intersectionRatio }) => intersectionRatio >= 0.5) && seen.add(id),
      { threshold: 0.5 },
    );
    if (line) observer.observe(line);
    return () => observer.disconnect();
  }

  // Read on closing, so that the new ones stand out for as long as the list is open. One that was
  // never scrolled into view stays new.
  function close(followed?: string): void {
    if (followed) seen.add(followed);
    const shown = query.data?.items.filter(({ id, read }) => !read && seen.has(id)) ?? [];
    if (shown.length > 0) markRead.mutate({ ids: shown.slice(-MOST_MARKED).map(({ id }) => id) });
    onClose();
  }

  return (
    <Dialog
      title={t('Notifications')}
      description={t('What Haazir has told you')}
      onClose={() => close()}
    >
      <Loaded query={query} failure={t('Failed to load your notifications')}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="rounded-2xl bg-paper px-5 py-7 text-center text-muted">
              {t('Nothing yet. Alerts and all-clears will be kept here.')}
            </p>
          ) : (
            <div className="-mx-2 flex max-h-[55dvh] flex-col gap-2 overflow-y-auto">
              <ul>
                {items.map((item) => (
                  <li key={item.id} ref={(line) => watch(line, item.id)}>
                    <NotificationLine
                      notification={item}
                      now={now}
                      onFollow={() => close(item.id)}
                    />
                  </li>
                ))}
              </ul>
              {query.hasNextPage && (
                <Button
                  variant="secondary"
                  className="mb-1 shrink-0 self-center"
                  busy={query.isFetchingNextPage}
                  onClick={() => void query.fetchNextPage()}
                >
                  {t('Show older')}
                </Button>
              )}
            </div>
          )
        }
      </Loaded>
      {query.isFetchNextPageError && <Notice tone="danger">{query.error.message}</Notice>}
      <div className="flex gap-2 *:flex-auto *:px-2">
        {Boolean(query.data?.unread) && (
          <Button
            variant="secondary"
            icon={CheckCheck}
            busy={markRead.isPending}
            onClick={() => markRead.mutate({})}
          >
            {t('Mark all read')}
          </Button>
        )}
        <ButtonLink
          to={ALERT_SETTINGS_PATH}
          variant="quiet"
          icon={Settings}
          onClick={() => close()}
        >
          {t('Alert settings')}
        </ButtonLink>
      </div>
    </Dialog>
  );
}
