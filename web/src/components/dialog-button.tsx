import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { Button } from './button';

interface Props extends Omit<ComponentProps<typeof Button>, 'onClick' | 'children'> {
  label: string;
  children: (close: () => void) => ReactNode;
}

/** A button and the dialog that it opens. The dialog goes if the button does. */
export function DialogButton({ label, children, ...button }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && children(() => setOpen(false))}
    </>
  );
}
