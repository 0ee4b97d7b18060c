import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { postSightings } from '../../attendance/offline/post-sightings';
import { ConfirmByName } from '../../attendance/pupil-list/confirm-by-name';
import type { Line } from './use-lines';

interface Props {
  line: Line;
  /** The muster's. */
  title: string;
  onClose: () => void;
}

/** The tick of a child who is being searched for gives the all-clear, so it is asked by name. */
export function FoundDialog({ line, title, onClose }: Props): ReactElement {
  const { id: studentId, name, className } = line;
  async function confirm(): Promise<void> {
    const posted = await postSightings({
      title,
      names: { [studentId]: name },
      sightings: [{ studentId, kind: 'seen', byName: true }],
    });
    if (posted.state === 'refused') throw new Error(posted.reason);
    onClose();
  }
  return (
    <ConfirmByName
      title={t('Can you see {{name}} now?', { name })}
      description={t('This search is real, also during a drill.')}
      named={[{ studentId, name, badge: <Badge tone="neutral">{className}</Badge> }]}
      found={[name]}
      failure={t('The tick was not saved')}
      onConfirm={confirm}
      onClose={onClose}
    />
  );
}
