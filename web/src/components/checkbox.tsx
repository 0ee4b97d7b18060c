import type { ComponentProps, ReactElement } from 'react';
import { cx } from '../lib/cx';

type Props = Omit<ComponentProps<'input'>, 'onChange'> & { onChange: (checked: boolean) => void };

export function Checkbox({ className, onChange, ...rest }: Props): ReactElement {
  return (
    <input
      type="checkbox"
      className={cx('size-5 shrink-0 accent-brand-700', className)}
      onChange={({ target }) => onChange(target.checked)}
      {...rest}
    />
  );
}
