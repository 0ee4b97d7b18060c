import type { ReactElement } from 'react';
import type { GrantedAccess, KeptAccess } from '#contracts/accounts/accounts';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { CheckField } from '../../../components/check-field';
import { Notice } from '../../../components/notice';
import { cx } from '../../../lib/cx';
import { ROLE_NAMES } from '../../../lib/role-names';

/** A longer list scrolls, so that the password stays within reach. */
const SHOWN_WHOLE = 50;

interface Props {
  access: GrantedAccess;
  value: KeptAccess;
  onChange: (keep: KeptAccess) => void;
}

export function keepsAll(
  { staff, links, contacts, familyInvitations }: GrantedAccess,
  keep: KeptAccess,
): boolean {
  return (
    keep.ids.length === staff.length + links.length + contacts.length &&
    (keep.familyInvitations || familyInvitations === 0)
  );
}

/** Who was let into the school before its head's address was proven. Nobody starts ticked. */
export function ChooseAccess({ access, value: keep, onChange }: Props): ReactElement {
  const group = { kept: keep.ids, onChange: (ids: string[]) => onChange({ ...keep, ids }) };
  return (
    <>
      <Notice tone="warn" title={t('Who should keep access to your school?')}>
        {t(
          'Somebody else may have run this account and let these people in. Tick those you know, going by their email or phone.',
        )}
      </Notice>
      <People
        {...group}
        title={t('Staff')}
        people={access.staff.map((each) => ({
          ...each,
          detail: each.invited
            ? t('Invited as {{role}}', { role: ROLE_NAMES[each.role] })
            : ROLE_NAMES[each.role],
        }))}
      />
      <People
        {...group}
        title={t('Parents')}
        people={access.links.map((each) => ({
          ...each,
          detail: [each.rosterPhone, t('Linked to {{pupil}}', { pupil: each.pupil })]
            .filter(Boolean)
            .join(' · '),
        }))}
      />
      <People
        {...group}
        title={t('Other contacts')}
        people={access.contacts.map(({ id, name, addresses, pupils }) => ({
          id,
          name: name ?? t('No name given'),
          email: addresses,
          emailProven: true,
          detail: t('Contact of {{pupils}}', { pupils }),
        }))}
      />
      {access.familyInvitations > 0 && (
        <CheckField
          label={t('Unused slips and invitations to families: {{count}}', {
            count: access.familyInvitations,
          })}
          hint={t('Tick this only if your school gave them all out.')}
          value={keep.familyInvitations}
          onChange={(familyInvitations) => onChange({ ...keep, familyInvitations })}
        />
      )}
    </>
  );
}

interface PeopleProps {
  title: string;
  people: {
    id: string;
    name: string;
    email: string | null;
    emailProven: boolean;
    detail: string;
  }[];
  /** With those of the other group. */
  kept: string[];
  onChange: (kept: string[]) => void;
}

function People({ title, people, kept, onChange }: PeopleProps): ReactElement | null {
  if (people.length === 0) return null;
  const ticked = new Set(kept);
  const isAll = people.every(({ id }) => ticked.has(id));
  function tick(some: { id: string }[], on: boolean): void {
    const next = new Set(kept);
    for (const { id } of some) next[on ? 'add' : 'delete'](id);
    onChange([...next]);
  }
  return (
    <div role="group" aria-label={title} className="flex flex-col gap-2">
      <div className="flex items-center justify-between gap-3">
        <h2 className="font-bold">
          {title} ({people.length})
        </h2>
        {people.length > 1 && (
          <Button variant="secondary" onClick={() => tick(people, !isAll)}>
            {isAll ? t('Untick all') : t('Tick all')}
          </Button>
        )}
      </div>
      <div
        className={cx(
          'flex flex-col gap-2 wrap-anywhere',
          people.length > SHOWN_WHOLE && 'max-h-104 overflow-y-auto',
        )}
      >
        {people.map(({ id, name, email, emailProven, detail }) => (
          <CheckField
            key={id}
            label={
              !email || emailProven
                ? (email ?? t('No email'))
                : t('{{email}} (not proven to be theirs)', { email })
            }
            hint={`${name} · ${detail}`}
            value={ticked.has(id)}
            onChange={(on) => tick([{ id }], on)}
          />
        ))}
      </div>
    </div>
  );
}
