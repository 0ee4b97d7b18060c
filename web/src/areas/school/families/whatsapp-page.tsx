import { MessageCircle } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { WhatsAppConsent } from '#contracts/messages/whatsapp';
import { t } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { Button } from '../../../components/button';
import { Checkbox } from '../../../components/checkbox';
import { DataTable } from '../../../components/data-table';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { useList } from '../../../lib/queries';
import { useSchool } from '../settings/queries';
import { COLUMNS, View } from './whatsapp-columns';
import { WhatsAppDialog } from './whatsapp-dialog';

export default function WhatsAppPage(): ReactElement {
  const query = useList(['roster', 'whatsapp'], 'GET /whatsapp-consents');
  const count = (rows: WhatsAppConsent[]): number => new Set(rows.map(({ phone }) => phone)).size;
  const all = query.data ?? [];
  return (
    <Page
      title={t('WhatsApp consent')}
      lead={
        all.length > 0 &&
        t('{{agreed}} of {{total}} numbers have agreed. Tick those whose paper you hold.', {
          agreed: count(all.filter(({ standing }) => standing === 'agreed')),
          total: count(all),
        })
      }
      back={<BackLink to="/school-dashboard/families" label={t('Families')} />}
    >
      <Loaded query={query} failure={t('Failed to load the contacts')}>
        {(rows) =>
          rows.length > 0 ? (
            <Consents all={rows} />
          ) : (
            <EmptyState icon={MessageCircle} title={t('Nobody to list')}>
              {t('Contacts with a mobile number appear here, if this service has WhatsApp.')}
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  );
}

function Consents({ all }: { all: WhatsAppConsent[] }): ReactElement {
  const timeZone = useSchool().data?.timeZone ?? 'Asia/Kolkata';
  const [inClass, setInClass] = useState('');
  const [ticked, setTicked] = useState<string[]>([]);
  const [asked, setAsked] = useState<{ contacts: WhatsAppConsent[]; agreed: boolean } | null>(null);
  const rows = inClass ? all.filter(({ className }) => className === inClass) : all;
  const open = rows.filter(({ standing }) => standing === 'not-asked');
  const isTicked = new Set(ticked);
  const chosen = all.filter(
    (each) => each.standing === 'not-asked' && isTicked.has(each.contactId),
  );
  const tick = (some: WhatsAppConsent[], on: boolean): void => {
    const ids = new Set(some.map(({ contactId }) => contactId));
    setTicked([...ticked.filter((id) => !ids.has(id)), ...(on ? ids : [])]);
  };
  const view = {
    timeZone,
    isTicked,
    tick,
    withdraw: (one: WhatsAppConsent) => setAsked({ contacts: [one], agreed: false }),
  };

  const filters = (
    <>
      <select
        aria-label={t('Class')}
        className="control w-auto max-lg:flex-1"
        value={inClass}
        onChange={({ target }) => setInClass(target.value)}
      >
        <option value="">{t('All classes')}</option>
        {[...new Set(all.map(({ className }) => className))].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <label className="flex min-h-11 items-center gap-2 px-1 font-semibold">
        <Checkbox
          disabled={open.length === 0}
          checked={open.length > 0 && open.every(({ contactId }) => isTicked.has(contactId))}
          onChange={(on) => tick(open, on)}
        />
        {inClass ? t('Tick the whole class') : t('Tick everyone')}
      </label>
    </>
  );
  return (
    <View value={view}>
      <DataTable
        label={t('WhatsApp consent')}
        searchLabel={t('Search pupils and guardians')}
        columns={COLUMNS}
        rows={rows}
        filters={filters}
      />
      {chosen.length > 0 && (
        <Button
          className="sticky bottom-4 shadow-lg sm:self-end"
          onClick={() => setAsked({ contacts: chosen, agreed: true })}
        >
          {t('Record consent ({{number}})', {
            number: new Set(chosen.map(({ contactId }) => contactId)).size,
          })}
        </Button>
      )}
      {asked && (
        <WhatsAppDialog
          {...asked}
          onClose={() => setAsked(null)}
          onDone={() => {
            tick(asked.contacts, false);
            setAsked(null);
          }}
        />
      )}
    </View>
  );
}
