import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { t } from '#domain/language';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Notice } from '../../components/notice';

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

/** A dialog that ends in one request. */
export function FormDialog(props: Props): ReactElement {
  const { title, description, action, danger, status, errorIsShown, onSubmit, onClose } = props;
  const form = useRef<HTMLFormElement>(null);
  // On a phone the field at fault is often scrolled out of sight.
  useEffect(() => {
    form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [status.error]);
  return (
    <Dialog title={title} description={description} onClose={onClose}>
      <form
        ref={form}
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {props.children}
        {status.error && !errorIsShown && <Notice tone="danger">{status.error.message}</Notice>}
        <div className="mt-1 grid grid-cols-2 gap-2">
          <Button variant="secondary" onClick={onClose}>
            {t('Cancel')}
          </Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={status.isPending}>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
