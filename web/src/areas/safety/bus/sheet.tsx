import type { ComponentProps, ReactElement } from 'react';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { cx } from '../../../lib/cx';
import { Steady } from './steady';

/** A dialog whose buttons the second half of a double tap cannot press. */
export function Sheet({ children, ...dialog }: ComponentProps<typeof Dialog>): ReactElement {
  return (
    <Dialog {...dialog}>
      <Steady shows={dialog.title} className="flex flex-col gap-3">
        {children}
      </Steady>
    </Dialog>
  );
}

/** For a thumb in a moving bus. */
export function BigButton({ className, ...rest }: ComponentProps<typeof Button>): ReactElement {
  return <Button {...rest} className={cx('min-h-14 text-lg [&>svg]:size-6', className)} />;
}
