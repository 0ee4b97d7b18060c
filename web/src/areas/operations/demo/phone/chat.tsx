import { SendHorizontal } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { PhoneMessage } from '#contracts/operations/demo';
import { t } from '#domain/language';
import { api } from '../../../../lib/api';
import { cx } from '../../../../lib/cx';
import { APPS } from './apps';
import { Bubble } from './bubble';
import { ListEnd } from './list-end';
import { type Messages, usePhoneAction, useReading } from './queries';

interface Props {
  app: 'whatsapp' | 'sms';
  phone: string | null;
  /** Newest first. */
  messages: PhoneMessage[];
  older: Messages;
}

const BRAND = 'Haazir';

export function Chat({ app, phone, messages, older }: Props): ReactElement {
  useReading(messages);
  const thread = useRef<HTMLDivElement>(null);
  const newestId = messages[0]?.id;
  // The column is reversed, so its origin is at the foot.
  useEffect(() => {
    thread.current?.scrollTo({ top: 0 });
  }, [newestId]);
  const isWhatsApp = app === 'whatsapp';
  return (
    <>
      <div
        className={cx(
          'flex items-center gap-3 px-4 py-2',
          isWhatsApp ? 'bg-good-700 text-white' : 'border-b border-line',
        )}
      >
        <img src="/favicon.svg" alt="" width={36} height={36} className="rounded-full" />
        <h3 className="leading-tight">
          <span className="block text-lg leading-none font-bold">{BRAND}</span>
          <span className="text-sm">{APPS[app].name}</span>
        </h3>
      </div>
      <div
        ref={thread}
        role="log"
        aria-label={APPS[app].name}
        tabIndex={0}
        className={cx(
          'relative flex flex-1 flex-col-reverse overflow-y-auto p-3 -outline-offset-2',
          isWhatsApp && 'bg-wash',
        )}
      >
        <div className="flex flex-1 flex-col justify-end gap-2">
          <ListEnd app={app} isEmpty={messages.length === 0} older={older} />
          {messages.toReversed().map((message) => (
            <Bubble key={message.id} message={message} />
          ))}
        </div>
      </div>
      {isWhatsApp && phone && <Composer from={phone} />}
    </>
  );
}

function Composer({ from }: { from: string }): ReactElement {
  const [text, setText] = useState('');
  const send = usePhoneAction((typed: string) =>
    api('POST /demo/whatsapp', { body: { from, text: typed } }),
  );
  return (
    <form
      className="flex gap-2 bg-wash px-3 pb-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() && !send.isPending) send.mutate(text, { onSuccess: () => setText('') });
      }}
    >
      <input
        aria-label={t('Message')}
        placeholder={t('Type a message, or STOP')}
        autoComplete="off"
        maxLength={1000}
        className="control rounded-full px-4"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button
        type="submit"
        aria-label={t('Send')}
        className="grid size-11 shrink-0 place-items-center rounded-full bg-good-700 text-white hover:bg-good-500"
      >
        <SendHorizontal size={20} />
      </button>
    </form>
  );
}
