import type { ReactElement, ReactNode } from 'react';
import { t } from '#domain/language';
import { Button } from '../../components/button';

interface Props {
  action: string;
  danger?: boolean;
  busy: boolean;
  onSubmit: () => void;
  onCancel: () => void;
  children?: ReactNode;
}

/** The body of a dialog that ends in one action. */
export function ActionForm(props: Props): ReactElement {
  const { action, danger, busy, onSubmit, onCancel, children } = props;
  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
      <div className="grid grid-cols-2 gap-2">
        <Button variant="secondary" onClick={onCancel}>
          {t('Cancel')}
        </Button>
        <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={busy}>
          {action}
        </Button>
      </div>
    </form>
  );
}
