import { createContext, type ReactElement, use } from 'react';
import type { WhatsAppConsent } from '#contracts/messages/whatsapp';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Checkbox } from '../../../components/checkbox';
import type { Column } from '../../../components/table-features';
import { STANDINGS, WhatsAppStanding } from './whatsapp-standing';

/** Through a context, since new columns would draw each box anew and take the keyboard's place away. */
export const View = createContext<{
  timeZone: string;
  isTicked: Set<string>;
  tick: (some: WhatsAppConsent[], on: boolean) => void;
  withdraw: (one: WhatsAppConsent) => void;
} | null>(null);

function Contact({ consent }: { consent: WhatsAppConsent }): ReactElement {
  const view = use(View);
  const { contactId, name, phone, standing } = consent;
  return (
    <label className="flex min-h-11 items-center gap-3">
      <Checkbox
        className="disabled:invisible max-lg:disabled:hidden"
        disabled={standing !== 'not-asked'}
        checked={view?.isTicked.has(contactId) ?? false}
        onChange={(on) => view?.tick([consent], on)}
      />
      <span className="min-w-0">
        <span className="block leading-tight font-semibold">{name ?? t('No name given')}</span>{' '}
        <span className="text-sm text-muted">{phone}</span>
      </span>
    </label>
  );
}

function Standing({ consent }: { consent: WhatsAppConsent }): ReactElement | null {
  const view = use(View);
  if (!view) return null;
  return (
    <>
      <WhatsAppStanding consent={consent} timeZone={view.timeZone} />
      {consent.canWithdraw && (
        <Button variant="quiet" className="-ml-4" onClick={() => view.withdraw(consent)}>
          {t('Take it back')}
        </Button>
      )}
    </>
  );
}

export const COLUMNS: Column<WhatsAppConsent>[] = [
  {
    header: t('Contact'),
    accessorFn: ({ name, phone }) => `${name ?? ''} ${phone}`,
    cell: ({ row }) => <Contact consent={row.original} />,
  },
  {
    header: t('Pupil'),
    accessorFn: ({ studentName, className }) => `${studentName} (${className})`,
  },
  {
    header: 'WhatsApp',
    accessorFn: ({ standing }) => STANDINGS[standing].word,
    cell: ({ row }) => <Standing consent={row.original} />,
  },
];
