import { UserPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { Avatar } from '../../../components/avatar';
import { DialogButton } from '../../../components/dialog-button';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { SearchBox } from '../../../components/search-box';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { useList } from '../../../lib/queries';
import { ROLE_NAMES } from '../../../lib/role-names';
import { useSession } from '../../../lib/session';
import { EditButton } from '../pupils/edit-button';
import { WithSchool } from '../settings/with-school';
import { InviteDialog } from '../staff/invite-dialog';
import type { BusDialogProps } from './bus-dialogs';
import { TickList } from './tick-list';

type Props = Pick<BusDialogProps, 'bus'>;

export function CrewCard({ bus }: Props): ReactElement {
  const isHead = useSession().user?.role === 'head';
  const [editing, setEditing] = useState(false);
  const edit = <EditButton label={t('Edit the crew')} onClick={() => setEditing(true)} />;
  return (
    <Section card title={t('Crew')} aside={edit}>
      {bus.crew.length === 0 && (
        <p className="leading-snug text-muted">
          {t(
            'Nobody yet. Choose an attendant, or any other member of staff, to tick the children on and off.',
          )}
        </p>
      )}
      {bus.crew.map(({ id, name, role }) => (
        <div key={id} className="flex items-center gap-3 leading-snug">
          <Avatar name={name} />
          <div className="min-w-0">
            <p className="font-semibold">{name}</p>
            <p className="text-sm text-muted">{ROLE_NAMES[role]}</p>
          </div>
        </div>
      ))}
      {isHead && <Invite bus={bus} />}
      {editing && <CrewDialog bus={bus} onClose={() => setEditing(false)} />}
    </Section>
  );
}

function Invite({ bus }: Props): ReactElement {
  const invitations = useList(['school', 'staff-invitations'], 'GET /staff-invitations').data ?? [];
  const names = invitations
    .filter(({ busIds, expired }) => !expired && busIds.includes(bus.id))
    .map(({ name }) => name);
  return (
    <>
      {names.length > 0 && (
        <p className="text-sm text-muted">
          {t('Invited, and yet to join: {{names}}', { names: names.join(', ') })}
        </p>
      )}
      <WithSchool>
        {({ classes }) => (
          <DialogButton variant="secondary" icon={UserPlus} label={t('Invite an attendant')}>
            {(close) => <InviteDialog classes={classes} forBus={bus.id} onClose={close} />}
          </DialogButton>
        )}
      </WithSchool>
    </>
  );
}

function CrewDialog({ bus, onClose }: BusDialogProps): ReactElement {
  const query = useList(['school', 'staff'], 'GET /staff');
  const present = bus.crew.map(({ id }) => id);
  const [crewIds, setCrewIds] = useState(present);
  const [search, setSearch] = useState('');
  const save = useSave(
    ['buses'],
    () => api('PATCH /buses/:id', { params: { id: bus.id }, body: { crewIds } }),
    t('The crew is saved'),
    onClose,
  );
  return (
    <ActionDialog
      title={t('Crew of {{name}}', { name: bus.name })}
      description={t("They see this bus's children, and who may collect each one.")}
      action={t('Save')}
      mutation={save}
      onClose={onClose}
    >
      <SearchBox label={t('Search staff')} value={search} onChange={setSearch} />
      <Loaded query={query} failure={t('Failed to load the staff')} rows={3}>
        {(staff) => (
          <TickList
            label={t('Crew')}
            lines={staff
              .filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()))
              .toSorted((a, b) => Number(present.includes(b.id)) - Number(present.includes(a.id)))
              .map(({ id, name, role }) => ({ id, name, note: ROLE_NAMES[role] }))}
            value={crewIds}
            onChange={setCrewIds}
          />
        )}
      </Loaded>
    </ActionDialog>
  );
}
