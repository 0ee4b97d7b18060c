import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { STATUSES } from '#domain/marks';
import { Button } from '../../../components/button';
import { STATUS_LOOK } from '../../../components/status';
import { ListBar, NotSent, Taken } from '../pupil-list/list-bar';
import type { Line } from './draft';

interface Props {
  heading: string;
  lines: Line[];
  /** `waiting` is saved on the device and nowhere else. */
  stage: 'open' | 'waiting' | 'saved';
  onSave: () => void;
}

export function SaveBar({ heading, lines, stage, onSave }: Props): ReactElement {
  const tally = STATUSES.flatMap((status) => {
    const count = lines.filter((line) => line.status === status).length;
    return count > 0 ? `${count} ${STATUS_LOOK[status].label.toLowerCase()}` : [];
  });
  return (
    <ListBar tally={tally} note={stage === 'open' ? t('Not saved yet') : heading}>
      {stage === 'open' && (
        <Button className="shrink-0" onClick={onSave}>
          {t('Save register')}
        </Button>
      )}
      {stage === 'waiting' && <NotSent />}
      {stage === 'saved' && <Taken>{t('Register taken')}</Taken>}
    </ListBar>
  );
}
