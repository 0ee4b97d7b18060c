import { HeartHandshake } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import type { GuardianLinkView } from '#contracts/school/families';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { DataTable } from '../../../components/data-table';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Page, Section } from '../../../components/page';
import type { Column } from '../../../components/table-features';
import { WithSchool } from '../settings/with-school';
import { ContactLanguage } from './contact-language';
import { EndLinkDialog } from './end-link-dialog';
import { InviteFamilies } from './invite-families';
import { NotJoined } from './not-joined';
import { useLinks } from './queries';
import { RequestCard } from './request-card';
import { WhatsAppCard } from './whatsapp-card';
import { CustodyWaiting } from '../custody/custody-waiting';

function columnsFor(end: (link: GuardianLinkView) => void): Column<GuardianLinkView>[] {
  return [
    {
      header: t('Parent'),
      accessorFn: ({ parent }) => `${parent.name} ${parent.email ?? parent.mobile ?? ''}`,
      cell: ({ row: { original } }) => (
        <>
          <span className="block leading-tight font-semibold">{original.parent.name}</span>
          <span className="text-sm text-muted">
            {original.parent.email ?? original.parent.mobile}
          </span>
        </>
      ),
    },
    { header: t('Child'), accessorKey: 'childName' },
    { header: t('Class'), accessorFn: className, sortFn: 'alphanumeric' },
    {
      header: t('Access'),
      id: 'access',
      cell: ({ row }) => (
        <Button variant="quiet" className="lg:-ml-4" onClick={() => end(row.original)}>
          {t('End link')}
        </Button>
      ),
    },
  ];
}

export default function FamiliesPage(): ReactElement {
  const pending = useLinks('pending');
  const active = useLinks('active');
  const [ending, setEnding] = useState<GuardianLinkView | null>(null);
  const columns = useMemo(() => columnsFor(setEnding), []);
  return (
    <Page
      title={t('Families')}
      lead={t('A parent sees nothing about a child until the school knows who they are.')}
    >
      <CustodyWaiting />
      <Section title={t('Requests')}>
        <Loaded query={pending} failure={t('Failed to load requests')} rows={1}>
          {(links) =>
            links.length > 0 ? (
              <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
                {links.map((link) => (
                  <RequestCard key={link.id} link={link} onDecline={() => setEnding(link)} />
                ))}
              </div>
            ) : (
              <p className="card p-4 text-muted">
                {t(
                  'No requests are waiting. A parent whose email is already on your roster is linked without one.',
                )}
              </p>
            )
          }
        </Loaded>
      </Section>
      <Section
        card
        title={t('Invite families')}
        lead={t(
          'A mailed invitation needs no approval. A slip needs a mobile number or birth date that you hold',
        )}
      >
        <WithSchool>{(loaded) => <InviteFamilies {...loaded} />}</WithSchool>
      </Section>
      <NotJoined />
      <WhatsAppCard />
      <ContactLanguage />
      <Section title={t('Linked parents')}>
        <Loaded query={active} failure={t('Failed to load linked parents')}>
          {(links) =>
            links.length > 0 ? (
              <DataTable
                label={t('Linked parents')}
                searchLabel={t('Search parents and children')}
                columns={columns}
                rows={links}
              />
            ) : (
              <EmptyState icon={HeartHandshake} title={t('No parent has signed up yet')}>
                {t(
                  'Invite them above. Guardians with an email on your roster get alerts even without an account.',
                )}
              </EmptyState>
            )
          }
        </Loaded>
      </Section>
      {ending && <EndLinkDialog link={ending} onClose={() => setEnding(null)} />}
    </Page>
  );
}
