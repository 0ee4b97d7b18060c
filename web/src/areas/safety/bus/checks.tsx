import { Bus as BusIcon, Check, Footprints } from 'lucide-react';
import type { ReactElement } from 'react';
import { plural, t } from '#domain/language';
import { ABOARD_MINUTES } from '#domain/safety/run';
import type { Direction } from '#domain/school/buses';
import { Button } from '../../../components/button';
import { Notice } from '../../../components/notice';
import type { Line } from './lines';
import { RiderList } from './rider-list';
import { BigButton, Sheet } from './sheet';

interface Props {
  /** The children who stand in the way. */
  lines: Line[];
  direction: Direction;
  onTap: (line: Line) => void;
  onDone: () => void;
  onClose: () => void;
}

/** Before a run leaves school, each rider who is not aboard needs an answer. */
export function LeaveDialog(props: Props & { onCallOff?: () => void }): ReactElement {
  const { lines, direction, onTap, onDone, onCallOff, onClose } = props;
  if (lines.length === 0) {
    return (
      <Sheet
        title={t('Ready to leave')}
        description={t('Every child has an answer.')}
        onClose={onClose}
      >
        <BigButton icon={BusIcon} onClick={onDone}>
          {t('Leave school')}
        </BigButton>
      </Sheet>
    );
  }
  const title = plural(
    '{{count}} child is not on the bus',
    '{{count}} children are not on the bus',
    lines.length,
  );
  return (
    <Sheet title={title} description={t('Tap each, and say where they are.')} onClose={onClose}>
      <RiderList label={title} {...{ lines, direction, onTap }} />
      {onCallOff && (
        <Button variant="quiet" onClick={onCallOff}>
          {t('I started this run by mistake')}
        </Button>
      )}
    </Sheet>
  );
}

export const stillAboard = (count: number): string =>
  plural('{{count}} child is still on the bus', '{{count}} children are still on the bus', count);

/** Says what follows from an attempt to end, and that nothing does while it waits on the phone. */
export function afterAttempt(aboard: Line[], isUnsent: boolean): string {
  if (!isUnsent && aboard.every(({ pupil }) => pupil.isSought)) return t('The search is still on');
  return isUnsent
    ? t('This is waiting for a signal. Tell the office, and start looking.')
    : t('Find them, and tick them off. Otherwise the family is alerted within {{minutes}} min.', {
        minutes: ABOARD_MINUTES,
      });
}

export function EndDialog(
  props: Props & { isUnsent: boolean; onResume: () => void },
): ReactElement {
  const { lines, direction, isUnsent, onTap, onDone, onResume, onClose } = props;
  if (lines.length === 0) {
    return (
      <Sheet
        title={t('Walk to the back of the bus')}
        description={t('Look on and under every seat. A child may be asleep.')}
        onClose={onClose}
      >
        <Footprints size={72} className="mx-auto my-3 text-brand-700" />
        <BigButton icon={Check} onClick={onDone}>
          {t('I have walked to the back. The bus is empty')}
        </BigButton>
      </Sheet>
    );
  }
  const title = stillAboard(lines.length);
  return (
    <Sheet title={title} description={t('The run cannot end.')} onClose={onClose}>
      <RiderList label={title} {...{ lines, direction, onTap }} />
      <Notice tone="danger">{afterAttempt(lines, isUnsent)}</Notice>
      <BigButton variant="secondary" icon={BusIcon} onClick={onResume}>
        {t('The bus is still on its way')}
      </BigButton>
    </Sheet>
  );
}
