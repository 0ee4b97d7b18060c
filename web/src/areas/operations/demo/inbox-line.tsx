import { Mail, MessageSquareText } from 'lucide-react';
import type { ReactElement } from 'react';
import type { InboxMailView } from '#contracts/operations/demo';
import { t } from '#domain/language';
import { formatAgo } from '../../../lib/time';
import { isSms, titleOf } from './text-message';

interface Props {
  mail: InboxMailView;
  current: boolean;
  now: number;
  onOpen: () => void;
}

export function InboxLine({ mail, current, now, onOpen }: Props): ReactElement {
  const sms = isSms(mail);
  const Icon = sms ? MessageSquareText : Mail;
  return (
    <button
      type="button"
      aria-current={current}
      onClick={onOpen}
      className="flex w-full gap-3 px-4 py-3 text-left -outline-offset-2 hover:bg-paper md:aria-[current=true]:bg-brand-50"
    >
      <Icon size={18} className="mt-0.5 text-brand-700" />
      <span className="min-w-0">
        <span className="block leading-snug font-semibold first-letter:uppercase">
          {titleOf(mail)}
        </span>
        <span className="block truncate text-sm text-muted">
          {sms
            ? t('SMS to {{recipient}}', { recipient: mail.to })
            : t('To {{recipient}}', { recipient: mail.to })}
        </span>
        <span className="block text-sm text-muted">{formatAgo(mail.at, now)}</span>
      </span>
    </button>
  );
}
