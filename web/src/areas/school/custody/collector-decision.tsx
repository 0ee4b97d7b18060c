import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CollectorView } from '#contracts/school/collectors';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { ActionButton } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { useAction, useSave } from '../../../lib/mutations';
import { useManagesSchool } from '../settings/queries';

interface Props {
  collector: CollectorView;
  /** The pupil's name. */
  pupil: string;
}

/** What the office must know of a collector and, if they are waiting or in doubt, its two answers. */
export function CollectorDecision({
  collector,
  pupil,
  isInDoubt,
}: Props & { isInDoubt?: boolean }): ReactElement {
  const { id, name, relation, phone, photoId, proposedBy, caution, status } = collector;
  const approve = useAction(
    ['roster'],
    () =>
      api('POST /collectors/:id/approve', {
        params: { id },
        body: { seen: { name, relation, phone, photoId }, confirmed: caution !== null },
      }),
    { done: t('Collector approved'), failure: t('The request was not approved') },
  );
  const waits = status === 'proposed';
  return (
    <>
      {waits && proposedBy && (
        <p className="text-sm text-muted">{t('Proposed by {{name}}', { name: proposedBy })}</p>
      )}
      {caution && <Notice tone={waits ? 'danger' : 'warn'}>{caution}</Notice>}
      {(waits || isInDoubt) && (
        <div className="grid auto-cols-fr grid-flow-col gap-2">
          <DialogButton variant="secondary" label={waits ? t('Decline') : t('Remove')}>
            {(close) => (
              <RemoveCollectorDialog collector={collector} pupil={pupil} onClose={close} />
            )}
          </DialogButton>

          {!collector.isBarred && (
            <ActionButton
              icon={caution ? undefined : Check}
              variant={caution ? 'secondary' : 'primary'}
              mutation={approve}
            >
              {caution ? t('Approve: this is somebody else') : t('Approve')}
            </ActionButton>
          )}
        </div>
      )}
    </>
  );
}

export function RemoveCollectorDialog(props: Props & { onClose: () => void }): ReactElement {
  const { collector, pupil, onClose } = props;
  const { id, name, status } = collector;
  const manages = useManagesSchool();
  const waits = status === 'proposed';
  const remove = useSave(
    ['roster'],
    () => api('DELETE /collectors/:id', { params: { id } }),
    t('Collector removed'),
    onClose,
  );
  const isDecline = waits && manages;
  return (
    <ActionDialog
      title={isDecline ? t('Decline {{name}}?', { name }) : t('Remove {{name}}?', { name })}
      description={
        waits && !manages
          ? t('Your request is withdrawn, and the photo is erased.')
          : t(
              '{{name}} may not collect {{pupil}}. The guardians are told, and no reason is given.',
              { name, pupil },
            )
      }
      action={isDecline ? t('Decline') : t('Remove')}
      mutation={remove}
      onClose={onClose}
    />
  );
}
