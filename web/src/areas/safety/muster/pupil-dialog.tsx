import { useMutation } from '@tanstack/react-query';
import { MapPin, Siren, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { isAwaited } from '#domain/musters';
import { ActionButton, Button, ButtonLink } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';
import { reportMissingPath } from '../../../lib/paths';
import { OffSiteDialog } from './off-site-dialog';
import type { Line } from './use-lines';
import { STANDING_LOOK } from './wording';

interface Props {
  line: Line;
  /** Given if this person may say that the pupil is off site. */
  musterId: string | undefined;
  onUndo: () => Promise<void>;
  onClose: () => void;
}

export function PupilDialog({ line, musterId, onUndo, onClose }: Props): ReactElement {
  const { id, name, className, standing, by, note, tickIds, isUnsent } = line;
  const [asksWhere, setAsksWhere] = useState(false);
  const undo = useMutation({ mutationFn: onUndo, onSuccess: onClose });
  const body = { studentIds: [id], where: null };
  const putBack = useAction(
    ['day'],
    () => api('POST /musters/:id/off-site', { params: { id: musterId ?? '' }, body }),
    { onDone: onClose },
  );
  const error = undo.error ?? putBack.error;
  if (asksWhere && musterId)
    return <OffSiteDialog musterId={musterId} pupils={[line]} onClose={onClose} />;

  const facts = [className, STANDING_LOOK[standing].label, note, by];
  return (
    <Dialog title={name} description={facts.filter(Boolean).join(' · ')} onClose={onClose}>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {standing === 'found' &&
        (isUnsent || tickIds.length > 0 ? (
          <ActionButton variant="secondary" icon={Undo2} mutation={undo}>
            {t('Undo the tick')}
          </ActionButton>
        ) : (
          <Notice tone="neutral">
            {t(
              "Whoever made this tick can undo it, and so can the class's teacher and the office.",
            )}
          </Notice>
        ))}
      {musterId && isAwaited(standing) && (
        <Button variant="secondary" icon={MapPin} onClick={() => setAsksWhere(true)}>
          {t('Known to be off site')}
        </Button>
      )}
      {musterId && standing === 'off-site' && by && (
        <ActionButton variant="secondary" icon={Undo2} mutation={putBack}>
          {t('Put back on the list')}
        </ActionButton>
      )}
      <ButtonLink variant="danger" icon={Siren} to={reportMissingPath(id)}>
        {t('Report missing')}
      </ButtonLink>
      <p className="text-center text-sm text-muted">
        {t('Report missing alerts the family, also during a drill.')}
      </p>
    </Dialog>
  );
}
