import type { ReactElement } from 'react';
import type { Holder, PhoneMessage } from '#contracts/operations/demo';
import { t } from '#domain/language';
import { PHONE_CHANNELS, type PhoneChannel } from '#domain/messages/pretend-phone';
import { APPS } from './apps';
import { isUnread } from './queries';
import { UnreadCount } from './unread-count';

interface Props {
  holder: Holder;
  messages: PhoneMessage[];
  app: PhoneChannel;
  onOpen: (app: PhoneChannel) => void;
}

export function AppBar({ holder, messages, app, onOpen }: Props): ReactElement {
  const unread = messages.filter(isUnread);
  return (
    <nav
      aria-label={t('Kind of message')}
      className="grid grid-cols-4 border-t border-line bg-white"
    >
      {PHONE_CHANNELS.map((channel) => {
        const { name, icon: Icon } = APPS[channel];
        return (
          <button
            key={channel}
            type="button"
            aria-current={channel === app}
            disabled={!(channel === 'mail' ? holder.email : holder.phone)}
            onClick={() => onOpen(channel)}
            className="group relative flex flex-col items-center py-1.5 text-sm font-semibold text-muted -outline-offset-4 disabled:cursor-not-allowed disabled:opacity-40 aria-[current=true]:text-brand-700"
          >
            <span className="grid h-8 w-14 place-items-center rounded-full transition-colors group-aria-[current=true]:bg-brand-50">
              <Icon size={21} />
            </span>
            {name}
            <UnreadCount
              count={unread.filter((each) => each.channel === channel).length}
              className="absolute top-1 left-1/2 ml-1.5"
            />
          </button>
        );
      })}
    </nav>
  );
}
