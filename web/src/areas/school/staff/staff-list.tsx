import { Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ClassView } from '#contracts/school/roster';
import type { StaffMember } from '#contracts/school/staff';
import { plural, t } from '#domain/language';
import { Avatar } from '../../../components/avatar';
import { IconButton } from '../../../components/button';
import { Section } from '../../../components/page';
import { useSession } from '../../../lib/session';
import { useBuses } from '../buses/queries';
import { classNames } from '../settings/class-names';
import { HandoverDialog } from './handover-dialog';
import { MemberDialog } from './member-dialog';
import { RemoveDialog } from './remove-dialog';
import { ROLE_NAMES } from '../../../lib/role-names';

const SEARCHABLE_FROM = 10;

export function StaffList({
  staff,
  classes,
}: {
  staff: StaffMember[];
  classes: ClassView[];
}): ReactElement {
  const { user } = useSession();
  const [search, setSearch] = useState('');
  const [open, setOpen] = useState<{
    member: StaffMember;
    step: 'edit' | 'remove' | 'hand-over';
  }>();
  const close = (): void => setOpen(undefined);
  const wanted = search.trim().toLowerCase();
  const buses = useBuses().data ?? [];
  const dutiesOf = ({ id, classIds }: StaffMember): string[] => [
    ...classNames(classes, classIds),
    ...buses.filter(({ crew }) => crew.some((each) => each.id === id)).map(({ name }) => name),
  ];
  const found = staff
    .map((member) => ({ member, taught: dutiesOf(member).join(', ') }))
    .filter(({ member, taught }) =>
      `${member.name} ${member.email ?? ''} ${member.phone ?? ''} ${taught}`
        .toLowerCase()
        .includes(wanted),
    );
  return (
    <Section
      card
      title={t('People')}
      lead={plural('{{count}} member of staff', '{{count}} members of staff', staff.length)}
    >
      {(staff.length >= SEARCHABLE_FROM || search) && (
        <input
          type="search"
          aria-label={t('Search staff')}
          placeholder={t('Search by name or class')}
          className="control"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      {found.length === 0 && <p className="text-muted">{t('Nobody matches your search.')}</p>}
      <ul className="-my-2 divide-y divide-line">
        {found.map(({ member, taught }) => (
          <li key={member.id} className="flex items-center gap-3 py-2.5">
            <Avatar name={member.name} />
            <div className="min-w-0 flex-1 leading-snug">
              <p className="font-semibold">
                {member.name}
                {member.id === user?.id && (
                  <span className="font-normal text-muted"> {t('(you)')}</span>
                )}
              </p>
              <p className="text-sm">
                {ROLE_NAMES[member.role]}
                {taught ? ` · ${taught}` : member.role === 'teacher' && ` · ${t('no class yet')}`}
                {!taught && member.role === 'attendant' && ` · ${t('no bus yet')}`}
              </p>
              <p className="truncate text-sm text-muted">{member.email ?? member.phone}</p>
            </div>
            {user?.role === 'head' && (
              <IconButton
                icon={Pencil}
                label={t('Edit {{name}}', { name: member.name })}
                className="-mr-2 text-brand-700"
                onClick={() => setOpen({ member, step: 'edit' })}
              />
            )}
          </li>
        ))}
      </ul>
      {open?.step === 'edit' && (
        <MemberDialog
          member={open.member}
          classes={classes}
          onRemove={() => setOpen({ ...open, step: 'remove' })}
          onHandOver={() => setOpen({ ...open, step: 'hand-over' })}
          onClose={close}
        />
      )}
      {open?.step === 'remove' && <RemoveDialog member={open.member} onClose={close} />}
      {open?.step === 'hand-over' && <HandoverDialog member={open.member} onClose={close} />}
    </Section>
  );
}
