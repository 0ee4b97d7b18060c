import { type LucideIcon, Phone, PhoneOff, X } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import type { CallAction, PhoneMessage } from '#contracts/operations/demo';
import { t, tAs } from '#domain/language';
import { KEYS } from '#domain/messages/pretend-phone';
import { api } from '../../../../lib/api';
import { cx } from '../../../../lib/cx';
import { usePhoneAction } from './queries';

interface Props {
  call: PhoneMessage;
  /** Keeps that call on the screen after it has ended, or with none lets it go. */
  onTake: (id?: string) => void;
}

const BRAND = 'Haazir';
const SCREEN =
  'on-dark flex min-h-0 flex-1 animate-rise flex-col bg-linear-to-b from-brand-900 to-brand-700 text-white';

export function CallScreen({ call: { id, state, turns }, onTake }: Props): ReactElement {
  const { mutate, isPending } = usePhoneAction((body: CallAction) =>
    api('POST /demo/calls/:id', { params: { id }, body }),
  );
  function act(body: CallAction): void {
    if (isPending) return;
    onTake(body.action === 'answer' || body.action === 'press' ? id : undefined);
    mutate(body);
  }

  if (state === 'ringing') {
    return (
      <section
        aria-label={t('Incoming call')}
        className={cx(SCREEN, 'items-center justify-around')}
      >
        <div role="alert" className="flex flex-col items-center">
          <span className="relative mb-8 grid size-28 place-items-center rounded-full bg-white/15">
            <span className="absolute inset-0 animate-ping rounded-full bg-white/15" />
            <img src="/favicon.svg" alt="" width={80} height={80} className="rounded-full" />
          </span>
          <h3 className="text-4xl font-bold">{BRAND}</h3>
          <p className="text-lg text-brand-200">{t('Incoming call')}</p>
        </div>
        <div className="flex w-full justify-around">
          <RoundButton
            icon={PhoneOff}
            label={tAs('call', 'Decline')}
            colour="bg-danger-500"
            onClick={() => act({ action: 'decline' })}
          />
          <RoundButton
            icon={Phone}
            label={tAs('call', 'Answer')}
            colour="bg-good-500"
            onClick={() => act({ action: 'answer' })}
          />
        </div>
      </section>
    );
  }

  const isOn = state === 'in-progress';
  return (
    <section aria-label={t('Call from Haazir')} className={cx(SCREEN, 'gap-2 px-4 py-3')}>
      <h3 className="text-center leading-tight">
        <span className="text-xl font-bold">{BRAND}</span>
        <span role="status" className="block text-sm text-brand-200">
          {isOn ? t('On the call') : t('Call ended')}
        </span>
      </h3>
      <Captions turns={turns} />
      {isOn && (
        <div
          role="group"
          aria-label={t('Keypad')}
          className="mx-auto grid w-full max-w-64 grid-cols-3 gap-1.5"
        >
          {KEYS.map((key) => (
            <button
              key={key}
              type="button"
              aria-disabled={isPending}
              onClick={() => act({ action: 'press', key })}
              className="h-11 rounded-full bg-white/15 text-2xl font-semibold transition-colors hover:bg-white/30"
            >
              {key}
            </button>
          ))}
        </div>
      )}
      {isOn ? (
        <RoundButton
          icon={PhoneOff}
          label={t('Hang up')}
          colour="bg-danger-500"
          onClick={() => act({ action: 'hang-up' })}
        />
      ) : (
        <RoundButton icon={X} label={t('Close')} colour="bg-white/15" onClick={() => onTake()} />
      )}
    </section>
  );
}

/** The spoken words. What has been said since the last key is brought into view, from its start. */
function Captions({ turns }: Pick<PhoneMessage, 'turns'>): ReactElement {
  const log = useRef<HTMLDivElement>(null);
  const lastKey = turns.findLastIndex((turn) => 'pressed' in turn);
  useEffect(() => {
    const pressed = log.current?.children[lastKey];
    if (pressed instanceof HTMLElement) log.current?.scrollTo({ top: pressed.offsetTop - 8 });
  }, [lastKey, turns.length]);
  return (
    <div
      ref={log}
      role="log"
      aria-label={t('What the call says')}
      tabIndex={0}
      className="relative flex flex-1 flex-col gap-2 overflow-y-auto rounded-2xl bg-ink/40 p-3 leading-snug"
    >
      {turns.map((turn, index) =>
        'said' in turn ? (
          <p
            key={index}
            lang={turn.language}
            className={cx('animate-rise', index < lastKey && 'text-brand-200')}
          >
            {turn.said}
          </p>
        ) : (
          <p
            key={index}
            className="self-end rounded-full bg-marigold px-3 text-sm leading-6 font-semibold text-ink"
          >
            {t('You pressed {{key}}', { key: turn.pressed })}
          </p>
        ),
      )}
    </div>
  );
}

interface RoundProps {
  icon: LucideIcon;
  label: string;
  colour: string;
  onClick: () => void;
}

function RoundButton({ icon: Icon, label, colour, onClick }: RoundProps): ReactElement {
  return (
    <button
      type="button"
      onClick={onClick}
      className="flex flex-col items-center gap-0.5 self-center rounded-xl px-2 text-sm font-semibold"
    >
      <span
        className={cx('grid size-14 place-items-center rounded-full hover:brightness-110', colour)}
      >
        <Icon size={26} />
      </span>
      {label}
    </button>
  );
}
