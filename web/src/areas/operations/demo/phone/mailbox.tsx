import { ArrowLeft } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { PhoneMessage } from '#contracts/operations/demo';
import { t } from '#domain/language';
import { IconButton } from '../../../../components/button';
import { cx } from '../../../../lib/cx';
import { ListEnd } from './list-end';
import { isUnread, type Messages, useReading } from './queries';
import { timeOf } from './words';

export function Mailbox({
  mails,
  older,
}: {
  mails: PhoneMessage[];
  older: Messages;
}): ReactElement {
  const [openedId, setOpenedId] = useState<string>();
  const opened = mails.find(({ id }) => id === openedId);
  if (opened) return <OpenMail mail={opened} onBack={() => setOpenedId(undefined)} />;
  return (
    <>
      <h3 className="border-b border-line px-4 py-3 text-xl font-bold">{t('Inbox')}</h3>
      <div className="relative flex flex-1 flex-col overflow-y-auto">
        <ul className="divide-y divide-line">
          {mails.map((mail) => (
            <li key={mail.id} className="animate-rise">
              <button
                type="button"
                onClick={() => setOpenedId(mail.id)}
                className="flex w-full gap-2.5 px-3 py-3 text-left leading-snug -outline-offset-2 hover:bg-paper"
              >
                <span
                  className={cx(
                    'mt-1.5 size-2.5 shrink-0 rounded-full',
                    isUnread(mail) && 'bg-info-500',
                  )}
                />
                <span className="min-w-0">
                  <span className={cx('block', isUnread(mail) && 'font-bold')}>{mail.subject}</span>
                  <span className="block truncate text-sm text-muted">
                    {timeOf(mail.at)} · {mail.text.replace(mail.subject, '').slice(0, 100)}
                  </span>
                </span>
              </button>
            </li>
          ))}
        </ul>
        <ListEnd app="mail" isEmpty={mails.length === 0} older={older} />
      </div>
    </>
  );
}

function OpenMail({ mail, onBack }: { mail: PhoneMessage; onBack: () => void }): ReactElement {
  useReading([mail]);
  return (
    <article className="flex min-h-0 flex-1 flex-col">
      <header className="flex items-center gap-1 border-b border-line py-1 pr-4 pl-1">
        <IconButton icon={ArrowLeft} label={t('Back to the inbox')} autoFocus onClick={onBack} />
        <div className="min-w-0 leading-tight">
          <h3 className="truncate font-bold">{mail.subject}</h3>
          <p className="truncate text-sm text-muted">
            {t('To {{recipient}}', { recipient: mail.to })}
          </p>
        </div>
      </header>
      {mail.html ? (
        // The mail gets no scripts and no origin; its links open in a tab of their own.
        <iframe
          title={t('Message')}
          sandbox="allow-popups allow-popups-to-escape-sandbox"
          srcDoc={`<base target="_blank">${mail.html}`}
          className="w-full flex-1"
        />
      ) : (
        <p className="overflow-y-auto p-4 whitespace-pre-wrap">{mail.text}</p>
      )}
    </article>
  );
}
