import type { ReactElement, ReactNode } from 'react';
import { t } from '#domain/language';
import { fieldErrors } from '../lib/api-error';
import { ActionForm } from './action-form';
import { Dialog } from './dialog';
import { Notice } from './notice';

interface Props {
  title: string;
  description: string;
  action: string;
  danger?: boolean;
  mutation: { mutate: () => void; isPending: boolean; error: Error | null };
  /** The fields that show the API's refusals themselves. Any other refusal is shown below them. */
  fields?: string[];
  /** Why the action cannot be taken yet. */
  blocked?: string;
  onClose: () => void;
  children?: ReactNode;
  /** Other ways on, below the buttons. */
  footer?: ReactNode;
}

/** A dialog that ends in one request. To edit a record of many fields, see `FormDialog`. */
export function ActionDialog(props: Props): ReactElement {
  const { title, description, action, danger, mutation, fields = [], blocked, onClose } = props;
  const { error, isPending } = mutation;
  const shownByField = fields.some((field) => fieldErrors(error)[field]);
  return (
    <Dialog title={title} description={description} onClose={onClose}>
      <ActionForm
        action={action}
        cancel={t('Go back')}
        danger={danger}
        busy={isPending}
        disabled={blocked !== undefined}
        onSubmit={() => mutation.mutate()}
        onCancel={onClose}
      >
        {props.children}
        {error && !shownByField && <Notice tone="danger">{error.message}</Notice>}
        {blocked && <Notice tone="neutral">{blocked}</Notice>}
      </ActionForm>
      {props.footer}
    </Dialog>
  );
}
