import { Ban, ClipboardCheck, Megaphone, Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { LONGEST_NOTICE } from '#domain/circulars';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { ButtonLink } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { ParagraphField } from '../../../components/paragraph-field';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { noticePath } from '../../school/notices/paths';
import { useManagesSchool } from '../../school/settings/queries';
import { hasLeft } from './lines';
import { PaperDialog } from './paper-dialog';
import { tripPath } from './paths';
import type { Trip } from './queries';
import type { TripProps } from './with-trip';

interface DialogProps {
  trip: Trip;
  onClose: () => void;
}

export function TripActions({ trip, school }: TripProps): ReactElement {
  const { id, may, noticeId, state } = trip;
  const manages = useManagesSchool();
  return (
    <div className="-mx-2 flex flex-wrap gap-x-1 *:px-2 empty:hidden">
      {school.approved && state !== 'cancelled' && (
        <DialogButton variant="quiet" icon={Megaphone} label={t('Write to the families')}>
          {(close) => <WriteDialog trip={trip} onClose={close} />}
        </DialogButton>
      )}
      {may.change && (
        <>
          <ButtonLink variant="quiet" icon={Pencil} to={`${tripPath(id)}/change`}>
            {t('Change the trip')}
          </ButtonLink>
          <DialogButton variant="quiet" icon={ClipboardCheck} label={t('Record paper forms')}>
            {(close) => <PaperDialog trip={trip} onClose={close} />}
          </DialogButton>
        </>
      )}
      {manages && noticeId && state === 'planned' && (
        <ButtonLink variant="quiet" icon={Megaphone} to={noticePath(noticeId)}>
          {t('See who was reached')}
        </ButtonLink>
      )}
      {may.cancel && (
        <DialogButton variant="quiet" icon={Ban} label={t('Cancel the trip')}>
          {(close) => <CancelDialog trip={trip} onClose={close} />}
        </DialogButton>
      )}
    </div>
  );
}

function WriteDialog({ trip, onClose }: DialogProps): ReactElement {
  const [text, setText] = useState('');
  const send = useSave(
    ['notices'],
    () => api('POST /notices', { body: { tripId: trip.id, text } }),
    t('The notice is on its way'),
    onClose,
  );
  return (
    <ActionDialog
      title={t('Write to the families')}
      description={
        hasLeft(trip.items)
          ? t('It goes to the families of the pupils who went.')
          : t('It goes to the family of every pupil on the list.')
      }
      action={t('Send the notice')}
      mutation={send}
      blocked={
        trip.isWaiting ? t('The count has not been sent yet. Wait for a signal.') : undefined
      }
      onClose={onClose}
    >
      <ParagraphField
        label={t('The notice')}
        required
        maxLength={LONGEST_NOTICE}
        value={text}
        onChange={setText}
      />
    </ActionDialog>
  );
}

function CancelDialog({ trip, onClose }: DialogProps): ReactElement {
  const cancel = useSave(
    ['trips', 'notices'],
    () => api('POST /trips/:id/cancel', { params: { id: trip.id } }),
    t('This trip is cancelled'),
    onClose,
  );
  return (
    <ActionDialog
      title={t('Cancel the trip')}
      description={t(
        'Its leader is told, and so are any families who were asked for consent. This cannot be undone.',
      )}
      action={t('Cancel the trip')}
      danger
      mutation={cancel}
      onClose={onClose}
    />
  );
}
