import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { ActionForm } from './action-form';
import { Dialog } from './dialog';
import { Notice } from './notice';

interface Props {
  title: string;
  description: string;
  action: string;
  danger?: boolean;
  status: { isPending: boolean; error: Error | null };
  /** Whether a field shows the error beside itself. */
  errorIsShown?: boolean;
  onSubmit: () => void;
  onClose: () => void;
  children?: ReactNode;
}

/** A dialog that edits a record, and takes the focus to a field that the API refused. */
export function FormDialog(props: Props): ReactElement {
  const { title, description, action, danger, status, errorIsShown, onSubmit, onClose } = props;
  const form = useRef<HTMLFormElement>(null);
  // On a phone the field at fault is often scrolled out of sight.
  useEffect(() => {
    form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [status.error]);
  return (
    <Dialog title={title} description={description} onClose={onClose}>
      <ActionForm
        ref={form}
        action={action}
        danger={danger}
        busy={status.isPending}
        onSubmit={onSubmit}
        onCancel={onClose}
      >
        {props.children}
        {status.error && !errorIsShown && <Notice tone="danger">{status.error.message}</Notice>}
      </ActionForm>
    </Dialog>
  );
}
