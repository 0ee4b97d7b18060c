import { Check } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Caution, GuardianLinkView } from '#contracts/school/families';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { Avatar } from '../../../components/avatar';
import { ActionButton, Button } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';
import { rich } from '../../../lib/rich';

const CAUTIONS: Record<Caution, string> = {
  barred: t(
    'Barred: this account has the name, number or email of an adult who is barred from this pupil. It cannot be approved.',
  ),
  'has-bar': t(
    "An adult is barred from this pupil, and may ask under another name. Check the pupil's page, and ring the guardian on record.",
  ),
  'custody-note': t(
    "This pupil has a custody note. Read it on the pupil's page before you approve.",
  ),
};

export function RequestCard({
  link,
  onDecline,
}: {
  link: GuardianLinkView;
  onDecline: () => void;
}): ReactElement {
  const { id, parent, candidates } = link;
  const [picked, setPicked] = useState<string>();
  const studentId = candidates.length === 1 ? candidates[0]?.id : picked;
  const caution = candidates.find((pupil) => pupil.id === studentId)?.caution;
  const approve = useAction(
    ['links'],
    () => api('POST /guardian-links/:id/approve', { params: { id }, body: { studentId } }),
    {
      done: t('{{name}} is now linked', { name: parent.name }),
      failure: t('The request was not approved'),
    },
  );

  return (
    <article aria-label={parent.name} className="card flex flex-col gap-3 p-4 md:p-5">
      <div className="flex gap-3">
        <Avatar name={parent.name} />
        <div className="min-w-0 leading-snug">
          <h3 className="text-lg leading-tight font-bold">{parent.name}</h3>
          <p className="text-sm text-muted">
            {parent.name === parent.phone
              ? t('Has given no name')
              : [parent.email, parent.phone].filter(Boolean).join(' · ')}
          </p>
        </div>
      </div>
      <p className="leading-snug">
        {rich('Asks to follow {{child}} in {{className}}.', {
          child: <strong>{link.childName}</strong>,
          className: className(link),
        })}
      </p>
      {!link.emailProven && (
        <Notice tone="warn">
          {t('This email address is not proven: somebody else may have signed up with it.')}
        </Notice>
      )}
      {candidates.length === 0 && (
        <Notice tone="warn">{t('No pupil in that class has this name any more.')}</Notice>
      )}
      <fieldset className="flex min-w-0 flex-col gap-2">
        {candidates.length > 1 && (
          <legend className="mb-1 text-sm font-semibold">
            {t('The name fits several pupils. Which one?')}
          </legend>
        )}
        {candidates.map((pupil) => (
          <label
            key={pupil.id}
            className="flex cursor-pointer gap-3 rounded-xl border border-line p-3 has-checked:border-brand-700 has-checked:bg-brand-50"
          >
            <input
              type="radio"
              name={id}
              className="mt-0.5 size-5 shrink-0 accent-brand-700"
              checked={pupil.id === studentId}
              onChange={() => setPicked(pupil.id)}
            />
            <span className="min-w-0 text-sm leading-snug text-muted *:block">
              <span className="text-base font-semibold text-ink">{pupil.name}</span>
              <span>
                {t('Roll no. {{rollNo}} · Admission no. {{admissionNo}}', {
                  rollNo: pupil.rollNo ?? '–',
                  admissionNo: pupil.admissionNo ?? '–',
                })}
              </span>
              {pupil.guardians.map(({ name, phone }, index) => (
                <span key={index}>
                  {t('On record: {{guardian}}', {
                    guardian: [name ?? t('a guardian'), phone].filter(Boolean).join(', '),
                  })}
                </span>
              ))}
            </span>
          </label>
        ))}
      </fieldset>
      {caution && (
        <Notice tone={caution === 'barred' ? 'danger' : 'warn'}>{CAUTIONS[caution]}</Notice>
      )}
      <p className="text-sm leading-snug text-muted">
        {parent.mobile
          ? t(
              'A code has shown that they hold this number, but numbers are mistyped and recycled. If in doubt, ask the family first.',
            )
          : t(
              'Anyone can type a name and a number. If in doubt, ring the guardian on record first.',
            )}
      </p>
      <div className="grid grid-cols-2 gap-2">
        <Button variant="secondary" disabled={approve.isPending} onClick={onDecline}>
          {t('Decline')}
        </Button>
        <ActionButton icon={Check} mutation={approve} disabled={!studentId || caution === 'barred'}>
          {t('Approve')}
        </ActionButton>
      </div>
    </article>
  );
}
