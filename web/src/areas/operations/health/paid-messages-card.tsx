import { type ReactElement, useState } from 'react';
import type { PaidMessages } from '#contracts/messages/whatsapp';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { Badge } from '../../../components/badge';
import { DialogButton } from '../../../components/dialog-button';
import { TextField } from '../../../components/field';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { useDialogAction, useHealth } from '../admin/queries';
import { SearchList } from '../admin/search-list';

export function PaidMessagesCard(): ReactElement | null {
  const { channels = [] } = useHealth().data ?? {};
  const isAnyOn = channels.some(
    ({ channel, isOn }) => isOn && channel !== 'mail' && channel !== 'push',
  );
  if (!isAnyOn) return null;
  return (
    <Section
      title={t('Paid messages')}
      lead={t(
        "A school's daily cap never holds back an alert, an all-clear, a release or a gate code.",
      )}
    >
      <SearchList
        label={t('Paid messages')}
        searchLabel={t('Find a school')}
        queryKey={['admin', 'paid-messages']}
        search={(query) => api('GET /admin/paid-messages', { query })}
        failure={t('The counts could not be loaded')}
        empty={t('No school has been approved yet.')}
      >
        {(school) => <SchoolCounts school={school} />}
      </SearchList>
    </Section>
  );
}

function SchoolCounts({ school }: { school: PaidMessages }): ReactElement {
  const { name, used, heldBack, today, month } = school;
  return (
    <div className="flex flex-wrap items-center gap-3">
      <div className="min-w-0 grow basis-64 leading-snug">
        <p className="flex flex-wrap items-center gap-x-2 font-semibold">
          {name}{' '}
          {heldBack > 0 && (
            <Badge tone="warn">{t('{{heldBack}} held back today', { heldBack })}</Badge>
          )}
        </p>
        <p className="text-sm">
          {t("{{used}} of today's cap of {{cap}} used", {
            used,
            cap: school.cap ?? school.defaultCap,
          })}
        </p>
        <p className="text-sm text-muted">
          {t('Today: WhatsApp {{whatsapp}}, SMS {{sms}}, calls {{voice}}', today)}
        </p>
        <p className="text-sm text-muted">
          {t('Last 30 days: WhatsApp {{whatsapp}}, SMS {{sms}}, calls {{voice}}', month)}
        </p>
      </div>
      <DialogButton variant="secondary" label={t('Set the cap')}>
        {(close) => <CapDialog school={school} onClose={close} />}
      </DialogButton>
    </div>
  );
}

function CapDialog({
  school,
  onClose,
}: {
  school: PaidMessages;
  onClose: () => void;
}): ReactElement {
  const [typed, setTyped] = useState(String(school.cap ?? ''));
  const save = useDialogAction(
    t('The cap was not saved'),
    () =>
      api('PUT /admin/schools/:id/message-cap', {
        params: { id: school.id },
        body: { cap: typed === '' ? null : Number(typed) },
      }),
    onClose,
  );
  return (
    <ActionDialog
      title={t('Set the cap')}
      description={school.name}
      action={t('Save')}
      mutation={save}
      onClose={onClose}
    >
      <TextField
        type="number"
        inputMode="numeric"
        min={0}
        max={1_000_000}
        label={t('Paid messages a day')}
        hint={t('Leave it empty for the default, which is {{cap}} for this school.', {
          cap: school.defaultCap,
        })}
        value={typed}
        onChange={setTyped}
      />
    </ActionDialog>
  );
}
