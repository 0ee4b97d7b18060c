import { Bell as BellIcon } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '#domain/language';
import { IconButton } from '../../../components/button';
import { lazyDialog } from '../../../components/lazy-dialog';
import { useNotifications } from './use-notifications';

const NotificationsDialog = lazyDialog(() => import('./notifications-dialog'));

export function Bell(): ReactElement {
  const query = useNotifications();
  const unread = query.data?.unread ?? 0;
  // A toast's link may lead to another screen while the list is open.
  const { pathname } = useLocation();
  const [openOn, setOpenOn] = useState<string | null>(null);
  if (openOn !== null && openOn !== pathname) setOpenOn(null);

  function show(): void {
    setOpenOn(pathname);
    void query.refetch();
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
      {openOn !== null && <NotificationsDialog onClose={() => setOpenOn(null)} />}
    </div>
  );
}
