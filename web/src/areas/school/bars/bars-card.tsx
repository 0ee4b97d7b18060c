import { ShieldBan } from 'lucide-react';
import type { ReactElement } from 'react';
import type { BarView } from '#contracts/school/bars';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { DialogButton } from '../../../components/dialog-button';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { useReply } from '../../../lib/queries';
import { Photo } from '../custody/photo';
import { PhotoButton } from '../custody/photo-button';
import { BarDialog } from './bar-dialog';
import { LiftDialog } from './lift-dialog';

interface Props {
  pupil: StudentDetail;
  manages: boolean;
}

/** Most pupils have no bar, and then only the office sees anything: one quiet action. */
export function BarsCard({ pupil, manages }: Props): ReactElement | null {
  const query = useReply(['roster', 'bars', pupil.id], 'GET /students/:id/bars', {
    params: { id: pupil.id },
  });
  if (query.isPending) return null;
  const add = manages && (
    <DialogButton variant="quiet" icon={ShieldBan} className="self-start" label={t('Bar an adult')}>
      {(close) => <BarDialog pupil={pupil} onClose={close} />}
    </DialogButton>
  );
  if (query.data?.items.length === 0) return add || null;

  return (
    <Section
      card
      title={t('Barred adults')}
      lead={t('They must not collect {{name}}, and are sent nothing', { name: pupil.name })}
    >
      <Loaded query={query} failure={t('Failed to load the barred adults')} rows={1}>
        {({ items }) => (
          <ul className="divide-y divide-line">
            {items.map((bar) => (
              <Barred key={bar.id} bar={bar} pupil={pupil} manages={manages} />
            ))}
          </ul>
        )}
      </Loaded>
      {add}
    </Section>
  );
}

function Barred({ bar, pupil, manages }: Props & { bar: BarView }): ReactElement {
  const { id, name, relation, photoId, phones, emails, shared, isStaff } = bar;
  return (
    <li aria-label={name} className="flex flex-col gap-2 py-3 first:pt-0 last:pb-0">
      <div className="flex items-start gap-4">
        {manages ? (
          <PhotoButton of="bars" id={id} name={name} photoId={photoId} />
        ) : (
          <Photo id={photoId} name={name} size="md" />
        )}
        <div className="min-w-0 flex-1 leading-snug wrap-anywhere">
          <p className="font-bold text-danger-700">{name}</p>
          {relation && <p>{relation}</p>}
          {[...phones, ...emails].map((address) => (
            <p key={address} className="text-sm text-muted">
              {address}
            </p>
          ))}
          {manages && (
            <div className="-ml-4 flex flex-wrap">
              <DialogButton
                variant="quiet"
                label={t('Edit')}
                aria-label={t('Edit the bar on {{name}}', { name })}
              >
                {(close) => <BarDialog pupil={pupil} bar={bar} onClose={close} />}
              </DialogButton>
              <DialogButton variant="quiet" label={t('Lift the bar')}>
                {(close) => <LiftDialog pupil={pupil} bar={bar} onClose={close} />}
              </DialogButton>
            </div>
          )}
        </div>
      </div>
      {shared.map(({ name: other, address }, index) => (
        <Notice
          key={index}
          tone="warn"
          title={t('{{other}} gets no alerts at {{address}}', {
            other: other ?? t('A guardian'),
            address,
          })}
        >
          {t(
            'It is also listed for {{name}}. Record another one, or if {{name}} cannot read it, take it off this bar.',
            { name },
          )}
        </Notice>
      ))}
      {isStaff && (
        <Notice tone="warn">
          {t(
            '{{name}} is on the staff. This pupil is hidden from them, except on the register and rolls of a class that they teach. Do not give them this class.',
            { name },
          )}
        </Notice>
      )}
    </li>
  );
}
