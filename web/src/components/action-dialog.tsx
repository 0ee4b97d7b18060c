import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { t } from '#domain/language';
import { fieldErrors } from '../lib/api-error';
import { Button } from './button';
import { Dialog } from './dialog';
import { Form } from './form';
import { Notice } from './notice';

export interface Action {
  mutate: () => void;
  isPending: boolean;
  error: Error | null;
}

interface FormProps {
  action: string;
  /** The word on the button that closes it, if not "Go back". */
  cancel?: string;
  danger?: boolean;
  mutation: Action;
  /** In place of `mutation.mutate`. */
  onSubmit?: () => void;
  /** The fields that show the API's refusals themselves. Any other refusal is shown below them. */
  fields?: readonly string[];
  /** For a long form, in which a phone may have scrolled the refused field out of sight. */
  focusRefused?: boolean;
  /** Why the action cannot be taken yet. */
  blocked?: string;
  onClose: () => void;
  children?: ReactNode;
}

interface DialogProps extends FormProps {
  title: string;
  description: string;
  /** Other ways on, below the buttons. */
  footer?: ReactNode;
}

/** A dialog that ends in one request. */
export function ActionDialog({ title, description, footer, ...form }: DialogProps): ReactElement {
  return (
    <Dialog title={title} description={description} onClose={form.onClose}>
      <ActionForm {...form} />
      {footer}
    </Dialog>
  );
}

/** The body of an `ActionDialog`, for a dialog that has to load or ask something first. */
export function ActionForm(props: FormProps): ReactElement {
  const { action, cancel = t('Go back'), mutation, fields = [], focusRefused, blocked } = props;
  const { error } = mutation;
  const isShownByField = fields.some((field) => fieldErrors(error)[field]);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (focusRefused) form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [error, focusRefused]);
  return (
    <Form ref={form} browserChecks onSubmit={props.onSubmit ?? (() => mutation.mutate())}>
      {props.children}
      {error && !isShownByField && <Notice tone="danger">{error.message}</Notice>}
      {blocked && <Notice tone="neutral">{blocked}</Notice>}
      <div className="grid grid-cols-[auto_1fr] gap-2">
        <Button variant="secondary" onClick={props.onClose}>
          {cancel}
        </Button>
        <Button
          type="submit"
          variant={props.danger ? 'danger' : 'primary'}
          busy={mutation.isPending}
          disabled={blocked !== undefined}
        >
          {action}
        </Button>
      </div>
    </Form>
  );
}
