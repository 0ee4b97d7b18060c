import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import type { InboxMailView } from '#contracts/operations/demo';
import { t } from '#domain/language';
import { IconButton } from '../../../components/button';
import { isSms, TextMessage } from './text-message';

export function MailView({
  mail,
  onBack,
}: {
  mail: InboxMailView;
  onBack: () => void;
}): ReactElement {
  return (
    <article className="card flex h-[72dvh] flex-col overflow-hidden">
      <header className="flex items-center gap-1 border-b border-line px-4 py-3">
        <IconButton
          icon={ArrowLeft}
          label={t('Back to the inbox')}
          className="-ml-3 md:hidden"
          onClick={onBack}
        />
        <div className="min-w-0">
          <h2 className="text-lg leading-tight font-bold">
            {isSms(mail) ? t('Text message') : mail.subject}
          </h2>
          <p className="text-sm text-muted">{t('To {{recipient}}', { recipient: mail.to })}</p>
        </div>
      </header>
      {mail.html ? (
        // The mail gets no scripts and no origin; its links open in a tab of their own.
        <iframe
          key={mail.id}
          title={t('Message')}
          sandbox="allow-popups allow-popups-to-escape-sandbox"
          srcDoc={`<base target="_blank">${mail.html}`}
          className="w-full flex-1"
        />
      ) : (
        <TextMessage text={mail.text} />
      )}
    </article>
  );
}
