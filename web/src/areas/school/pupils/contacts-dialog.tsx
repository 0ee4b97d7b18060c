import { type ReactElement, useState } from 'react';
import type { ContactView } from '#contracts/school/families';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { listed } from '../../../lib/words';
import { barEffects } from '../bars/bar-effects';
import { useRosterChange } from '../roster/queries';
import {
  barChanged,
  type ContactDraft,
  contactErrors,
  contactFields,
  draftOf,
  emailChanged,
  filledIn,
  inputOf,
  losingAccess,
} from './contact-drafts';
import { ContactFields } from './contact-fields';

interface Props {
  pupil: StudentDetail;
  contacts: ContactView[];
  onClose: () => void;
}

export function ContactsDialog({ pupil, contacts, onClose }: Props): ReactElement {
  const [drafts, setDrafts] = useState(() =>
    contacts.length > 0 ? contacts.map(draftOf) : [draftOf()],
  );
  const save = useRosterChange(
    (sent: ContactDraft[]) =>
      api('PUT /students/:id/contacts', {
        params: { id: pupil.id },
        body: { contacts: sent.map(inputOf) },
      }),
    t('Contacts saved'),
    onClose,
  );
  const errors = contactErrors(save.error, save.variables);
  const losing = losingAccess(contacts, drafts).map(
    ({ name, email, phone }) => name ?? email ?? phone ?? t('A parent'),
  );
  const namesOf = (barred: boolean): string[] =>
    filledIn(drafts)
      .filter((draft) => barChanged(draft) && draft.barred === barred)
      .map(({ name, email, phone }) => name || email || phone);
  const [barring, lifting] = [namesOf(true), namesOf(false)];
  const endsAccess = losing.length + barring.length > 0;
  const siblings = new Set(
    drafts.filter(emailChanged).flatMap(({ saved }) => saved?.siblings ?? []),
  );

  return (
    <ActionDialog
      title={t('Contacts of {{name}}', { name: pupil.name })}
      description={t(
        'In calling order. Guardians get every alert; emergency contacts hear only when a child stays missing.',
      )}
      action={endsAccess ? t('Save and end access') : t('Save contacts')}
      danger={endsAccess}
      cancel={t('Cancel')}
      mutation={{ ...save, mutate: () => save.mutate(filledIn(drafts)) }}
      fields={contactFields(save.variables)}
      focusRefused
      onClose={onClose}
    >
      <ContactFields drafts={drafts} errors={errors} onChange={setDrafts} />
      {barring.length > 0 && (
        <Notice tone="warn" title={t('{{names}} will be barred', { names: listed(barring) })}>
          {barEffects(pupil.name)}
        </Notice>
      )}
      {lifting.length > 0 && (
        <Notice tone="warn">
          {t('The bar on {{names}} will be lifted.', { names: listed(lifting) })}
        </Notice>
      )}
      {losing.length > 0 && (
        <Notice tone="warn" title={t('{{names}} will lose access', { names: listed(losing) })}>
          {t('They will no longer see {{name}} in Haazir, until they are invited again.', {
            name: pupil.name,
          })}
        </Notice>
      )}
      {siblings.size > 0 && (
        <Notice tone="warn">
          {t(
            'The email changes for {{siblings}} too, and ends any access that rests on the old one.',
            { siblings: listed([...siblings]) },
          )}
        </Notice>
      )}
    </ActionDialog>
  );
}
