import { useQuery } from '@tanstack/react-query';
import { Link2, ShieldBan } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ContactView } from '#contracts/school/families';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { CallLink } from '../../../components/call-link';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { listed } from '../../../lib/words';
import { ContactsDialog } from './contacts-dialog';
import { EditButton } from './edit-button';
import { InviteGuardians } from './invite-guardians';
import { PupilSlip } from './pupil-slip';
import { standingOf } from './standing';

export function ContactsCard({
  pupil,
  manages,
}: {
  pupil: StudentDetail;
  manages: boolean;
}): ReactElement {
  const [editing, setEditing] = useState(false);
  const query = useQuery({
    queryKey: ['roster', 'contacts', pupil.id],
    queryFn: () => api('GET /students/:id/contacts', { params: { id: pupil.id } }),
    select: ({ items }) => items,
  });
  const guardians = query.data?.filter(({ kind, barred }) => kind === 'guardian' && !barred) ?? [];
  const invitable = guardians.some(({ email, linked }) => email && !linked);
  const here = !standingOf(pupil).hasLeft;
  const edit = manages && query.data && (
    <EditButton label={t('Edit contacts')} onClick={() => setEditing(true)} />
  );

  return (
    <Section card title={t('Contacts')} lead={t('In calling order')} aside={edit}>
      <Loaded query={query} failure={t('Failed to load the contacts')} rows={2}>
        {(contacts) => (
          <>
            {contacts.length > 0 ? (
              <ol className="divide-y divide-line">
                {contacts.map((contact, index) => (
                  <Contact key={contact.id} contact={contact} place={index + 1} />
                ))}
              </ol>
            ) : (
              <p className="text-muted">{t('None yet.')}</p>
            )}
            {here && !guardians.some(({ email, linked }) => email ?? linked) && (
              <Notice tone="warn">
                {t(
                  "No guardian has an email address. An absence that no message reports goes to the office's call list.",
                )}
              </Notice>
            )}
            {manages && here && invitable && <InviteGuardians studentId={pupil.id} />}
            {manages && here && <PupilSlip key={pupil.id} studentId={pupil.id} />}
            {editing && (
              <ContactsDialog pupil={pupil} contacts={contacts} onClose={() => setEditing(false)} />
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Contact({ contact, place }: { contact: ContactView; place: number }): ReactElement {
  const { name, phone, email, kind, linked, barred, siblings } = contact;
  return (
    <li className="flex gap-3 py-3 first:pt-0 last:pb-0">
      <span
        aria-hidden
        className="grid size-7 shrink-0 place-items-center rounded-full bg-wash text-sm font-bold"
      >
        {place}
      </span>
      <div className="flex min-w-0 flex-1 flex-wrap items-start justify-between gap-2">
        <div className="min-w-0 grow basis-48 wrap-anywhere">
          <p className="flex flex-wrap items-center gap-x-2 font-semibold">
            {name ?? t('No name given')}
            {kind === 'emergency' && <Badge tone="info">{t('Emergency')}</Badge>}
            {barred && (
              <Badge tone="danger" icon={ShieldBan}>
                {t('Barred')}
              </Badge>
            )}
            {linked && (
              <Badge tone="good" icon={Link2}>
                {t('Linked')}
              </Badge>
            )}
          </p>
          <p className="text-sm text-muted">{email ?? t('No email')}</p>
          {siblings.length > 0 && (
            <p className="text-sm text-muted">
              {t('Shared with {{siblings}}', { siblings: listed(siblings) })}
            </p>
          )}
        </div>
        {phone && !barred && <CallLink phone={phone}>{phone}</CallLink>}
      </div>
    </li>
  );
}
