import type { ReactElement } from 'react';
import type { WhatsAppConsent } from '#contracts/messages/whatsapp';
import { plural, t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';

/** The most that one request takes. */
const AT_ONCE = 5000;

interface Props {
  contacts: WhatsAppConsent[];
  agreed: boolean;
  onDone: () => void;
  onClose: () => void;
}

export function WhatsAppDialog({ contacts, agreed, onDone, onClose }: Props): ReactElement {
  const ids = [...new Set(contacts.map(({ contactId }) => contactId))];
  const save = useSave(
    ['roster'],
    async () => {
      for (let start = 0; start < ids.length; start += AT_ONCE) {
        const contactIds = ids.slice(start, start + AT_ONCE);
        await api('POST /whatsapp-consents', { body: { contactIds, agreed } });
      }
    },
    agreed ? t('Consent recorded') : t('Consent taken back'),
    onDone,
  );
  if (!agreed) {
    return (
      <ActionDialog
        title={t('Take back this consent?')}
        description={t('{{phone}} will get no more WhatsApp messages. Other channels go on.', {
          phone: contacts[0]?.phone ?? '',
        })}
        action={t('Take it back')}
        mutation={save}
        onClose={onClose}
      />
    );
  }
  return (
    <ActionDialog
      title={plural(
        'Record consent for {{count}} contact?',
        'Record consent for {{count}} contacts?',
        ids.length,
      )}
      description={t(
        "Only if the school holds a paper on which each gave this number and agreed to the school's messages from Haazir. Your name and today's date are recorded.",
      )}
      action={t('We hold their consent')}
      mutation={save}
      onClose={onClose}
    />
  );
}
