import { BatteryFull, Signal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Holder, PhoneMessage } from '#contracts/operations/demo';
import { t } from '#domain/language';
import { PHONE_CHANNELS, type PhoneChannel } from '#domain/messages/pretend-phone';
import { Loaded } from '../../../../components/loaded';
import { useNow } from '../../../../lib/time';
import { AppBar } from './app-bar';
import { CallLog } from './call-log';
import { CallScreen } from './call-screen';
import { Chat } from './chat';
import { Mailbox } from './mailbox';
import { useMessages } from './queries';
import { nameOf, timeOf } from './words';

/** An alert comes on several channels within this long. */
const TOGETHER_MS = 30_000;

/** The app with the newest message, or the first of those that got it. */
function newestApp({ phone }: Holder, messages: PhoneMessage[]): PhoneChannel {
  const texts = messages.filter(({ channel }) => channel !== 'voice');
  const since = Date.parse(texts[0]?.at ?? '') - TOGETHER_MS;
  const fresh = texts.filter(({ at }) => Date.parse(at) >= since).map(({ channel }) => channel);
  return PHONE_CHANNELS.find((app) => fresh.includes(app)) ?? (phone ? 'whatsapp' : 'mail');
}

export function Handset({ holder }: { holder: Holder }): ReactElement {
  const messages = useMessages(holder);
  const [chosen, setChosen] = useState<PhoneChannel>();
  /** The call that was answered here. Its last words stay on the screen until it is closed. */
  const [takenId, setTakenId] = useState<string>();
  const now = useNow();
  const all = messages.data ?? [];
  const app = chosen ?? newestApp(holder, all);
  const inApp = all.filter(({ channel }) => channel === app);
  const call =
    all.find(({ state }) => state === 'in-progress') ??
    all.findLast(({ state }) => state === 'ringing') ??
    all.find(({ id }) => id === takenId);

  return (
    <section
      aria-label={t("{{name}}'s phone", { name: nameOf(holder) })}
      className="flex flex-1 flex-col"
    >
      <header className="flex items-center gap-2 bg-brand-900 px-4 py-1.5 text-sm text-white md:px-6 md:pt-2.5">
        <h2 className="min-w-0 flex-1 truncate">
          <span className="font-bold">{holder.name}</span> {holder.phone ?? holder.email}
        </h2>
        <span className="font-semibold">{timeOf(new Date(now).toISOString())}</span>
        <Signal size={15} />
        <BatteryFull size={18} />
      </header>
      {/* Its content is placed absolutely, so that a long thread scrolls inside the phone. */}
      <div className="relative min-h-96 flex-1">
        <div className="absolute inset-0 flex flex-col">
          <Loaded query={messages} failure={t('Failed to load the inbox')} rows={0}>
            {() =>
              call ? (
                <CallScreen key={call.id} call={call} onTake={setTakenId} />
              ) : (
                <>
                  <div
                    key={app}
                    className="flex min-h-0 flex-1 flex-col"
                    onPointerDown={() => setChosen(app)}
                  >
                    {app === 'mail' && <Mailbox mails={inApp} older={messages} />}
                    {app === 'voice' && <CallLog calls={inApp} older={messages} />}
                    {(app === 'whatsapp' || app === 'sms') && (
                      <Chat app={app} phone={holder.phone} messages={inApp} older={messages} />
                    )}
                  </div>
                  <AppBar holder={holder} messages={all} app={app} onOpen={setChosen} />
                </>
              )
            }
          </Loaded>
        </div>
      </div>
    </section>
  );
}
