import { type ReactElement, useState } from 'react';
import type { InboxMailView } from '#contracts/operations/demo';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Tabs } from '../../../components/tabs';
import { cx } from '../../../lib/cx';
import { useNow } from '../../../lib/time';
import { InboxLine } from './inbox-line';
import { MailView } from './mail-view';
import { isSms } from './text-message';

const KINDS = [
  { value: 'all', label: t('All') },
  { value: 'mail', label: t('Mail') },
  { value: 'sms', label: 'SMS' },
] as const;
type Kind = (typeof KINDS)[number]['value'];

interface Props {
  all: InboxMailView[];
  older: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage: () => unknown };
}

/** The list beside the open message. A phone shows one or the other. */
export function Mailbox({ all, older }: Props): ReactElement {
  const [opened, setOpened] = useState<InboxMailView | null>(null);
  const [kind, setKind] = useState<Kind>('all');
  const now = useNow();
  const mails = all.filter((mail) => kind === 'all' || isSms(mail) === (kind === 'sms'));
  const shown = opened ?? mails[0];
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
          {!shown && <li className="p-4 text-muted">{t('None among the latest messages.')}</li>}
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
          {older.hasNextPage && (
            <li className="grid p-2">
              <Button
                variant="quiet"
                busy={older.isFetchingNextPage}
                onClick={() => void older.fetchNextPage()}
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
}
