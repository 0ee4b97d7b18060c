import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { IssueDetail, IssueView } from '#contracts/safety/issues';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { CallLink } from '../../../components/call-link';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { rich } from '../../../lib/rich';
import { pupilPath } from '../../school/roster/paths';
import { CallDialog } from './call-dialog';
import { useContacts } from './queries';

type Contact = IssueDetail['guardians'][number];

function nameOf({ name, emergency }: Contact): string {
  return name ?? (emergency ? t('Emergency contact') : t('Guardian'));
}

function placeOf(contact: Contact, all: Contact[]): string {
  const { phone, email, emergency } = contact;
  if (!phone) {
    const lack = emergency ? t('Emergency contact, no phone') : t('No phone');
    return email ? `${lack}: ${email}` : lack;
  }
  if (emergency) return t('Emergency contact');
  return contact === all.find((each) => each.phone) ? t('Call first') : t('Call next');
}

export function GuardianList({ issue }: { issue: IssueView }): ReactElement {
  const [rung, setRung] = useState<Contact | null>(null);
  const row = (contact: Contact, index: number, all: Contact[]): ReactElement => (
    <li key={index} className="flex flex-wrap items-center gap-x-2 gap-y-1.5 p-2.5">
      <div className="min-w-0 flex-1 basis-32 leading-tight">
        <p className="font-semibold">{nameOf(contact)}</p>
        <p className="text-sm text-muted">{placeOf(contact, all)}</p>
      </div>
      {contact.phone && (
        <div className="flex gap-1">
          <CallLink phone={contact.phone}>
            <span className="sr-only">
              {t('Call {{name}} on {{phone}}', { name: nameOf(contact), phone: contact.phone })}
            </span>
            <span aria-hidden>{contact.phone}</span>
          </CallLink>
          <Button
            variant="quiet"
            aria-label={t('Log call to {{name}}', { name: nameOf(contact) })}
            onClick={() => setRung(contact)}
          >
            {t('Log call')}
          </Button>
        </div>
      )}
    </li>
  );
  return (
    <>
      <Loaded query={useContacts(issue.id)} failure={t('Failed to load the contacts')} rows={1}>
        {(contacts) =>
          contacts.length > 0 ? (
            <ol
              aria-label={t('Contacts, in calling order')}
              className="divide-y divide-line rounded-xl bg-paper"
            >
              {contacts.map(row)}
            </ol>
          ) : (
            <Notice tone="warn" title={t('No guardian on record')}>
              {rich('Nobody at home can be told. Add a contact to {{record}}.', {
                record: (
                  <Link to={pupilPath(issue.studentId)} className="link">
                    {t("{{studentName}}'s record", { studentName: issue.studentName })}
                  </Link>
                ),
              })}
            </Notice>
          )
        }
      </Loaded>
      {rung && (
        <CallDialog
          issue={issue}
          whom={rung.name ?? (rung.emergency ? 'Emergency contact' : 'Guardian')}
          shownAs={nameOf(rung)}
          onClose={() => setRung(null)}
        />
      )}
    </>
  );
}
