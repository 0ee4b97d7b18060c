import { ChevronDown, ChevronUp, PhoneIncoming } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { Holder } from '#contracts/operations/demo';
import { t } from '#domain/language';
import { MOBILE_ONLY } from '#domain/operations/demo';
import { Button } from '../../../../components/button';
import { Loaded } from '../../../../components/loaded';
import { PageTitle } from '../../../../components/page';
import { useAddress } from '../../../../components/use-address';
import { cx } from '../../../../lib/cx';
import { Handset } from './handset';
import { HolderList } from './holder-list';
import { addressOf, useHolder, useHolders } from './queries';
import { nameOf } from './words';

function lastWrittenTo(holders: Holder[]): Holder | undefined {
  return holders
    .filter(({ lastAt }) => lastAt)
    .toSorted((a, b) => Date.parse(b.lastAt ?? '') - Date.parse(a.lastAt ?? ''))[0];
}

/** The list of people beside one person's phone. A narrow window shows one or the other. */
export function Desk(): ReactElement {
  const [address, change] = useAddress();
  const [isChoosing, setChoosing] = useState(false);
  const holders = useHolders('');
  const all = holders.data ?? [];
  const chosen = address.get('to');
  const latest = lastWrittenTo(all);
  // Kept in the address, so that a message to somebody else does not swap the phone in one's hand.
  useEffect(() => {
    if (!chosen && latest) change({ to: addressOf(latest) });
  }, [chosen, latest, change]);

  const first = latest ?? all[0];
  const to = chosen ?? (first && addressOf(first));
  const isHeld = ({ phone, email }: Holder): boolean => to === phone || to === email;
  const ringing = all.find((holder) => holder.isRinging && !isHeld(holder));
  function pick(holder: Holder): void {
    change({ to: addressOf(holder) });
    setChoosing(false);
  }

  return (
    <div className="flex flex-1 max-md:flex-col md:justify-center md:gap-10 lg:gap-16">
      <PageTitle>{t('Pretend phone')}</PageTitle>
      <div className="flex min-w-0 flex-col md:max-h-[min(50rem,100dvh-5.5rem)] md:max-w-md md:flex-1">
        <div className="flex items-center justify-between gap-2 max-md:pl-4">
          <h1 className="leading-tight font-bold md:text-3xl">{t('Pretend phone')}</h1>
          <Button
            variant="quiet"
            className="md:hidden"
            aria-expanded={isChoosing}
            onClick={() => setChoosing(!isChoosing)}
          >
            {t('Whose phone?')} {isChoosing ? <ChevronUp size={18} /> : <ChevronDown size={18} />}
          </Button>
        </div>
        <div
          className={cx(
            'flex min-h-0 flex-col gap-3 max-md:px-4 max-md:pb-4',
            !isChoosing && 'max-md:hidden',
          )}
        >
          <p className="leading-snug text-muted">
            {t(
              'What Haazir sends to anyone lands here, and you can answer as they would. Nothing leaves this machine.',
            )}
          </p>
          <HolderList isHeld={isHeld} onPick={pick} />
          <p className="text-sm leading-snug text-muted">
            {t(
              'To try signing in with no email, use the mobile {{phone}}. The child was born on {{day}}.',
              {
                phone: MOBILE_ONLY.phone,
                day: MOBILE_ONLY.dateOfBirth.split('-').reverse().join('/'),
              },
            )}
          </p>
        </div>
      </div>
      <div
        className={cx(
          'flex flex-1 flex-col overflow-hidden bg-white md:h-[min(50rem,100dvh-5.5rem)] md:min-h-[36rem] md:w-[24.5rem] md:flex-none md:rounded-[2.75rem] md:border-[10px] md:border-ink md:shadow-float',
          isChoosing && 'max-md:hidden',
        )}
      >
        {ringing && (
          <button
            type="button"
            onClick={() => pick(ringing)}
            className="on-dark flex min-h-11 animate-rise items-center justify-center gap-2 bg-good-700 px-6 leading-tight font-semibold text-white -outline-offset-4"
          >
            <PhoneIncoming size={18} className="animate-pulse" />
            {t("{{name}}'s phone is ringing", { name: nameOf(ringing) })}
          </button>
        )}
        {to && <HeldPhone key={to} to={to} />}
      </div>
    </div>
  );
}

function HeldPhone({ to }: { to: string }): ReactElement {
  return (
    <Loaded query={useHolder(to)} failure={t('Failed to load the inbox')} rows={0}>
      {(holder) => <Handset holder={holder} />}
    </Loaded>
  );
}
