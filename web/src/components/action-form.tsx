import type { ReactElement, ReactNode, Ref } from 'react';
import { t } from '#domain/language';
import { Button } from './button';

interface Props {
  action: string;
  cancel?: string;
  danger?: boolean;
  busy: boolean;
  disabled?: boolean;
  onSubmit: () => void;
  onCancel: () => void;
  children?: ReactNode;
  ref?: Ref<HTMLFormElement>;
}

/** The body of a dialog that ends in one action. */
export function ActionForm({ ref, ...props }: Props): ReactElement {
  const { action, cancel = t('Cancel'), danger, busy, disabled, onSubmit, onCancel } = props;
  return (
    <form
      ref={ref}
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {props.children}
      <div className="grid grid-cols-[auto_1fr] gap-2">
        <Button variant="secondary" onClick={onCancel}>
          {cancel}
        </Button>
        <Button
          type="submit"
          variant={danger ? 'danger' : 'primary'}
          busy={busy}
          disabled={disabled}
        >
          {action}
        </Button>
      </div>
    </form>
  );
}
