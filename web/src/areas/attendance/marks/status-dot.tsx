import type { ReactElement } from 'react';
import type { Status } from '#domain/marks';
import { STATUS_LOOK } from '../../../components/status';
import { SOFT, SOLID } from '../../../components/tones';
import { cx } from '../../../lib/cx';

/** `hollow` is a parent's mark that the school has not yet matched with its own. */
export function StatusDot({
  status,
  hollow,
}: {
  status: Status | null;
  hollow?: boolean;
}): ReactElement {
  if (!status) return <span className="size-4" />;
  const { tone, icon: Icon } = STATUS_LOOK[status];
  return (
    <span
      className={cx(
        'grid size-4 place-items-center rounded-full',
        hollow ? `${SOFT[tone]} ring-1 ring-current` : SOLID[tone],
      )}
    >
      <Icon size={10} strokeWidth={3.5} />
    </span>
  );
}
